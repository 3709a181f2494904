"""Sides that name no interpreter, or more than one."""

import json

import pytest
from support import compare, compare_json, require_runtime, write

from harness.compare.run.programs import Program

SCRIPT = 'x = 7.123456\ny = x * 3.3\nprint("y", y)\n'
PORT = 'const x = 7.123456;\nconst y = x / 3.3;\nconsole.log("y", y);\n'


def place_in(found):
    place = found["divergences"][0]
    return [f"{place[side]['file']}:{place[side]['line']}" for side in ("first", "second")]


@pytest.fixture
def folder(tmp_path):
    require_runtime("javascript")
    write(tmp_path, a_py=SCRIPT, b_js=PORT, feed_py="pass")
    return tmp_path


def test_scripts_with_a_shebang_and_no_ending(folder):
    for name, text in {"a": f"python3\n{SCRIPT}", "b": f"node\n{PORT}"}.items():
        (folder / name).write_text(f"#!/usr/bin/env {text}")
        (folder / name).chmod(0o700)
    assert place_in(compare_json(folder, "./a", "./b")) == ["a:3", "b:3"]


def test_a_pipe_is_in_the_language_of_its_last_program(folder):
    found = compare_json(folder, "python feed.py | python a.py | cat", "python feed.py | node b.js")
    assert place_in(found) == ["a.py:2", "b.js:2"]


def test_a_notebook_is_named_by_its_own_lines(folder, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(folder.parent / "cache"))
    sources = [["%matplotlib inline\n", "x = 7.123456"], ["y = x * 3.3\n", "{'y': y}"]]
    text = json.dumps({"cells": [{"cell_type": "code", "source": n} for n in sources]}, indent=1)
    write(folder, n_ipynb=text)
    line = text[: text.index("y = x")].count("\n") + 1
    assert place_in(compare_json(folder, "n.ipynb", "b.js")) == [f"n.ipynb:{line}", "b.js:2"]
    assert "takes no patch" in compare(folder, "b.js", "n.ipynb", "--fix", "f", status=2).stderr


@pytest.mark.parametrize(
    ("typed", "run"),
    [
        ("uv run a.py 3", "uv run python a.py 3"),
        ("uv run -p python3.12 --with numpy a.py", "uv run -p python3.12 --with numpy python a.py"),
        ("uv run -m model", "uv run python -m model"),
        ("poetry run python -u a.py", "poetry run python -u a.py"),
    ],
)
def test_a_package_manager_is_given_the_interpreter(typed, run):
    side = Program.of(typed)
    assert side.command == run and side.is_python


def test_a_slow_side_gets_an_estimate(folder):
    write(folder, slow_py="import time\ntime.sleep(2.1)\nprint(1)", one_txt="1")
    assert "estimate: `slow.py` takes" in compare(folder, "slow.py", "one.txt").stderr

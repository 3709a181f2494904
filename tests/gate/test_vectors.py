"""`probe --save`, and then the gate on its vectors."""

import json
import os
import shutil
import sys
from pathlib import Path

import pytest
from support import PATH, ROOT, edit, harness, python, require_runtime, unwrapped, write


def run(folder, *words, status=0):
    done = harness(*words, cwd=folder, status=status, PATH=PATH)
    return unwrapped(done.stdout + done.stderr)


def run_pytest(folder, *options, status=0):
    return python("-m", "pytest", "-q", *options, cwd=folder, status=status, PATH=PATH).stdout


def save(folder, *options, status=0):
    words = [
        "probe",
        "a.py:f",
        "b.cjs:f",
        "--example",
        "[1.5]",
        "--inputs",
        "40",
        "--save",
        "thirds",
    ]
    return run(folder, *words, *options, status=status)


@pytest.fixture
def folder(tmp_path):
    require_runtime("javascript")
    write(
        tmp_path,
        a_py='def f(x): return {"third": x / 3, "far": float("inf"), "big": 2**60}',
        b_cjs="exports.f = (x) => ({ third: x / 3, far: Infinity, big: 2n ** 60n });",
    )
    assert "The gate passes" in save(tmp_path)
    return tmp_path


def test_vectors_are_strict_json_and_only_the_first_refreshes_them(folder):
    path = folder / "golden/functions/thirds.json"
    stored = path.read_bytes()
    answer = {"third": 0.5, "far": {"$number": "Infinity"}, "big": {"$number": str(2**60)}}
    vectors = json.loads(stored, parse_constant=pytest.fail)["vectors"]
    assert vectors[0] == {"arguments": [1.5], "answer": answer}
    assert "3 passed" in run(folder, "check")
    edit(folder / "b.cjs", "x / 3", "x / 4")
    assert "b.cjs:f differs from" in run_pytest(folder, "--force-regen", status=1)
    assert path.read_bytes() == stored
    edit(folder / "a.py", "x / 3", "x / 4")
    assert '+{"arguments": [1.5], "answer": {"third": 0.375' in run_pytest(folder, status=1)
    assert path.read_bytes() == stored
    assert "3 passed" in run_pytest(folder, "--force-regen")
    path.unlink()
    assert "its vectors are missing" in run_pytest(folder, status=1) and not path.exists()


def test_vectors_that_are_damaged_newer_or_orphaned_fail(folder):
    path = folder / "golden/functions/thirds.json"
    path.with_name("old.json").write_bytes(path.read_bytes())
    edit(folder / "b.cjs", "60n", "60n + 1n")
    assert "b.cjs:f differs from" in run(folder, "check", status=1)
    assert "orphaned" in run(folder, "check", status=1)
    edit(path, '"format": 1', '"format": 2')
    assert "newer than this harness reads" in run(folder, "record", status=2)
    path.write_text("{")
    assert "thirds.json is damaged" in run(folder, "check", status=1)


def test_a_side_that_cannot_run_is_no_pass(folder):
    bare = {"cwd": folder, "PATH": Path(sys.executable).parent}
    (folder / "bin").mkdir()
    (folder / "bin/env").symlink_to(shutil.which("env"))
    bare["PATH"] = f"{bare['PATH']}{os.pathsep}{folder / 'bin'}"
    assert "1 not checked" in harness("check", CI=None, **bare).stdout
    assert "`node` is not installed" in harness("check", CI="true", status=1, **bare).stdout


def test_a_bound_holds_for_its_label_alone(folder):
    edit(folder / "b.cjs", "x / 3", "x * (1 / 3)")
    assert "b.cjs:f differs from" in run(folder, "check", status=1)
    edit(folder / "editions.yaml", "second: b.cjs:f", "second: b.cjs:f\n    within: far=1e-9")
    assert "by more than 1e-09 for far" in run(folder, "check", status=1)
    edit(folder / "editions.yaml", "far=", "third=")
    assert "within 1e-09 for third; the widest gap is" in run(folder, "check")


def test_vectors_and_measures_of_format_1_still_pass():
    assert "4 passed" in run(ROOT / "tests/formats/vectors-and-measures-1", "check")

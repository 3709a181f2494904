"""The package, installed into a fresh environment and used outside the checkout."""

import subprocess
import sys
import tomllib

import pytest
from support import ROOT, environment, python, snapshot, write


def wheel(folder):
    python("-m", "pip", "wheel", "--no-deps", "--quiet", "--wheel-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def lowest_versions():
    """They have no wheels for later Pythons."""
    wanted = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    return [each.replace(">=", "==") for each in wanted] if sys.version_info < (3, 12) else []


@pytest.fixture(scope="module")
def venv(tmp_path_factory):
    folder = tmp_path_factory.mktemp("venv")
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
    return folder


def test_it_works_on_its_lowest_dependencies_and_never_writes_to_itself(tmp_path, venv):
    empty, pip = tmp_path / "empty", ("-m", "pip", "--python", venv / "bin/python")
    empty.mkdir()
    python(*pip, "install", "--no-compile", wheel(tmp_path), *lowest_versions())
    package = next(venv.glob("lib/*/site-packages/harness"))

    def files():
        return {path: state for path, state in snapshot(package).items() if path.suffix != ".pyc"}

    def run(program, *arguments, status=0):
        command, env = [venv / "bin" / program, *arguments], environment(PYTHONPATH=None, CI=None)
        done = subprocess.run(command, cwd=empty, env=env, capture_output=True, text=True)
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout + done.stderr

    before = files()
    assert sum(path.stat().st_size for path in package.glob("bundled/golden/*/*")) < 500_000
    assert "run this in a clone" in run("harness", "check", status=2)
    assert "gini.order = sorted in elixir, confirmed" in run("harness", "diff", "elixir")
    assert "gini.sum" in run("harness", "probe")
    assert "read-only" in run("harness", "record", "python", status=2)
    assert "read-only" in run(
        "harness", "record", "python", "--config", package / "bundled", status=2
    )
    assert not any(empty.iterdir())
    run("harness", "init")
    assert "6 passed" in run("pytest", "--force-regen")
    assert "Wrote report.html" in run("harness", "report")
    small = ("--param", "trees=1", "--epochs", "2")
    run("harness", "diff", "sklearn", "--exit-code", *small)
    empty = tmp_path / "pair"
    empty.mkdir()
    write(empty, a_py="print(1 / 3)", b_sh="echo 0.3333333333333333")
    run("harness", "compare", f"{venv}/bin/python a.py", "sh b.sh", "--save", "third")
    assert "3 passed" in run("pytest")
    assert files() == before

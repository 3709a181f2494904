"""What many tests need: the real command, the repository's files, and the runtimes."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest
import yaml
from forked import READ_LATE, forked

ROOT = Path(__file__).parent.parent
PATH = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
"""Under it, `python` is this interpreter."""
PORTS = ("java", "clojure", "php", "elixir")
_PROGRAMS = {
    "java": ("javac", "default-jdk-headless"),
    "clojure": ("clojure", "clojure"),
    "php": ("php", "php-cli"),
    "elixir": ("elixir", "elixir"),
    "javascript": ("node", "nodejs"),
    "c++": ("g++", "g++"),
    "r": ("Rscript", "r-base-core"),
    "go": ("go", "golang-go"),
    "rust": ("rustc", "rustc"),
    "octave": ("octave", "octave"),
    "fortran": ("gfortran", "gfortran"),
}
_LANGUAGES = {".java": "java", ".clj": "clojure", ".php": "php", ".exs": "elixir", ".cpp": "c++"}
_LANGUAGES |= {
    ".f90": "fortran",
    ".c": "c++",
    ".R": "r",
    ".go": "go",
    ".rs": "rust",
    ".m": "octave",
}


def require_program(program, package):
    if shutil.which(program) is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop(f"needs `{program}`; to get it: apt-get install {package}")


def require_runtime(edition):
    require_program(*_PROGRAMS[edition])


def require_language(ending):
    """What runs a source file with this ending."""
    if ending == ".ts" and shutil.which("tsx") is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("needs `tsx`; to get it: npm install --global tsx esbuild")
    if ending != ".py":
        require_runtime(_LANGUAGES.get(ending, "javascript"))


def write(folder, **files):
    """`a_py="..."` writes a.py, without the text's common indentation."""
    for name, text in files.items():
        (folder / ".".join(name.rsplit("_", 1))).write_text(textwrap.dedent(text).lstrip("\n"))


def copied_project(folder, editions=("elixir",), cases=("drift",)):
    """The repository's project, cut down to some editions and cases, with their goldens."""
    settings = yaml.safe_load((ROOT / "editions.yaml").read_text())
    settings["editions"] = {name: settings["editions"][name] for name in editions}
    settings["cases"] = {name: settings["cases"][name] for name in cases}
    for case in settings["cases"].values():
        if "quoted" in case:
            case["quoted"] = {name: case["quoted"][name] for name in editions}
    (folder / "editions.yaml").write_text(yaml.safe_dump(settings, sort_keys=False))
    shutil.copytree(ROOT / "data", folder / "data")
    for edition in ("python", *editions):
        (folder / "golden" / edition).mkdir(parents=True)
        for case in (*cases, "probes", "reruns"):
            for path in (ROOT / "golden" / edition).glob(f"{case}.*"):
                shutil.copy(path, folder / "golden" / edition)
    return folder


def compare(folder, *arguments, **options):
    """`harness compare`, where `python` is this interpreter."""
    done = harness("compare", *arguments, cwd=folder, **{"PATH": PATH, **options})
    assert not re.search(r"the rule '[\w-]+' fails at", unwrapped(done.stdout))
    return done


def compare_json(folder, *arguments, **options):
    return json.loads(compare(folder, *arguments, "--json", **options).stdout)


def searched(folder, script, port, *arguments):
    """As JSON, from the port's saved output. That cannot be watched, so all rules are tried."""
    runner = sys.executable if port.endswith(".py") else "node"
    saved = (folder / port).with_suffix(".txt")
    saved.write_bytes(subprocess.check_output([runner, port], cwd=folder))
    language = () if port.endswith(".py") else ("--language", "javascript")
    return compare_json(folder, script, saved.name, *language, *arguments)


def environment(**changes):
    """The user's own data folder and terminal must not reach a test, and bytecode is welcome."""
    unwanted = ("ML_DATA_DIR", "COLUMNS", "FORCE_COLOR", "NO_COLOR", "PYTEST_", "PYTHONDONTWRITE")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(unwanted)}
    return {name: str(value) for name, value in {**kept, **changes}.items() if value is not None}


def heed_interrupts():
    """For `preexec_fn`: a suite that runs as a background job would pass on ignoring Ctrl-C."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def python(*arguments, cwd=ROOT, status=0, **env):
    done = subprocess.run(
        [sys.executable, *map(str, arguments)],
        cwd=cwd,
        env=environment(**env),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    return _ended(done, status)


def _ended(done, status):
    assert done.returncode == status, done.stdout + done.stderr
    assert "Traceback" not in done.stderr
    return done


def harness(*arguments, cwd=ROOT, status=0, **env):
    """Runs the command, and requires its exit `status`. Other keywords set its environment."""
    if env.keys() <= READ_LATE:
        return _ended(forked(list(map(str, arguments)), cwd, environment(**env)), status)
    return python("-m", "harness", *arguments, cwd=cwd, status=status, **env)


def harness_json(*arguments, **options):
    return json.loads(harness(*arguments, "--json", **options).stdout)


def unwrapped(text):
    return " ".join(text.split())


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def snapshot(folder):
    return {
        path: (path.read_bytes(), path.stat().st_mtime_ns)
        for path in folder.rglob("*")
        if path.is_file()
    }

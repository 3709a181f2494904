"""Runs the real command in a process of its own, forked after the imports that it would make.

Those imports would take half of the suite's time. The docs' and the installation's tests, and any
that sets a variable which counts at start-up, still start an interpreter.
"""

import multiprocessing
import os
import runpy
import subprocess
import sys
import tempfile
from pathlib import Path

READ_LATE = {"PATH", "CI", "COLUMNS", "ML_DATA_DIR", "LOKY_MAX_CPU_COUNT", "XDG_CACHE_HOME"}
_COMMANDS = ("check", "compare", "diff", "doctor", "hunt", "init", "probe", "record", "run")
_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(
    [
        "joblib",
        "harness.render.terminal",
        "harness.cli.probe_functions",
        *(f"harness.cli.{name}" for name in _COMMANDS),
    ]
)


def _main(arguments, cwd, env, outputs):
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    for number, path in enumerate((os.devnull, *outputs)):
        os.dup2(os.open(path, os.O_RDWR | os.O_APPEND), number)
    sys.argv = ["harness", *arguments]
    runpy.run_module("harness", run_name="__main__")


def forked(arguments, cwd, env):
    with tempfile.NamedTemporaryFile() as out, tempfile.NamedTemporaryFile() as err:
        process = _FORKS.Process(target=_main, args=(arguments, cwd, env, (out.name, err.name)))
        process.start()
        process.join()
        printed = (Path(each.name).read_text("utf-8") for each in (out, err))
        return subprocess.CompletedProcess(arguments, process.exitcode, *printed)

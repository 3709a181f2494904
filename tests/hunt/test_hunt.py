"""`harness hunt`, through the real command."""

import json
import os
import pty
import signal
import socket
import subprocess
import sys
import time

import pytest
import yaml
from oracle.arithmetic import SUMS
from oracle.generator import Generator
from support import (
    ROOT,
    environment,
    harness,
    harness_json,
    heed_interrupts,
    python,
    require_runtime,
    snapshot,
    unwrapped,
)

MODEL_ONLY = ("--no-confirm", "--no-shrink")

# Two sums of the same cells, in opposite orders: rounding alone can make one the smaller.
WORKLOAD = """
from harness.api import MATH, Convention, Generator, Workload

SUM = Convention.of_sum("total.sum", "the cells")
TIE = Convention.of_tie("total.tie", "totals")

def compute(run):
    cells = Generator(run.parameters.get("seed", 0)).shuffled(run.data.cells[:, 0])
    totals = run.value("totals", [float(run.sum(SUM, each)) for each in (cells, cells[::-1])])
    run.value("result/winner", int(run.choose("winner", TIE, totals)))
    run.math("late", "exp", totals)

TOTALS = Workload("totals", compute, {"seed": 0}, [SUM, TIE, MATH])
UNSEEDED = Workload("unseeded", compute, {}, [SUM, TIE, MATH])
"""
# The same workload as a port, under the conventions on its command line.
PORT = """
import os, pathlib, sys, time
import numpy as np
from harness.core.table import Table
from harness.core.trace import parse_fields
from harness.core.values import decode
from totals import TOTALS

given = dict(word.split("=") for word in sys.argv[1:])
with open("starts", "a") as starts:
    print(os.getpid(), os.getppid(), file=starts)
print("protocol 1\\nruntime Toy 1")
for line in sys.stdin:
    keyword, _, rest = line.partition(" ")
    if keyword == "param":
        seed, cells = decode(parse_fields(rest)["seed"])[0], []
    elif keyword == "row":
        cells.append(decode(parse_fields(rest)["cells"]))
    elif keyword == "end\\n":
        if given.get("crash") == str(seed) or len(cells) < int(given.get("least", 0)):
            sys.exit("out of luck")
        if given.get("hang") == str(seed):
            pathlib.Path("hanging").touch()
            time.sleep(600)
        run = TOTALS.problem(Table((), np.array(cells)), seed=seed).run(given)
        print("begin totals", *run.trace.lines(), "end", sep="\\n")
"""
CELLS = [0.1, 0.2, 0.3, 0.7, 1.1, 1.3, 2.9, 0.01]


@pytest.fixture
def toy(tmp_path):
    """A user's project, whose port behaves as `actual` says and is declared to add in reverse."""

    def write(actual="total.sum=reversed", command="{python} port.py"):
        port = {"command": f"{command} {actual}", "conventions": {"total.sum": "reversed"}}
        settings = {
            "format": 1,
            "workloads": {"totals": "totals.py:TOTALS", "unseeded": "totals.py:UNSEEDED"},
            "data": {"cells": {"path": "cells.csv", "target": False}},
            "cases": {n: {"workload": n, "data": "cells"} for n in ("totals", "unseeded")},
            "editions": {"toy": port},
        }
        (tmp_path / "editions.yaml").write_text(yaml.safe_dump(settings))
        (tmp_path / "totals.py").write_text(WORKLOAD)
        (tmp_path / "port.py").write_text(PORT)
        (tmp_path / "cells.csv").write_text("x,y\n" + "".join(f"{x},1\n" for x in CELLS))
        return tmp_path

    return write


def flipping_seeds(seeds):
    """Where the toy's two sums differ, so that adding in reverse swaps the winner."""
    orders = {s: [CELLS[i] for i in Generator(s).shuffled(len(CELLS), "")] for s in seeds}
    add = SUMS["sequential"]
    return [seed for seed, cells in orders.items() if add(cells) != add(cells[::-1])]


def test_elixir_drifts_on_three_seeds():
    arguments = ("--data", "data/iris.csv", "--seeds", "318:360", *MODEL_ONLY)
    found = harness_json("hunt", "elixir", *arguments)
    assert found["importance_seeds"] == found["decision_seeds"] == [320, 333, 358]
    assert (found["accuracy_seeds"], found["bit_seeds"]) == ([], list(range(318, 360)))
    assert found["model"]["left_out"] == ["logistic"]
    assert "loss_seeds" not in found


def test_elixirs_drift_shrinks_to_a_case_that_diff_explains(tmp_path):
    require_runtime("elixir")
    found = harness_json("hunt", "elixir", "--seeds", "333:334", "--save", tmp_path)
    shrunk = found["shrunk"]
    assert found["confirmed_seeds"] == [333]
    assert shrunk["confirmed"] and shrunk["parameters"]["trees"] == 1
    assert len((tmp_path / "shrunk.csv").read_text().splitlines()) - 1 == shrunk["rows"] <= 35
    explained = harness_json("diff", "elixir", cwd=tmp_path)
    assert explained["first_decision"] == shrunk["first_decision"]
    assert "gini.order" in [cause["convention"] for cause in explained["causes"]]


def test_a_search_is_hunted_as_far_as_it_is_free_of_math():
    trees = harness_json("hunt", "java", "--case", "select-tie", "--seed", 18, *MODEL_ONLY)
    assert (trees["winner_seeds"], trees["model"]["left_out"]) == ([18], [])
    mixed = harness_json("hunt", "java", "--case", "select", "--seed", 4, *MODEL_ONLY)
    assert "winner_seeds" not in mixed
    assert {"search/winner", "refit"} <= set(mixed["model"]["left_out"])
    assert mixed["bit_seeds"] == [4]


def test_hash_order_comes_from_a_golden_or_is_said_to_be_missing(copy_project):
    project = copy_project(["clojure"], ["wine-unit-2"])
    arguments = ("hunt", "clojure", "--seed", 0, "--param", "trees=2", "--no-shrink")
    model = harness_json(*arguments, cwd=project, PATH="")["model"]
    assert (model["facts_from"], model["not_modelled"]) == ("the golden clojure/wine-unit-2", [])
    (project / "golden/clojure/wine-unit-2.yml").unlink()
    said = unwrapped(harness(*arguments, cwd=project, PATH="").stdout)
    assert "Not modelled: importance.order = file up_to 8, where" in said


def test_own_workload_is_confirmed_shrunk_and_saved(toy):
    project = toy()
    arguments = ("--seeds", "0:30", "--jobs", 1, "--save", "tiny")
    found = harness_json("hunt", "toy", *arguments, cwd=project)
    assert found["result_seeds"] == found["confirmed_seeds"] == flipping_seeds(range(30)) != []
    assert found["model"]["left_out"] == ["late"]
    # One process confirms all hits, and one the shrunk input.
    assert len((project / "starts").read_text().splitlines()) == 2
    assert (found["shrunk"]["rows"], found["shrunk"]["columns"]) == (3, ["x"])
    assert harness_json("diff", "toy", cwd=project / "tiny")["first_decision"] == "winner"


def test_hits_that_the_runtime_does_not_show_are_reported(toy):
    found = harness_json("hunt", "toy", "--seeds", "0:9", "--jobs", 1, cwd=toy(actual=""))
    assert found["unconfirmed_seeds"] == found["decision_seeds"] != []
    assert (found["confirmed_seeds"], found["shrunk"]) == ([], None)


def test_an_absent_runtime_is_named(toy):
    project = toy(command="no-such-runtime")
    said = unwrapped(harness("hunt", "toy", "--seeds", "0:9", "--jobs", 1, cwd=project).stdout)
    assert "from the model alone: toy needs `no-such-runtime`" in said
    assert "no runtime has checked it" in said


def test_live_finds_what_the_declarations_miss(toy):
    project = toy(actual="total.sum=reversed total.tie=last least=2")
    found = harness_json("hunt", "toy", "--live", "--seeds", "0:12", "--jobs", 1, cwd=project)
    assert found["decision_seeds"] == list(range(12))
    assert found["missed_seeds"] == sorted({*range(12)} - {*flipping_seeds(range(12))}) != []
    # Only the runtime can shrink this one, and it fails on a single row.
    assert (found["shrunk"]["rows"], found["shrunk"]["confirmed"]) == (2, True)


def test_a_crash_names_its_seed_and_keeps_the_sweep(toy):
    first = flipping_seeds(range(9))[0]
    project = toy(actual=f"crash={first}")
    done = harness("hunt", "toy", "--seeds", "0:9", "--jobs", 1, "--json", cwd=project, status=2)
    assert f"error: seed {first}: toy exited with status 1" in done.stderr
    assert json.loads(done.stdout)["decision_seeds"] == flipping_seeds(range(9))


def test_results_do_not_depend_on_the_workers(toy):
    distributed = pytest.importorskip("distributed")
    project, arguments = toy(), ("hunt", "toy", "--seeds", "0:30", "--no-shrink")
    alone = harness_json(*arguments, "--jobs", 1, cwd=project)
    assert harness_json(*arguments, "--jobs", 2, cwd=project) == alone
    with distributed.LocalCluster(
        n_workers=1,
        threads_per_worker=2,
        processes=False,
        protocol="tcp://",
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    ) as cluster:
        (project / "starts").unlink()
        spread = harness_json(*arguments, "--scheduler", cluster.scheduler_address, cwd=project)
    assert spread == alone
    # The cluster's worker is a thread of this process, so it was the port's parent.
    assert set((project / "starts").read_text().split()[1::2]) == {str(os.getpid())}


def test_a_silent_scheduler_is_one_error(toy):
    pytest.importorskip("distributed")
    with socket.socket() as taken:
        taken.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{taken.getsockname()[1]}"
        done = harness("hunt", "toy", "--scheduler", address, cwd=toy(), status=2)
    assert done.stderr.startswith(f"error: no Dask scheduler answers at '{address}'")


def test_absent_dask_is_one_error(toy):
    code = "import sys; sys.modules['distributed'] = None; from harness.cli import main; main()"
    done = python("-c", code, "hunt", "toy", "--scheduler", "unused", cwd=toy(), status=2)
    assert 'pip install ".[dask]"' in done.stderr


def is_alive(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


@pytest.mark.parametrize("send", [os.killpg, os.kill], ids=["Ctrl-C", "main process only"])
def test_an_interrupt_prints_the_findings_and_leaves_no_process(toy, send):
    hits = flipping_seeds(range(30))
    project = toy(actual=f"total.sum=reversed hang={hits[-1]}")
    command = [sys.executable, "-m", "harness", "hunt", "toy", "--seeds", "0:30", "--jobs", "2"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(
        [*command, "--json"],
        cwd=project,
        env=environment(),
        start_new_session=True,
        preexec_fn=heed_interrupts,
        **pipes,
    ) as hunt:
        while not (project / "hanging").exists() and hunt.poll() is None:
            time.sleep(0.05)
        send(hunt.pid, signal.SIGINT if send is os.killpg else signal.SIGTERM)
        stdout, stderr = hunt.communicate()
    # Nothing else is on a piped stderr: no bar, and no worker's traceback.
    assert (hunt.returncode, stderr.strip()) == (130, "interrupted")
    assert json.loads(stdout)["interrupted"] and json.loads(stdout)["decision_seeds"] == hits
    assert not any(map(is_alive, map(int, (project / "starts").read_text().split())))


def test_a_terminal_gets_a_progress_bar(toy):
    arguments = ("hunt", "toy", "--jobs", "1", "--json", *MODEL_ONLY)
    screen, terminal = pty.openpty()
    shown = subprocess.run(
        [sys.executable, "-m", "harness", *arguments],
        cwd=toy(),
        env=environment(TERM="xterm"),
        stdout=subprocess.PIPE,
        stderr=terminal,
        text=True,
    )
    assert b"sweeping" in os.read(screen, 2**16)
    os.close(screen)
    os.close(terminal)
    assert json.loads(shown.stdout)["seeds"]["tried"] == 100


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ("toy --seeds 5:2", "--seeds must be A:B with A below B"),
        ("toy --seeds x", "--seeds must be A:B"),
        ("toy --seeds 0:99999999999999999999", "at most 1,000,000 seeds"),
        ("toy --case unseeded", "unseeded has no whole-number parameter `seed`"),
        ("toi", "unknown edition 'toi'; did you mean 'toy'?"),
        ("toy --save .", "editions.yaml already exists"),
        (f"toy --save {ROOT}/harness/tiny", "inside the installed package"),
    ],
)
def test_bad_input_is_one_error_and_writes_nothing(toy, arguments, error):
    before = snapshot(project := toy())
    done = harness("hunt", *arguments.split(maxsplit=2), cwd=project, status=2)
    assert error in done.stderr and done.stderr.count("\n") == 1
    assert (done.stdout, snapshot(project)) == ("", before)

"""Broken ports that `record` and then `check` must not let through."""

import json
import shutil
import sys

import pytest
import yaml
from support import ROOT, edit, harness, harness_json, python, snapshot, unwrapped

ONE_CORE = {"LOKY_MAX_CPU_COUNT": 1}
EPOCH = "runEpoch(model, inputs, targets, rate, mode)"


def recorded_and_checked(folder, status):
    harness("record", cwd=folder, **ONE_CORE)
    return unwrapped(harness("check", cwd=folder, status=status, **ONE_CORE).stdout)


@pytest.mark.parametrize(
    ("rate", "step"),
    [
        ("number === 27 || number === 37 ? rate * 20 : rate", "logistic/epoch/28"),
        ("number === 33 ? rate * 1.0001 : rate", "logistic/epoch/34"),
        ("number >= 30 ? NaN : rate", "logistic/epoch/31"),
    ],
)
def test_a_fault_in_any_epoch_fails(javascript, rate, step):
    edit(javascript / "port/softmax.mjs", EPOCH, EPOCH.replace("rate", rate))
    output = recorded_and_checked(javascript, 1)
    assert f"step {step} differs in loss" in output
    assert "math = recorded in javascript, consistent" in output


def test_an_exp_that_is_off_in_one_epoch_fails(javascript):
    skewed = "number === 9 ? { ...mode, exp: (x) => Math.exp(x) * (1 + 1e-14) } : mode"
    edit(javascript / "port/softmax.mjs", EPOCH, EPOCH.replace("mode)", f"{skewed})"))
    assert "step logistic/epoch/9 differs" in recorded_and_checked(javascript, 1)


def test_protocol_2_owes_its_departures_and_protocol_1_cannot_give_them(javascript):
    edit(javascript / "port/trace.mjs", 'yield line("fact", "logistic/', '// ("')
    assert "cannot be replayed without the departures" in recorded_and_checked(javascript, 1)
    edit(javascript / "port/protocol.mjs", "`protocol 2", "`protocol 1")
    assert "move the port to protocol 2" in recorded_and_checked(javascript, 1)


def test_a_port_that_stops_early_is_said_to(javascript):
    edit(javascript / "port/softmax.mjs", "number < epochs;", "number < epochs - 10;")
    words = "stops early, with 40 rounds of logistic/epoch/N where"
    assert f"it {words} Python has 50" in recorded_and_checked(javascript, 1)
    assert f"javascript {words}" in unwrapped(harness("diff", "javascript", cwd=javascript).stdout)


@pytest.fixture
def printer(starter):
    """An edition that prints results.json, which holds two of Python's own results."""
    results = harness_json("run", cwd=starter)
    settings = yaml.safe_load((starter / "editions.yaml").read_text())
    entry = {"command": "cat results.json", "source": "results.json", "output": "results"}
    (starter / "editions.yaml").write_text(yaml.safe_dump({**settings, "editions": {"p": entry}}))
    shutil.rmtree(starter / "golden/starter")

    def printing(change):
        given = {key: results[key] for key in ("means", "tree")}
        change(given)
        (starter / "results.json").write_text(json.dumps(given))
        return starter

    return printing


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda given: given["tree"].update(test=None), "tree.test is null"),
        (lambda given: given.update(tree=None), "tree is null"),
        (lambda given: given["means"].__setitem__(0, None), "means[sepal_length] is null"),
        (lambda given: given.update(tre=given.pop("tree")), "'tre'; did you mean 'tree'?"),
    ],
)
def test_a_result_that_is_null_or_misspelt(printer, change, cause):
    folder = printer(change)
    assert cause in harness("record", cwd=folder, status=2).stderr
    found = harness_json("diff", "--from", "results.json", "--exit-code", cwd=folder, status=1)
    assert (found["verdict"], found["identical"]) == ("incomplete", False)


def test_results_that_are_left_out_fail_until_that_is_declared(printer):
    folder = printer(lambda given: given.update(note="text"))
    output = recorded_and_checked(folder, 1)
    assert "it does not give logistic.train" in output and "under `steps`" in output


def test_an_edition_whose_sources_are_not_tracked_fails(starter):
    settings = yaml.safe_load((starter / "editions.yaml").read_text())
    entry = settings["editions"]["starter"]
    entry["command"] = entry["command"].replace("{source}", entry.pop("source"))
    (starter / "editions.yaml").write_text(yaml.safe_dump(settings))
    assert "without a `source`" in recorded_and_checked(starter, 1)


@pytest.mark.parametrize(("ci", "status"), [(None, 0), ("true", 1)])
def test_check_and_pytest_agree_on_a_missing_runtime(tmp_path, ci, status):
    folder = shutil.copytree(ROOT / "tests/formats/2", tmp_path / "project")
    shutil.copy(ROOT / "tests/test_editions.py", folder)
    settings = yaml.safe_load((folder / "editions.yaml").read_text())
    next(iter(settings["data"].values()))["path"] = str(ROOT / "data/iris.csv")
    (folder / "editions.yaml").write_text(yaml.safe_dump(settings))
    harness("check", "--live", cwd=folder, status=status, CI=ci, PATH=tmp_path)
    python("-m", "pytest", cwd=folder, status=status, CI=ci, PATH=tmp_path)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("steps: [", "steps: [forrest/*, ", "'forrest/*', which matches no step"),
        ("editions:", "editions:\n  idle: {command: x, workloads: select}", "no case applies"),
    ],
)
def test_a_setting_that_compares_nothing(starter, old, new, cause):
    edit(starter / "editions.yaml", old, new)
    assert cause in recorded_and_checked(starter, 1)


def test_the_bundled_project_never_stands_in_for_ci(tmp_path):
    assert "--config FILE" in harness("check", cwd=tmp_path, status=2, CI="true").stderr


def test_the_verdict_names_the_project(starter):
    output = harness("check", cwd=starter / "tests", **ONE_CORE).stdout
    assert output.endswith("in ../editions.yaml.\n")


@pytest.fixture
def linked(starter):
    """A port with a `__main__.py`, a linked folder, a hidden file and a helper elsewhere."""
    for name in ("app", "library"):
        (starter / name).mkdir()
    shutil.move(starter / "ports/starter.py", starter / "library/steps.py")
    (starter / "app/__main__.py").write_text("from lib.steps import main\nmain()\n")
    (starter / "app/lib").symlink_to("../library")
    (starter / "library/loop").symlink_to("../app")
    for name in ("app/.settings", "helper.txt", "named.txt"):
        (starter / name).write_text("1\n")
    settings = yaml.safe_load((starter / "editions.yaml").read_text())
    settings["editions"]["starter"].update(
        command="{python} app named.txt", source="app", inputs="helper.txt"
    )
    (starter / "editions.yaml").write_text(yaml.safe_dump(settings, sort_keys=False))
    harness("record", cwd=starter)
    return starter


@pytest.mark.parametrize(
    ("file", "old", "new", "changed"),
    [
        ("editions.yaml", "app named", "-O app named", "command"),
        ("library/steps.py", "import math", "import math  # .", "source"),
        ("app/__main__.py", "main()", "main()  # .", "source"),
        ("app/.settings", "1", "2", "source"),
        ("helper.txt", "1", "2", "inputs"),
        ("named.txt", "1", "2", "file named.txt"),
    ],
)
def test_what_makes_a_golden_stale(linked, file, old, new, changed):
    edit(linked / file, old, new)
    output = unwrapped(harness("check", cwd=linked, status=1, **ONE_CORE).stdout)
    assert f"is stale: its {changed} changed" in output
    assert "Run now, it gives the same steps" in output


def test_a_stale_golden_comes_with_what_differs(starter):
    edit(starter / "ports/starter.py", "total / len(cells)", "total / (len(cells) - 1)")
    output = unwrapped(harness("check", cwd=starter, status=1, **ONE_CORE).stdout)
    assert "Run now, it first differs at step data/means, and in 4 of 4 results" in output
    assert "Unexplained: golden vs starter" in output


def test_an_edit_to_a_comment_rewrites_one_small_file(starter):
    before = snapshot(starter / "golden")
    edit(starter / "ports/starter.py", "# Left to right", "# From left to right")
    assert "The gate passes" in recorded_and_checked(starter, 0)
    changed = snapshot(starter / "golden").items() - before.items()
    assert [(path.name, len(text) < 1000) for path, (text, _) in changed] == [("reruns.yaml", True)]
    edit(starter / "ports/starter.py", "total += cell", "total -= cell")
    assert "is stale" in harness("check", cwd=starter, status=1, **ONE_CORE).stdout


def test_a_build_is_made_again_when_a_listed_input_changes(starter, tmp_path):
    shutil.copy(starter / "ports/starter.py", starter / "helper.py")
    settings = yaml.safe_load((starter / "editions.yaml").read_text())
    build = [sys.executable, "-c", "import shutil; shutil.copy('hel' + 'per.py', '{build}')"]
    settings["editions"]["starter"].update(
        command="{python} {build}/helper.py", build=build, inputs="helper.py"
    )
    (starter / "editions.yaml").write_text(yaml.safe_dump(settings))
    options = {"cwd": starter, "XDG_CACHE_HOME": tmp_path}
    before = harness_json("run", "starter", **options)["means"]
    edit(starter / "helper.py", "total += cell", "total -= cell")
    assert harness_json("run", "starter", **options)["means"] == [-mean for mean in before]


def test_in_a_clone_the_ports_are_the_clones(copy_project):
    clone = copy_project(["php"], ["select-tie"])
    shutil.copytree(ROOT / "harness/editions/php", clone / "harness/editions/php")
    edit(clone / "harness/editions/php/Gini.php", "final class", "// .\nfinal class")
    output = python("-P", "-m", "harness", "check", cwd=clone, status=1, PATH="", **ONE_CORE).stdout
    assert "is stale: its source changed" in unwrapped(output)

"""`check` fails, and names the place, for each way in which goldens and code can part."""

import gzip
import math
import shutil
from xml.etree import ElementTree

import pytest
from support import ROOT, edit, harness, harness_json, python, snapshot, unwrapped

from harness.core.edition import Recording
from harness.core.trace import Trace
from harness.project.goldens import Golden, store
from harness.workloads.built_in import open_project

NODE = "forest/tree/69/LLR"


@pytest.fixture
def project(copy_project):
    return copy_project()


def failure(folder, *arguments):
    before = snapshot(folder / "golden")
    done = harness("check", *arguments, cwd=folder, status=1, LOKY_MAX_CPU_COUNT=1)
    assert snapshot(folder / "golden") == before
    return unwrapped(done.stdout)


def edit_trace(folder, change):
    path = folder / "golden/elixir/drift.trace.gz"
    lines = gzip.decompress(path.read_bytes()).decode().splitlines(keepends=True)
    path.write_bytes(gzip.compress("".join(change(lines)).encode()))


def one_ulp_off(text):
    """Changes the last float of a line."""
    start = text.rindex("=") + 1
    return f"{text[:start]}{int(text[start : start + 16], 16) + 1:016x}{text[start + 16 :]}"


def rewrite_golden(folder, change):
    """As a faulty edition would have recorded it, with sound digests."""
    opened = open_project(folder)
    golden = Golden(opened, opened.edition("elixir"), opened.case("drift"))
    trace = golden.read().trace
    steps = dict(trace.steps)
    change(steps)
    store(
        {golden: golden.changes_for(Recording(Trace(steps.items(), trace.facts.items()), "test"))}
    )


def test_the_whole_gate_passes_with_no_runtime_and_another_exp(tmp_path):
    tunables = "glibc.cpu.hwcaps=-AVX2,-FMA,-AVX512F"
    found = harness_json("check", "--junit", tmp_path / "j.xml", PATH="", GLIBC_TUNABLES=tunables)
    statuses = {(each["edition"], each["case"]): each["status"] for each in found["checks"]}
    assert {case for (_, case), status in statuses.items() if status != "passed"} == {"book"}
    strict = [each for each in found["checks"] if each["case"] == "drift-strict"]
    assert [each["steps"] > 5000 for each in strict] == [True] * 5
    suite = ElementTree.parse(tmp_path / "j.xml").find("testsuite")
    assert (suite.get("tests"), suite.get("failures"), suite.get("skipped")) == (
        str(len(statuses)),
        "0",
        "4",
    )


def test_goldens_stay_small():
    assert sum(len(content) for content, _ in snapshot(ROOT / "golden").values()) < 13_000_000


def test_one_ulp_in_a_summary(project):
    value = 0.1450460945389169
    edit(project / "golden/elixir/drift.yml", repr(value), repr(math.nextafter(value, 1)))
    assert "forest.importances is not that of step forest/importances" in failure(project)


@pytest.mark.parametrize("step", [NODE, "logistic/epoch/1234"])
def test_one_ulp_in_a_trace(project, step):
    edit_trace(project, lambda lines: [one_ulp_off(x) if f" {step} " in x else x for x in lines])
    assert f"was edited at step {step};" in failure(project)


def test_one_ulp_under_sound_digests_is_caught_by_the_replay(project):
    step = "forest/tree/69/importances"
    rewrite_golden(project, lambda steps: steps.update({step: one_ulp_off(steps[step])}))
    assert f"step {step} differs in values" in failure(project)


def test_a_step_that_the_edition_left_out(project):
    rewrite_golden(project, lambda steps: steps.pop("logistic/epoch/77"))
    assert "step logistic/epoch/77 is missing" in failure(project)


def test_an_empty_trace(project):
    rewrite_golden(project, dict.clear)
    assert "the trace is empty" in failure(project)


def test_a_truncated_trace(project):
    edit_trace(project, lambda lines: lines[:3])
    assert "truncated after step data/holdout" in failure(project)


@pytest.mark.parametrize(
    ("name", "kept", "message"),
    [
        ("drift.yml", None, "golden/elixir/drift.yml is missing"),
        ("drift.trace.gz", None, "drift.trace.gz is missing"),
        ("drift.yml", 400, "golden/elixir/drift.yml is truncated"),
        ("drift.trace.gz", 9000, "drift.trace.gz is truncated"),
    ],
)
def test_a_missing_or_cut_file(project, name, kept, message):
    path = project / "golden/elixir" / name
    path.write_bytes(path.read_bytes()[:kept]) if kept else path.unlink()
    assert message in failure(project)


def test_stale_goldens(project):
    shutil.copytree(ROOT / "harness/editions/elixir", project / "port")
    edit(project / "editions.yaml", "{ports}/elixir", "port")
    edit(project / "port/gini.ex", "defmodule", "# A comment.\ndefmodule")
    edit(project / "editions.yaml", "seed: 333", "seed: 334")
    edit(project / "data/iris-unit.csv", "0.22,0.62", "0.23,0.62")
    output = failure(project)
    assert "python/drift.yml is stale: its data and parameters changed" in output
    assert "elixir/probes.yml is stale: its source changed" in output


def test_an_orphan_fails_until_it_is_pruned(project):
    shutil.copy(project / "golden/elixir/drift.yml", project / "golden/elixir/old.yml")
    assert (
        "1 orphaned file of no edition and case in editions.yaml: golden/elixir/old.yml"
        in failure(project)
    )
    assert harness_json("record", "python", "--prune", cwd=project)["deleted"] == [
        "golden/elixir/old.yml"
    ]


def test_a_removed_declaration_is_explained_in_every_format(project):
    edit(project / "editions.yaml", "      gini.order: sorted up_to 32\n", "")
    output = failure(project, "--junit", "j.xml", "--markdown", "summary.md")
    assert "Failed: elixir, drift: step forest/tree/" in output
    assert "declare `gini.order: sorted" in output
    junit = ElementTree.parse(project / "j.xml").find(".//failure").text
    summary = (project / "summary.md").read_text()
    assert all("gini.order = sorted in elixir" in text for text in (output, junit, summary))
    assert summary.startswith("**The gate fails:**")


@pytest.mark.parametrize(
    ("declaration", "message"),
    [
        ("split.tie: first", "no case or probe needs `split.tie: first`"),
        ("split.threshold: halves", "Failed: elixir, "),
        ("basis.applied: twice", "no case or probe needs `basis.applied: twice`"),
    ],
)
def test_a_needless_or_wrong_declaration(project, declaration, message):
    edit(
        project / "editions.yaml",
        "      math: recorded",
        f"      math: recorded\n      {declaration}",
    )
    assert message in failure(project)


def test_a_changed_tie_rule_in_the_python_edition(project):
    shutil.copytree(
        ROOT / "harness", project / "harness", ignore=shutil.ignore_patterns("__pycache__")
    )
    edit(project / "harness/core/conventions.py", '("first", "last")', '("last", "first")')
    output = unwrapped(
        python("-m", "harness", "check", cwd=project, status=1, LOKY_MAX_CPU_COUNT=1).stdout
    )
    assert "Failed: python, drift: step tree differs" in output
    assert "Failed: elixir, drift: step tree differs" in output
    assert "split.tie = first in golden" in output


def test_goldens_of_format_2_pass():
    found = harness_json("check", "--config", ROOT / "tests/formats/2", LOKY_MAX_CPU_COUNT=1)
    assert [each["status"] for each in found["checks"]] == ["passed"] * 5


@pytest.mark.parametrize("stored", ["1", "1-bundled-port"])
def test_goldens_of_format_1_open_and_ask_to_be_recorded(stored):
    config = ("--config", ROOT / "tests/formats" / stored)
    checks = harness_json("check", *config, status=1, LOKY_MAX_CPU_COUNT=1)["checks"]
    assert [each["status"] for each in checks] == ["passed", "passed", "failed", "passed", "passed"]
    assert "`harness record php` renews it" in checks[2]["detail"]
    assert harness_json("diff", "php", *config)["unexplained"] == []


def test_a_newer_format_asks_for_an_upgrade(project):
    edit(project / "golden/elixir/drift.yml", "format: 2", "format: 3")
    assert "needs a newer harness" in failure(project)

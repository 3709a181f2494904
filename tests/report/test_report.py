"""The report: its matrix, and the page as a browser shows it."""

import csv
import fcntl
import json
import os
import re
import shutil
import time
from pathlib import Path
from typing import NamedTuple

import pytest
import yaml
from firefox import firefox, program
from support import PORTS, ROOT, copied_project, harness, harness_json, require_program, unwrapped

from harness.core.edition import Recording
from harness.core.trace import Trace, spell
from harness.project.goldens import Golden
from harness.project.goldens import store as store_goldens
from harness.workloads.built_in import open_project

CASES = ["drift", "iris-6", "drift-strict", "select-tie", "book"]
SCRIPT = "<script>document.title='ran'</script>"
IMAGE = "\"><img src=x onerror=document.title='ran'>"
COLUMNS = [SCRIPT, "[bold]幅", "\x1b[31mred", "花弁の長さ" * 12]
LABELS = {"setosa": IMAGE, "versicolor": "あやめ", "virginica": "{{ 7 * 7 }}&amp;"}
OWN_WORKLOAD = """
from harness.api import Convention, Workload

ORDER = Convention.of_sum("total.sum", "the terms")

def compute(run):
    for turn in range(1, 9):
        run.step(f"turn/{turn}", error=float(run.sum(ORDER, [0.1 * n for n in range(9 * turn)])))
    run.value("result/total", float(run.sum(ORDER, [1e16, 1.0, 1.0, -1e16])))
    run.value("result/parts", [-1.5, float("nan")])

SUMS = Workload("sums", compute, conventions=[ORDER], curve=(r"turn/(\\d+)", "error"))
"""
OWN_SETTINGS = {"workloads": {"sums": "sums.py:SUMS"}, "cases": {"one": {"workload": "sums"}}}


class Built(NamedTuple):
    matrix: dict
    page: Path


def build(project, folder):
    """With no program on the PATH, so that no other runtime can help."""
    page = folder / "report.html"
    # A busy machine must not cut a search short.
    options = ("--config", project, "-o", page, "--replays", 360_000)
    return Built(harness_json("report", *options, PATH=""), page)


def store(folder, settings, recordings):
    """Writes a project of one case, whose goldens are what `recordings` makes of its problem."""
    for entry in settings["editions"].values():
        entry["command"] = "absent"
    (folder / "editions.yaml").write_text(yaml.safe_dump({"format": 1, **settings}))
    project = open_project(folder)
    case = project.case(None)
    for name, recording in recordings(case.problem).items():
        golden = Golden(project, project.edition(name), case)
        store_goldens({golden: golden.changes_for(recording)})


def only(trace, wanted):
    return Trace((step, text) for step, text in trace.steps.items() if wanted(step))


@pytest.fixture(scope="module", params=["chromium", "firefox"])
def any_browser(request, tmp_path_factory):
    if request.param == "chromium":
        yield request.getfixturevalue("browser")
        return
    require_program(program(), "firefox-esr")
    with firefox(tmp_path_factory.mktemp("firefox")) as started:
        yield started


@pytest.fixture(scope="module")
def real(tmp_path_factory):
    """Built once, however many workers run these tests."""
    base = tmp_path_factory.getbasetemp()
    folder = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    with (folder / "report.json").open("a+") as kept:
        fcntl.flock(kept, fcntl.LOCK_EX)
        kept.seek(0)
        if not kept.read():
            (project := folder / "reported").mkdir()
            json.dump(build(copied_project(project, PORTS, CASES), folder).matrix, kept)
        kept.seek(0)
        return Built(json.load(kept), folder / "report.html")


@pytest.fixture(scope="module")
def odd(tmp_path_factory):
    """Hostile names, and editions that differ, are wrong, or report only a part."""
    folder = tmp_path_factory.mktemp("odd")
    _, *rows = csv.reader((ROOT / "data/iris.csv").read_text().splitlines())
    with (folder / "odd.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([[*COLUMNS, "種"], *([*r[:4], LABELS[r[4]]] for r in rows)])

    def recordings(problem):
        ours, last = problem.run().trace, problem.run({"split.tie": "last"}).trace
        wrong = {**ours.steps, "forest/accuracy": spell({"train": 0.25, "test": 0.25})}
        traces = {
            "python": ours,
            "同点": last,
            "wrong": Trace(wrong.items()),
            "begun": only(ours, lambda step: step.startswith("data/")),
            "final": only(last, lambda step: step in ("forest/importances", "forest/accuracy")),
        }
        return {name: Recording(trace, SCRIPT) for name, trace in traces.items()}

    settings = {
        "data": {"odd": {"path": "odd.csv"}},
        "cases": {"例": {"data": "odd", "parameters": {"epochs": 4, "trees": 3}}},
        "editions": {
            "同点": {},
            "wrong": {},
            "begun": {"steps": ["data/*"]},
            "final": {"output": "results"},
            "other": {"workloads": ["select"]},
        },
    }
    store(folder, settings, recordings)
    return build(folder, folder)


def test_matrix_of_this_repository(real):
    cases = real.matrix["cases"]
    assert list(cases) == CASES
    assert cases["drift"]["verdicts"] == {
        "python": "baseline",
        **dict.fromkeys(("java", "clojure", "php"), "last bits"),
        "elixir": "visible drift",
    }
    assert cases["drift"]["at_4_decimals"] == [["python", "java", "clojure", "php"], ["elixir"]]
    assert cases["drift-strict"]["bit_for_bit"] == [["python", *PORTS]]
    assert set(cases["book"]["verdicts"].values()) == {"not checked"}
    assert cases["book"]["reasons"]["java"] == "ML_DATA_DIR is not set"
    assert list(real.matrix["counts"]) == ["identical", "last bits", "not checked", "visible drift"]


def test_ports_that_agree_outnumber_python(real):
    groups = real.matrix["cases"]["iris-6"]["at_4_decimals"]
    assert groups[0] == ["clojure", "php", "elixir"]
    assert ["python"] in groups


def test_page_is_small_and_asks_for_nothing(real, browser):
    browser.open(real.page)
    requests = [each["request"]["url"] for each in browser.seen("Network.requestWillBeSent")]
    assert requests == [real.page.as_uri()]
    assert browser.seen("Log.entryAdded") == []
    assert real.page.stat().st_size < 2_000_000
    assert str(ROOT) not in real.page.read_text("utf-8")


def test_policy_stops_a_script(real, browser, tmp_path):
    tampered = tmp_path / "tampered.html"
    tampered.write_bytes(real.page.read_bytes().replace(b"<main>", f"<main>{SCRIPT}".encode()))
    for policy in (True, False):
        browser.open(tampered, policy=policy)
        assert (browser.value("document.title") == "ran") is not policy


def test_every_cell_leads_to_its_explanation(real, browser):
    browser.open(real.page)
    ids, links = browser.each("[id]", "e.id"), browser.each("a", "e.getAttribute('href')")
    assert len(ids) == len(set(ids))
    assert set(links) <= {f"#{each}" for each in ids}
    verdicts = [v for case in real.matrix["cases"].values() for v in case["verdicts"].values()]
    assert browser.each("#matrix td a span") == verdicts

    target = "[id='case:select-tie:java']"
    assert browser.each(target, "e.checkVisibility()") == [False]
    browser.each("a[href='#case:select-tie:java']", "e.click()")
    assert browser.each(target, "e.checkVisibility()") == [True]
    assert 0 < browser.each(target, "e.getBoundingClientRect().top")[0] < 200


def test_an_explanation_leads_back_and_its_folds_survive_a_reload(real, any_browser):
    page, target = any_browser, "[id='case:select-tie:java']"
    page.visit(real.page)
    page.each("#matrix a[href='#case:select-tie:java']", "e.click()")
    page.each("#goldens ~ div details:first-child summary", "e.click()")
    opened = page.each("details", "e.open")
    for _ in range(200):
        if page.value("history.state?.folds") == opened:
            break
        time.sleep(0.05)
    page.reload()
    assert page.each("details", "e.open") == opened
    assert page.each(target, "e.checkVisibility()") == [True]
    page.each(f"{target} .back", "e.click()")
    assert page.each("#matrix :target th") == ["select-tie"]


def test_the_counts_add_up(real, browser):
    def total(selector):
        return sum(map(int, re.findall(r"\d+", " ".join(browser.each(selector)))))

    browser.open(real.page)
    assert total(".legend dt") == len(browser.each("#matrix td a"))
    assert total("#verdict .checks") == total("#verdict .headline")


def test_the_page_leads_with_the_gates_verdict(real, odd, browser):
    browser.open(real.page)
    assert browser.each("main > :first-child .headline strong") == ["The gate passes:"]
    assert browser.each("#matrix .declared") and not browser.each("#matrix .undeclared")
    assert {"ulp", "strict", "≠ B"} <= set(browser.each(".terms dt"))
    assert not browser.each("[id='case:drift'] .panel:first-child mark")
    assert browser.each("[id='case:drift'] .panel u")
    browser.open(odd.page)
    assert browser.each("main > :first-child .headline strong") == ["The gate fails:"]
    assert "wrong, 例" in browser.each("#verdict li a")
    assert len(browser.each("#matrix .undeclared em")) == 3
    assert (real.matrix["passed"], odd.matrix["passed"]) == (True, False)


def test_page_opens_on_the_first_drift(real, browser):
    browser.open(real.page)
    assert browser.each(".case[open] h3") == ["drift"]
    flip = ".edition[open] > [id='case:drift:elixir']"
    assert browser.each(f"{flip} .chain strong") == [
        "gini.order = sorted",
        "1 decision flipped",
        "2 numbers changed",
    ]
    assert list(map(unwrapped, browser.each(f"{flip} .tree > li > .node"))) == [
        "sepal_width ≤ 0.19 35 rows",
        "sepal_length ≤ 0.455 35 rows",
    ]
    left, right = browser.each(f"{flip} .tree", "e.getBoundingClientRect().toJSON()")
    assert left["top"] == right["top"] and left["right"] < right["left"]
    exact = browser.each(f"{flip} .aside td:nth-child(2)")
    assert exact[:2] == ["352/945"] * 2 and exact[2] != "352/945"
    assert "Fix: Sum over the labels as first seen" in browser.each(flip)[0]


def test_plots_probes_and_provenance(real, browser):
    browser.open(real.page)
    assert browser.each("[id='case:drift'] .plots h5") == [
        "Loss",
        "Gap between the losses (log scale)",
        "Accuracy against forest size",
        "Accuracy per model",
        "Importances of forest",
        "Importances of shallow_forest",
    ]
    marked = browser.each(
        "[id='case:drift'] .panel mark", "e.previousSibling.data + '|' + e.innerText"
    )
    assert marked[0].startswith("0.145|0")
    assert browser.each("[id='case:select-tie'] .panel dt:has(strong)") == [
        "tree depth 2 ★ chosen by java",
        "tree depth 3 ★ chosen by python, clojure, php, elixir",
    ]
    assert "sorted up_to 32" in browser.each("#probes ~ div td")
    golden = yaml.safe_load((ROOT / "golden/php/select-tie.yml").read_text())
    assert golden["trace"]["sha256"] in browser.each("#goldens ~ div code", "e.title")


@pytest.mark.parametrize(("name", "width"), [("real", 360), ("real", 920), ("odd", 390)])
def test_nothing_overflows_or_is_cut_off(name, width, any_browser, request):
    any_browser.open(request.getfixturevalue(name).page, width)
    any_browser.unfold()
    assert set(any_browser.each("html, .scroll, pre", "e.scrollWidth - e.clientWidth")) == {0}


def test_dark_mode_and_verdicts_without_colour(real, browser):
    def lightness(scheme, part):
        browser.open(real.page, 360, scheme)
        return int(browser.each("body", f"getComputedStyle(e).{part}.match(/\\d+/)[0]")[0])

    assert lightness("light", "color") < 64 < 192 < lightness("light", "backgroundColor")
    assert lightness("dark", "backgroundColor") < 64 < 192 < lightness("dark", "color")
    signs = set(zip(browser.each("#matrix td b"), browser.each("#matrix td span"), strict=True))
    assert len(signs) == len(dict(signs)) == 5


def test_names_stay_text(odd, browser):
    browser.open(odd.page, policy=False)
    browser.unfold()
    assert browser.value("document.title") != "ran"
    assert browser.each("script:not(#folds), img") == []
    assert b"\x1b" not in odd.page.read_bytes()
    assert {SCRIPT, "[bold]幅", "\\x1b[31mred", COLUMNS[3]} <= set(browser.each(".panel dt"))
    assert set(LABELS.values()) <= set(browser.each(".tip", "e.firstChild.data.trim()"))
    browser.each("#matrix td a[href$='同点']", "e.click()")
    assert browser.each(":target", "e.id") == ["case:例:同点"]


def test_wrong_and_partial_editions(odd):
    case = odd.matrix["cases"]["例"]
    assert case["verdicts"] == {
        "python": "baseline",
        "同点": "visible drift",
        "wrong": "unexplained",
        "begun": "identical",
        "final": "visible drift",
    }
    assert sorted(case["partial"]) == ["begun", "final"]
    assert sorted(map(sorted, case["bit_for_bit"])) == [
        ["begun", "final", "同点"],
        ["begun", "python"],
        ["begun", "wrong"],
    ]
    assert "that give its predictions: begun and final." in odd.page.read_text("utf-8")


def test_own_workload_gives_the_same_bytes_anywhere(tmp_path):
    def recordings(problem):
        choices = {"python": {}, "port": {"total.sum": "kahan"}}
        return {name: Recording(problem.run(c).trace, "any") for name, c in choices.items()}

    (first := tmp_path / "first").mkdir()
    (first / "sums.py").write_text(OWN_WORKLOAD)
    store(first, {**OWN_SETTINGS, "editions": {"port": {}}}, recordings)
    second = shutil.copytree(first, tmp_path / "second")
    for seed, folder in enumerate((first, second)):
        said = harness("report", cwd=folder, PYTHONHASHSEED=seed).stdout
        assert said == "Wrote report.html: 1 visible drift. The gate fails.\n"
    page = (first / "report.html").read_text("utf-8")
    assert page == (second / "report.html").read_text("utf-8")
    for shown in ("total.sum = kahan", "<h5>Gap between the losses", "<mark>2.0</mark>", "nan"):
        assert shown in page
    assert 'class="tree' not in page and 'id="probes"' not in page


def test_an_unusable_golden_is_never_a_pass(copy_project):
    folder = copy_project(PORTS, ["digits-strict"])
    golden = folder / "golden"
    for path in (*golden.glob("java/digits-strict.*"), *golden.glob("*/probes.*")):
        path.unlink()
    (golden / "python/digits-strict.trace.gz").unlink()
    (golden / "php/digits-strict.trace.gz").write_bytes(b"cut")
    summary = golden / "clojure/digits-strict.yml"
    summary.write_text(summary.read_text().replace("  data: ", "  data: old"))
    matrix, page = build(folder, folder)
    case = matrix["cases"]["digits-strict"]
    assert list(case["verdicts"].values()) == [
        "damaged",
        "missing",
        "stale",
        "damaged",
        "identical",
    ]
    assert "is stale: its data changed" in case["reasons"]["clojure"]
    assert case["bit_for_bit"] == [["python", "elixir"]]
    text = page.read_text("utf-8")
    assert "harness record java --case digits-strict" in text
    assert text.count("Not probed:") == 4
    assert str(folder) not in text


def test_pythons_golden_is_compared_with_its_run(tmp_path):
    (tmp_path / "sums.py").write_text(OWN_WORKLOAD)
    store(
        tmp_path,
        {**OWN_SETTINGS, "editions": {}},
        lambda p: {"python": Recording(p.run().trace, "")},
    )
    (tmp_path / "sums.py").write_text(OWN_WORKLOAD.replace("-1.5", "-2.5"))
    assert build(tmp_path, tmp_path).matrix["cases"]["one"]["verdicts"] == {"python": "unexplained"}


def test_quoted_figures_are_compared_at_their_decimals(copy_project):
    folder = copy_project(["php"], ["select-strict"])
    settings = yaml.safe_load((folder / "editions.yaml").read_text())
    quoted = {"data": "iris", "decimals": 2, "quoted": {"php": "quoted.json"}}
    settings["cases"] = {"told": {**quoted, "parameters": {"epochs": 2, "trees": 2}}}
    (folder / "editions.yaml").write_text(yaml.safe_dump(settings))
    train = open_project(folder).case("told").problem.run().trace.items("tree/accuracy", "train")
    (folder / "quoted.json").write_text(f'{{"tree": {{"train": {train[0]:.2f}}}}}')
    matrix, page = build(folder, folder)
    case = matrix["cases"]["told"]
    assert (case["bit_for_bit"], case["at_4_decimals"]) == ([["python"]], [["python", "php"]])
    assert "Quoted in quoted.json, not recorded." in page.read_text("utf-8")


def test_a_folder_is_refused_as_output(tmp_path):
    assert "-o takes a file's name" in harness("report", "-o", tmp_path, status=2).stderr

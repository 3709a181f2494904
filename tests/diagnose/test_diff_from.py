"""`diff --from`, and quoted figures: final numbers without a trace."""

import json
import random
import shutil

import pytest
from support import ROOT, edit, harness, harness_json, unwrapped

QUICK = ("--seed", 333, "--epochs", 5)
FORESTS = ("means", "tree", "forest", "shallow_forest")


def values(found):
    sets = [found["causes"], *found["alternatives"]]
    return [{cause["convention"]: cause["value"] for cause in causes} for causes in sets]


def series_forests(folder, name):
    results = json.loads((ROOT / "tests/series" / name).read_text())
    (folder / "theirs.json").write_text(json.dumps({key: results[key] for key in FORESTS}))
    return folder / "theirs.json"


def test_final_numbers_give_a_consistent_cause_and_its_rivals(tmp_path):
    found = harness_json("diff", "--from", series_forests(tmp_path, "elixir/iris-unit-333.json"))
    assert values(found)[0] == {"gini.order": "sorted"}
    assert {"gini.order": "reversed"} in values(found)
    assert found["causes"][0]["status"] == "consistent"
    assert (found["first_decision"], found["unexplained"]) == (None, [])
    assert "logistic.weights" in found["not_given"]


def test_a_hash_order_is_borrowed_from_a_golden_and_said_to_be(tmp_path):
    theirs = series_forests(tmp_path, "clojure/wine-unit-2.json")
    found = harness_json("diff", "--from", theirs, "--case", "wine-unit-2")
    assert found["unexplained"] == []
    assert "importance.order" in values(found)[0]
    assert "clojure's runtime recorded" in found["notes"][0]


def test_without_that_golden_it_says_what_it_needs(tmp_path, copy_project):
    theirs, folder = series_forests(tmp_path, "clojure/digits-small-0.json"), copy_project()
    options = ("--data", "digits-small", "--epochs", 1, "--replays", 100)
    found = harness_json("diff", "--from", theirs, *options, cwd=folder)
    assert found["unexplained"]
    assert "only its runtime knows" in found["notes"][0]


def test_results_of_another_case_point_to_it(tmp_path):
    theirs = series_forests(tmp_path, "php/iris-unit-0.json")
    found = harness_json("diff", "--from", theirs, "--replays", 100)
    assert "different" in found["looks_like"]
    assert "--case iris-unit-0" in found["notes"][-1]


def test_the_table_that_run_prints_is_read_back(tmp_path):
    table = tmp_path / "table.txt"
    table.write_text(harness("run", *QUICK, "--set", "gini.order=sorted").stdout)
    found = harness_json("diff", "--from", table, *QUICK)
    assert {"gini.order": "sorted"} in values(found)
    assert found["not_compared"] == found["unexplained"] == []


@pytest.mark.parametrize("form", [[], ["--json"]])
@pytest.mark.parametrize("case", [QUICK, ("--case", "select-tie")])
def test_pythons_own_output_is_identical(tmp_path, form, case):
    (tmp_path / "ours").write_text(harness("run", *case, *form).stdout)
    found = harness_json("diff", "--from", tmp_path / "ours", *case, "--exit-code")
    assert found["identical"]
    assert found["not_compared"] == []


def test_the_series_table_is_read_and_its_library_rows_are_not_compared(tmp_path):
    rows = [
        "モデル\t訓練データ\tテストデータ",
        "決定木（深さ 2）\t0.9619\t0.9111",
        "Scholar ロジスティック回帰\t0.6571\t0.6444",
        "ランダムフォレスト（100 本）の特徴量の重要度:",
        *("sepal_length\t0.1452", "sepal_width\t0.0910"),
        *("petal_length\t0.4088", "petal_width\t0.3549"),
    ]
    (tmp_path / "printed.txt").write_text("\n".join(rows), encoding="shift_jis")
    found = harness_json(
        "diff", "--from", tmp_path / "printed.txt", *QUICK, "--encoding", "shift_jis"
    )
    assert (found["verdict"], found["differences"]) == ("incomplete", [])
    assert found["not_compared"] == ["Scholar ロジスティック回帰"]


def stand_in(folder):
    """Random numbers in the form of the book's file."""
    chance = random.Random(0)
    rows = [[f"{chance.random():.2f}" for _ in range(4)] + ["abc"[row % 3]] for row in range(150)]
    for row in rows[:7]:
        row[0] = ""
    lines = ["がく片長さ,がく片幅,花弁長さ,花弁幅,種類", *map(",".join, rows)]
    (folder / "iris.csv").write_text("\n".join(lines), encoding="utf-8-sig")
    return folder


def test_a_stand_in_for_the_book_is_reported_as_different_data(tmp_path):
    arguments = ("diff", "elixir", "--case", "book", "--replays", 100)
    output = unwrapped(harness(*arguments, ML_DATA_DIR=stand_in(tmp_path)).stdout)
    assert output.startswith("Unexplained")
    assert "it looks like different data" in output
    assert "quoted figures" in output
    assert "Cause:" not in output


def test_the_gate_holds_an_edition_to_its_quoted_figures(copy_project):
    folder = copy_project(cases=["drift", "book"])
    quoted = folder / "golden/quoted/elixir.json"
    quoted.parent.mkdir()
    edit(folder / "editions.yaml", "data: book", "data: book\n    parameters: {seed: 333}")
    shutil.copy(folder / "data/iris-unit.csv", folder / "iris.csv")

    def status_of(importances, status=0, **env):
        quoted.write_text(json.dumps({"forest": {"importances": importances}}))
        checks = harness_json("check", cwd=folder, status=status, LOKY_MAX_CPU_COUNT=1, **env)[
            "checks"
        ]
        return next(check["status"] for check in checks if check["case"] == "book")

    elixirs, pythons = [0.145, 0.0912, 0.4088, 0.3549], [0.1452, 0.091, 0.4088, 0.3549]
    assert status_of(elixirs) == "not checked"
    assert status_of(elixirs, ML_DATA_DIR=folder) == "passed"
    assert status_of(pythons, status=1, ML_DATA_DIR=folder) == "failed"

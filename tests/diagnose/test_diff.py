"""`diff` between editions, from their goldens."""

import shutil

import pytest
from support import (
    ROOT,
    copied_project,
    edit,
    harness,
    harness_json,
    require_runtime,
    snapshot,
    unwrapped,
)


def named(found):
    return {(cause["edition"], cause["convention"], cause["value"]) for cause in found["causes"]}


def test_the_elixir_drift_is_traced_to_its_node_and_cause():
    found = harness_json("diff", "elixir", PATH="")
    assert not found["identical"]
    assert found["first_decision"] == "forest/tree/69/LLR"
    assert found["flip"]["exact_tie"] == "352/945"
    cause = found["causes"][0]
    assert (cause["convention"], cause["value"], cause["status"]) == (
        "gini.order",
        "sorted",
        "confirmed",
    )
    assert cause["moved"]["decisions"] == ["forest/tree/69/LLR"]
    assert [each["result"] for each in found["differences"] if each["visible"]] == [
        "forest.importances[sepal_length]",
        "forest.importances[sepal_width]",
    ]
    assert found["unexplained"] == found["alternatives"] == []


def test_the_drift_fits_one_screen_and_a_pipe_gets_no_colour():
    output = harness("diff", "elixir", "--exit-code", status=1).stdout
    assert len(output.splitlines()) <= 24
    assert max(map(len, output.splitlines())) <= 100
    assert "\x1b" not in output


def test_colour_gives_way_to_no_color():
    arguments = ("diff", "java", "--case", "select-tie")
    assert "33m" in harness(*arguments, FORCE_COLOR=1, TERM="xterm").stdout
    assert "33m" not in harness(*arguments, FORCE_COLOR=1, TERM="xterm", NO_COLOR=1).stdout


def test_the_cause_comes_from_the_numbers_and_not_from_declarations(copy_project):
    folder = copy_project()
    edit(folder / "editions.yaml", "gini.order: sorted up_to 32", "split.tie: last")
    assert ("elixir", "gini.order", "sorted") in named(harness_json("diff", "elixir", cwd=folder))


def test_no_case_is_left_unexplained(copy_project):
    """test_report.py requires the same of each port against Python, on every case."""
    names = ("wine-unit-2", "digits-strict", "select-tie", "select-random", "book")
    project = copy_project(("java", "elixir"), names)
    cases = harness_json("diff", "java", "elixir", "--all", cwd=project)["cases"]
    assert cases.pop("book")["verdict"] == "not checked"
    assert len(cases) == 4
    for name, found in cases.items():
        assert found["unexplained"] == []
        assert found["identical"] or found["causes"]
        assert found["identical"] or not name.endswith("strict")
        assert all(cause["status"] == "confirmed" for cause in found["causes"])


def test_options_that_amount_to_a_case_use_its_golden():
    arguments = ("--data", "data/iris-unit.csv", "--seed", 333, "--strict", "--exit-code")
    output = harness("diff", "elixir", *arguments, PATH="").stdout
    assert output.startswith("Identical: python vs elixir, case drift-strict")


def test_amplification_is_dated_and_blamed_on_what_feeds_training():
    found = harness_json("diff", "java", "--case", "iris-16")
    epochs = [mark["epoch"] for mark in found["amplification"]]
    assert [mark["gap"] for mark in found["amplification"]] == [1e-12, 1e-6, 1e-2]
    assert 0 < epochs[0] < epochs[1] < epochs[2]
    moved = {cause["convention"]: cause["moved"]["results"] for cause in found["causes"]}
    assert "logistic.train" in moved["softmax.sum"]
    assert "logistic.train" not in moved["loss.sum"] + moved["gini.sum"]


def test_two_editions_that_drift_together_keep_their_own_causes():
    output = unwrapped(harness("diff", "java", "elixir", "--case", "wine-unit-2").stdout)
    assert "Both depart from python's decision at forest tree 23, node RRRL" in output
    assert "gini.sum = kahan in java" in output
    assert "gini.order = sorted in elixir" in output


def test_a_last_bit_that_picks_the_winner_is_named():
    found = harness_json("diff", "java", "--case", "select-tie")
    assert found["first_decision"] == "search/winner"
    moved = {cause["convention"]: cause["moved"]["results"] for cause in found["causes"]}
    assert "search.winner" in moved["folds.sum"]
    assert all(result.startswith("means") for result in moved["mean.sum"])


def test_a_case_without_a_golden_runs_the_edition():
    require_runtime("php")
    output = harness("diff", "php", "--seed", 7, "--epochs", 20, "--param", "trees=5").stdout
    assert "php: live run, PHP" in unwrapped(output)
    assert "Unexplained" not in output


def test_an_edition_named_twice_is_held_against_its_own_golden(starter):
    assert harness_json("diff", "python", cwd=starter)["editions"] == ["golden", "python"]
    edit(starter / "editions.yaml", "    source: ports/starter.py\n", "")
    harness("record", "starter", cwd=starter)
    edit(starter / "ports/starter.py", "for cell in cells:", "for cell in reversed(cells):")
    found = harness_json("diff", "starter", "starter", cwd=starter)
    assert named(found) == {("starter", "mean.sum", "reversed")}


def test_sklearn_bears_witness():
    found = harness_json("diff", "sklearn", "--epochs", 50, "--param", "trees=10", "--exit-code")
    assert [relation["holds"] for relation in found["relations"]] == [True] * 4


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["diff"], "name an edition"),
        (["diff", "elixer"], "did you mean 'elixir'"),
        (["diff", "elixir", "--case", "drfit"], "did you mean 'drift'"),
        (["diff", "elixir", "--epochs", "0"], "epochs must be from 1"),
        (["diff", "elixir", "--data", "absent.csv"], "absent.csv: No such file"),
        (["diff", "elixir", "--decimals", "4"], "--from"),
        (["diff", "elixir", "--case", "book"], "not checked: ML_DATA_DIR is not set"),
        (["run", "--set", "gini.ordr=sorted"], "did you mean 'gini.order'"),
        (["run", "java", "--set", "gini.order=sorted"], "--set is for python"),
        (["run", "--set", "math=recorded"], "needs an edition's trace"),
        (["run", "--param", "trees"], "expected NAME=VALUE"),
    ],
)
def test_bad_input_is_one_error(arguments, message):
    done = harness(*arguments, "--json", status=2)
    assert message in done.stderr
    assert (done.stdout, done.stderr.count("\n")) == ("", 1)


def test_a_live_run_names_the_line_at_which_the_sum_walks_the_map():
    require_runtime("elixir")
    small = ("--epochs", "1", "--param", "trees=70")
    (found,) = harness_json("diff", "elixir", "--live", *small)["lines"]
    assert found["convention"] == "gini.order" and found["file"].endswith("gini.ex")
    assert "order_labels(counts)" in found["texts"][0] and "Enum.sum" in found["texts"][1]


def with_a_slip(folder, name, file, right, wrong):
    require_runtime(name)
    copied_project(folder, [name])
    source = shutil.copytree(ROOT / "harness/editions" / name, folder / name)
    edit(folder / "editions.yaml", "{ports}/" + name, name)
    edit(source / file, right, wrong)
    return source


@pytest.mark.parametrize(
    ("file", "right", "wrong"),
    [
        ("Softmax.php", "($rate * $gradient) / $rows", "($rate * $gradient) * $rows"),
        ("Softmax.php", "1e-12", "2.5e-9"),
    ],
)
def test_a_live_run_names_the_line_of_a_slip_and_leaves_the_source(tmp_path, file, right, wrong):
    source = with_a_slip(tmp_path, "php", file, right, wrong)
    before, small = snapshot(source), ("--epochs", "2", "--param", "trees=1")
    (found,) = harness_json("diff", "php", "--live", *small, cwd=tmp_path)["lines"]
    assert found["file"].endswith(file) and wrong in found["texts"][0]
    assert found["fix"] == [wrong, right]
    assert snapshot(source) == before


def test_a_live_run_names_the_line_of_a_slip_that_only_drops_steps(tmp_path):
    with_a_slip(tmp_path, "php", "EpochDetail.php", "[0, 1, intdiv", "[1, 1, intdiv")
    small = ("--epochs", "2", "--param", "trees=1")
    (found,) = harness_json("diff", "php", "--live", *small, cwd=tmp_path)["lines"]
    assert found["fix"] == ["1", "0"] and "[1, 1, intdiv" in found["texts"][0]


def test_a_slip_is_mended_in_a_port_that_is_not_finished(tmp_path):
    source = with_a_slip(tmp_path, "php", "Softmax.php", "1e-12", "2.5e-9")
    edit(source / "Classify.php", "'shallow_forest' => $forest('shallow_depth'),", "")
    small = ("--epochs", "2", "--param", "trees=1")
    (found,) = harness_json("diff", "php", "--live", *small, cwd=tmp_path)["lines"]
    assert found["fix"] == ["2.5e-9", "1e-12"]


@pytest.mark.slow
def test_an_edit_that_steers_round_a_slip_and_spoils_a_probe_is_not_shown(tmp_path):
    """Exact scores never reach the slip, and on these rows they choose as floats do."""
    with_a_slip(tmp_path, "clojure", "edition/splits.clj", "rules) < all", "rules) <= all")
    small = ("--data", "data/iris.csv", "--seed", "6", "--epochs", "2", "--param", "trees=5")
    lines = harness_json("diff", "clojure", "--live", *small, cwd=tmp_path)["lines"]
    assert lines and all(each["fix"] in (None, ["<=", "<"]) for each in lines)


@pytest.mark.slow
def test_an_edit_that_stops_reporting_the_wrong_field_is_not_shown(tmp_path):
    with_a_slip(tmp_path, "elixir", "model.ex", "(on_train, train)", "(on_train, test)")
    small = ("--data", "data/iris.csv", "--seed", "6", "--epochs", "2", "--param", "trees=1")
    (found,) = harness_json("diff", "elixir", "--live", *small, cwd=tmp_path)["lines"]
    assert found["fix"] == ["test", "train"]

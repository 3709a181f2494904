"""Faults that can pass for a convention, and must never be confirmed as one."""

import pytest
from support import edit, harness_json

EPOCH = "runEpoch(model, inputs, targets, rate, mode)"
SMALL = ("--epochs", 3, "--param", "trees=2")


def diff(folder, *options):
    # So small a budget leaves out the search for a line, which these tests do not need.
    return harness_json("diff", "javascript", "--live", "--replays", 150, *options, cwd=folder)


def statuses(found):
    return {cause["convention"]: cause["status"] for cause in found["causes"]}


def with_rows(folder, count):
    lines = (folder / "iris.csv").read_text().splitlines(keepends=True)
    (folder / "iris.csv").write_text("".join(lines[: count + 1]))


@pytest.fixture(params=["probes", "no probes"])
def port(javascript, request):
    if request.param == "no probes":
        edit(javascript / "editions.yaml", "probes: true", "probes: false")
    return javascript


def test_a_mean_by_a_reciprocal_is_no_compensated_sum(port):
    edit(
        port / "port/floats.mjs", "sum(values) / values.length", "sum(values) * (1 / values.length)"
    )
    columns = ("--exclude", "sepal_length", "--exclude", "sepal_width")
    found = diff(port, "--data", "iris.csv", *columns, "--seed", 6, *SMALL)
    (cause,) = (each for each in found["causes"] if each["convention"] == "mean.sum")
    assert (cause["status"], cause["doubt"].split()[0]) == ("consistent", "contradicted")


def test_a_hold_out_one_row_off_is_no_floor(port):
    edit(port / "port/data.mjs", "size - Math.ceil(", "size + 1 - Math.ceil(")
    with_rows(port, 147)
    assert statuses(diff(port, *SMALL))["holdout.size"] == "consistent"


def test_a_real_floor_is_confirmed(port):
    edit(port / "port/data.mjs", "Math.ceil(", "Math.floor(")
    with_rows(port, 147)
    assert statuses(diff(port, *SMALL))["holdout.size"] == "confirmed"


@pytest.mark.parametrize("protocol", [1, 2])
def test_nan_in_training_is_not_the_math_library(javascript, protocol):
    edit(javascript / "port/softmax.mjs", EPOCH, EPOCH.replace("rate", "number > 11 ? NaN : rate"))
    if protocol == 1:
        edit(javascript / "port/trace.mjs", 'yield line("fact", "logistic/', '// ("')
        edit(javascript / "port/protocol.mjs", "`protocol 2", "`protocol 1")
    found = diff(javascript)
    assert found["unexplained"][0] == "logistic/epoch/13"
    assert statuses(found)["math"] == "consistent"
    assert not any(cause["moved"]["results"] for cause in found["causes"])


def test_an_unknown_fault_is_not_credited_to_a_known_cause(javascript):
    edit(javascript / "port/data.mjs", "Math.ceil(", "Math.floor(")
    edit(javascript / "port/importances.mjs", "] / whole", "] / (whole + 1)")
    with_rows(javascript, 147)
    (cause,) = (c for c in diff(javascript, *SMALL)["causes"] if c["convention"] == "holdout.size")
    assert any(label.startswith("means") for label in cause["moved"]["results"])
    assert not any("importances" in label for label in cause["moved"]["results"])

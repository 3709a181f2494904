"""The explainer, on faults whose causes are known because they were injected."""

from dataclasses import replace

import pytest
from support import ROOT, python, require_runtime, unwrapped

from benchmarks.faults import mixups
from benchmarks.faults.edits import StaleEdit
from benchmarks.faults.injection import FINAL, TRACE, diagnosed, final_numbers, scored
from benchmarks.faults.known_edits import KNOWN_EDITS
from benchmarks.faults.ports import BUGS, run_edit
from benchmarks.faults.trials import deviations, draw, table
from harness.core.evidence import Evidence
from harness.core.trace import Trace
from harness.diagnose.diagnosis import Side, diagnose
from harness.diagnose.probes import Probed
from harness.diagnose.words.diff import diff_passages
from harness.render.terminal import plain_text
from harness.search.budget import Budget
from harness.workloads.built_in import open_project
from harness.workloads.classify import CLASSIFY

SORTED, REVERSED = {"gini.order": "sorted"}, {"gini.order": "reversed"}
STREAM, DATA = "a different random stream", "different data"
EDITS = {str(edit): edit for edit in (*BUGS, *KNOWN_EDITS)}
EVIDENCE = {
    TRACE: lambda problem, theirs, ours: Evidence(theirs),
    FINAL: final_numbers,
    mixups.PRINTED: mixups.printed,
}
AMPLE, NONE = 100_000, 0


def small(data="iris-unit", **parameters):
    return CLASSIFY.problem(table(data), **{"seed": 5, "trees": 10, "epochs": 50, **parameters})


def drift():
    return small(seed=333, trees=100, epochs=2)


def explained(problem, theirs, kind=TRACE, replays=AMPLE, live=None):
    """`live` has the conventions under which the port answers fresh inputs."""
    rerun = live and (lambda fresh: fresh.run(live).trace)
    reference = problem.run()
    return diagnosed(
        problem, reference, EVIDENCE[kind](problem, theirs, reference.trace), replays, rerun
    )


def causes(diagnosis):
    return {(each.convention.name, each.value, each.status) for each in diagnosis.causes}


def sets(diagnosis):
    return [diagnosis.explanations[1].choices, *(each for _, each in diagnosis.alternatives)]


def with_steps(trace, steps):
    return Trace({**trace.steps, **steps}.items())


def test_the_trials_reach_every_deviation():
    drawn = {each for n in range(600) for each in draw("classify", 7, n).injected.items()}
    assert drawn == set(deviations("classify"))


def test_a_cause_that_was_not_injected_is_a_miss():
    diagnosis = explained(small(), small().run({"split.tie": "last"}).trace)
    assert not scored("", diagnosis, {"split.tie": "last"}, 0).miss
    assert "split.tie=last" in scored("", diagnosis, {"leaf.tie": "sorted"}, 0).miss


def test_the_benchmark_command_prints_its_table():
    counts = ("--trials", 2, "--select-trials", 0, "--mixup-trials", 0)
    output = python("-m", "benchmarks.faults", *counts, "--no-edits", "--jobs", 1).stdout
    assert "| `classify`, from traces | 2 of 2 |" in output


@pytest.mark.parametrize("name", ["gains added backwards", "an update is lost"])
def test_an_edit_to_php_is_named_or_else_located(name):
    require_runtime("php")
    assert run_edit(EDITS[f"php: {name}"], 7, AMPLE).miss == ""


def test_every_edit_still_applies():
    assert len(EDITS) == len(BUGS) + len(KNOWN_EDITS)
    assert all(edit.new in edit.edited_text() for edit in EDITS.values())


@pytest.mark.parametrize("old", ["no such text", "$"])
def test_an_edit_must_match_exactly_once(old):
    with pytest.raises(StaleEdit, match="not once"):
        replace(BUGS[0], old=old).edited_text()


def test_an_early_flip_hides_no_second_convention():
    injected = {"split.tie": "last", "importance.average": "divide_last"}
    diagnosis = explained(small(), small().run(injected).trace, live=injected)
    assert diagnosis.first_decision == "tree"
    assert causes(diagnosis) == {(*each, "confirmed") for each in injected.items()}


def test_an_early_flip_hides_no_bug():
    theirs, last = small().run({"split.tie": "last"}).trace, "shallow_forest/splits"
    diagnosis = explained(
        small(), with_steps(theirs, {last: "count=1"}), live={"split.tie": "last"}
    )
    assert causes(diagnosis) == {("split.tie", "last", "confirmed")}
    assert diagnosis.unexplained == [last]


def test_a_fault_in_the_same_steps_leaves_a_cause_unproven():
    theirs = small().run({"split.tie": "last"}).trace
    wrong_leaf = theirs.steps["tree/L"].replace("setosa", "virginica")
    diagnosis = explained(small(), with_steps(theirs, {"tree/L": wrong_leaf}))
    assert causes(diagnosis) == {("split.tie", "last", "consistent")}
    assert diagnosis.unexplained[0] == "tree/L"


def test_amplified_last_bits_are_not_taken_for_a_fault():
    problem = small("iris", seed=16, trees=1, epochs=2000)
    diagnosis = explained(problem, problem.run({"math": "platform", "scores.bias": "last"}).trace)
    assert diagnosis.amplification
    assert not diagnosis.unexplained


@pytest.mark.parametrize("true", [SORTED, REVERSED])
def test_final_numbers_list_the_orders_that_a_trace_tells_apart(true):
    theirs = drift().run(true).trace
    from_numbers = explained(drift(), theirs, FINAL)
    assert sets(from_numbers)[:2] == [SORTED, REVERSED]
    assert causes(from_numbers) == {("gini.order", "sorted", "consistent")}
    from_trace = sets(explained(drift(), theirs))
    assert [order for order in (SORTED, REVERSED) if order in from_trace] == [true]


def test_probes_tell_the_orders_apart():
    problem, probes = drift(), open_project(ROOT).probes.problem
    reference = problem.run()
    evidence = final_numbers(problem, problem.run(REVERSED).trace, reference.trace)
    port = Side("port", evidence, probed=lambda: Probed.of(probes, probes.run(REVERSED).trace))
    sides = (Side("python", Evidence(reference.trace)), port)
    assert sets(diagnose("", problem, reference, sides, Budget(AMPLE))) == [REVERSED]


@pytest.mark.parametrize(
    "injected", [{"holdout.side": "first"}, {"split.tie": "last"}, {"scores.bias": "last"}]
)
def test_final_numbers_confirm_nothing(injected):
    theirs, (cause,) = small().run(injected).trace, injected.items()
    assert causes(explained(small(), theirs, live=injected)) == {(*cause, "confirmed")}
    assert causes(explained(small(), theirs)) == {(*cause, "consistent")}
    assert causes(explained(small(), theirs, FINAL, live=injected)) == {(*cause, "consistent")}


def test_a_training_that_nothing_fits_gets_no_cause_by_chance():
    # The last loss alone would fit loss.sum, but the weights show that the training differs.
    problem = small(trees=1)
    theirs = problem.run({"loss.sum": "reversed"}).trace
    steps = {
        "logistic/epoch/0": problem.run().trace.steps["logistic/epoch/0"],
        "logistic/model": problem.changed(epochs=51).run().trace.steps["logistic/model"],
    }
    diagnosis = explained(problem, with_steps(theirs, steps), FINAL, replays=100)
    assert not diagnosis.causes
    assert diagnosis.unexplained == ["logistic/epoch/49", "logistic/model"]


def test_a_value_with_no_effect_costs_no_training():
    problem, trainings = small(trees=1), []
    judge = (
        explained(problem, problem.run({"split.tie": "last"}).trace, FINAL).explanations[1].judge
    )
    for choices in ({"classes.order": "utf16"}, {"scores.order": "reversed"}):
        judge.memory.key("logistic/model", choices)
        before = judge.meter.replays
        judge.recall(choices, ["logistic/model"])
        trainings.append(judge.meter.replays - before)
    assert trainings == [0, 1]


def looks_like(problem, theirs, kind):
    diagnosis = explained(problem, theirs, kind, NONE)
    assert diagnosis.unexplained
    return diagnosis.suspicion


@pytest.mark.parametrize(
    ("kind", "reading"),
    [(TRACE, STREAM), (FINAL, STREAM), (mixups.PRINTED, f"{STREAM}, or {DATA}")],
)
def test_another_seed_is_a_different_stream(kind, reading):
    assert looks_like(drift(), drift().changed(seed=4).run().trace, kind) == reading


@pytest.mark.parametrize("kind", [TRACE, FINAL])
def test_another_generator_in_the_forest_is_a_different_stream(kind):
    problem = drift()
    ours = problem.run().trace
    same_rows = Trace(item for item in ours.steps.items() if item[0].startswith("data/"))
    other = problem.changed(seed=4).run(guide=same_rows).trace
    theirs = Trace({**other.steps, **same_rows.steps}.items())
    assert looks_like(problem, theirs, kind) == STREAM


@pytest.mark.parametrize("kind", EVIDENCE)
def test_changed_cells_are_different_data(kind):
    problem, cells = drift(), drift().data.cells.copy()
    cells[::25, 0] += 0.1
    theirs = problem.changed(replace(problem.data, cells=cells)).run().trace
    assert looks_like(problem, theirs, kind) == DATA


def test_data_in_other_units_is_different_data():
    problem = drift()
    theirs = problem.changed(replace(problem.data, cells=problem.data.cells * 10)).run().trace
    assert looks_like(problem, theirs, FINAL) == DATA


@pytest.mark.parametrize("kind", EVIDENCE)
def test_a_flipped_tie_is_neither(kind):
    assert looks_like(drift(), drift().run(SORTED).trace, kind) == ""


def test_a_wrong_mean_of_the_right_cells_is_neither():
    theirs = small().run().trace
    zeros = ",".join(["0" * 16] * 4)
    assert looks_like(small(), with_steps(theirs, {"data/means": f"values={zeros}"}), TRACE) == ""


@pytest.mark.parametrize("kind", [TRACE, FINAL])
def test_an_exhausted_budget_is_admitted(kind):
    diagnosis = explained(small(), small().run({"split.tie": "last"}).trace, kind, NONE)
    assert diagnosis.explanations[1].out_of_budget
    assert diagnosis.unexplained
    assert not diagnosis.causes
    assert "--replays N" in unwrapped(plain_text(diff_passages(diagnosis)))

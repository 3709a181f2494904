"""The whole gate, over all cores, with the explanation that `diff` would give of a failure."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from harness.core import pool
from harness.core.conventions import Choices
from harness.core.edition import PYTHON, Recording
from harness.core.trace import Trace
from harness.diagnose.declared import Replayed, applicable
from harness.diagnose.diagnosis import Diagnosis
from harness.diagnose.diffs import diff_editions
from harness.diagnose.words.diff import diff_passages
from harness.gate import checks
from harness.gate.declarations import check_declarations, declaring
from harness.gate.verdict import FAILED, Outcome
from harness.project.goldens import Golden, all_goldens, goldens_by_case
from harness.project.project import Project
from harness.render.blocks import Paragraph
from harness.search.budget import Budget


def check_goldens(project: Project) -> list[Outcome]:
    """Replays only: no other runtime is started, and nothing is explained."""
    project.read_data()
    tasks = [partial(_check_case, goldens) for goldens in goldens_by_case(project).values()]
    batches = pool.results([partial(_check_declarations, project), *tasks])
    outcomes = [outcome for batch in (*batches[1:], batches[0]) for outcome in batch]
    places = {name: index for index, name in enumerate(project.editions)}
    return sorted(outcomes, key=lambda outcome: places[outcome.edition])


def run_gate(project: Project, live: bool = False) -> list[Outcome]:
    """The first failure that has an explanation gets it."""
    goldens, outcomes = all_goldens(project), check_goldens(project)
    by_name = {(golden.edition.name, golden.case.name): golden for golden in goldens}
    stale = [index for index, outcome in enumerate(outcomes) if outcome.stale]
    tasks = [
        partial(checks.with_fresh_run, each, by_name[each.edition, each.case])
        for each in map(outcomes.__getitem__, stale)
    ]
    for index, outcome in zip(stale, pool.results(tasks), strict=True):
        outcomes[index] = outcome
    outcomes = _first_explained(project, outcomes, live=False)
    if live:
        unusable = {
            (o.edition, o.case)
            for o in outcomes
            if o.status == FAILED and (o.stale or not o.explainable)
        }
        usable = (g for g in goldens if (g.edition.name, g.case.name) not in unusable)
        reruns = pool.results([partial(checks.check_live, g) for g in usable if runs_live(g)])
        outcomes += _first_explained(project, reruns, live=True)
    saved = [*check_programs(project, live), *check_functions(project)]
    return [*outcomes, *saved, checks.check_orphans(project)]


def check_programs(
    project: Project, live: bool = False, is_for_a_page: bool = False
) -> list[Outcome]:
    """One at a time, since two pairs may write the same file."""
    if not project.programs:
        return []
    # The rules take a while to import, and most projects have no use for them.
    from harness.gate.pairs.checks import check_live, check_pair
    from harness.gate.pairs.pair import pairs_of

    pairs = pairs_of(project)
    return [
        *(check_pair(pair, is_for_a_page) for pair in pairs),
        *(check_live(pair) for pair in pairs if live),
    ]


def check_functions(project: Project) -> list[Outcome]:
    if not project.functions:
        return []
    from harness.gate.functions.checks import check_first, check_second
    from harness.gate.functions.frozen import frozen_of

    return [check(each) for each in frozen_of(project) for check in (check_first, check_second)]


def runs_live(golden: Golden) -> bool:
    return golden.edition.name != PYTHON and not golden.case.quoted


def _check_declarations(project: Project) -> list[Outcome]:
    return [check_declarations(project, edition) for edition in declaring(project)]


def _check_case(goldens: Sequence[Golden]) -> list[Outcome]:
    verified: Trace | None = None

    def replay_once(golden: Golden, recording: Recording) -> Replayed:
        nonlocal verified
        steps = recording.trace.steps
        # In strict mode no declaration applies, so Python's own run stands for each equal trace.
        if golden.case.strict and verified and verified.steps == steps:
            return Replayed(steps=len(steps))
        replayed = checks.replay_golden(golden, recording)
        if golden.edition.name == PYTHON and not replayed.fault:
            verified = recording.trace
        return replayed

    return [checks.check_golden(golden, replay_once) for golden in goldens]


def _first_explained(project: Project, outcomes: Sequence[Outcome], live: bool) -> list[Outcome]:
    first = next((outcome for outcome in outcomes if outcome.explainable), None)
    return [
        explained(
            each, Golden(project, project.edition(each.edition), project.case(each.case)), live
        )
        if each is first
        else each
        for each in outcomes
    ]


# A gate can fail many times over, and `diff` is there for the longer search.
_BUDGET = Budget(1000)


def explained(outcome: Outcome, golden: Golden, live: bool = False) -> Outcome:
    if not outcome.explainable:
        return outcome
    project, edition, live = golden.project, golden.edition, live or outcome.stale
    editions = (edition if live else project.edition(PYTHON), edition)
    diagnosis = diff_editions(project, editions, golden.case, False, _BUDGET)
    advice = [Paragraph(text, "Next:") for text in _advice(golden, diagnosis, live)]
    return replace(outcome, explanation=[*diff_passages(diagnosis), advice])


def _advice(golden: Golden, diagnosis: Diagnosis, live: bool) -> Iterator[str]:
    edition, case = golden.edition, golden.case
    if case.quoted:
        return
    if live or edition.name == PYTHON:
        yield f"if the change is meant, `harness record {edition.name}` refreshes its goldens."
        return
    declared: Choices = applicable(case.problem, edition.conventions)
    catalogue = case.problem.workload.catalogue
    undeclared = [
        f"`{name}: {value}`"
        for name, value in diagnosis.explanations[1].choices.items()
        if name not in declared
        or value not in (declared[name], *catalogue[name].weaker(declared[name]))
    ]
    if undeclared and not case.strict:
        yield (
            f"mend the port, or declare {', '.join(undeclared)} under {edition.name}'s "
            "`conventions` in editions.yaml."
        )
    elif not diagnosis.unexplained and not case.strict:
        yield f"{edition.name}'s `conventions` in editions.yaml claim more than this golden shows."

"""Words for why two editions differ, and for what no convention explains."""

from collections.abc import Iterator, Sequence

from harness.core.conventions import Choices
from harness.core.mathlib import MATH
from harness.diagnose.causes import CONFIRMED, Cause
from harness.diagnose.diagnosis import LAST_BITS, Diagnosis
from harness.diagnose.explain import Explanation
from harness.report.blocks import Block, Paragraph, Passage, counted, joined
from harness.report.numbers import widest_gap
from harness.report.origin import contrast, place_of

_ALTERNATIVES_SHOWN = 4


def _leads(cause: Cause, diagnosis: Diagnosis) -> bool:
    matters = diagnosis.first_decision or diagnosis.verdict != LAST_BITS
    return bool(cause.shows and matters) or len(diagnosis.causes) == 1


def causes_passage(diagnosis: Diagnosis) -> Passage:
    blocks: list[Block] = []
    for cause in (each for each in diagnosis.causes if _leads(each, diagnosis)):
        proof = "confirmed by replay" if cause.status == CONFIRMED else "consistent, not proven"
        blocks += [
            Paragraph(f"{_named(cause)}, {proof}.", "Cause:", "warn"),
            Paragraph(cause.convention.meaning, indented=True),
            Paragraph(f"It moved {moved(cause)}.{_where(cause, diagnosis)}", indented=True),
        ]
        if cause.convention.fix:
            blocks.append(Paragraph(cause.convention.fix, "Fix:", "good", indented=True))
    return blocks


def _where(cause: Cause, diagnosis: Diagnosis) -> str:
    if not cause.decisions or diagnosis.first_decision in (None, cause.decisions[0].step):
        return ""
    place = place_of(diagnosis.problem.workload, cause.decisions[0].step)
    return f" Its first decision is at {place}."


def shared_drift_passage(diagnosis: Diagnosis) -> Passage:
    """Two editions can agree because each left Python's path at the same place."""
    differing = {each.step for each in diagnosis.differences if each.is_decision}
    steps = (each.step for cause in diagnosis.causes for each in cause.decisions)
    shared = next((step for step in steps if step not in differing), None)
    if shared is None or len({cause.edition for cause in diagnosis.causes if cause.decisions}) < 2:
        return []
    place = place_of(diagnosis.problem.workload, shared)
    return [Paragraph(f"Both depart from python's decision at {place}, for different reasons.")]


def last_bits_passage(diagnosis: Diagnosis) -> Passage:
    quiet = [cause for cause in diagnosis.causes if not _leads(cause, diagnosis)]
    if not quiet:
        return []
    lines = (Paragraph(f"{_named(c)}, {c.status}: {moved(c)}", indented=True) for c in quiet)
    return [Paragraph("", "Last bits only:"), *lines]


def _named(cause: Cause) -> str:
    return f"{cause.convention.name} = {cause.value} in {cause.edition}"


def moved(cause: Cause) -> str:
    visible = [pair for pair in cause.numbers if pair.visible]
    hidden = [pair for pair in cause.numbers if not pair.visible]
    effects = []
    if bits := len(cause.moved) - len(cause.decisions):
        effects.append(f"bits in {counted(bits, 'step')}")
    if cause.decisions:
        effects.append(counted(len(cause.decisions), "decision"))
    if visible:
        effects.append(counted(len(visible), "printed result"))
    elif hidden:
        effects.append(f"{counted(len(hidden), 'result')} by at most {widest_gap(hidden)}")
    return joined(effects) or "only steps that stay unexplained"


def amplification_passage(diagnosis: Diagnosis) -> Passage:
    if not diagnosis.amplification:
        return []
    marks = (f"{mark:.0e} at epoch {epoch}" for mark, epoch in diagnosis.amplification.items())
    passes = joined(marks).replace("e-0", "e-")
    return [
        Paragraph(f"Training amplifies a last bit: the gap between the losses passes {passes}.")
    ]


def alternatives_passage(diagnosis: Diagnosis) -> Passage:
    swaps = [
        f"{_swap(each.choices, other)} in {name}"
        for name, each in zip(diagnosis.names, diagnosis.explanations, strict=True)
        for other in (each.alternatives if diagnosis.differences else ())
    ]
    if not swaps:
        return []
    lines = [Paragraph(swap, indented=True) for swap in swaps[:_ALTERNATIVES_SHOWN]]
    if hidden := swaps[_ALTERNATIVES_SHOWN:]:
        lines.append(Paragraph(f"and {len(hidden)} more, which --json lists", indented=True))
    return [Paragraph("(a fuller trace, or probes, would tell)", "Fits equally well:"), *lines]


def _swap(chosen: Choices, other: Choices) -> str:
    def only(first: Choices, second: Choices) -> str:
        return joined(f"{name} = {v}" for name, v in first.items() if second.get(name) != v)

    replaced = [name for name in chosen if name not in other]
    return (
        f"{only(other, chosen)} in place of {joined(replaced)}" if replaced else only(other, chosen)
    )


def unexplained_passage(diagnosis: Diagnosis) -> Passage:
    if not diagnosis.unexplained:
        return []
    sides = zip(diagnosis.sides, diagnosis.explanations, strict=True)
    blocks: list[Block] = []
    for side, explanation in sides:
        if explanation.unexplained and diagnosis.differences:
            blocks += _not_reproduced(side.name, explanation, diagnosis)
        if owed := list(filter(side.promises, explanation.missing)):
            text = f"{side.name}'s trace lacks {counted(len(owed), 'step')}, first {owed[0]}."
            blocks.append(Paragraph(text, "Unexplained:", "bad"))
    if diagnosis.suspicion:
        blocks.append(Paragraph(f"This is no rounding: it looks like {diagnosis.suspicion}."))
    return blocks


def _not_reproduced(name: str, explanation: Explanation, diagnosis: Diagnosis) -> Iterator[Block]:
    steps, judge = explanation.unexplained, explanation.judge
    place = place_of(diagnosis.problem.workload, steps[0])
    first = steps[0] if place == steps[0] else f"{steps[0]} ({place})"
    yield Paragraph(
        f"no convention reproduces {counted(len(steps), 'step')} of {name}, first {first}.",
        "Unexplained:",
        "bad",
    )
    if not judge.evidence.final:
        replayed = judge.replay(explanation.choices, steps[:1]).trace
        yield contrast(steps[0], ("replay", name), (replayed, judge.evidence.trace))
    yield from _unseen_inputs(explanation, diagnosis)
    if explanation.out_of_budget:
        yield Paragraph(
            f"The search used up its budget of {judge.budget.seconds:g} s, after "
            f"{counted(judge.replays, 'replay')}; --budget SECONDS allows more.",
            indented=True,
        )


def _unseen_inputs(explanation: Explanation, diagnosis: Diagnosis) -> Sequence[Block]:
    first = explanation.unexplained[0]
    section = next(each for each, steps in explanation.failed.items() if first in steps)
    if not section.lacks or diagnosis.suspicion:
        return []
    if explanation.judge.evidence.final and MATH in section.reads:
        advice = (
            "These depend on the edition's own exp and log, which final numbers do not record. "
            "A trace does, and strict mode does without them."
        )
        return [Paragraph(advice, indented=True)]
    parts = joined(part.name for part in section.lacks)
    return [Paragraph(f"The fault may lie earlier, in steps not reported: {parts}.", indented=True)]

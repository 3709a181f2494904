"""What `diff` says, and its words for steps that no convention explains."""

import os
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from harness.core.evidence import NULL
from harness.core.figures import Sheet
from harness.core.mathlib import MATH
from harness.diagnose.diagnosis import (
    IDENTICAL,
    INCOMPLETE,
    LAST_BITS,
    UNEXPLAINED,
    VISIBLE,
    Diagnosis,
)
from harness.diagnose.explanation import Explanation
from harness.diagnose.words import causes
from harness.diagnose.words.numbers import fragility_paragraph, results_passage
from harness.diagnose.words.origin import contrast, origin_passage, place_of
from harness.render.blocks import (
    Block,
    Paragraph,
    Passage,
    Tone,
    Verbatim,
    counted,
    joined,
    printable,
)

_LOOPS_SHOWN = 3
TONES: Mapping[str, Tone] = {
    IDENTICAL: "good",
    INCOMPLETE: "warn",
    LAST_BITS: "plain",
    VISIBLE: "warn",
    UNEXPLAINED: "bad",
}


def diff_passages(diagnosis: Diagnosis) -> list[Passage]:
    heading = Paragraph(
        f"{' vs '.join(diagnosis.names)}, {diagnosis.title}",
        f"{diagnosis.verdict.capitalize()}:",
        TONES[diagnosis.verdict],
    )
    footnotes = [Paragraph(note, tone="faint") for note in _footnotes(diagnosis)]
    return [
        [heading, *_instability(diagnosis)],
        [
            Paragraph(f"{diagnosis.names[1]} {each.words(diagnosis.names[0])}.")
            for each in diagnosis.lengths[:_LOOPS_SHOWN]
        ],
        _agreement(diagnosis) if diagnosis.agrees else results_passage(diagnosis),
        unexplained_passage(diagnosis),
        origin_passage(diagnosis),
        causes.amplification_passage(diagnosis),
        causes.shared_drift_passage(diagnosis),
        causes.causes_passage(diagnosis),
        list(_source_lines(diagnosis)),
        causes.last_bits_passage(diagnosis),
        causes.alternatives_passage(diagnosis),
        [Paragraph(note) for side in diagnosis.sides for note in side.notes],
        [*fragility_paragraph(diagnosis.fragility), *footnotes],
    ]


def _source_lines(diagnosis: Diagnosis) -> Iterator[Block]:
    for name, each in [(side.name, line) for side in diagnosis.sides for line in side.lines]:
        place = f"{os.path.relpath(each.file)}:{each.line}"
        if each.fix:
            old, new = (printable(" ".join(text.split())) for text in each.fix)
            text = f"With `{new}` for `{old}` at {place}, it gets every step right."
        elif each.convention:
            text = (
                f"{place} goes into its answer to {each.question}, which shows {each.convention}."
            )
        else:
            text = (
                f"{place} gives a wrong number for {each.question}. The fault is there, or on the "
                "way to it: no small edit was found to mend it."
            )
        yield Paragraph(text, f"In {name}:", "warn")
        yield Verbatim([f"  {printable(line)}" for line in each.texts])


def _instability(diagnosis: Diagnosis) -> Passage:
    return [
        Paragraph(
            f"two runs first differ at {side.unstable}. Look for a clock, an unseeded generator, "
            "threads or a randomised hash order.",
            f"{side.name} disagrees with itself:",
            "bad",
        )
        for side in diagnosis.sides
        if side.unstable
    ]


def _agreement(diagnosis: Diagnosis) -> Passage:
    decimals = diagnosis.sides[1].evidence.decimals
    how = "bit for bit" if decimals is None else f"to the {decimals} decimals given"
    if any(side.evidence.final for side in diagnosis.sides):
        return [Paragraph(f"{counted(len(diagnosis.pairs), 'result')} compared, all equal {how}.")]
    shared = diagnosis.traces[0].steps.keys() & diagnosis.traces[1].steps.keys()
    return [Paragraph(f"{counted(len(shared), 'step')} compared, all equal {how}.")]


def _footnotes(diagnosis: Diagnosis) -> Iterator[str]:
    sources = [
        f"{side.name}: {side.origin.removeprefix(f'{side.name}, ')}."
        for side in diagnosis.sides
        if side.origin
    ]
    if diagnosis.differences and not diagnosis.sides[1].evidence.final:
        sources.insert(0, f"First differing bit: {diagnosis.first_difference}.")
    for side, explanation in zip(diagnosis.sides, diagnosis.explanations, strict=True):
        unreported = [step for step in explanation.missing if not side.promises(step)]
        if explanation.skipped:
            steps = counted(len(explanation.skipped), "step")
            sources.append(f"{steps} of {side.name} could not be replayed, and may hold a fault.")
        if unreported and not side.evidence.final:
            sources.append(f"{side.name} does not report {counted(len(unreported), 'step')}.")
    if sources:
        yield " ".join(sources)
    passed_over = (item for side in diagnosis.sides for item in side.evidence.not_compared.items())
    if skipped := [key + " (null)" * (kind == NULL) for key, kind in passed_over]:
        yield f"Not compared: {joined(skipped, 8)}."
    if diagnosis.absent_results:
        yield f"Not given, so not compared: {joined(diagnosis.absent_results, 12)}."


def overview_passages(documents: Mapping[str, Mapping[str, Any]], command: str) -> list[Passage]:
    """One row for each case's JSON."""
    rows: list[Sequence[object]] = []
    for case, found in documents.items():
        named = dict.fromkeys(cause["convention"] for cause in found.get("causes", ()))
        why = found.get("reason") or ", ".join(named)
        rows.append((case, found["verdict"], found.get("first_decision") or "", why))
    return [
        [Sheet(("case", "verdict", "first decision", "causes"), rows)],
        [Paragraph(f"`{command} --case NAME` explains one.", tone="faint")],
    ]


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
    if hidden := [f"{convention} = {value}" for convention, value in explanation.hidden.items()]:
        text = f"This fault may hide what the probes show in {name}: {joined(hidden, 8)}."
        yield Paragraph(text, indented=True)
    if explanation.out_of_budget:
        yield Paragraph(
            f"The search used up its share of the budget of "
            f"{counted(judge.meter.budget.replays, 'replay')}; --replays N allows more.",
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

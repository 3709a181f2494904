"""What `diff` says, in words and as JSON."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from typing import Any

from harness.core.decisions import Fragility
from harness.core.figures import Sheet
from harness.core.map_order import split_limit
from harness.diagnose.causes import Cause
from harness.diagnose.compare import Pair
from harness.diagnose.diagnosis import IDENTICAL, LAST_BITS, UNEXPLAINED, VISIBLE, Diagnosis
from harness.diagnose.flip import Flip
from harness.report import causes
from harness.report.blocks import Paragraph, Passage, Tone, counted, joined
from harness.report.numbers import fragility_paragraph, results_passage
from harness.report.origin import origin_passage

TONES: Mapping[str, Tone] = {
    IDENTICAL: "good",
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
        _agreement(diagnosis) if diagnosis.identical else results_passage(diagnosis),
        causes.unexplained_passage(diagnosis),
        origin_passage(diagnosis),
        causes.amplification_passage(diagnosis),
        causes.shared_drift_passage(diagnosis),
        causes.causes_passage(diagnosis),
        causes.last_bits_passage(diagnosis),
        causes.alternatives_passage(diagnosis),
        [Paragraph(note) for side in diagnosis.sides for note in side.notes],
        [*fragility_paragraph(diagnosis.fragility), *footnotes],
    ]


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
        if unreported and not side.evidence.final:
            sources.append(f"{side.name} does not report {counted(len(unreported), 'step')}.")
    if sources:
        yield " ".join(sources)
    if skipped := [key for side in diagnosis.sides for key in side.evidence.not_compared]:
        yield f"Not compared: {joined(skipped, 8)}."
    if diagnosis.absent_results:
        yield f"Not given, so not compared: {joined(diagnosis.absent_results, 12)}."


def diff_json(diagnosis: Diagnosis) -> dict[str, Any]:
    sides, explanations = diagnosis.sides, diagnosis.explanations
    return {
        "identical": diagnosis.identical,
        "verdict": diagnosis.verdict,
        "editions": diagnosis.names,
        "case": diagnosis.title,
        "first_difference": diagnosis.first_difference,
        "first_decision": diagnosis.first_decision,
        "causes": [_cause(cause) for cause in diagnosis.causes],
        "alternatives": [
            [{"edition": name, **choice_json(*item)} for item in choices.items()]
            for name, choices in diagnosis.alternatives
        ],
        "unexplained": diagnosis.unexplained,
        "looks_like": diagnosis.suspicion or None,
        "disagrees_with_itself": {side.name: side.unstable for side in sides if side.unstable},
        "differences": [_pair(pair) for pair in diagnosis.pairs if not pair.agrees],
        "flip": _flip(diagnosis.flip) if diagnosis.flip else None,
        "amplification": [{"gap": g, "epoch": e} for g, e in diagnosis.amplification.items()],
        "fragility": fragility_json(diagnosis.fragility),
        "not_compared": [key for side in sides for key in side.evidence.not_compared],
        "not_given": diagnosis.absent_results,
        "steps_not_replayed": sum(len(each.skipped) for each in explanations),
        "replays": sum(each.judge.replays for each in explanations),
        "out_of_budget": any(each.out_of_budget for each in explanations),
        "notes": [note for side in sides for note in side.notes],
    }


def choice_json(convention: str, value: str) -> dict[str, Any]:
    rule, limit = split_limit(value)
    return {"convention": convention, "value": rule, **({"up_to": limit} if limit else {})}


def fragility_json(fragility: Fragility) -> dict[str, Any]:
    margin = float(fragility.margin) if math.isfinite(fragility.margin) else None
    return {**asdict(fragility), "margin": margin}


def _cause(cause: Cause) -> dict[str, Any]:
    return {
        **choice_json(cause.convention.name, cause.value),
        "status": cause.status,
        "edition": cause.edition,
        "fix": cause.convention.fix,
        "moved": {
            "steps": len(cause.moved),
            "decisions": [each.step for each in cause.decisions],
            "results": [pair.label for pair in cause.numbers],
        },
    }


def _pair(pair: Pair) -> dict[str, Any]:
    return {"result": pair.label, "values": [pair.ours, pair.theirs], "visible": pair.visible}


def _flip(flip: Flip) -> dict[str, Any]:
    return {
        "step": flip.step,
        "exact_tie": None if flip.tie is None else str(flip.tie),
        "chosen": [contest.taken for contest in flip.contests],
        "scores": {ours.name: [ours.score, theirs.score] for ours, theirs in flip.rivals},
    }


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

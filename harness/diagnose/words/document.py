"""What `diff --json` prints. docs/reference/json.md lists the keys."""

import math
from dataclasses import asdict
from typing import Any

from harness.core.decisions import Fragility
from harness.core.map_order import split_limit
from harness.diagnose.causes import Cause
from harness.diagnose.diagnosis import Diagnosis
from harness.diagnose.differences import Pair
from harness.diagnose.flip import Flip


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
        "lines": [{"edition": side.name, **asdict(each)} for side in sides for each in side.lines],
        "lengths": [
            {"loop": f"{each.loop}N", "rounds": [each.ours, each.theirs]}
            for each in diagnosis.lengths
        ],
        "may_be_hidden": [choice_json(*i) for each in explanations for i in each.hidden.items()],
        "looks_like": diagnosis.suspicion or None,
        "disagrees_with_itself": {side.name: side.unstable for side in sides if side.unstable},
        "differences": [_pair(pair) for pair in diagnosis.pairs if not pair.agrees],
        "flip": _flip(diagnosis.flip) if diagnosis.flip else None,
        "amplification": diagnosis.amplification.marks if diagnosis.amplification else [],
        "fragility": fragility_json(diagnosis.fragility),
        "not_compared": [key for side in sides for key in side.evidence.not_compared],
        "not_given": diagnosis.absent_results,
        "steps_not_replayed": sum(len(each.skipped) for each in explanations),
        "replays": sum(each.judge.meter.replays for each in explanations),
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
        "doubt": cause.doubt or None,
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

"""A pair's tolerance: holding gaps to it, and measuring and storing what rounding does."""

import json
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

from harness.compare.options import Options
from harness.compare.outputs.comparison import Comparison, Difference, worst_first
from harness.compare.propose.rules import all_rules
from harness.compare.prove.spreads import spreads_of
from harness.compare.run.programs import Program
from harness.compare.run.replayer import NotReplayable
from harness.compare.run.runs import Runs
from harness.core.errors import GoldenUnusable, InputError, unknown
from harness.core.files import read_text
from harness.core.limits import PRINTED_BYTES
from harness.core.tolerance import Tolerance
from harness.gate.pairs.pair import Pair

FORMAT = 1
MEASURES = "measured.json"


def _place_of(value: Difference) -> str:
    return f"{value.place} {value.label}".strip()


def spelt(difference: Difference) -> str:
    return f"{_place_of(difference)} has {difference.ours[:40]} against {difference.theirs[:40]}"


def beyond(differences: Collection[Difference], tolerance: Tolerance) -> list[Difference]:
    return worst_first(
        each
        for each in differences
        if each.is_discrete
        or not tolerance.allows(each.label, each.relative, each.absolute, _place_of(each))
    )


def stored_tolerance(pair: Pair) -> Tolerance:
    if not (tolerance := Tolerance.of(pair.entry.within)).is_measured:
        return tolerance
    try:
        stored = json.loads(read_text(pair.golden / MEASURES, 4 * PRINTED_BYTES))
        if stored["format"] > FORMAT:
            raise GoldenUnusable(f"its {MEASURES} is newer than this harness reads; upgrade it")
        return replace(tolerance, spreads={k: float(v) for k, v in stored["spreads"].items()})
    except (InputError, ValueError, LookupError, TypeError, AttributeError) as error:
        advice = f"`harness record {pair.name}` writes it"
        raise GoldenUnusable(f"its {MEASURES} is missing or damaged; {advice}") from error


def require_labels(pair: Pair, comparison: Comparison) -> None:
    values = (*comparison.differences.values(), *comparison.agreeing())
    labels = list(dict.fromkeys(each.label.partition("#")[0].strip() for each in values))
    for label in Tolerance.of(pair.entry.within).unused_among([each.label for each in values]):
        raise InputError(f"--within: {unknown('label', label, labels[:50])}")


def measures_of(
    pair: Pair, sides: Sequence[Program], runs: Sequence[Runs], plain: Comparison, options: Options
) -> dict[Path, bytes]:
    """The file to write, if the pair has one. Refuses a gap that rounding does not account for."""
    if not (tolerance := Tolerance.of(pair.entry.within)).is_measured:
        return {}
    if not sides[0].is_python:
        raise InputError("--within measured needs a side in Python, whose rounding it measures")
    try:
        rules = all_rules(list(map(Path, pair.entry.rules)))
        measured = spreads_of(sides, runs, plain, replace(options, rules=rules))
    except NotReplayable as error:
        raise InputError(f"rounding cannot be measured, as of the script, {error}") from error
    spreads: dict[str, float] = {}
    for value, spread in sorted(measured.items(), key=lambda each: each[0].index):
        spreads[_place_of(value)] = max(spreads.get(_place_of(value), 0), float(f"{spread:.3g}"))
    if wide := beyond(plain.differences.values(), replace(tolerance, spreads=spreads)):
        raise InputError(
            f"{pair.name}: {spelt(wide[0])}, and rounding was measured to move it by "
            f"{spreads.get(_place_of(wide[0]), 0):.2g} at most; nothing was saved. Run compare "
            "without --save to find the cause"
        )
    text = json.dumps({"format": FORMAT, "spreads": spreads}, indent=1, ensure_ascii=False)
    return {pair.golden / MEASURES: f"{text}\n".encode()}

"""How much an edit's effect looks like the gap: the same values moved, and in proportion."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

from harness.compare.languages.formats import shape_of
from harness.compare.outputs.comparison import Comparison

T = TypeVar("T")
_VALUES_WEIGHED = 400
_NOISE = 1e-11


def similarities(
    comparison: Comparison, printed: str, effects: Iterable[tuple[T, str]]
) -> Iterator[tuple[T, float]]:
    """From 0 to 2. `printed` is the output without any of the edits, and `effects` with each."""
    keys = list(comparison.partners)[:_VALUES_WEIGHED]
    before = comparison.values(printed)
    gaps = _changes(before, {key: comparison.theirs.tokens[key] for key in keys}, keys)
    if max(map(abs, gaps.values()), default=0) > 1e-9:
        gaps = {key: size for key, size in gaps.items() if abs(size) > _NOISE}
    for edit, text in effects:
        yield edit, _similarity(_changes(before, comparison.values(text), keys), gaps)


def _changes(
    before: Mapping[int, str], after: Mapping[int, str], keys: Sequence[int]
) -> dict[int, float]:
    """Relative, with their signs."""
    found = {}
    for key in (each for each in keys if before.get(each) != after.get(each)):
        texts = [side.get(key, "") for side in (before, after)]
        a, b = (float(text) for text in texts) if all(map(shape_of, texts)) else (0.0, 1.0)
        if a != b and math.isfinite(a - b):
            found[key] = (b - a) / max(abs(a), abs(b))
    return found


def _similarity(moves: Mapping[int, float], gaps: Mapping[int, float]) -> float:
    """Up to 1 for moving the same values, and up to 1 more for moving them in proportion."""
    if max(map(abs, gaps.values()), default=0) > 1e-9:
        moves = {key: size for key, size in moves.items() if abs(size) > _NOISE}
    if not (shared := moves.keys() & gaps.keys()):
        return 0.0
    overlap = len(shared) / len(moves.keys() | gaps.keys())
    lengths = math.hypot(*moves.values()) * math.hypot(*gaps.values())
    cosine = abs(sum(moves[key] * gaps[key] for key in shared)) / lengths if lengths else 0.0
    # Nearly parallel is common, so the last hundredths must tell.
    return overlap * (1 + min(1.0, -math.log10(max(1e-6, 1 - cosine)) / 6))

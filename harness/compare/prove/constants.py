"""Finding the constant that an edit needs, where it comes out short.

Any one number can be matched by some constant. So the constant is solved for from one value, cut to
its fewest digits, and kept only if many more digits then agree than it has.
"""

import math
from collections.abc import Callable, Mapping, Sequence

from harness.compare.languages.formats import is_number, shape_of
from harness.compare.propose.candidates import Candidate
from harness.compare.prove.replay_cache import ReplayCache

_STEPS = 7
_MOST_DIGITS = 9
_SURPLUS_DIGITS = 4


class ConstantFitter:
    def __init__(self, cache: ReplayCache) -> None:
        self._cache = cache
        self._tried: set[tuple[Candidate, frozenset[int]]] = set()
        self.fitted: dict[Candidate, Candidate] = {}
        """Each edit whose constant has been found, with that constant in its text."""
        self.replays = 0

    def fit(self, edit: Candidate, others: Sequence[Candidate]) -> bool:
        """Whether a constant was found that mends what the `others` leave."""
        cache, start = self._cache, edit.neutral_constant
        before, tokens = cache.misses(others) or {}, cache.comparison.theirs.tokens
        if (attempt := (edit, frozenset(before))) in self._tried:
            return False
        self._tried.add(attempt)
        wanted = {key: tokens[key] for key in before if key >= 0}
        versions: dict[str, Candidate] = {}

        def having(text: str) -> list[Candidate]:
            if text not in versions:
                self.replays += 1
                versions[text] = edit.with_constant(text)
            return [*others, versions[text]]

        def values_at(text: str) -> Mapping[int, str] | None:
            printed = cache.printed(others if float(text) == start else having(text))
            return None if printed is None else cache.comparison.values(printed)

        def digits_gained(text: str) -> float:
            after = cache.misses(having(text))
            if after is None or not after.keys() <= before.keys():
                return 0.0
            # Copies of one number are no more evidence than it is.
            return sum({tokens[key]: before[key] - after.get(key, 0) for key in wanted}.values())

        text = _solved(start, isinstance(start, int), wanted, values_at, digits_gained)
        if text is None or edit.is_denied_constant(text):
            return False
        self.fitted[edit] = versions[text]
        return True


def _solved(
    start: float,
    is_whole: bool,
    wanted: Mapping[int, str],
    values_at: Callable[[str], Mapping[int, str] | None],
    digits_gained: Callable[[str], float],
) -> str | None:
    """By the secant method. `wanted` has the port's values that are missed."""

    def spelled(x: float) -> str:
        return str(round(x)) if is_whole else repr(x)

    def numbers(x: float) -> dict[int, float]:
        values = values_at(spelled(x)) or {}
        found = {key: float(values[key]) for key in wanted if is_number(values.get(key, ""))}
        return {key: value for key, value in found.items() if math.isfinite(value)}

    other = start + max(1, round(abs(start) / 20)) if is_whole else start * 1.03 or 0.01
    before, after = numbers(start), numbers(other)
    shapes = {
        key: shape for key in before.keys() & after.keys() if (shape := shape_of(wanted[key]))
    }
    moved = {key: shape for key, shape in shapes.items() if before[key] != after[key]}
    # One constant must serve all, so their first estimates cannot point different ways.
    ways = [(float(wanted[key]) > before[key]) == (after[key] > before[key]) for key in moved]
    if not moved or 0.25 < sum(ways) / len(ways) < 0.75:
        return None
    key = max(
        moved,
        key=lambda each: abs(after[each] - before[each]) * 10.0 ** min(moved[each].decimals, 300),
    )
    target, unit = float(wanted[key]), 10.0 ** -min(moved[key].decimals, 300)
    points, tried = [(start, before[key] - target), (other, after[key] - target)], {spelled(start)}
    for step in range(_STEPS):
        (x0, y0), (x1, y1) = sorted(points, key=lambda point: abs(point[1]))[:2]
        if y0 == y1 or not math.isfinite(x := x0 - y0 * (x1 - x0) / (y1 - y0)):
            return None
        doubt = 2 * max(unit, 1e-14 * abs(target)) * abs((x1 - x0) / (y1 - y0))
        short = _shortest(x, max(doubt, abs(x - x0) / 200))
        if short is not None and (text := spelled(short)) not in tried:
            tried.add(text)
            shape = shape_of(text)
            if shape and digits_gained(text) >= 2 * shape.digits + _SURPLUS_DIGITS:
                return text
        if abs(x - x0) <= doubt or (value := numbers(x).get(key)) is None:
            return None
        # A value that will not come nearer has another cause.
        if step > 1 and abs(value - target) > abs(y0) * 0.9:
            return None
        points.append((round(x) if is_whole else x, value - target))
    return None


def _shortest(x: float, doubt: float) -> float | None:
    roundings = (0.0, *(float(f"{x:.{digits}g}") for digits in range(1, _MOST_DIGITS + 1)))
    return next((each for each in roundings if abs(each - x) <= doubt), None)

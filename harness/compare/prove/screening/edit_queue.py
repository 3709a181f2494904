"""The edits that are left to try, in an order that learns from each run.

An edit that fails still shows which outputs hang on its line. The faulty line moves those that are
wrong, and no others.
"""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from time import monotonic

from harness.compare.align.places import PortEdit
from harness.compare.languages.points import Line
from harness.compare.mend.repair import COST_OF_ODDS, RARE, Repair
from harness.compare.prove.scale import Scale
from harness.compare.prove.screening.screen import Screen

# What a line adds to the cost of its edits: if one moved just the wrong outputs, if several moved
# quite other ones, and as more of them are tried.
_FITTING, _ASTRAY, _IN_VAIN = -1.0, 4.0, 0.5
# A build costs as much as many runs, so it takes more edits at once.
_FIRST_ROUNDS, _FIRST_BUILDS, _LATER_ROUNDS = (40, 150), (120, 300), 600
_SECONDS_IN_A_ROUND, _SHARE_ENOUGH = 6.0, 0.85


def _cost_of(fits: Sequence[float]) -> float:
    """One wrong edit of the faulty line may move more outputs or fewer, but hardly all of them."""
    best, trust = max(fits), len(fits) / (len(fits) + 1)
    return _FITTING * best**2 + _ASTRAY * trust * (1 - best) ** 2


class EditQueue:
    def __init__(self, scale: Scale) -> None:
        self._scale, self._wrong = scale, scale.wrong_in(scale.plain)
        self._judged = cache(self._judge)
        self._screen = Screen(scale.plain.sides[1], lambda printed: self._judged(printed)[1])
        self._left: dict[PortEdit, tuple[Repair, Line]] = {}
        self._fits: dict[Line, list[float]] = {}
        self._tried: dict[PortEdit, Line] = {}
        self._passed: list[Repair] = []
        self._most: float = math.inf
        self._settled: Collection[Line] = ()

    def narrow_to(self, count: int, settled: Collection[Line]) -> None:
        """It ends once so many have been run in all, and runs no more on these lines."""
        self._most, self._settled = count, settled

    @property
    def count(self) -> int:
        """How many have been run."""
        return len(self._tried)

    @property
    def near_misses(self) -> int:
        """How many have moved the wrong outputs and no others. Only such an edit can be lucky."""
        return sum(fit == 1 for each in self._fits.values() for fit in each)

    @property
    def lines_passed(self) -> int:
        """On how many an edit has seemed to mend all."""
        return len({each.line for each in self._passed})

    def fit_of(self, line: Line) -> float:
        """What the edits that were run there say for it, as a logarithm of odds."""
        return -_cost_of(self._fits[line]) / COST_OF_ODDS if line in self._fits else 0

    def moves_just_the_wrong(self, line: Line) -> bool:
        return 1 in self._fits.get(line, ())

    def is_astray(self, line: Line) -> bool:
        """Whether its edits move quite other outputs than those that are wrong."""
        return line in self._fits and _cost_of(self._fits[line]) > _ASTRAY / 4

    def rounds(self, waves: Iterator[Iterable[Repair]], end: float) -> Iterator[list[Repair]]:
        """Those of each round that mend all, until the time is up.

        The second wave is asked for once the first rounds are over. Those that have passed in an
        earlier search come first.
        """
        self._left, self._most, self._settled = {}, math.inf, ()
        self._add(next(waves))
        if self._passed:
            yield list(self._passed)
        # An edit with a sign in its favour often works, which saves setting up a batch.
        is_likely = any(each.cost < 0 for each, _ in self._left.values())
        first = _FIRST_BUILDS if self._screen.needs_builds else _FIRST_ROUNDS
        sizes = iter([] if self._tried else [1] * is_likely + [*first])
        # The last few are not worth another start.
        while self.count < self._most * _SHARE_ENOUGH:
            size = int(min(next(sizes, _LATER_ROUNDS), self._most - self.count))
            if size > first[0] or not self._left:
                self._add(next(waves, ()))
            repairs = self._likeliest()
            repairs = list(filter(self._is_a_rival, repairs)) if self._most < math.inf else repairs
            if not repairs or (self._tried and monotonic() > end):
                return
            seconds = max(1.0, min(_SECONDS_IN_A_ROUND, end - monotonic()))
            outputs = self._screen.outputs(repairs, size, seconds)
            yield [n for n in repairs if n.edit in outputs and self._learn(n, outputs[n.edit])]

    def _is_a_rival(self, repair: Repair) -> bool:
        is_worth_it = repair.cost <= RARE or self._screen.is_batched(repair)
        return is_worth_it and repair.line not in self._settled

    def _add(self, repairs: Iterable[Repair]) -> None:
        for each in sorted(repairs, key=lambda repair: repair.cost):
            if each.edit not in self._tried:
                known, line = self._left.get(each.edit) or (each, each.line)
                self._left[each.edit] = (
                    known._replace(
                        restores=known.restores or each.restores,
                        place=known.place or each.place,
                        likeness=max(known.likeness, each.likeness),
                    ),
                    line,
                )

    def _likeliest(self) -> Sequence[Repair]:
        before, costs = Counter(self._tried.values()), dict[PortEdit, float]()
        own = {line: _cost_of(fits) for line, fits in self._fits.items()}
        for repair, line in sorted(self._left.values(), key=lambda each: each[0].cost):
            costs[repair.edit] = (
                repair.cost + own.get(line, 0) + _IN_VAIN * math.log1p(before[line])
            )
            before[line] += 1
        return [self._left[each][0] for each in sorted(costs, key=costs.__getitem__)]

    def _learn(self, repair: Repair, printed: str | None) -> bool:
        """Returns whether it mends all."""
        self._tried[repair.edit] = line = self._left.pop(repair.edit)[1]
        fit, mends_all = self._judged(printed)
        if fit is not None:
            self._fits.setdefault(line, []).append(fit)
        self._passed += [repair] * mends_all
        return mends_all

    def _judge(self, printed: str | None) -> tuple[float | None, bool]:
        """How far the outputs that have moved are the wrong ones, and whether all is mended."""
        trial = self._scale.plain.printing(printed)
        old, now = self._wrong, self._scale.wrong_in(trial)
        moved = {
            key
            for key in now.keys() | old.keys()
            if key not in now or key not in old or now[key].theirs != old[key].theirs
        }
        if not (trial.comparison and moved):
            return None, False
        fit = len(moved & old.keys()) / len(moved | old.keys())
        return fit, not now and self._scale.is_mended(trial)

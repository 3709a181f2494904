"""Which differences in the output count, and how far a trial is from having none."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import islice
from statistics import median
from typing import Any

import numpy as np

from harness.compare.align.matching import Alignment
from harness.compare.align.places import PortEdit
from harness.compare.languages.formats import NUMBER, is_number, shape_of
from harness.compare.languages.points import OPERATION
from harness.compare.observe.log import Log
from harness.compare.observe.values import gap_between, is_fingerprint, leaves_of
from harness.compare.outputs.comparison import VISIBLE, Difference
from harness.compare.prove.grafts import Trial

Wrong = Mapping[Any, Difference]

# Beside a gap a thousand times wider, one up to this size counts as last bits that have grown.
_GROWN_LAST_BITS, _MUCH_WIDER = 1e-7, 1e3
_SINGLE_LAST_BITS, _FLOATS_SAMPLED = 2e-5, 200
_WIDEST_TOLERANCE, MUCH_NARROWER = 1e-6, 100


@dataclass(frozen=True)
class Scale:
    plain: Trial
    narrow: float
    """Outputs that are closer than this are left for later. It is 0 if all are last bits."""
    tolerance: float
    """The same for watched values."""

    @classmethod
    def of(cls, plain: Trial) -> "Scale":
        gaps = [1.0 if each.is_discrete else each.relative for each in plain.differences.values()]
        if max(gaps) <= _GROWN_LAST_BITS:
            # A port that rounds what it stores is off all over, and by more than last bits.
            return cls(
                plain, *((0.0, 0.0) if median(gaps) < VISIBLE / 10 else (VISIBLE / 1e3,) * 2)
            )
        if max(gaps) > _SINGLE_LAST_BITS * MUCH_NARROWER / 10 and all(map(_is_single, plain.logs)):
            return cls(plain, _SINGLE_LAST_BITS, _SINGLE_LAST_BITS / 4)
        narrow = max(VISIBLE, min(_GROWN_LAST_BITS, max(gaps) / _MUCH_WIDER))
        usual = median([each for each in gaps if each <= narrow] or [0])
        tolerance = max(
            min(VISIBLE, narrow / 10),
            min(_WIDEST_TOLERANCE, usual * _MUCH_WIDER, max(gaps) / _MUCH_WIDER),
        )
        return cls(plain, narrow, tolerance)

    @cached_property
    def aligned(self) -> Alignment:
        """The runs with no graft."""
        return Alignment(self.plain.logs, self.tolerance)

    @cached_property
    def aligned_under(self) -> Callable[[PortEdit], Alignment | None]:
        """The runs with one edit of the port. None if it then fails."""

        def under(edit: PortEdit) -> Alignment | None:
            again = self.plain.watched_under(edit)
            return Alignment(again.logs, self.tolerance) if again.comparison else None

        return cache(under)

    def wrong_in(self, trial: Trial) -> Wrong:
        differences = trial.differences.items()
        return {key: d for key, d in differences if d.is_discrete or d.relative > self.narrow}

    def score(self, trial: Trial) -> float:
        """Falls as outputs agree, and as they come much closer."""
        before, after = self.plain.comparison, trial.comparison
        if not (before and after):
            return math.inf
        # A graft gains nothing by leaving less to compare.
        lost = max(0, len(before.partners) - len(after.partners))
        lost *= bool(lost) and len(after.omissions()) > len(before.omissions())
        gaps = (each.is_discrete or each.relative for each in self.wrong_in(trial).values())
        return 3 * lost + sum(1 + (gap > 1e-6) + (gap > 1e-3) for gap in gaps)

    def mended(self, trial: Trial) -> Wrong:
        """What an edit has set right, or nearly. Nothing, if it has moved any other output.

        Another constant can narrow a gap a little without being the right one.
        """
        before, after = self.wrong_in(self.plain), trial.differences
        mended = {key: d for key, d in before.items() if _is_much_narrower(d, after.get(key))}
        if self._prints_fewer_digits(trial, mended):
            return {}
        rest = (item for item in self.wrong_in(trial).items() if item[0] not in mended)
        is_alone = all(key in before and _is_same(before[key], new) for key, new in rest)
        return mended if is_alone and self.score(trial) <= self.score(self.plain) else {}

    def is_mended(self, trial: Trial) -> bool:
        return (
            not self.score(trial) and self.mended(trial).keys() == self.wrong_in(self.plain).keys()
        )

    def _prints_fewer_digits(self, trial: Trial, mended: Wrong) -> bool:
        """Rounded far enough, any two numbers agree."""
        old, new = (re.findall(NUMBER, each.runs[1].printed or "") for each in (self.plain, trial))
        now = defaultdict[str, list[str]](list)
        for was, text in zip(old, new, strict=True) if len(old) == len(new) else ():
            now[was].append(text)
        for each in (n for n in mended.values() if n.theirs in now and is_number(n.ours)):
            # One wrong number may have stood for several right ones.
            text = min(now[each.theirs], key=lambda n: abs(float(n) - float(each.ours)))
            ours, before, after = map(shape_of, (each.ours, each.theirs, text))
            is_shorter = (
                ours and before and after and after.decimals < min(ours.decimals, before.decimals)
            )
            if (
                is_shorter
                and gap_between(float(each.ours), float(text)) > each.relative / MUCH_NARROWER
            ):
                return True
        return False

    def is_unmoved(self, before: Trial, after: Trial) -> bool:
        return len(self.wrong_in(before)) == len(self.wrong_in(after)) and self.leaves_the_rest(
            before, after
        )

    def leaves_the_rest(self, before: Trial, after: Trial) -> bool:
        """Whether what is wrong after was wrong before, in just that way."""
        old = self.wrong_in(before)
        return all(
            key in old and _is_same(old[key], new) for key, new in self.wrong_in(after).items()
        )


def _is_single(log: Log) -> bool:
    """Whether it computes in single precision, whose last bits are a billion times as large."""
    made = (
        log.values[runs[-1]] for p, runs in log.events.items() if log.points[p].kind == OPERATION
    )
    floats = (n for each in made for n in islice(leaves_of(each), 2) if type(n) is float)
    some = list(islice(filter(is_fingerprint, floats), _FLOATS_SAMPLED))
    return sum(abs(n) < 1e38 and float(np.float32(n)) == n for n in some) > 0.8 * len(some)


def _is_much_narrower(old: Difference, new: Difference | None) -> bool:
    return new is None or (not new.is_discrete and new.relative < old.relative / MUCH_NARROWER)


def _is_same(old: Difference, new: Difference) -> bool:
    allowed = 0 if old.is_discrete else old.relative / _MUCH_WIDER**2
    return all(
        a == b or (is_number(a) and is_number(b) and gap_between(float(a), float(b)) < allowed)
        for a, b in ((old.ours, new.ours), (old.theirs, new.theirs))
    )

"""The log of a run that gives a wrong answer, and the way to that answer in it."""

import math
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import islice

from harness.compare.align.matching import Alignment
from harness.compare.align.slices import slice_from
from harness.compare.languages import points as kinds
from harness.compare.languages.points import Point, Span
from harness.compare.observe.flow import latest
from harness.compare.observe.log import Log
from harness.compare.observe.values import folded, is_fingerprint, leaves_of
from harness.diagnose.lines.answers import Answer, WrongItem

_SEEDS, _LOST_VALUES = 4, 200
_COMPUTING = (kinds.OPERATION, kinds.CALL)


def maker_of(log: Log, value: float | None) -> int | None:
    """The first event that computes this float."""
    events = (n for n, each in enumerate(log.values) if type(each) is float and each == value)
    return next((each for each in events if log.point(each).kind in _COMPUTING), None)


class WrongRun:
    def __init__(self, answer: Answer, log: Log) -> None:
        self.answer, self.log, self.items = answer, log, list(answer.wrong_items)

    @cached_property
    def makers(self) -> Sequence[int]:
        """The events that first give a wrong item, if the log tells."""
        telling = sorted(self.items, key=lambda each: not is_fingerprint(each.value))
        return next(filter(None, map(self._makers_of, telling)), [])

    def _makers_of(self, item: WrongItem) -> list[int]:
        log, given = self.log, list(item.given)
        if is_fingerprint(item.value):
            return [] if (maker := maker_of(log, item.value)) is None else [maker]
        if given[1:]:
            lists = (n for n, each in enumerate(log.values) if type(each) is list)
            return [n for n in lists if list(leaves_of(log.values[n])) == given][:1]
        named = (p for p in log.events if folded(log.points[p].name) == folded(item.field))
        return sorted(n for p in named for n in log.events[p] if log.values[n] == item.value)[
            :_SEEDS
        ]

    @cached_property
    def nearness(self) -> Mapping[int, float]:
        """By point, from 0 to 1: how shortly before those it last ran, or after a lost step."""
        if not self.makers:
            return self._nearness_to_a_loss()
        end, log = self.makers[-1] + 1, self.log
        lasts = {p: n for p, runs in log.events.items() if (n := latest(runs, end)) is not None}
        return {p: 1 - math.log(end - n) / math.log(end + 1) for p, n in lasts.items()}

    def _nearness_to_a_loss(self) -> Mapping[int, float]:
        """A step that was computed and is not reported was lost soon after its last number."""
        log, lost = self.log, filter(is_fingerprint, self.answer.unreported_values)
        made = (maker_of(log, each) for each in islice(lost, _LOST_VALUES))
        if (start := max((n for n in made if n is not None), default=None)) is None:
            return {}
        nexts = {p: n[bisect_right(n, start)] for p, n in log.events.items() if n[-1] > start}
        return {p: 1 - math.log(n - start) / math.log(len(log.values)) for p, n in nexts.items()}

    @cached_property
    def way(self) -> set[int]:
        """The points on the way to those, after the last values that are known to be right."""
        values = list(self.answer.right_values)
        known = Log([Point(kinds.LITERAL, "", Span(0, 0, 0, 0), "")], [0] * len(values), values)
        found = Alignment((known, self.log), 0.0, [])
        return {self.log.at[n] for n in slice_from(found, ((1, n) for n in self.makers), True)[1]}

"""The inputs on which two functions differ, grouped by the place where they part."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace
from itertools import count, islice
from typing import NamedTuple

from harness.compare.mend.texts import edited
from harness.compare.prove.fixing import Fix
from harness.compare.prove.places import Places
from harness.core.errors import InputError
from harness.functions.answers import Call, Size, judged
from harness.functions.callers import callers_of
from harness.functions.inputs.families import Family
from harness.functions.sweep import Sweep
from harness.functions.watching import Watch

_MOST_WATCHED, _AGREEING_WATCHED, _MENDED_PER_SPOILT = 5, 3, 20
# A wrong edit can make the port hang on every input.
_MOST_STARTS = 4

Judge = Callable[[Call], Size]
"""How much a call differs under some fix."""


@dataclass(frozen=True)
class Finding:
    family: Family
    smallest: Call
    count: int
    """Of the inputs that its fix mends, or else of those that fail in the same way."""
    places: Places
    spoilt: int
    """How many inputs agree without its fix, and differ with it."""

    @property
    def line(self) -> tuple[str, int] | None:
        """Of the port, if it is proven."""
        return _line_of(self.places) if any(n.is_proven for n in self.places.found) else None


def _line_of(places: Places) -> tuple[str, int] | None:
    return next(((n.excerpts[1].file, n.excerpts[1].span.line) for n in places.found), None)


def findings_of(sweep: Sweep, watch: Watch) -> list[Finding]:
    """Worst first. Last bits are one only where nothing else differs."""
    with ExitStack() as ports:
        return _Grouping(sweep, watch, ports).findings()


class _Tried(NamedTuple):
    places: Places
    judge: Judge | None = None
    spoilt: int = 0


class _Grouping:
    def __init__(self, sweep: Sweep, watch: Watch, ports: ExitStack) -> None:
        self._sweep, self._watch, self._ports = sweep, watch, ports
        self._calls = list(sweep.calls.values())
        self._fixes: list[Judge] = []

    def findings(self) -> list[Finding]:
        differing = [each for each in self._calls if each.differs]
        left = [each for each in differing if each.size > Size.LAST_BITS] or differing
        found: list[Finding] = []
        for turn in count():
            if not left:
                break
            symptom = max(each.symptom for each in left)
            alike = [each for each in left if each.symptom == symptom]
            new, own = self._finding(alike, left, turn < _MOST_WATCHED and not symptom[-1])
            place = next((n for n, old in enumerate(found) if _is_one(old, new)), None)
            if place is None:
                found.append(new)
            else:
                own = alike
                found[place] = replace(found[place], count=found[place].count + len(own))
            claimed = set(map(id, own))
            left = [each for each in left if id(each) not in claimed]
        return found

    def _finding(
        self, alike: Sequence[Call], left: Sequence[Call], is_watched: bool
    ) -> tuple[Finding, Sequence[Call]]:
        """With the calls that it accounts for.

        A fix tells which those are. Without one, another family may yet show another place.
        """
        sweep, family = self._sweep, self._sweep.family_of(alike)
        smallest = sweep.smallest(alike, self._like(alike[0].symptom))
        places, judge, spoilt = self._located(smallest, alike) if is_watched else _Tried(Places())
        if judge and (own := [each for each in left if _is_mended(each, judge)]):
            self._fixes.append(judge)
            family = sweep.family_of(own)
        else:
            own = sweep.within(family, alike) if places.found else list(alike)
        return Finding(family, smallest, len(own), places, spoilt), own

    def _like(self, symptom: object) -> Callable[[Call], bool]:
        """An input must not shrink to one that an earlier finding accounts for."""
        return lambda call: (
            call.symptom == symptom and not any(_is_mended(call, each) for each in self._fixes)
        )

    def _located(self, call: Call, alike: Sequence[Call]) -> _Tried:
        """A wrong edit can fit the smallest input. Those that it leaves must part elsewhere."""
        own = self._tried(call)
        if not own.judge or not (rest := [n for n in alike if not _is_mended(n, own.judge)]):
            return own
        other = self._tried(rest[len(rest) // 2])
        is_elsewhere = other.places.found and _line_of(other.places) != _line_of(own.places)
        if is_elsewhere or (not other.places.found and 2 * len(rest) < len(alike)):
            return own._replace(
                places=replace(own.places, fix=replace(own.places.fix, mends_all=False))
            )
        if other.judge and all(_is_mended(each, other.judge) for each in (call, *alike)):
            return other._replace(places=replace(own.places, fix=other.places.fix))
        return _Tried(replace(own.places, fix=Fix(failed=own.places.fix.edits)))

    def _tried(self, call: Call) -> _Tried:
        """If a fix spoils too many inputs, they are watched too, and another is sought."""
        agreeing = [each for each in self._calls if each.size is Size.NONE]
        beside = agreeing[:1] + agreeing[1:][len(agreeing) // 20 :][:_AGREEING_WATCHED]
        for _ in range(2):
            places = self._watch.places([*beside, call])
            if not places.fix.edits:
                return _Tried(places)
            with suppress(InputError):
                judge = self._judge_under(places.fix)
                wide = [each for each in self._calls if each.size >= min(call.size, Size.REJECTED)]
                mended = sum(_is_mended(each, judge) for each in wide)
                # Where a second fault is left, the two may have hidden each other on a few inputs.
                most = mended // _MENDED_PER_SPOILT * (mended < len(wide))
                harmed = (each for each in self._calls if judge(each) > _allowed(each, call))
                spoilt = list(islice(harmed, most + _AGREEING_WATCHED))
                if len(spoilt) <= most and _is_mended(call, judge):
                    return _Tried(places, judge, len(spoilt))
                beside += [each for each in spoilt if not each.differs][:_AGREEING_WATCHED]
        # A place that rests on such an edit alone has nothing to show.
        found = [each for each in places.found if not (each.graft and each.graft.edit)]
        return _Tried(replace(places, found=found, fix=Fix(failed=places.fix.edits)))

    def _judge_under(self, fix: Fix) -> Judge:
        functions = self._sweep.functions
        real = functions.callers[1]
        (port,) = self._ports.enter_context(callers_of(real.target, edited=edited(fix.edits)))
        port.form = real.form

        def judge(call: Call) -> Size:
            if call.symptom[-1]:
                return call.size
            if port.starts > _MOST_STARTS:
                return Size.VALUE
            answer = port.call(call.arguments, functions.seconds)
            return judged(call.arguments, call.first, answer, functions.languages).size

        return judge


def _is_one(old: Finding, new: Finding) -> bool:
    """Two that fail alike count as two at two proven places, or if a fix tells them apart."""
    if old.places.fix.edits or new.places.fix.edits:
        return False
    return old.line == new.line if new.line else old.smallest.symptom == new.smallest.symptom


def _allowed(call: Call, mended: Call) -> Size:
    """A fix for a wide gap may round in another way."""
    if call.size > Size.CANCELLED:
        return Size.VALUE
    return max(call.size, Size.CANCELLED if mended.size > Size.CANCELLED else Size.NONE)


def _is_mended(call: Call, judge: Judge) -> bool:
    return judge(call) < min(call.size, Size.REJECTED)

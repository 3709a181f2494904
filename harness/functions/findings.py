"""The inputs on which two functions differ, grouped by the place where they part."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace

from harness.compare.prove.places import Places
from harness.functions.answers import Call, Size
from harness.functions.inputs.families import Family
from harness.functions.mending import Mender, Tried
from harness.functions.sweep import Sweep
from harness.functions.watching import Watch

_MOST_WATCHED = 5


@dataclass(frozen=True)
class Finding:
    family: Family
    smallest: Call
    count: int
    """Of the inputs that its fix mends, or else of those that fail in the same way."""
    tried: Tried

    @property
    def places(self) -> Places:
        return self.tried.places

    def is_one_with(self, later: "Finding") -> bool:
        """Two that fail alike count as two at two proven places, or if a fix tells them apart."""
        if self.tried.judge or later.tried.judge:
            return False
        if any(each.is_proven for each in later.places.found):
            return self.tried.line == later.tried.line
        return self.smallest.symptom == later.smallest.symptom


def findings_of(sweep: Sweep, watch: Watch) -> list[Finding]:
    """Worst first. Last bits are one only where nothing else differs."""
    calls, found = list(sweep.calls.values()), list[Finding]()
    left = [n for n in calls if n.size > Size.LAST_BITS] or [n for n in calls if n.differs]
    with ExitStack() as ports:
        mender, turns = Mender(sweep.functions, calls, watch, ports), 0
        while left:
            symptom, turns = max(each.symptom for each in left), turns + 1
            alike = [each for each in left if each.symptom == symptom]
            is_watched = turns <= _MOST_WATCHED and not alike[0].is_hang
            new, own = _next(sweep, mender if is_watched else None, found, alike, left)
            place = next((n for n, old in enumerate(found) if old.is_one_with(new)), None)
            if place is None:
                found.append(new)
            else:
                own = alike
                found[place] = replace(found[place], count=found[place].count + len(own))
            claimed = set(map(id, own))
            left = [each for each in left if id(each) not in claimed]
            if new.tried.judge and left:
                left = _beyond_all_fixes(mender, found, left)
    return found


def _next(
    sweep: Sweep,
    mender: Mender | None,
    earlier: Sequence[Finding],
    alike: Sequence[Call],
    left: Sequence[Call],
) -> tuple[Finding, Sequence[Call]]:
    """With the calls that it accounts for.

    A fix tells which those are. Without one, another family may yet show another place.
    """

    def is_alike(call: Call) -> bool:
        is_known = (each.tried.mends(call) for each in earlier)
        return call.symptom == alike[0].symptom and not any(is_known)

    family = sweep.family_of(alike)
    smallest = sweep.smallest(family, alike, is_alike)
    tried = mender.at(smallest, alike) if mender else Tried(Places())
    if own := list(filter(tried.mends, left)):
        family = sweep.family_of(own)
    else:
        own = sweep.within(family, alike) if tried.line else list(alike)
    return Finding(family, smallest, len(own), tried), own


def _beyond_all_fixes(mender: Mender, found: Sequence[Finding], left: list[Call]) -> list[Call]:
    """An input that meets two known faults shows no third."""
    edits = list(dict.fromkeys(edit for each in found for edit in each.places.fix.edits))
    together = Tried(Places(), mender.judge_under(edits) if edits[1:] else None)
    return [each for each in left if not together.mends(each)]

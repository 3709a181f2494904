"""The edits that have each mended every output, and when to stop looking for more.

Where a port scales or arranges its numbers in its own way, nothing that an edit reads can be held
against the original. An edit that only makes up for a slip does so exactly, as one sign does for
another. So such a place is proven once no edit of its own sort works on any other line.
"""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from harness.compare.align.places import Graft
from harness.compare.languages.points import Line
from harness.compare.mend.repair import COMMON, RARE, Repair
from harness.compare.mend.slips.tokens import are_of_the_same_words, may_cancel
from harness.compare.mend.texts import replaced_by
from harness.compare.observe.watched import is_installed
from harness.compare.prove.detours import turns_a_sign
from harness.compare.prove.edited_places import EditedPlaces
from harness.compare.prove.located import Located
from harness.compare.prove.luck import evidence_in
from harness.compare.prove.scale import Scale
from harness.compare.prove.screening.edit_queue import EditQueue

_MOST = 5
# Unless an edit is sure, so many are run in all before it is taken.
_SOUGHT, _SOUGHT_IF_DOUBTFUL = 100, 700
# Past the digits that so many edits could match by luck, and past those that show an exact match.
_SPARE_DIGITS, _EXACT_DIGITS = 0.5, 8
# Where only a small number or two are wrong, one of many edits that move them is bound to fit.
_ANY_EDIT_FITS, _FEW_NEAR_MISSES = 0.7, 4
# What it counts for, by judgment, that a line or a program comes nearer to the original's words.
_DIGITS_OF_LIKENESS = 1.3


class _Working(NamedTuple):
    repair: Repair
    place: Located
    cost: float
    """That of the first edit that worked on its line."""


class Rivals:
    def __init__(
        self, scale: Scale, places: Sequence[Located], queue: EditQueue, has_all_edits: bool
    ) -> None:
        self._scale, self._queue, self._judge = scale, queue, EditedPlaces(scale, places)
        self._digits = evidence_in(scale.wrong_in(scale.plain).values()).total
        self._has_all_edits = has_all_edits
        self._working: dict[Line, _Working] = {}
        self._if_alone: Located | None = None
        self._restoring: Located | None = None
        """That of an edit which makes its line the original's. No rival is as likely."""

    def __len__(self) -> int:
        return len(self._working)

    def weigh(self, passing: Sequence[Repair]) -> None:
        """`passing` are those of one round that seemed to mend all."""
        is_crowded = self._digits < _ANY_EDIT_FITS and self._queue.near_misses > _FEW_NEAR_MISSES
        for repair in (each for each in passing if not (is_crowded and each.cost > RARE)):
            known = self._working.get(repair.line)
            if len(self._working) >= _MOST or (known and (known.place.is_proven or passing[1:])):
                continue
            # A run beside other edits only screens it. One that ran alone is not run again.
            alone = self._scale.plain.with_grafts([(Graft(1, edit=repair.edit), ())])
            if self._scale.is_mended(alone):
                self._admit(repair, known)

    def _admit(self, repair: Repair, known: _Working | None) -> None:
        is_past_luck = self._digits - math.log10(self._queue.count) > _SPARE_DIGITS
        place = self._judge.of(repair, is_past_luck)
        if is_spoiling := self._judge.spoils_its_line(repair):
            place = replace(place, is_proven=False)
        is_likely = repair.restores or repair.likeness or repair.cost < 0
        if not (place.is_proven or is_likely) and self._judge.is_a_way_round(repair):
            return
        if place.is_proven or not known:
            self._working[repair.line] = _Working(repair, place, (known or repair).cost)
        if repair.restores and not (self._restoring and self._restoring.is_proven):
            self._restoring = place
        is_first = not known and len(self._working) == 1
        if is_first and not (place.is_proven or is_spoiling) and self._may_be_alone(repair):
            self._seek_its_sort(repair)

    def _may_be_alone(self, repair: Repair) -> bool:
        digits = self._digits + _DIGITS_OF_LIKENESS * repair.likeness
        is_past_luck = digits - math.log10(max(1, self._queue.near_misses)) > _SPARE_DIGITS
        is_exact = self._digits > _EXACT_DIGITS or (repair.likeness > 0 and is_past_luck)
        return self._has_all_edits and is_exact

    def _seek_its_sort(self, repair: Repair) -> None:
        place = self._judge.of(repair, True, has_no_rival=True)
        if not place.is_proven or (not repair.likeness and self._judge.follows_a_graft(repair)):
            return
        self._if_alone, change = place, (replaced_by(repair.edit), repair.edit.text)
        # If the port does have one word for the other, the fault is one of those places.
        is_alike = are_of_the_same_words if repair.likeness else may_cancel

        def is_a_rival(other: Repair) -> bool:
            is_elsewhere = other.line != repair.line
            return is_elsewhere and is_alike(change, (replaced_by(other.edit), other.edit.text))

        self._queue.keep_only(is_a_rival, _SOUGHT - self._queue.count)

    @property
    def are_settled(self) -> bool:
        working = self._working.values()
        if any(map(self._is_sure, working)) or len(working) >= _MOST:
            return True
        if self._if_alone and len(working) == 1:
            return False
        if self._restoring:
            return True
        is_doubtful = all(map(self._is_doubtful, working))
        is_doubtful |= any(is_installed(each.repair.edit.file) for each in working)
        sought = _SOUGHT_IF_DOUBTFUL if is_doubtful else _SOUGHT
        return bool(working) and self._queue.count > sought

    def _is_sure(self, working: _Working) -> bool:
        repair, place, cost = working
        # Among the thousands of tokens in a library, an unlikely one may make up for the fault.
        if not place.is_proven or (cost > COMMON and is_installed(repair.edit.file)):
            return False
        return repair.restores or self._queue.count > _SOUGHT or not turns_a_sign(repair.edit)

    def _is_doubtful(self, working: _Working) -> bool:
        is_unlikely = working.cost > RARE and not working.repair.likeness
        return is_unlikely or self._judge.is_a_detour(working.repair)

    def places(self) -> list[Located]:
        """The likeliest first."""
        if self._if_alone and len(self._working) == 1 and self._queue.is_spent:
            return [self._if_alone]
        if self._restoring:
            return [self._restoring]
        working = sorted(self._working.values(), key=lambda each: each.cost)
        return self._judge.truest([(each.repair, each.place) for each in working])

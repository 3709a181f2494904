"""The edits that have each mended every output, and when to stop looking for more.

Where a port scales or arranges its numbers in its own way, nothing that an edit reads can be held
against the original. An edit that only makes up for a slip does so exactly, as one sign does for
another. So such a place is proven once no edit of its own sort works on any other line.
"""

import math
from collections.abc import Sequence
from dataclasses import replace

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
# About one edit in twenty brings a line, or a program, nearer to the original's words.
_DIGITS_OF_LIKENESS = 1.3


class Rivals:
    def __init__(
        self, scale: Scale, places: Sequence[Located], queue: EditQueue, has_all_edits: bool
    ) -> None:
        self._scale, self._queue, self._judge = scale, queue, EditedPlaces(scale, places)
        self._digits = evidence_in(scale.wrong_in(scale.plain).values()).total
        self._has_all_edits = has_all_edits
        self._working: dict[Line, Located] = {}
        self._repairs: dict[Line, Repair] = {}
        self._costs: dict[Line, float] = {}
        self._if_alone: Located | None = None
        self._restoring: Located | None = None
        """That of an edit which makes its line the original's. No rival is as likely."""

    def weigh(self, passing: Sequence[Repair]) -> None:
        """`passing` are those of one round that seemed to mend all."""
        scale, working = self._scale, self._working
        is_past_luck = self._digits - math.log10(self._queue.count) > _SPARE_DIGITS
        for repair in passing:
            known = working.get(line := repair.line)
            if len(working) >= _MOST or (known and (known.is_proven or len(passing) > 1)):
                continue
            is_crowded = self._queue.near_misses > _FEW_NEAR_MISSES
            if self._digits < _ANY_EDIT_FITS and is_crowded and repair.cost > RARE:
                continue
            # A run beside other edits only screens it. One that ran alone is not run again.
            alone = scale.plain.with_grafts([(Graft(1, edit=repair.edit), ())])
            if scale.is_mended(alone):
                place = self._judge.of(repair, is_past_luck)
                if is_spoiling := self._judge.spoils_its_line(repair):
                    place = replace(place, is_proven=False)
                is_likely = repair.restores or repair.likeness or repair.cost < 0
                if not (place.is_proven or is_likely) and self._judge.is_a_way_round(repair):
                    continue
                if place.is_proven or not known:
                    working[line], self._repairs[line] = place, repair
                self._costs.setdefault(line, repair.cost)
                if repair.restores and not (self._restoring and self._restoring.is_proven):
                    self._restoring = place
                if (
                    self._may_be_alone(repair)
                    and not (place.is_proven or known or is_spoiling)
                    and len(working) == 1
                ):
                    self._seek_its_sort(repair)

    def _may_be_alone(self, repair: Repair) -> bool:
        digits = self._digits + _DIGITS_OF_LIKENESS * repair.likeness
        is_past_luck = digits - math.log10(max(1, self._queue.near_misses)) > _SPARE_DIGITS
        is_exact = self._digits > _EXACT_DIGITS or (repair.likeness > 0 and is_past_luck)
        return self._has_all_edits and is_exact

    def _seek_its_sort(self, repair: Repair) -> None:
        own, place = replaced_by(repair.edit), self._judge.of(repair, True, has_no_rival=True)
        if place.is_proven and (repair.likeness or not self._judge.follows_a_graft(repair)):
            self._if_alone, change = place, (own, repair.edit.text)
            # If the port does have one word for the other, the fault is one of those places.
            is_alike = are_of_the_same_words if repair.likeness else may_cancel
            self._queue.keep_only(
                lambda n: (
                    n.line != repair.line and is_alike(change, (replaced_by(n.edit), n.edit.text))
                ),
                _SOUGHT - self._queue.count,
            )

    @property
    def are_settled(self) -> bool:
        working = self._working
        # Among the thousands of tokens in a library, an unlikely one may make up for the fault.
        sure = (n for n in working if self._costs[n] <= COMMON or not is_installed(n[0]))
        sure = (
            n
            for n in sure
            if self._queue.count > _SOUGHT
            or self._repairs[n].restores
            or not turns_a_sign(self._repairs[n].edit)
        )
        if any(working[each].is_proven for each in sure) or len(working) >= _MOST:
            return True
        if self._if_alone and len(working) == 1:
            return False
        if self._restoring:
            return True
        is_doubtful = all(
            self._judge.is_a_detour(each) or (self._costs[line] > RARE and not each.likeness)
            for line, each in self._repairs.items()
        )
        is_doubtful |= any(is_installed(file) for file, _ in working)
        return bool(working) and self._queue.count > (
            _SOUGHT_IF_DOUBTFUL if is_doubtful else _SOUGHT
        )

    def places(self) -> list[Located]:
        """The likeliest first."""
        if self._if_alone and len(self._working) == 1 and self._queue.is_spent:
            return [self._if_alone]
        if self._restoring:
            return [self._restoring]
        lines = sorted(self._costs, key=self._costs.__getitem__)
        return self._judge.truest([(self._repairs[n], self._working[n]) for n in lines])

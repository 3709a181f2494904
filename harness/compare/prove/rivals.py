"""The edits that have each mended every output, and when to stop looking for more.

An edit that only makes up for a slip may do so exactly, as one sign does for another. So unless
its own line shows it to be right, it is proven only once the likeliest others have failed.
"""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from harness.compare.align.inflow import agreement_in
from harness.compare.align.places import Graft
from harness.compare.languages.points import Line
from harness.compare.mend.repair import COMMON, RARE, Repair
from harness.compare.mend.slips.tokens import words_apart
from harness.compare.mend.texts import replaced_by
from harness.compare.observe.watched import is_installed
from harness.compare.prove.detours import drops_a_strange_number, rearranges, turns_a_sign
from harness.compare.prove.edited_places import EditedPlaces, Luck
from harness.compare.prove.located import Located
from harness.compare.prove.luck import evidence_in
from harness.compare.prove.scale import Scale
from harness.compare.prove.screening.edit_queue import EditQueue

_MOST, _FEW_LINES, _ON_A_LINE = 5, 2, 2
# Unless an edit is sure, so many are run in all before it is taken.
_SOUGHT, _SOUGHT_IF_DOUBTFUL = 115, 450
# By so much in cost, an edit is about 4 and 150 times less likely than another.
_AS_LIKELY, _FAR_LESS_LIKELY = 1.0, 3.5
# Past the digits that so many edits could match by luck, and past those that show an exact match.
_SPARE_DIGITS, _EXACT_DIGITS = 0.5, 8
# With fewer, the likeliest edit too fits by chance now and then.
_DIGITS_OF_A_SURE_ONE = 3
# Where only a small number or two are wrong, one of many edits that move them is bound to fit.
_ANY_EDIT_FITS, _FEW_NEAR_MISSES = 0.7, 4
# What it counts for, by judgment, that a line or a program comes nearer to the original's words.
_DIGITS_OF_LIKENESS = 1.3


class _Working(NamedTuple):
    repair: Repair
    place: Located
    cost: float
    """That of the first edit that worked on its line, and was no detour."""


def _plainest_first(repairs: Sequence[Repair]) -> list[Repair]:
    """Lines keep their order. On each, the edit that reads best comes first."""
    lines = [each.line for each in repairs]

    def order(repair: Repair) -> tuple[int, int, int]:
        changed = words_apart(replaced_by(repair.edit), repair.edit.text)
        return lines.index(repair.line), -repair.likeness, sum(each.total() for each in changed)

    return sorted(repairs, key=order)


class Rivals:
    def __init__(
        self, scale: Scale, places: Sequence[Located], queue: EditQueue, has_all_edits: bool
    ) -> None:
        self._scale, self._queue, self._judge = scale, queue, EditedPlaces(scale, places)
        self._digits = evidence_in(scale.wrong_in(scale.plain).values()).total
        self._has_all_edits = has_all_edits
        self._working: dict[Line, _Working] = {}
        self._weighed = Counter[Line]()

    def __len__(self) -> int:
        return len(self._working)

    def weigh(self, passing: Sequence[Repair]) -> None:
        """`passing` are those of one round that seemed to mend all."""
        is_crowded = self._digits < _ANY_EDIT_FITS and self._queue.near_misses > _FEW_NEAR_MISSES
        for repair in (n for n in _plainest_first(passing) if not (is_crowded and n.cost > RARE)):
            known = self._working.get(repair.line)
            is_done = (known and known.place.is_proven) or self._weighed[repair.line] >= _ON_A_LINE
            if is_done or len(self._working) >= _MOST:
                continue
            self._weighed[repair.line] += 1
            # A run beside other edits only screens it. One that ran alone is not run again.
            alone = self._scale.plain.with_grafts([(Graft(1, edit=repair.edit), ())])
            if self._scale.is_mended(alone):
                self._admit(self._judge.timed(repair), known)
        if self._working and not self.are_settled:
            is_doubtful = all(map(self._is_doubtful, self._working.values()))
            proven = [line for line, each in self._working.items() if each.place.is_proven]
            self._queue.narrow_to(_SOUGHT_IF_DOUBTFUL if is_doubtful else _SOUGHT, proven)

    def _admit(self, repair: Repair, known: _Working | None) -> None:
        place = self._judge.of(repair, self._luck_of(repair))
        is_likely = repair.restores or repair.likeness or repair.cost < 0
        is_likely = is_likely or place.is_proven or self._judge.is_borne_out(repair)
        if not is_likely and self._judge.is_a_way_round(repair):
            return
        if place.is_proven or not known:
            first = known if known and not self._judge.detours.includes(known.repair) else repair
            self._working[repair.line] = _Working(repair, place, first.cost)

    def _luck_of(self, repair: Repair) -> Luck:
        digits = self._digits + _DIGITS_OF_LIKENESS * repair.likeness
        is_telling = digits - math.log10(max(1, self._queue.near_misses)) > _SPARE_DIGITS
        is_exact = self._digits > _EXACT_DIGITS or (repair.likeness > 0 and is_telling)
        if self._has_all_edits and is_exact:
            return Luck.RULED_OUT
        is_past_luck = self._digits - math.log10(max(_SOUGHT, self._queue.count)) > _SPARE_DIGITS
        return Luck.UNLIKELY if is_past_luck else Luck.POSSIBLE

    @property
    def are_settled(self) -> bool:
        working = self._working.values()
        return any(map(self._is_sure, working)) or len(working) >= _MOST

    def _is_sure(self, working: _Working) -> bool:
        repair, place, cost = working
        if repair.restores:
            return True
        # Among the thousands of tokens in a library, an unlikely one may make up for the fault.
        if not place.is_proven or (cost > COMMON and is_installed(repair.edit.file)):
            return False
        is_telling = self._digits > _DIGITS_OF_A_SURE_ONE and not turns_a_sign(repair.edit)
        is_telling &= self._queue.lines_passed == 1 and not rearranges(repair.edit)
        is_telling &= not drops_a_strange_number(self._scale.aligned, repair.edit)
        return repair.likeness > 1 or (is_telling and self._judge.is_borne_out(repair))

    def _is_doubtful(self, working: _Working) -> bool:
        repair = working.repair
        is_unlikely = (working.cost > RARE or rearranges(repair.edit)) and not repair.likeness
        return is_unlikely or is_installed(repair.edit.file) or self._judge.detours.includes(repair)

    def places(self) -> list[Located]:
        """The likeliest first. An edit that makes up for a fault leaves wrong values between."""
        working = sorted(self._working.values(), key=lambda each: each.cost)
        working = [
            n for n in working if not self._judge.detours.leaves_a_name_unused(n.repair.edit)
        ] or working
        # No rival is as likely as one that makes its line the original's.
        if restoring := [each.place for each in working if each.repair.restores]:
            return sorted(restoring, key=lambda each: not each.is_proven)[:1]
        plain = [n for n in working if not self._judge.detours.includes(n.repair)] or working
        if (rivals := plain)[1:]:
            scores = list(map(self._agreement_under, rivals))
            best = (n for n, score in zip(rivals, scores, strict=True) if score == max(scores))
            rivals = sorted(best, key=lambda each: not self._stands_out(each))
        if not rivals:
            return []
        first, *others = rivals
        # Where edits on several lines work, it takes little to work.
        others = [each for each in others if each.cost < first.cost + _FAR_LESS_LIKELY]
        # A few more values can agree by chance, so one as likely counts even if it has fewer.
        as_likely = [each for each in plain if each.cost < first.cost + _AS_LIKELY]
        is_one_of_many = bool(others or as_likely[1:]) or self._queue.lines_passed > _FEW_LINES
        is_proven = first.place.is_proven and not any(map(self._stands_out, others))
        is_proven = is_proven and (not is_one_of_many or self._stands_out(first))
        is_proven = is_proven and not (plain[1:] and rearranges(first.repair.edit))
        is_proven = is_proven and not self._is_a_long_shot(first)
        unproven = (replace(each.place, is_proven=False) for each in others)
        return [replace(first.place, is_proven=is_proven), *unproven]

    def _is_a_long_shot(self, working: _Working) -> bool:
        """An unlikely edit needs more than that others have failed: the fault may have no edit.

        In a library, with its many numbers, only its own line can speak for it.
        """
        repair = working.repair
        if working.cost <= RARE or self._judge.is_borne_out(repair):
            return False
        has_a_sign = repair.likeness or repair.bites or self._judge.rights_a_number(repair)
        return is_installed(repair.edit.file) or not has_a_sign

    def _agreement_under(self, working: _Working) -> int:
        again = self._scale.aligned_under(working.repair.edit)
        return agreement_in(again) if again else 0

    def _stands_out(self, working: _Working) -> bool:
        return working.repair.likeness > 1 or self._judge.lines_up(working.repair)

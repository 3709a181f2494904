"""Trying the common slips in turn, where the values have led to no edit that works.

One edit under which the port prints all that the original does is strong evidence of the place,
and often moves it by a line. But an edit can also make up for an earlier fault. So a place that
only an edit has found is proven only if what it reads agrees, and luck is ruled out.
"""

import math
from collections.abc import Sequence

from harness.compare.align.chains import READS
from harness.compare.align.inflow import STEP_REACH, has_wrong_digits, is_fed_alike
from harness.compare.align.matching import DIFFERS, Alignment
from harness.compare.align.places import (
    LINE_END,
    Divergence,
    Graft,
    Kind,
    Place,
    PortEdit,
    place_of,
)
from harness.compare.align.seeds import events_printing
from harness.compare.align.slices import slice_from
from harness.compare.languages import language_named
from harness.compare.languages.points import Span
from harness.compare.mend.repair import COMMON, LESS_COMMON, RARE, Repair
from harness.compare.mend.repairs import repairs_for
from harness.compare.mend.slips.ranking import Ranking
from harness.compare.mend.texts import first_line_changed, text_of
from harness.compare.observe.watched import is_installed
from harness.compare.prove.grafts import Trial
from harness.compare.prove.located import Located
from harness.compare.prove.luck import evidence_in
from harness.compare.prove.scale import Scale
from harness.compare.prove.screening.edit_queue import screened

_MOST_EDITS, _EDITS_BESIDE_A_PROOF = 200, 40
_RUNS_AFTER_ONE_WORKS, _RUNS_AT_A_PLACE, _SWAPS_BESIDE_A_PROOF = 8, 10, 10
# Past the digits that so many edits could match by luck. An edit with a sign for it needs none.
_SPARE_DIGITS, _FAVOURED = 0.5, 0.5
# Where luck could make an edit fit, only the common ones are tried.
_WORTH_A_GUESS = 3.5
_FEW_RUNS = 4
_PLACES_TRIED, _OWN_EDITS_TRIED = 3, 3


class Repairs:
    def __init__(self, scale: Scale) -> None:
        self._scale, self._wrong = scale, scale.wrong_in(scale.plain)
        self._found = Alignment(scale.plain.logs, scale.tolerance)
        self._languages = [language_named(n.side.program.language) for n in scale.plain.sides]
        self._spelling = self._languages[1].spelling

    def at(self, place: Located) -> list[PortEdit]:
        """For one place among several."""
        suspects, lines = [place.divergence], place.divergence.places[1].lines
        swaps = Ranking(self._found, self._languages, suspects, set()).repairs()
        others = repairs_for(self._found, suspects, (set(), set()), self._spelling, True)
        # An edit on another line that mends it would show the place to be wrong.
        repairs = [
            n for n in (*swaps, *others) if (n.edit.file, first_line_changed(n.edit)) in lines
        ]
        repairs.sort(key=lambda each: each.cost)
        return [each.edit for each in repairs[:_RUNS_AT_A_PLACE] if each.cost <= RARE]

    def mending_all(self, places: Sequence[Located], is_blind: bool) -> Located | None:
        """The place of one edit that does, which is its graft.

        Unless `is_blind`, only the places' own edits and the likeliest others are tried.
        """
        plain, working = self._scale.plain, list[Located]()
        digits = evidence_in(self._wrong.values()).total
        left = _EDITS_BESIDE_A_PROOF if any(each.is_proven for each in places) else _MOST_EDITS
        for count, (repair, trial) in enumerate(
            screened(self._scale, self._repairs(places, is_blind)), 1
        ):
            is_past_luck = digits - math.log10(count) > _SPARE_DIGITS
            # A run beside other edits only screens it. One that ran alone is not run again.
            if (
                (is_past_luck or repair.cost <= _WORTH_A_GUESS)
                and self._mends(trial)
                and self._mends(plain.with_grafts([(Graft(1, edit=repair.edit), ())]))
            ):
                working.append(place := self._place_of(repair, places, is_past_luck))
                left = 0 if place.is_proven else min(left, count + _RUNS_AFTER_ONE_WORKS)
            if count >= left:
                break
        return min(working, key=lambda n: not n.is_proven, default=None)

    def _mends(self, trial: Trial) -> bool:
        return (
            not self._scale.score(trial) and self._scale.mended(trial).keys() == self._wrong.keys()
        )

    def _repairs(self, places: Sequence[Located], is_blind: bool) -> list[Repair]:
        repairs = [
            Repair(
                0, edit, pieces[1] if (pieces := n.divergence.pieces) else int(n.divergence.time)
            )
            for n in places[:_PLACES_TRIED]
            for edit in n.edits[:_OWN_EDITS_TRIED]
        ]
        proven, first = [n for n in places if n.is_proven], next(iter(self._wrong.values()))
        seeds = events_printing(self._found, (first.ours, first.theirs))
        feeding = slice_from(self._found, seeds, True)
        suspects = [each.divergence for each in proven or places]
        swaps = Ranking(self._found, self._languages, suspects, feeding[1]).repairs()
        # One swap that mends all would show a proven place to be wrong, so a few are always run.
        lines = {line for each in suspects for line in each.places[1].lines}
        repairs += (
            each
            for rank, each in enumerate(swaps)
            if each.cost <= LESS_COMMON
            or (is_blind and rank < _SWAPS_BESIDE_A_PROOF)
            or (is_blind and (not proven or (each.edit.file, each.edit.span.line) in lines))
        )
        others = repairs_for(self._found, suspects, feeding, self._spelling, bool(proven))
        repairs += (each for each in others if is_blind or each.cost <= COMMON)
        distinct: dict[PortEdit, Repair] = {}
        for each in sorted(repairs, key=lambda repair: repair.cost):
            distinct.setdefault(each.edit, each)
        return list(distinct.values())[: 2 * _MOST_EDITS]

    def _leaves_nothing(self, edit: PortEdit) -> bool:
        """An edit that only shuts a fault out of the outputs leaves wrong numbers, or NaN."""
        again = self._scale.plain.watched_under(edit)
        if not again.comparison:
            return True
        had_nan, has_nan = (
            any(value != value for log in each.logs for value in log.values)
            for each in (self._scale.plain, again)
        )
        is_wrong = has_wrong_digits(Alignment(again.logs, self._scale.tolerance))
        return not is_wrong and has_nan <= had_nan

    def _place_of(self, repair: Repair, places: Sequence[Located], is_past_luck: bool) -> Located:
        found, graft, moved = self._found, Graft(1, edit=repair.edit), list(self._wrong.values())
        if repair.place:
            return Located(repair.place, True, graft, moved)
        edit, point = repair.edit, found.logs[1].point(repair.event)
        # Among the thousands of tokens in a library, an unlikely one may make up for the fault.
        is_past_luck &= repair.cost <= COMMON or not is_installed(edit.file)
        # Another count can fit a few runs by chance, however many digits follow from it.
        log = found.logs[1]
        is_a_count = type(log.values[repair.event]) in (int, list) and point.kind in READS
        is_past_luck &= not is_a_count or len(log.events[log.at[repair.event]]) > _FEW_RUNS
        is_sure = (is_past_luck or repair.cost <= _FAVOURED) and is_fed_alike(
            found, repair.event, lambda n: edit.span.holds(n.span) and text_of(n) not in edit.text
        )
        line = first_line_changed(edit)
        # Of a line that is not watched, nothing is known to have agreed.
        is_watched = point.file == edit.file and point.span.line <= line <= point.span.end_line
        is_sure = is_sure and is_watched and self._leaves_nothing(edit)
        for each in places:
            (file, span, *_), is_own = each.divergence.places[1], repair.edit in each.edits
            is_inside = file == edit.file and span.line <= line <= span.end_line
            is_clear = each.divergence.is_clear and (is_own or span.line == span.end_line)
            if is_own or (is_inside and (each.is_proven or is_clear)):
                is_sure &= each.divergence.kind is Kind.VALUE
                return Located(each.divergence, each.is_proven or is_clear or is_sure, graft, moved)
            if each.is_proven and is_watched and file == point.file and point.span.holds(span):
                return Located(each.divergence, True, graft, moved)
        own = place_of(found.logs[1], repair.event)
        if not is_watched:
            own = Place(
                edit.file,
                edit.span if edit.span.end_line == line else Span(line, 0, line, LINE_END),
            )
        elif own.span.end_line > own.span.line:
            column = own.span.column * (line == own.span.line)
            own = own._replace(span=Span(line, column, line, LINE_END))
        pair = _nearest_step(found, repair.event, places), own
        place = Divergence(Kind.EDITED, pair, [graft], is_sure, repair.event)
        return Located(place, is_sure, graft, moved)


def _nearest_step(found: Alignment, event: int, places: Sequence[Located]) -> Place:
    """The original's partner of the step that it is in, or else of the next that differs."""
    ours, log = found.logs
    later = range(event, min(len(log.at), event + STEP_REACH))
    marks = [(n, mark) for n in later if (mark := found.mark(1, n)) and mark.partner is not None]
    around = [mark for n, mark in marks if log.point(n).span.holds(log.point(event).span)]
    for mark in (*around, *(each for _, each in marks if each.status == DIFFERS)):
        assert mark.partner is not None
        return place_of(ours, next(iter(ours.flow.operands(mark.partner)), mark.partner))
    return places[0].divergence.places[0] if places else place_of(ours, len(ours.at) - 1)

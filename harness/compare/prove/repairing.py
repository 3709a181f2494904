"""Trying the common slips in turn, where the values have led to no edit that works.

One edit under which the port prints all that the original does is strong evidence of the place,
and often moves it by a line. But an edit can also make up for an earlier fault. So a place that
only an edit has found is proven only if what it reads agrees, and luck is ruled out.
"""

import math
from collections.abc import Iterator, Sequence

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
from harness.compare.mend.repair import LESS_COMMON, Repair
from harness.compare.mend.repairs import repairs_for
from harness.compare.mend.texts import first_line_changed, text_of
from harness.compare.prove.located import Located
from harness.compare.prove.luck import evidence_in
from harness.compare.prove.scale import Scale

_MOST_RUNS, _FEWEST_RUNS, _RUNS_AFTER_ONE_WORKS = 50, 10, 8
# An edit that makes a loop endless costs as much as so many that do not.
_ENDLESS_RUN = 12
# A side that takes longer than this gets fewer runs.
_QUICK_SECONDS = 0.3
# Past the digits that so many edits could match by luck. An edit with a sign for it needs none.
_SPARE_DIGITS, _FAVOURED = 0.5, 0.5
# Where luck could make an edit fit, only the common ones are tried.
_WORTH_A_GUESS = 3.5
_PLACES_TRIED, _OWN_EDITS_TRIED = 3, 3


class Repairs:
    def __init__(self, scale: Scale) -> None:
        self._scale, self._wrong = scale, scale.wrong_in(scale.plain)
        self._found = Alignment(scale.plain.logs, scale.tolerance)
        self._spelling = language_named(scale.plain.sides[1].side.program.language).spelling
        share = _QUICK_SECONDS / max(_QUICK_SECONDS, scale.plain.runs[1].seconds)
        self._runs = max(_FEWEST_RUNS, int(_MOST_RUNS * share))

    def at(self, place: Located) -> list[PortEdit]:
        """For one place among several."""
        repairs = repairs_for(self._found, [place.divergence], (set(), set()), self._spelling, True)
        return [each.edit for each in repairs[: self._runs // 4] if each.cost <= LESS_COMMON]

    def mending_all(self, places: Sequence[Located], is_blind: bool) -> Located | None:
        """The place of one edit that does, which is its graft. The places' own edits come first."""
        scale, left, working = self._scale, self._runs, list[Located]()
        digits = evidence_in(self._wrong.values()).total
        for count, repair in enumerate(self._repairs(places, is_blind), 1):
            is_past_luck = digits - math.log10(count) > _SPARE_DIGITS
            if count > left or not (is_past_luck or repair.cost <= _WORTH_A_GUESS):
                break
            trial = scale.plain.with_grafts([(Graft(1, edit=repair.edit), ())])
            left -= _ENDLESS_RUN * (trial.runs[1].seconds > scale.plain.sides[1].patience / 2)
            if not scale.score(trial) and scale.mended(trial).keys() == self._wrong.keys():
                working.append(place := self._place_of(repair, places, is_past_luck))
                left = 0 if place.is_proven else min(left, count + _RUNS_AFTER_ONE_WORKS)
        return min(working, key=lambda n: (not n.is_proven, n.divergence.time), default=None)

    def _repairs(self, places: Sequence[Located], is_blind: bool) -> Iterator[Repair]:
        own = {
            edit: Repair(
                0, edit, pieces[1] if (pieces := n.divergence.pieces) else int(n.divergence.time)
            )
            for n in reversed(places[:_PLACES_TRIED])
            for edit in reversed(n.edits[:_OWN_EDITS_TRIED])
        }
        yield from reversed(own.values())
        if is_blind:
            proven, first = [n for n in places if n.is_proven], next(iter(self._wrong.values()))
            seeds = events_printing(self._found, (first.ours, first.theirs))
            feeding = slice_from(self._found, seeds, True)
            suspects = [each.divergence for each in proven or places]
            repairs = repairs_for(self._found, suspects, feeding, self._spelling, bool(proven))
            yield from (each for each in repairs if each.edit not in own)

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
        is_sure = (is_past_luck or repair.cost <= _FAVOURED) and is_fed_alike(
            found, repair.event, lambda n: edit.span.holds(n.span) and text_of(n) not in edit.text
        )
        is_sure = is_sure and self._leaves_nothing(edit)
        for each in places:
            (file, span, *_), is_own = each.divergence.places[1], repair.edit in each.edits
            is_inside = file == point.file and span.line <= point.span.line <= span.end_line
            is_clear = each.divergence.is_clear and (is_own or span.line == span.end_line)
            if is_own or (is_inside and (each.is_proven or is_clear)):
                is_sure &= each.divergence.kind is Kind.VALUE
                return Located(each.divergence, each.is_proven or is_clear or is_sure, graft, moved)
            if each.is_proven and file == point.file and point.span.holds(span):
                return Located(each.divergence, True, graft, moved)
        own, line = place_of(found.logs[1], repair.event), first_line_changed(edit)
        if own.span.end_line > own.span.line:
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

"""Trying the common slips in turn, where the values have led to no edit that works.

One edit under which the port prints all that the original does is strong evidence of the place,
and often moves it by a line. But an edit can also make up for an earlier fault. So a place that
only an edit has found is proven only if what it reads agrees, and luck is ruled out.
"""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import chain
from time import monotonic

from harness.compare.align.chains import READS
from harness.compare.align.inflow import STEP_REACH, agreement_in, has_wrong_digits, is_fed_alike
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
from harness.compare.languages.points import LITERAL, Line, Span
from harness.compare.mend.repair import COMMON, LESS_COMMON, RARE, Repair
from harness.compare.mend.repairs import repairs_for
from harness.compare.mend.slips.ranking import Ranking
from harness.compare.mend.texts import first_line_changed, replaced_by, text_of
from harness.compare.observe.watched import is_installed
from harness.compare.prove.located import Located
from harness.compare.prove.luck import evidence_in
from harness.compare.prove.scale import Scale
from harness.compare.prove.screening.edit_queue import EditQueue

# The search takes as long as so many watched runs of the port, within these bounds.
_RUNS, _LEAST_SECONDS, _MOST_SECONDS = 30, 20.0, 40.0
_RUNS_AT_A_PLACE, _MOST_RIVALS = 10, 5
# Unless an edit is sure, so many are run in all before it is taken.
_RIVALS_SOUGHT, _RIVALS_IN_A_LIBRARY = 100, 700
# Past the digits that so many edits could match by luck. An edit with a sign for it needs none.
_SPARE_DIGITS, _FAVOURED = 0.5, 0.5
# Where only a small number or two are wrong, some unlikely edit is bound to fit.
_ANY_EDIT_FITS = 0.7
_FEW_RUNS = 4
_WHOLE = re.compile(r"(?<![\w.])\d+(?![\w.])")
_PLACES_TRIED, _OWN_EDITS_TRIED = 3, 3


class Repairs:
    def __init__(self, scale: Scale) -> None:
        self._scale, self._wrong = scale, scale.wrong_in(scale.plain)
        self._found = scale.aligned
        self._languages = [language_named(n.side.program.language) for n in scale.plain.sides]
        self._spelling = self._languages[1].spelling
        self._aligned_under = cache(self._alignment_under)

    def at(self, place: Located) -> list[PortEdit]:
        """For one place among several."""
        suspects, lines = [place.divergence], place.divergence.places[1].lines
        swaps = next(Ranking(self._found, self._languages, suspects, set()).waves())
        others = repairs_for(self._found, suspects, (set(), set()), self._spelling, True)
        # An edit on another line that mends it would show the place to be wrong.
        repairs = [n for n in (*swaps, *others) if n.line in lines]
        repairs.sort(key=lambda each: each.cost)
        return [each.edit for each in repairs[:_RUNS_AT_A_PLACE] if each.cost <= RARE]

    def mending_all(self, places: Sequence[Located], is_blind: bool) -> list[Located]:
        """The places of edits that each do, the likeliest first. Each edit is its place's graft.

        Unless `is_blind`, only the places' own edits and the likeliest others are tried.
        """
        plain, first = self._scale.plain, next(iter(self._wrong.values()))
        seeds = events_printing(self._found, (first.ours, first.theirs))
        feeding, proven = slice_from(self._found, seeds, True), [n for n in places if n.is_proven]
        suspects = [each.divergence for each in proven or places]
        ranking = Ranking(self._found, self._languages, suspects, feeding[1])
        others = repairs_for(self._found, suspects, feeding, self._spelling, bool(proven))
        waves = ranking.waves()
        likeliest = [*_own_repairs(places), *next(waves), *others]
        if not is_blind:
            likeliest, waves = [each for each in likeliest if each.cost <= LESS_COMMON], iter(())
        seconds = min(_MOST_SECONDS, max(_LEAST_SECONDS, _RUNS * plain.runs[1].seconds))
        queue, end = EditQueue(self._scale), monotonic() + seconds / (1 + 2 * bool(proven))
        working, digits = dict[Line, Located](), evidence_in(self._wrong.values()).total
        costs: dict[Line, float] = {}
        for passing in queue.rounds(chain([likeliest], waves), end):
            is_past_luck = digits - math.log10(queue.count) > _SPARE_DIGITS
            for repair in passing:
                known = working.get(line := repair.line)
                if len(working) >= _MOST_RIVALS or (
                    known and (known.is_proven or len(passing) > 1)
                ):
                    continue
                if digits < _ANY_EDIT_FITS and repair.cost > RARE:
                    continue
                # A run beside other edits only screens it. One that ran alone is not run again.
                if self._scale.is_mended(plain.with_grafts([(Graft(1, edit=repair.edit), ())])):
                    place = self._place_of(ranking.timed(repair), places, is_past_luck)
                    working[line] = place if place.is_proven or not known else known
                    costs.setdefault(line, repair.cost)
            # Among the thousands of tokens in a library, an unlikely one may make up for the fault.
            sure = (n for n in working if costs[n] <= COMMON or not is_installed(n[0]))
            if any(working[each].is_proven for each in sure) or len(working) >= _MOST_RIVALS:
                break
            is_large = any(is_installed(file) for file, _ in working)
            if working and queue.count > (_RIVALS_IN_A_LIBRARY if is_large else _RIVALS_SOUGHT):
                break
        return self._truest([working[each] for each in sorted(costs, key=costs.__getitem__)])

    def _truest(self, rivals: Sequence[Located]) -> list[Located]:
        """An edit that makes up for a fault leaves wrong values between the two."""
        if len(rivals) < 2:
            return list(rivals)
        edits = [each.graft.edit for each in rivals if each.graft]
        scores = [agreement_in(found) if (found := self._aligned_under(n)) else 0 for n in edits]
        best = [each for each, score in zip(rivals, scores, strict=True) if score == max(scores)]
        first, *others = sorted(best, key=lambda each: not each.is_proven)
        if others and first.divergence.kind is Kind.EDITED and first.graft and first.graft.edit:
            first = replace(
                first, is_proven=first.is_proven and not is_installed(first.graft.edit.file)
            )
        return [first, *(replace(each, is_proven=False) for each in others)]

    def _alignment_under(self, edit: PortEdit) -> Alignment | None:
        again = self._scale.plain.watched_under(edit)
        return Alignment(again.logs, self._scale.tolerance) if again.comparison else None

    def _leaves_nothing(self, edit: PortEdit) -> bool:
        """An edit that only shuts a fault out of the outputs leaves wrong numbers, or NaN."""
        if not (again := self._aligned_under(edit)):
            return True
        had_nan, has_nan = (
            any(value != value for log in each.logs for value in log.values)
            for each in (self._found, again)
        )
        return not has_wrong_digits(again) and has_nan <= had_nan

    def _place_of(self, repair: Repair, places: Sequence[Located], is_past_luck: bool) -> Located:
        found, graft, moved = self._found, Graft(1, edit=repair.edit), list(self._wrong.values())
        if repair.place:
            return Located(repair.place, True, graft, moved)
        edit, point = repair.edit, found.logs[1].point(repair.event)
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
        is_sure = is_sure and is_watched and not _drops_a_shared_constant(found, edit)
        is_sure = is_sure and self._leaves_nothing(edit)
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


def _drops_a_shared_constant(found: Alignment, edit: PortEdit) -> bool:
    """To put 901 for the original's own 900 makes up for a count that is short elsewhere."""
    log = found.logs[0]
    literals = (runs[0] for p, runs in log.events.items() if log.points[p].kind == LITERAL)
    written = {log.values[each] for each in literals if type(log.values[each]) in (int, float)}
    old, new = (Counter(map(float, _WHOLE.findall(n))) for n in (replaced_by(edit), edit.text))
    lost, won = old - new, new - old
    return any(each > 2 and each in written for each in lost) and bool(won.keys() - written)


def _own_repairs(places: Sequence[Located]) -> Iterator[Repair]:
    for place in places[:_PLACES_TRIED]:
        own = place.divergence
        event = own.pieces[1] if own.pieces else int(own.time)
        yield from (Repair(0, each, event) for each in place.edits[:_OWN_EDITS_TRIED])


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

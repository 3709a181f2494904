"""The place of an edit that mends every output, and whether the edit proves it.

Such an edit is strong evidence, and often moves the place by a line. But it can also make up for
an earlier fault. So a place that only an edit has found is proven only if what it reads agrees,
and luck is ruled out.
"""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import partial

from harness.compare.align.chains import READS
from harness.compare.align.changes import clears_a_line, first_change, rights_a_number
from harness.compare.align.inflow import (
    STEP_REACH,
    agreement_in,
    differs_before,
    has_wrong_digits,
    is_fed_alike,
    steps_on,
)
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
from harness.compare.languages.points import Line, Span
from harness.compare.mend.repair import COMMON, LESS_COMMON, RARE, Repair
from harness.compare.mend.slips.tokens import is_of_a_telling_number
from harness.compare.mend.texts import (
    is_dropped_by,
    keeps_its_lines,
    names_its_line,
    replaced_by,
)
from harness.compare.observe.flow import latest
from harness.compare.observe.values import leaves_of
from harness.compare.prove.detours import Detours, drops_a_shared_constant, rearranges
from harness.compare.prove.located import Located
from harness.compare.prove.scale import Scale

# An edit with a sign for it needs no digits to rule out luck.
_FAVOURED, _FEW_RUNS = 0.5, 4


class Luck(IntEnum):
    """Whether an edit may have mended the outputs by chance."""

    POSSIBLE = 0
    UNLIKELY = 1
    """From here on, it may read numbers for which the original has nothing to compare."""
    RULED_OUT = 2


class EditedPlaces:
    def __init__(self, scale: Scale, places: Sequence[Located]) -> None:
        """`places` are those that grafts have found."""
        self._scale, self._places, self._found = scale, places, scale.aligned
        self._wrong = scale.wrong_in(scale.plain)
        self._aligned_under = scale.aligned_under
        self.detours = Detours(scale)

    def timed(self, repair: Repair) -> Repair:
        """With the run of its expression that first changes a step."""
        changed = None if repair.place else self._first_change_by(repair.edit)
        log = self._found.logs[1]
        event = changed and latest(log.events[log.at[repair.event]], changed + 1)
        return repair._replace(event=event or repair.event)

    def _first_change_by(self, edit: PortEdit) -> int | None:
        again = self._aligned_under(edit)
        return first_change(self._found.logs[1], again.logs[1]) if again else None

    def is_borne_out(self, repair: Repair) -> bool:
        """Whether its line itself speaks for it: by its words, its steps, or a clear place."""
        clear = (n.divergence for n in self._places if n.is_proven or n.divergence.is_clear)
        is_at_one = any(repair.line in each.places[1].lines for each in clear)
        is_watched = self._found.logs[1].point(repair.event).stands_on(repair.line)
        return (is_watched and repair.likeness > 0) or is_at_one or self.lines_up(repair)

    def rights_a_number(self, repair: Repair) -> bool:
        """Whether its line, or the first step that it changes, gets the original's numbers."""
        if not (again := self._aligned_under(repair.edit)):
            return False
        is_cleared = keeps_its_lines(repair.edit) and clears_a_line(self._found, again, repair.line)
        return is_cleared or rights_a_number(self._found, again)

    def _is_cleared(self, repair: Repair) -> bool:
        """Whether its line reads what it did, and now has only numbers that the original has."""
        edit, again = repair.edit, self._aligned_under(repair.edit)
        reads = (n for n in self._found.logs[1].points if n.kind in READS and n.file == edit.file)
        if rearranges(edit) or any(is_dropped_by(edit, each) for each in reads):
            return False
        return bool(
            again and keeps_its_lines(edit) and clears_a_line(self._found, again, repair.line)
        )

    def lines_up(self, repair: Repair) -> bool:
        """Whether the line's own steps did not agree, and now do, run for run."""
        if all(steps_on(self._found, repair.line)) or self._follows_a_graft(repair):
            return False
        return self._agrees_under(repair.edit, repair.line)

    def _is_plain(self, repair: Repair, is_past_luck: bool) -> bool:
        """An edit that only shuts a fault out of the outputs leaves wrong numbers, or NaN.

        A published port has harmless wrong numbers too. They are excused, as is an output of few
        digits, if the edit makes its line read or run as the original's does.
        """
        if not (again := self._aligned_under(repair.edit)):
            return is_past_luck
        had_nan, has_nan = (
            any(value != value for log in each.logs for value in log.values)
            for each in (self._found, again)
        )
        # A line whose steps are a few decisions agrees under any lucky edit.
        is_likely = is_past_luck or repair.likeness > 0 or repair.cost <= COMMON
        is_alike = repair.restores or (is_likely and self.lines_up(repair))
        is_alike = is_alike or (is_past_luck and self._is_cleared(repair))
        return has_nan <= had_nan and (is_alike or (is_past_luck and not has_wrong_digits(again)))

    def _reads_alike(self, repair: Repair, luck: Luck) -> bool:
        edit, log = repair.edit, self._found.logs[1]
        # A constant takes nothing in.
        is_telling = repair.likeness and is_of_a_telling_number(replaced_by(edit), edit.text)
        if luck is Luck.RULED_OUT and is_telling:
            return True
        # With the original's words or numbers, it has its inputs too, however they were paired.
        is_restored = luck is Luck.RULED_OUT and (repair.likeness > 1 or self._is_cleared(repair))

        def is_mended(step: int) -> bool:
            line = log.point(step).file, log.point(step).span.line
            return is_restored or (keeps_its_lines(edit) and self._agrees_under(edit, line))

        if drops_a_shared_constant(self._found, edit):
            return False
        if log.point(repair.event).stands_on(repair.line):
            is_dropped = partial(is_dropped_by, edit)
            return is_fed_alike(
                self._found, repair.event, is_dropped, luck > Luck.POSSIBLE, is_mended
            )
        # What an unwatched line reads is unknown, so all must agree up to its first effect.
        is_likely = luck is Luck.RULED_OUT and (repair.likeness or repair.cost <= RARE)
        changed = self._first_change_by(edit) if is_likely else None
        return changed is not None and not differs_before(self._found, changed)

    def _agrees_under(self, edit: PortEdit, line: Line) -> bool:
        again = self._aligned_under(edit)
        steps = steps_on(again, line) if again else []
        return bool(steps) and all(steps)

    def _follows_a_graft(self, repair: Repair) -> bool:
        """Whether a graft on another line has mended all, at an earlier time."""
        return any(each.divergence.time < repair.event for each in self._mending_elsewhere(repair))

    def is_a_way_round(self, repair: Repair) -> bool:
        """Whether it only avoids a clear place: it is later, or a detour, or makes less agree."""
        clear = [each for each in self._mending_elsewhere(repair) if each.divergence.is_clear]
        is_later = any(each.divergence.time < repair.event for each in clear)
        if not clear or is_later or self.detours.includes(repair):
            return bool(clear)
        again = self._aligned_under(repair.edit)
        return bool(again and agreement_in(again) < agreement_in(self._found))

    def _mending_elsewhere(self, repair: Repair) -> Iterator[Located]:
        others = (n for n in self._places if repair.line not in n.divergence.places[1].lines)
        for place in (each for each in others if len(each.reach) == len(self._wrong)):
            edit = place.graft and place.graft.edit
            if not (edit and self.detours.leaves_a_name_unused(edit)):
                yield place

    def of(self, repair: Repair, luck: Luck) -> Located:
        places = self._places
        found, graft, moved = self._found, Graft(1, edit=repair.edit), list(self._wrong.values())
        if repair.place:
            is_no_luck = luck > Luck.POSSIBLE or repair.cost <= COMMON
            return Located(repair.place, is_no_luck, graft, moved)
        edit, point, line = repair.edit, found.logs[1].point(repair.event), repair.line[1]
        # Another count can fit a few runs by chance, however many digits follow from it.
        log = found.logs[1]
        items = leaves_of(log.values[repair.event])
        is_a_count = point.kind in READS and not any(type(n) is float and n % 1 for n in items)
        is_often = len(log.events[log.at[repair.event]]) > _FEW_RUNS
        may_be_late = not repair.likeness and self._follows_a_graft(repair)
        is_exact = luck is Luck.RULED_OUT and not may_be_late
        is_past_luck = luck > Luck.POSSIBLE and (is_often or not is_a_count)
        is_favoured = is_exact or is_past_luck or repair.cost <= _FAVOURED
        is_watched, is_a_detour = point.stands_on(repair.line), self.detours.includes(repair)
        is_sure = (
            names_its_line(edit)
            and not is_a_detour
            and self._reads_alike(repair, Luck.POSSIBLE if may_be_late else luck)
            and self._is_plain(repair, is_favoured)
        )
        # A graft shows that this line matters, but many edits of it may fit a few digits.
        is_no_luck = is_favoured or repair.likeness > 0 or repair.bites
        is_fed = not is_watched or self._reads_alike(repair, max(luck, Luck.UNLIKELY))
        by_graft = [each for each in places if each.is_proven and not each.divergence.needs_a_fix]
        fitting = places if is_no_luck else by_graft * (repair.cost <= LESS_COMMON)
        for each in () if is_a_detour else fitting:
            (file, span, *_), is_own = each.divergence.places[1], repair.edit in each.edits
            is_inside = file == edit.file and span.line <= line <= span.end_line
            is_clear = each.divergence.is_clear and (is_own or span.line == span.end_line)
            is_trusted = is_fed or not each.divergence.needs_a_fix
            if is_own or (is_inside and (each.is_proven or is_clear)):
                is_sure &= each.divergence.kind is Kind.VALUE
                is_sure |= is_trusted and (each.is_proven or is_clear)
                return Located(each.divergence, is_sure, graft, moved)
            if each.is_proven and is_watched and file == point.file and point.span.holds(span):
                return Located(each.divergence, is_trusted, graft, moved)
        own = place_of(found.logs[1], repair.event)
        if not is_watched:
            own = Place(
                edit.file,
                edit.span if edit.span.end_line == line else Span(line, 0, line, LINE_END),
            )
        elif own.span.end_line > own.span.line:
            column = own.span.column * (line == own.span.line)
            own = own._replace(span=Span(line, column, line, LINE_END))
        pair = nearest_step(found, repair.event, places), own
        place = Divergence(Kind.EDITED, pair, [graft], is_sure, repair.event)
        return Located(place, is_sure, graft, moved)


def nearest_step(found: Alignment, event: int, places: Sequence[Located]) -> Place:
    """The original's partner of the step that it is in, or else of the next that differs."""
    ours, log = found.logs
    later = range(event, min(len(log.at), event + STEP_REACH))
    marks = [(n, mark) for n in later if (mark := found.mark(1, n)) and mark.partner is not None]
    around = [mark for n, mark in marks if log.point(n).span.holds(log.point(event).span)]
    for mark in (*around, *(each for _, each in marks if each.status == DIFFERS)):
        assert mark.partner is not None
        return place_of(ours, next(iter(ours.flow.operands(mark.partner)), mark.partner))
    return places[0].divergence.places[0] if places else place_of(ours, len(ours.at) - 1)

"""The place of an edit that mends every output, and whether the edit proves it.

Such an edit is strong evidence, and often moves the place by a line. But it can also make up for
an earlier fault. So a place that only an edit has found is proven only if what it reads agrees,
and luck is ruled out.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial

from harness.compare.align.chains import READS
from harness.compare.align.inflow import (
    STEP_REACH,
    agreement_in,
    counts_alike,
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
from harness.compare.languages.points import Line, Point, Span
from harness.compare.mend.repair import COMMON, RARE, Repair
from harness.compare.mend.slips.tokens import is_a_shift, is_of_a_telling_number
from harness.compare.mend.texts import (
    keeps_its_lines,
    names_its_line,
    replaced_by,
    text_of,
)
from harness.compare.prove.detours import drops_a_shared_constant, leaves_a_name_unused
from harness.compare.prove.located import Located
from harness.compare.prove.scale import Scale

# An edit with a sign for it needs no digits to rule out luck.
_FAVOURED, _FEW_RUNS = 0.5, 4


class EditedPlaces:
    def __init__(self, scale: Scale, places: Sequence[Located]) -> None:
        """`places` are those that grafts have found."""
        self._scale, self._places, self._found = scale, places, scale.aligned
        self._wrong = scale.wrong_in(scale.plain)
        self._aligned_under = scale.aligned_under
        self._leaves_a_name_unused = cache(partial(leaves_a_name_unused, self._found))

    def truest(self, rivals: Sequence[tuple[Repair, Located]]) -> list[Located]:
        """An edit that makes up for a fault leaves wrong values between the two."""
        rivals = [each for each in rivals if not self.is_a_detour(each[0])] or rivals
        if len(rivals) < 2:
            return [place for _, place in rivals]
        runs = (self._aligned_under(repair.edit) for repair, _ in rivals)
        scores = [agreement_in(each) if each else 0 for each in runs]
        best = [each for each, score in zip(rivals, scores, strict=True) if score == max(scores)]
        (repair, first), *others = sorted(best, key=lambda each: not each[1].is_proven)
        # Where edits on many lines work, it takes little to work.
        is_one_of_many = bool(others) or len(rivals) > 2
        if is_one_of_many and first.divergence.kind is Kind.EDITED and not self._lines_up(repair):
            first = replace(first, is_proven=False)
        return [first, *(replace(place, is_proven=False) for _, place in others)]

    def is_a_detour(self, repair: Repair) -> bool:
        leaves_one = not repair.likeness and self._leaves_a_name_unused(repair.edit)
        return leaves_one or self._may_shift_back(repair)

    def _lines_up(self, repair: Repair) -> bool:
        """Whether the line's own steps did not agree, and now do, run for run."""
        if all(steps_on(self._found, repair.line)) or self.follows_a_graft(repair):
            return False
        return self._agrees_under(repair.edit, repair.line)

    def spoils_its_line(self, repair: Repair) -> bool:
        """Whether the line's own steps agreed, run for run, and now do not."""
        before = steps_on(self._found, repair.line)
        again = before and all(before) and self._aligned_under(repair.edit)
        after = steps_on(again, repair.line) if again else []
        return not all(after) and sum(after) < len(before)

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
        is_alike = repair.restores or (is_likely and self._lines_up(repair))
        return has_nan <= had_nan and (is_alike or (is_past_luck and not has_wrong_digits(again)))

    def _reads_alike(self, repair: Repair, has_no_rival: bool) -> bool:
        edit, log = repair.edit, self._found.logs[1]
        # A constant takes nothing in.
        if (
            has_no_rival
            and repair.likeness
            and is_of_a_telling_number(replaced_by(edit), edit.text)
        ):
            return True

        def is_dropped(read: Point) -> bool:
            return edit.span.holds(read.span) and text_of(read) not in edit.text

        def is_mended(step: int) -> bool:
            line = log.point(step).file, log.point(step).span.line
            return keeps_its_lines(edit) and self._agrees_under(edit, line)

        # Of a line that is not watched, nothing is known to have agreed.
        return (
            log.point(repair.event).stands_on(repair.line)
            and not drops_a_shared_constant(self._found, edit)
            and is_fed_alike(self._found, repair.event, is_dropped, has_no_rival, is_mended)
        )

    def _agrees_under(self, edit: PortEdit, line: Line) -> bool:
        again = self._aligned_under(edit)
        steps = steps_on(again, line) if again else []
        return bool(steps) and all(steps)

    def _may_shift_back(self, repair: Repair) -> bool:
        """One more or less in a count that is off here only undoes a fault where it was made."""
        if not is_a_shift(replaced_by(repair.edit), repair.edit.text):
            return False
        again = self._aligned_under(repair.edit)
        return not (again and counts_alike(again, repair.line, repair.edit.text))

    def follows_a_graft(self, repair: Repair) -> bool:
        """Whether a graft on another line has mended all, at an earlier time."""
        return any(each.divergence.time < repair.event for each in self._mending_elsewhere(repair))

    def is_a_way_round(self, repair: Repair) -> bool:
        """Whether it only avoids a clear place: it is unlikely, later, or makes less agree."""
        clear = [each for each in self._mending_elsewhere(repair) if each.divergence.is_clear]
        if (
            not clear
            or repair.cost > RARE
            or any(each.divergence.time < repair.event for each in clear)
        ):
            return bool(clear)
        again = self._aligned_under(repair.edit)
        return bool(again and agreement_in(again) < agreement_in(self._found))

    def _rivals_a_graft(self, repair: Repair) -> bool:
        """An unlikely edit can turn a value round, so that it suits a wrong use further on."""
        is_unlikely = repair.cost > RARE and not repair.likeness
        return is_unlikely and any(n.divergence.is_clear for n in self._mending_elsewhere(repair))

    def _mending_elsewhere(self, repair: Repair) -> Iterator[Located]:
        others = (n for n in self._places if repair.line not in n.divergence.places[1].lines)
        for place in (each for each in others if len(each.reach) == len(self._wrong)):
            edit = place.graft and place.graft.edit
            if not (edit and self._leaves_a_name_unused(edit)):
                yield place

    def of(self, repair: Repair, is_past_luck: bool, has_no_rival: bool = False) -> Located:
        """With no rival, it may read numbers for which the original has nothing to compare."""
        places = self._places
        found, graft, moved = self._found, Graft(1, edit=repair.edit), list(self._wrong.values())
        if repair.place:
            return Located(repair.place, True, graft, moved)
        edit, point, line = repair.edit, found.logs[1].point(repair.event), repair.line[1]
        # Another count can fit a few runs by chance, however many digits follow from it.
        log = found.logs[1]
        is_a_count = type(log.values[repair.event]) in (int, list) and point.kind in READS
        is_often = len(log.events[log.at[repair.event]]) > _FEW_RUNS
        is_favoured = (
            is_past_luck and (has_no_rival or is_often or not is_a_count)
        ) or repair.cost <= _FAVOURED
        is_watched, is_a_detour = point.stands_on(repair.line), self.is_a_detour(repair)
        is_sure = (
            names_its_line(edit)
            and not (is_a_detour or self._rivals_a_graft(repair))
            and self._reads_alike(repair, has_no_rival)
            and self._is_plain(repair, is_favoured)
        )
        # A graft shows that this line matters, but many edits of it may fit a few digits.
        is_no_luck = is_favoured or repair.likeness > 0
        for each in places if is_no_luck and not is_a_detour else ():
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

"""All the edits to try at one place, the smallest first."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import islice

from harness.compare.align.matching import AGREES, Alignment
from harness.compare.align.places import Divergence, Kind, PortEdit
from harness.compare.languages import points as kinds
from harness.compare.languages.points import Span
from harness.compare.languages.spelling import Spelling
from harness.compare.mend.one_token import OneToken
from harness.compare.mend.port_edits import edits_for, statements_for
from harness.compare.mend.texts import line_of, replaced_by, text_of

_MOST_OF_A_SORT, _RUNS_SCREENED = 4, 30


def candidates_for(found: Alignment, place: Divergence, spelling: Spelling) -> list[PortEdit]:
    if place.kind is Kind.LONE:
        return list(islice(_for_a_lone_step(found, place, spelling), _MOST_OF_A_SORT))
    file, span = place.places[1][:2]
    if place.kind is Kind.SHARED:
        return list(_copying(found, file, span, spelling))
    written = edits_for(found, place, spelling)
    small = islice(_screened(found, place, spelling), _MOST_OF_A_SORT)
    # What the original says comes first, unless one token says the same.
    return list(dict.fromkeys([*sorted(written, key=_size)[:1], *small, *written]))


def _size(edit: PortEdit) -> int:
    old = replaced_by(edit)
    same = sum(each.size for each in SequenceMatcher(None, old, edit.text).get_matching_blocks())
    return len(old) + len(edit.text) - 2 * same


def _screened(found: Alignment, place: Divergence, spelling: Spelling) -> Iterator[PortEdit]:
    """One-token edits under which the step gives the original's value, and kept those before."""
    log, step = found.logs[1], int(place.time)
    mark, tokens = found.mark(1, step), OneToken(found.logs, spelling)
    if not (mark and (tops := log.flow.operands(step))) or mark.match.is_inverted:
        return
    earlier = [n for n in log.events[log.at[step]] if n < step and found.status(1, n) == AGREES]
    kept = [each for n in earlier[-_RUNS_SCREENED:] for each in log.flow.operands(n)]
    span = place.places[1].span
    for event in sorted(tokens.tree(tops[0]), key=lambda n: not span.holds(log.point(n).span)):
        for change in tokens.changes(event):
            if found.agree(mark.values[0], tokens.under(change, tops[0])) and all(
                found.agree(log.values[n], tokens.under(change, n)) for n in kept
            ):
                yield tokens.edit(change)


def _for_a_lone_step(found: Alignment, place: Divergence, spelling: Spelling) -> Iterator[PortEdit]:
    """It is taken out of the port, or written into it."""
    file, span, _, is_missing = place.places[1]
    if not is_missing:
        line = line_of(file, span.line).encode()
        if span.line == span.end_line and not (line[: span.column] + line[span.end_column :]).strip(
            b" \t;\r"
        ):
            yield PortEdit(file, Span(span.line, 0, span.line + 1, 0), "")
        return
    for text in statements_for(found, place, spelling):
        for number in range(span.line + 1, max(span.line + 1, span.end_line) + 1):
            lines = [line_of(file, each) for each in (number - 1, number)]
            indent = max((each[: len(each) - len(each.lstrip())] for each in lines), key=len)
            end = "\r\n" if lines[0].endswith("\r") else "\n"
            yield PortEdit(file, Span(number, 0, number, 0), indent.strip("\r") + text + end)


def _copying(found: Alignment, file: str, span: Span, spelling: Spelling) -> Iterator[PortEdit]:
    points = found.logs[1].points
    steps = (n for n in points if (n.file, n.span) == (file, span) and n.kind in kinds.STEPS)
    for value in (points[each] for step in steps for each in step.operands):
        for form in spelling.forms.get(("copy", 1), ()):
            yield PortEdit(file, value.span, form.format(text_of(value)))

"""A pair's findings as plain values, for a page to lay out."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from harness.compare.observe.values import shown
from harness.compare.outputs.comparison import worst_first
from harness.compare.prove.explanation import Explanation
from harness.compare.prove.located import Located
from harness.compare.prove.sources import Excerpt
from harness.compare.prove.surroundings import LINES_AROUND, Beside
from harness.compare.report.claims import side_names
from harness.compare.report.differences import omission_blocks, row_of, table_of
from harness.compare.report.excerpts import label_of
from harness.compare.report.fixes import fix_blocks
from harness.compare.report.passages import cause_passages, heading_of
from harness.compare.report.places import (
    account_of,
    names_in_order,
    place_heading,
    shown_places,
    watching_blocks,
)
from harness.core.figures import Sheet
from harness.render.blocks import Paragraph, Passage

_FIRST_ROWS, _MOST_ROWS, _WIDEST, _DIGITS = 12, 5000, 160, 6
# The plot's scale runs over the powers of ten from this one up to 1. Below it lies "equal".
LEAST_POWER = -17


class Line(NamedTuple):
    number: int
    before: str
    piece: str
    after: str
    values: str
    is_the_place: bool


class Source(NamedTuple):
    label: str
    lines: Sequence[Line]


class PlaceView(NamedTuple):
    heading: Passage
    sources: Sequence[Source]
    account: Passage


@dataclass(frozen=True)
class PairView:
    sides: Sequence[str]
    heading: Paragraph
    opening: Sequence[Passage]
    """The worst difference and the fix."""
    places: Sequence[PlaceView]
    proof: Passage
    heights: Sequence[tuple[float, float]]
    """Of the gap along the run. Both go from 0 to 1."""
    step: float
    causes: Sequence[Passage]
    is_python_the_port: bool
    values: Sheet
    more_values: Sheet
    unlisted: int
    omissions: Passage


def view_of(found: Explanation) -> PairView:
    differences, places = list(found.comparison.differences.values()), shown_places(found)
    rows = list(islice(_rows(found), _MOST_ROWS))
    header = ("", "", *side_names(found), "gap")
    shapes = sum(each.index < 0 for each in differences)
    return PairView(
        [each.text for each in found.sides],
        heading_of(found),
        [table_of(found, differences, "The worst difference:", 1), list(fix_blocks(found, None))],
        [_place(found, each) for each in places],
        list(watching_blocks(found)),
        [(time, _height(gap)) for time, gap in found.places.gaps] if places else [],
        found.places.time,
        [each for each in cause_passages(found) if each],
        found.is_swapped,
        Sheet(header, rows[:_FIRST_ROWS]),
        Sheet(header, rows[_FIRST_ROWS:]),
        len(found.comparison.partners) + shapes - len(rows),
        list(omission_blocks(found)),
    )


def _height(gap: float) -> float:
    return max(0.0, 1 - math.log10(gap) / LEAST_POWER) if gap else 0.0


def _rows(found: Explanation) -> Iterator[Sequence[object]]:
    comparison = found.comparison
    yield from map(row_of, worst_first(comparison.differences.values()))
    for each in comparison.agreeing():
        yield (*row_of(each)[:-1], "equal")


def _place(found: Explanation, place: Located) -> PlaceView:
    sources = [
        Source(label_of(n), list(_lines(n, own)))
        for n, own in zip(place.excerpts, place.beside, strict=True)
    ]
    return PlaceView(
        [place_heading(place)], sources, list(account_of(place, names_in_order(found)))
    )


def _lines(excerpt: Excerpt, beside: Beside) -> Iterator[Line]:
    line, column, end_line, end_column = excerpt.span
    texts = excerpt.path.read_bytes().removeprefix(b"\xef\xbb\xbf").splitlines()
    for number in range(max(1, line - LINES_AROUND), min(len(texts), end_line + LINES_AROUND) + 1):
        text, is_there = texts[number - 1], line <= number <= end_line
        start = column * (number == line) if is_there and not excerpt.is_missing else len(text)
        end = max(start, end_column if number == end_line else len(text))
        parts = (
            text[:start][-_WIDEST:] if is_there else text[:_WIDEST],
            text[start:end][:_WIDEST],
            text[end:][:_WIDEST],
        )
        values = ", ".join(
            dict.fromkeys(f"{name} = {shown(n, _DIGITS)}" for name, n in beside.get(number, ())[:4])
        )
        before, piece, after = (each.decode(errors="replace").expandtabs(2) for each in parts)
        yield Line(number, before, piece, after, values[:_WIDEST], is_there)

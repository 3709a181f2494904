"""Lines that were paired by label, though the sides print them in another order.

That is harmless for the entries of a map. It is a difference if a line stands under another
heading, or if the order is a ranking.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise

from harness.compare.languages.formats import is_number
from harness.compare.outputs.partners import OTHER_ORDER, Mismatch, Pairing
from harness.compare.outputs.reader import Output, Record

_RANKING = re.compile(
    r"(?i)\b(top|bottom|rank\w*|best|worst|sorted|order\w*|leader\w*|(fast|slow|high|low|larg|small|near)est|standings)\b"
)
_STATISTIC = re.compile(r"(?i)(^|[ _])(n|count|mean|median|sd|std|stdev|variance|min|max|sum)$")
# Two values are always in some order. Five are by chance once in 60 times.
_LEAST_RANKED, _SURELY_RANKED = 3, 5


def check_order(
    sides: Sequence[Output], partners: Mapping[Record, Record], pairing: Pairing
) -> None:
    """`partners` is in the first side's order."""
    if all(a.first < b.first for a, b in pairwise(partners.values())):
        _check_indents(sides, partners, pairing)
        return
    pairing.is_reordered = True
    lines = {mine: other for mine, other in partners.items() if not (mine.maps or other.maps)}
    ours, theirs = _headings(sides[0]), _headings(sides[1])
    siblings: dict[Record | None, list[Record]] = defaultdict(list)
    for mine, other in lines.items():
        above, their_above = ours[mine.first], theirs[other.first]
        if above and their_above and above in lines and lines[above] != their_above:
            headings = (
                _text(side, each) for side, each in zip(sides, (above, their_above), strict=True)
            )
            pairing.add_mismatch(
                other.first, Mismatch(mine, [f"under {each}" for each in headings])
            )
        elif mine.start < mine.end:
            siblings[above].append(mine)
    for above, group in siblings.items():
        for stretch in _stretches(group, lines):
            both = stretch, sorted(stretch, key=lambda record: lines[record].first)
            _check_ranking(sides, above, both, lines, pairing)


def _check_indents(
    sides: Sequence[Output], partners: Mapping[Record, Record], pairing: Pairing
) -> None:
    """Where both sides indent under a heading, a line cannot have left it on one side only."""
    margins: list[int] = []
    is_entered = False
    for both in (each for each in partners.items() if each[0].is_named and not each[0].maps):
        indents = [_indent(side, each) for side, each in zip(sides, both, strict=True)]
        inside = [own > margin for own, margin in zip(indents, margins, strict=False)]
        if not both[0].values:
            margins, is_entered = indents, False
        elif inside and all(inside):
            is_entered = True
        elif any(inside) and is_entered:
            texts = ("under the heading" if each else "beside the heading" for each in inside)
            pairing.add_mismatch(both[1].first, Mismatch(both[0], list(texts)))
        else:
            margins = []


def _indent(output: Output, record: Record) -> int:
    line = output.lines[record.file][record.line - 1].expandtabs(2)
    return (len(line) - len(line.lstrip())) // 2


def _headings(output: Output) -> dict[int, Record | None]:
    """By each record's first token, the nearest one above that is less indented or heads it."""
    counts, found = Counter(record.key for record in output.records), {}
    open_ones: list[tuple[tuple[int, int], Record]] = []
    for record in output.records:
        is_bare = record.start == record.end
        rank = 0 if is_bare and record.is_named else 1 if is_bare or counts[record.key] > 1 else 2
        level = (_indent(output, record), rank)
        while open_ones and open_ones[-1][0] >= level:
            open_ones.pop()
        found[record.first] = open_ones[-1][1] if open_ones else None
        open_ones.append((level, record))
    return found


def _stretches(group: Sequence[Record], partners: Mapping[Record, Record]) -> list[list[Record]]:
    """Lines of like width that follow one another. A total above or below a list stays out."""
    found: list[list[Record]] = []
    for record in group:
        last = found[-1][-1] if found else None
        if last and last.end == record.first and last.end - last.start == record.end - record.start:
            found[-1].append(record)
        else:
            found.append([record])
    return [s for s in found if any(partners[a].first > partners[b].first for a, b in pairwise(s))]


def _check_ranking(
    sides: Sequence[Output],
    above: Record | None,
    orders: Sequence[Sequence[Record]],
    partners: Mapping[Record, Record],
    pairing: Pairing,
) -> None:
    moved = [place for place, (a, b) in enumerate(zip(*orders, strict=True)) if a != b]
    before = sides[0].record_of(max(0, orders[0][moved[0]].first - 1))
    is_ranking = any(each and _RANKING.search(each.name) for each in (above, before))
    may_be_ranking = False
    # The lines that keep their place at either end may be others, such as a count.
    for span in (
        slice(None),
        slice(moved[0], moved[-1] + 1),
        slice(max(0, moved[0] - 1), moved[-1] + 2),
    ):
        mine, other = orders[0][span], [partners[each] for each in orders[1][span]]
        ways = [_direction(sides[0], mine), _direction(sides[1], other)]
        is_summary = len({m[2] for each in mine if (m := _STATISTIC.search(each.name))}) > 1
        if len(mine) >= _LEAST_RANKED and any(ways) and not is_summary:
            # A map that is sorted by name may have rising values too.
            is_by_name = any(_is_sorted([each.name for each in side]) for side in (mine, other))
            is_ranking |= (
                all(ways) or min(ways) < 0 or (len(mine) >= _SURELY_RANKED and not is_by_name)
            )
            may_be_ranking |= not is_by_name
    first = orders[0][moved[0]]
    if is_ranking:
        names = (", ".join(each.name for each in order[moved[0] :][:6]) for order in orders)
        place = min(partners[each].first for each in orders[0])
        pairing.add_mismatch(place, Mismatch(above or first, [f"in the order {n}" for n in names]))
    elif may_be_ranking:
        pairing.lone.append((0, first, range(0), OTHER_ORDER))


def _direction(output: Output, records: Sequence[Record]) -> int:
    """-1 if some column falls from line to line, 1 if one rises, and else 0."""
    found = 0
    for column in zip(*(output.tokens[each.start : each.end] for each in records), strict=False):
        if all(map(is_number, column)) and len(set(values := list(map(float, column)))) > 1:
            if _is_sorted(values[::-1]):
                return -1
            found |= _is_sorted(values)
    return found


def _is_sorted(values: Sequence[float] | Sequence[str]) -> bool:
    return list(values) == sorted(values)


def _text(output: Output, record: Record) -> str:
    return " ".join(output.tokens[record.first : record.end][:6])

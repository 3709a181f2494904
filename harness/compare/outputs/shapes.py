"""Whether paired values are also grouped alike: in the same lists, and in the same rows.

A side without brackets shows less, so it is held only to what it shows. One value to a line is a
list like any other.
"""

from collections.abc import Hashable, Sequence
from itertools import pairwise

from harness.compare.languages.formats import is_number
from harness.compare.outputs.partners import Mismatch, Pairing
from harness.compare.outputs.reader import Output, Record

_SHOWN_GROUPS = 8


def check_maps(sides: Sequence[Output], mine: Record, other: Record, pairing: Pairing) -> None:
    """An entry must have the same key, at the same depth, in the same one of a list of maps."""
    are_entries = mine.maps and other.maps and mine.key and other.key
    if are_entries and _position(mine) != _position(other) and not any(s.is_cut for s in sides):
        texts = (" ".join(each.key).replace("\0", "#") for each in (mine, other))
        pairing.add_mismatch(other.first, Mismatch(mine, [f"under {each}" for each in texts]))


def _position(entry: Record) -> Hashable:
    """Keys that are numbers are compared as values, and `max_depth` is `maxDepth`."""
    name = "" if is_number(entry.key[-1]) else entry.key[-1].replace("_", "").lower()
    return entry.maps, name, *(each for each in entry.key if each.startswith("\0"))


def check_nesting(
    sides: Sequence[Output], record: Record, spans: Sequence[range], pairing: Pairing
) -> None:
    """`spans` are the paired tokens of two records that were each printed in one piece."""
    (mine, other), depths = sides, [0, 0]
    if not (mine.opens or other.opens):
        return
    for i, j in zip(*spans, strict=True):
        starts = mine.starts_item.get(i), other.starts_item.get(j)
        if True in starts and False in starts:
            items = (
                f"{side.tokens[n]} {'begins' if own else 'is inside'} an item"
                for side, n, own in zip(sides, (i, j), starts, strict=True)
            )
            pairing.add_mismatch(j, Mismatch(record, list(items)))
            return
        if not (i in mine.opens or i in mine.closes or j in other.opens or j in other.closes):
            continue
        edges = (mine.opens[i], mine.closes[i]), (other.opens[j], other.closes[j])
        is_listed = [depth + opens > 0 for depth, (opens, _) in zip(depths, edges, strict=True)]
        is_aside = i in mine.in_parentheses or j in other.in_parentheses
        if edges[0] != edges[1] and (all(is_listed) or is_aside):
            texts = (_outline(side, span) for side, span in zip(sides, spans, strict=True))
            pairing.add_mismatch(spans[1][0], Mismatch(record, list(texts)))
            return
        depths = [depth + a - b for depth, (a, b) in zip(depths, edges, strict=True)]


def _outline(output: Output, span: range) -> str:
    def spelt(index: int) -> str:
        opener, closer = "()" if index in output.in_parentheses else "[]"
        return opener * output.opens[index] + output.tokens[index] + closer * output.closes[index]

    return ", ".join(map(spelt, span[:40]))


def check_rows(
    sides: Sequence[Output], record: Record, spans: Sequence[Sequence[int]], pairing: Pairing
) -> None:
    """`spans` are paired tokens that the sides may have spread over lines in other ways."""
    starts = [_row_starts(side, span) for side, span in zip(sides, spans, strict=True)]
    for place in sorted(starts[0] ^ starts[1]):
        side = int(place in starts[0])
        output, index = sides[side], spans[side][place]
        # There the other side begins a list, or a line, if not a row.
        if not (output.opens[index] or output.closes[index - 1] or _is_in_column(output, index)):
            sizes = (_sizes(each, len(spans[0])) for each in starts)
            pairing.add_mismatch(spans[1][place], Mismatch(record, list(sizes)))
            return


def _row_starts(output: Output, span: Sequence[int]) -> set[int]:
    """The places in `span` where one row of numbers ends and another begins."""
    return {
        place
        for place, (before, index) in enumerate(pairwise(span), 1)
        if is_number(output.tokens[before])
        and is_number(output.tokens[index])
        and (
            (output.closes[before] and output.opens[index])
            or (_is_unlabelled_line(output, index) and not _is_in_column(output, index))
        )
    }


def _is_unlabelled_line(output: Output, index: int) -> bool:
    record = output.record_of(index)
    return record.start == record.first == index


def _is_in_column(output: Output, index: int) -> bool:
    """Whether it, and the value before it, each have a line to themselves."""
    records = output.record_of(index - 1), output.record_of(index)
    return records[0] != records[1] and all(each.end - each.start == 1 for each in records)


def _sizes(starts: set[int], count: int) -> str:
    sizes = [b - a for a, b in pairwise([0, *sorted(starts), count])]
    if len(set(sizes)) == 1:
        return f"{len(sizes)} by {sizes[0]}"
    return f"rows of {', '.join(map(str, sizes[:_SHOWN_GROUPS]))}" + ", ..." * (
        len(sizes) > _SHOWN_GROUPS
    )

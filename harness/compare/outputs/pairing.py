"""Finding each printed value's partner: by label where that is safe, and else by place.

A label pairs records only if it occurs once on each side. Lines of bare words, and labels that
repeat, go by place, since their order may be the very result.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence

from harness.compare.languages.formats import is_number
from harness.compare.languages.printing import ELLIPSIS
from harness.compare.outputs.joining import join
from harness.compare.outputs.order import check_order
from harness.compare.outputs.partners import ELIDED, NO_PARTNER, Mismatch, Pairing
from harness.compare.outputs.reader import Output, Record, canonical
from harness.compare.outputs.shapes import check_maps, check_nesting, check_rows

# How far to look for the place where two sides fall into step again.
_LOOKAHEAD = 40
_NOTHING = "(nothing)"


def paired(ours: Output, theirs: Output) -> Pairing:
    pairing, sides = Pairing(), (ours, theirs)
    if _is_one_table(ours, theirs):
        pairing.ours = list(range(ours.records[0].first, len(ours.tokens)))
        pairing.theirs = list(pairing.ours)
        return pairing
    by_file: dict[str, tuple[list[Record], list[Record]]] = defaultdict(lambda: ([], []))
    for side, output in enumerate(sides):
        for record in output.records:
            by_file[record.file][side].append(record)
    for mine, other in by_file.values():
        _pair_records(sides, mine, other, pairing)
    for side, output in enumerate(sides):
        for record in output.records if output.is_cut else ():
            if ELLIPSIS in output.tokens[record.first : record.end]:
                pairing.lone.append((side, record, range(0), ELIDED))
    return pairing


def _pair_records(
    sides: tuple[Output, Output], mine: Sequence[Record], other: Sequence[Record], pairing: Pairing
) -> None:
    if len(mine) != len(other) and _is_laid_out_otherwise(sides, mine, other):
        spans = _indices(mine), _indices(other)
        pairing.ours += spans[0]
        pairing.theirs += spans[1]
        check_rows(sides, mine[0], spans, pairing)
        for i, j in zip(*spans, strict=True):
            record, twin = sides[0].record_of(i), sides[1].record_of(j)
            if (record.start, twin.start, len(record.values)) == (i, j, len(twin.values)):
                check_maps(sides, record, twin, pairing)
                check_nesting(sides, record, [record.values, twin.values], pairing)
        return
    mine, other, merged = _with_rows_merged(mine, other)
    columns: Sequence[int] = ()
    matched = _matched(mine, other, len(sides[0].tokens))
    for (a, b), (below, _) in zip(matched, [*matched[1:], (None, None)], strict=False):
        if a and b:
            if b.start == b.end and not b.is_named:
                is_header = below and below.start < below.end == below.first + len(a.key)
                columns = _permutation(a.key, b.key) if is_header else ()
            join(sides, a, b, columns, a in merged, pairing)
    check_order(sides, {a: b for a, b in matched if a and b}, pairing)
    _list_unmatched(sides, matched, pairing)


def _is_one_table(ours: Output, theirs: Output) -> bool:
    """Whether both are the same unbroken rows of unlabelled values, which pair by place."""
    rows = ours.records
    return (
        bool(rows)
        and rows == theirs.records
        and not (ours.opens or theirs.opens or ours.ignored or ours.is_cut or theirs.is_cut)
        and all(not row.key and row.first == row.start for row in rows)
        and sum(row.end - row.first for row in rows) == len(ours.tokens) - rows[0].first
    )


def _with_rows_merged(
    mine: Sequence[Record], other: Sequence[Record]
) -> tuple[list[Record], list[Record], set[Record]]:
    """Where one side spreads a label's values over more lines, each side's become one record."""
    blocks = _blocks(mine), _blocks(other)
    uneven = {key for key, own in blocks[0].items() if len(blocks[1].get(key, own)) != len(own)}
    merged = [
        {key: side[key][0]._replace(end=side[key][-1].end) for key in uneven} for side in blocks
    ]
    first, second = (
        [record for key, rows in side.items() for record in ([own[key]] if key in own else rows)]
        for side, own in zip(blocks, merged, strict=True)
    )
    return first, second, set(merged[0].values())


def _blocks(records: Sequence[Record]) -> dict[Hashable, list[Record]]:
    """Each labelled record, with the unlabelled rows below it."""
    blocks: dict[Hashable, list[Record]] = {}
    seen: Counter[Hashable] = Counter()
    rows: list[Record] = []
    for record in records:
        if record.key or not rows or rows[-1].end != record.first:
            seen[record.key] += 1
            rows = blocks[record.key, seen[record.key]] = []
        rows.append(record)
    return blocks


def _indices(records: Sequence[Record]) -> list[int]:
    return [index for record in records for index in range(record.first, record.end)]


def _is_laid_out_otherwise(sides: Sequence[Output], *records: Sequence[Record]) -> bool:
    """Whether the same words stand at the same places, and only the line breaks differ."""
    mine, other = (
        [side.tokens[i] for i in _indices(own)] for side, own in zip(sides, records, strict=True)
    )
    return len(mine) == len(other) and all(
        a == b or (is_number(a) and is_number(b)) or canonical(a) == canonical(b)
        for a, b in zip(mine, other, strict=True)
    )


def _matched(
    mine: Sequence[Record], other: Sequence[Record], end: int
) -> Sequence[tuple[Record | None, Record | None]]:
    if len(mine) == len(other) and all(a.key == b.key for a, b in zip(mine, other, strict=True)):
        return list(zip(mine, other, strict=True))
    partners: dict[Record, Record] = {}
    keys: Sequence[Callable[[Record], Hashable]] = (
        lambda record: (record.section, record.key),
        lambda record: record.key,
        lambda record: re.sub(r"[-_ ]", "", " ".join(record.key)).lower(),
    )
    for key in keys:
        taken = set(partners.values())
        first, second = _unique(mine, key), _unique(other, key)
        for name in first.keys() & second.keys():
            if first[name] not in partners and second[name] not in taken:
                partners[first[name]] = second[name]
    taken = set(partners.values())
    places = [{record: place for place, record in enumerate(side)} for side in (mine, other)]

    def may_pair(a: Record, b: Record) -> bool:
        is_level = len(mine) == len(other) and places[0][a] == places[1][b]
        is_alike = a.end - a.first == b.end - b.first and not (a.is_named or b.is_named)
        return is_level or is_alike or (not partners and a.end - a.start == b.end - b.start)

    rest = _aligned(
        [r for r in mine if r not in partners], [r for r in other if r not in taken], may_pair
    )
    both = [*partners.items(), *rest]
    return sorted(both, key=lambda pair: pair[0].first if pair[0] else end)


def _unique(records: Sequence[Record], key: Callable[[Record], Hashable]) -> dict[Hashable, Record]:
    """Of the records that their label can pair: those with values, and headings over such."""
    counts = Counter(map(key, records))
    return {
        key(record): record
        for record, following in zip(records, [*records[1:], None], strict=False)
        if record.key
        and counts[key(record)] == 1
        and (record.start < record.end or record.is_named or (following and following.is_named))
    }


def _aligned(
    mine: Sequence[Record], other: Sequence[Record], may_pair: Callable[[Record, Record], bool]
) -> Iterator[tuple[Record | None, Record | None]]:
    i = j = 0
    while i < len(mine) and j < len(other):
        a, b, surplus = mine[i], other[j], (len(mine) - i) - (len(other) - j)
        if (
            a.key != b.key
            and surplus > 0
            and _comes_soon(b, mine[i : i + min(surplus, _LOOKAHEAD) + 1])
        ):
            yield a, None
            i += 1
        elif (
            a.key != b.key
            and surplus < 0
            and _comes_soon(a, other[j : j + min(-surplus, _LOOKAHEAD) + 1])
        ):
            yield None, b
            j += 1
        else:
            yield from [(a, b)] if a.key == b.key or may_pair(a, b) else [(a, None), (None, b)]
            i, j = i + 1, j + 1
    yield from ((record, None) for record in mine[i:])
    yield from ((None, record) for record in other[j:])


def _comes_soon(record: Record, following: Sequence[Record]) -> bool:
    return any(each.key == record.key for each in following)


def _permutation(ours: Sequence[str], theirs: Sequence[str]) -> Sequence[int]:
    """For two headers with the same names in another order, where they have each of ours."""
    is_permuted = ours != theirs and len(set(ours)) == len(ours) and sorted(ours) == sorted(theirs)
    return list(map(theirs.index, ours)) if is_permuted else ()


def _list_unmatched(
    sides: Sequence[Output],
    matched: Sequence[tuple[Record | None, Record | None]],
    pairing: Pairing,
) -> None:
    """An item that one list, map or table lacks is a difference. Another line is only listed."""
    if all(a and b for a, b in matched):
        return
    both = [record for a, b in matched if a and b for record in (a, b)]
    kinds, is_cut = set(map(_kind, both)), any(side.is_cut for side in sides)
    headers = {each.key for each in both if not (each.is_named or len(each.values))}
    rows = {(each.section, len(each.values)) for each in both if each.section in headers}
    for count, (a, b) in enumerate(pair for pair in matched if not all(pair)):
        side, record = int(a is None), a or b
        assert record
        is_row = (record.section, len(record.values)) in rows and 0 <= len(record.values) + 1 - len(
            record.section
        ) <= 1
        if is_cut or not (is_row or _kind(record) in kinds):
            pairing.lone.append((side, record, range(record.first, record.end), NO_PARTNER))
            continue
        text = " ".join(sides[side].tokens[record.first : record.end][:12])
        mismatch = Mismatch(
            record, (_NOTHING, text) if side else (text, _NOTHING), is_of_length=True
        )
        pairing.add_mismatch(record.first if side else len(sides[1].tokens) + count, mismatch)


def _kind(record: Record) -> Hashable:
    """The same for the entries of one map, and for lines whose labels differ only in a count."""
    words = tuple(each for each in record.key if not (is_number(each) or each.startswith("\0")))
    return (True, words[:-1]) if record.maps else (False, words)

"""Pairing the values of two records that belong together, and noting where their lengths differ."""

from collections.abc import Sequence

from harness.compare.languages.formats import is_number
from harness.compare.languages.printing import ELLIPSIS
from harness.compare.outputs.partners import NO_PARTNER, OTHER_LABEL, Mismatch, Pairing
from harness.compare.outputs.reader import EMPTY_LIST, Output, Record, canonical
from harness.compare.outputs.shapes import check_maps, check_nesting, check_rows
from harness.render.blocks import counted


def join(
    sides: tuple[Output, Output],
    mine: Record,
    other: Record,
    columns: Sequence[int],
    is_merged: bool,
    pairing: Pairing,
) -> None:
    ours, theirs = range(mine.first, mine.end), range(other.first, other.end)
    if len(columns) == len(ours) == len(theirs):
        pairing.ours += ours
        pairing.theirs += (theirs[column] for column in columns)
        return
    check_maps(sides, mine, other, pairing)
    if mine.is_named or other.is_named or mine.key == other.key:
        labels = (
            sides[0].tokens[mine.first : mine.start],
            sides[1].tokens[other.first : other.start],
        )
        words = [[canonical(t) if not is_number(t) else "" for t in label] for label in labels]
        is_all_words = (sides[0].opens or sides[1].opens) and not (
            mine.is_named or len(mine.values) or len(other.values)
        )
        if (mine.key == other.key and not is_all_words) or words[0] != words[1]:
            ours, theirs = mine.values, other.values
        if mine.key != other.key and words[0] != words[1]:
            pairing.lone.append((1, other, range(other.first, other.start), OTHER_LABEL))
    texts = sides[0].tokens[ours.start : ours.stop], sides[1].tokens[theirs.start : theirs.stop]
    if any(ELLIPSIS in each for each in texts):
        _join_ends((ours, theirs), texts, pairing)
        return
    shared = min(len(ours), len(theirs))
    spans, is_empty = (ours[:shared], theirs[:shared]), [each == [EMPTY_LIST] for each in texts]
    if is_empty[0] == is_empty[1]:
        pairing.ours += spans[0]
        pairing.theirs += spans[1]
    counts = [0 if empty else len(each) for each, empty in zip(texts, is_empty, strict=True)]
    if counts[0] == counts[1]:
        if shared and not is_merged:
            check_nesting(sides, mine, spans, pairing)
        if shared and (is_merged or bool(sides[0].opens) != bool(sides[1].opens)):
            check_rows(sides, mine, spans, pairing)
        return
    side = int(counts[1] > counts[0])
    record, rest = (mine, other)[side], (ours, theirs)[side][shared:]
    is_listed = sides[0].closes[mine.end - 1] or sides[1].closes[other.end - 1]
    # A word or two after a line's last number is a unit, or a remark.
    is_remark = not (is_merged or any(is_empty) or is_listed) and (
        shared > 0
        and "-" not in texts[side][shared:][:1]
        and is_number(texts[side][shared - 1])
        and not any(map(is_number, texts[side][shared:]))
    )
    if is_remark:
        pairing.lone.append((side, record, rest, NO_PARTNER))
    else:
        lengths = counted(counts[0], "value"), counted(counts[1], "value")
        pairing.add_mismatch(other.first, Mismatch(mine, list(lengths), is_of_length=True))


def _join_ends(spans: Sequence[range], texts: Sequence[list[str]], pairing: Pairing) -> None:
    """Where a printer hid values, only those before and after them are sure of their places."""
    hidden = [[n for n, text in enumerate(each) if text == ELLIPSIS] for each in texts]
    count = min(map(len, texts))
    if hidden[0] == hidden[1] and len(texts[0]) == len(texts[1]):
        head, tail = count, 0
    else:
        head = min(count, *(each[0] for each in hidden if each))
        after = (len(own) - 1 - each[-1] for each, own in zip(hidden, texts, strict=True) if each)
        tail = min(count - head, *after)
    for partners, span in zip((pairing.ours, pairing.theirs), spans, strict=True):
        partners += (*span[:head], *span[len(span) - tail :])

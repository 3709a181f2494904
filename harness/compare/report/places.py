"""The places where two watched programs part: both lines side by side, with the values."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

from rich.cells import cell_len

from harness.compare.languages import language_named
from harness.compare.observe.values import is_unseen, paired_items, shown
from harness.compare.prove.explanation import Explanation
from harness.compare.prove.places import Located
from harness.compare.prove.sources import Excerpt
from harness.compare.report.claims import extent_of
from harness.render.blocks import Block, Paragraph, Passage, Verbatim, counted, joined, printable

_COLUMN, _WIDEST, _MOST_LINES = 47, 94, 4
_MINIFIED = 200
_SHOWN_IN_FULL = 5


def _names(found: Explanation) -> list[str]:
    """Of the sides, in the user's order."""
    titles = [language_named(each.language).title for each in found.sides]
    return titles if all(titles) and titles[0] != titles[1] else ["the first", "the second"]


def place_passages(found: Explanation) -> Iterator[Passage]:
    places = found.places.found
    has_visible = any(each.is_visible for each in found.comparison.differences.values())
    # Where edits reproduce every last bit, they have said all that there is to say.
    for each in places[:_SHOWN_IN_FULL] if has_visible or found.left else ():
        yield [_heading(each), _side_by_side(each), *_account(found, each)]
    if rest := places[_SHOWN_IN_FULL:]:
        yield [
            Paragraph(
                f"Also at {joined(map(_label, (each.excerpts[1] for each in rest)))}, as --json lists."
            )
        ]


def _heading(place: Located) -> Paragraph:
    if place.is_proven:
        return Paragraph(f"it moves {extent_of(place.moved)}.", "They part here:", "warn")
    return Paragraph(
        "the two differ here, but that was not proven to be the cause.", "Seen:", "warn"
    )


def _label(excerpt: Excerpt) -> str:
    name = excerpt.file.rpartition("-packages/")[2].rpartition("node_modules/")[2]
    return f"{name}:{excerpt.span.line}" + f":{excerpt.span.column + 1}" * (
        excerpt.span.column > _MINIFIED
    )


def _column(excerpt: Excerpt, width: int) -> list[str]:
    """Its name, and each of its lines with the piece underlined."""
    lines = (excerpt.before + "\0" + excerpt.text + "\0" + excerpt.after).split("\n")[:_MOST_LINES]
    found, is_inside = [_label(excerpt)], False
    for line in lines:
        parts = [
            printable(each.replace("\t", " "))
            for each in ("\0" * is_inside + line.lstrip()).split("\0")
        ]
        before, piece, after = [*parts, "", ""][:3]
        is_inside = len(parts) == 2
        room = max(8, width - 2 - len(piece))
        before = (
            before
            if len(before) + len(after) <= room or len(before) <= room // 2
            else "..." + before[-max(room // 2, room - len(after)) + 3 :]
        )
        text = before + piece + after
        found.append(
            "  " + (text if len(text) <= width - 2 else text[: width - 5] + "...").rstrip()
        )
        if piece.strip():
            found.append(
                "  "
                + " " * cell_len(before)
                + "~" * min(cell_len(piece.rstrip()), width - 2 - len(before))
            )
    return found


def _side_by_side(place: Located) -> Verbatim:
    left, right = (_column(each, _WIDEST) for each in place.excerpts)
    width = max(map(cell_len, left)) + 3
    if width + max(map(cell_len, right)) > _WIDEST + 4:
        left, right = (_column(each, _COLUMN) for each in place.excerpts)
        width = max(map(cell_len, left)) + 3
    if (
        any(cell_len(each.text) > _COLUMN - 12 for each in place.excerpts)
        and width > _COLUMN - 3
        and "..." in "".join(left + right)
    ):
        return Verbatim([line for each in place.excerpts for line in _column(each, _WIDEST)])
    rows = zip_longest(left, right, fillvalue="")
    return Verbatim([(a + " " * (width - cell_len(a)) + b).rstrip() for a, b in rows])


def _account(found: Explanation, place: Located) -> Iterator[Block]:
    names, divergence = _names(found), place.divergence
    lacking = [each.is_missing for each in place.excerpts]
    if any(lacking):
        taker, other = names[lacking[0]], names[lacking[1]]
        text = (
            f"{taker} runs this more often than {other} does."
            if divergence.remark
            else f"only {taker} takes this step. In {other} it would stand at the line shown."
        )
    elif divergence.remark.startswith("shared"):
        sharer = int(divergence.remark.endswith("second"))
        text = f"the contents agree, but {names[sharer]} shares a container here, where {names[1 - sharer]} makes a new one."
    elif divergence.remark:
        text = f"both store {shown(place.excerpts[1].value, 6)} here, but a later read finds it on one side only."
    else:
        text = _values(place, names)
    agreed = f" The {counted(divergence.agreed_before, 'matched step')} before it agree." * (
        divergence.agreed_before > 1
    )
    yield Paragraph(text[0].upper() + text[1:] + agreed, indented=True)
    for excerpt in (each for each in place.excerpts if each.remark):
        yield Paragraph(f"{_label(excerpt)}: {excerpt.remark}.", tone="faint", indented=True)


def _values(place: Located, names: list[str]) -> str:
    ours, theirs = (each.value for each in place.excerpts)
    where = ""
    while (
        shown(ours) == shown(theirs)
        and type(ours) is list
        and (items := paired_items(ours, theirs))
    ):
        number = next((n for n, (a, b) in enumerate(items) if shown(a) != shown(b)), 0)
        (ours, theirs), where = items[number], f"{where}[{number}]"
    digits = next((n for n in (5, 9) if shown(ours, n) != shown(theirs, n)), 17)
    given = {
        each.text: shown(each.value, 5)
        for each in place.shared
        if len(each.text) < 30 and not is_unseen(each.value)
    }
    both = (
        f"both have {joined((f'{name} = {value}' for name, value in given.items()), 4)}. "
        if given
        else ""
    )
    gets = f"{names[0]} gets {shown(ours, digits)}, and {names[1]} {shown(theirs, digits)}{f', at {where}' * bool(where)}."
    return both + gets[0].upper() + gets[1:]


def watching_blocks(found: Explanation) -> Iterator[Block]:
    names, places = _names(found), found.places
    proven = [each for each in places.found if each.is_proven and each.graft]
    if proven and found.verdict != "explained":
        takers = {each.graft.side for each in proven if each.graft}
        taker, which = (
            max(takers),
            "this place" if len(proven) == 1 else f"these {len(proven)} places",
        )
        effect = (
            f"{names[taker]} prints {names[1 - taker]}'s"
            if len(takers) == 1
            else "the two print the same"
        )
        rest = (
            ""
            if not places.left
            else f", but for the last bits of {len(places.left):,}"
            if places.accounts_for_all
            else " wherever that changes them"
        )
        each_needed = " Each place is needed for that." * (len(proven) > 1)
        yield Paragraph(
            f"made to do as the other side does at {which} alone, {effect} values{rest}.{each_needed}",
            "Proof:",
            "good",
        )
    for name, why in zip(names, places.obstacles, strict=True):
        if why:
            yield Paragraph(f"{name}, as {why}.", "Not watched:", "faint")


def place_document(place: Located) -> dict[str, Any]:
    def side(excerpt: Excerpt) -> dict[str, Any]:
        return {
            "file": excerpt.file,
            "line": excerpt.span.line,
            "end_line": excerpt.span.end_line,
            "column": excerpt.span.column + 1,
            "text": excerpt.text,
            "value": None if excerpt.is_missing else shown(excerpt.value),
        }

    return {
        "status": "proven" if place.is_proven else "seen",
        "first": side(place.excerpts[0]),
        "second": side(place.excerpts[1]),
        "moved": len(place.moved),
    }

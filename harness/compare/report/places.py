"""The places where two watched programs part: both lines, their values, and the proof."""

from collections.abc import Iterator, Sequence
from typing import Any

from harness.compare.align.places import Kind
from harness.compare.languages import language_named
from harness.compare.observe.values import is_unseen, paired_items, shown
from harness.compare.prove.explanation import EXPLAINED, Explanation
from harness.compare.prove.located import Located
from harness.compare.prove.sources import Excerpt
from harness.compare.report.claims import SHOWN, but_for_last_bits, extent_of
from harness.compare.report.excerpts import label_of, side_by_side
from harness.render.blocks import Block, Paragraph, Passage, counted, joined

_LONGEST_NAME, _MOST_INPUTS = 30, 4
_ACCOUNTS = {
    Kind.LONE: "Only {one} takes this step. In {other} it would stand at the line shown.",
    Kind.OFTENER: "{one} runs this at times when {other} does not.",
    Kind.IN_PLACE: "In {one}, this call also changes the container that it is given.",
    Kind.SHARED: "The contents agree, but {one} shares a container here, where {other} makes one.",
    Kind.MISDIRECTED: "Both store {value} here, but a later read finds it on one side only.",
    Kind.ORDER: "One side reads this before it is stored anew, and the other after. {gets}",
    Kind.JUMP: "Both jump here, but not to the same place.",
    Kind.EDITED: "An edit here mends every output. The nearest step in {first} stands beside it.",
    Kind.NOVEL: "{second} makes {value} here, which {first} never has. "
    "The likeliest line of {first} stands beside it.",
    Kind.VALUE: "{given}{gets}",
}


def names_in_order(found: Explanation) -> list[str]:
    """Of the sides, in the user's order."""
    return titles_of([each.language for each in found.sides])


def titles_of(languages: Sequence[str | None]) -> list[str]:
    titles = [language_named(each).title for each in languages]
    return titles if all(titles) and titles[0] != titles[1] else ["the first", "the second"]


def _opening(text: str) -> str:
    return text[:1].upper() + text[1:]


def shown_places(found: Explanation) -> Sequence[Located]:
    if found.verdict == EXPLAINED or found.rest_is_rounding:
        # A cause or a measure has then said all, but for the port's line.
        places = found.places.found if found.is_visible else ()
        beside = [n for n in places[:1] if found.places.fix.mends_all or found.is_at_a_cause(n)]
        return [each for each in places if each.is_proven] or beside
    return found.places.found


def place_passages(found: Explanation) -> Iterator[Passage]:
    places = shown_places(found)
    for each in places[:SHOWN]:
        yield [
            place_heading(each),
            side_by_side(each.excerpts),
            *account_of(each, names_in_order(found)),
        ]
    if rest := [label_of(each.excerpts[1]) for each in places[SHOWN:]]:
        yield [Paragraph(f"Also at {joined(rest)}, as --json lists.")]


def place_heading(place: Located) -> Paragraph:
    if place.is_proven:
        return Paragraph(f"it moves {extent_of(place.moved)}.", "They part here:", "warn")
    return Paragraph("they differ here, but that is not proven to be the cause.", "Seen:", "warn")


def account_of(place: Located, names: Sequence[str]) -> Iterator[Block]:
    divergence = place.divergence
    one = (
        divergence.grafts[0].side
        if divergence.kind is Kind.SHARED
        else place.excerpts[0].is_missing
    )
    text = _ACCOUNTS[divergence.kind].format(
        first=names[0],
        second=names[1],
        one=names[one],
        other=names[1 - one],
        value=shown(place.excerpts[1].value, 5),
        given=_given(place),
        gets=_results(place, names),
    )
    yield Paragraph(_opening(text), indented=True)
    for excerpt in (each for each in place.excerpts if each.remark):
        yield Paragraph(f"{label_of(excerpt)}: {excerpt.remark}.", tone="faint", indented=True)


def _given(place: Located) -> str:
    short = (n for n in place.shared if len(n.text) < _LONGEST_NAME and not is_unseen(n.value))
    values = dict.fromkeys(f"{each.text} = {shown(each.value, 5)}" for each in short)
    return f"Both have {joined(values, _MOST_INPUTS)}. " if values else ""


def _results(place: Located, names: Sequence[str]) -> str:
    """With as many digits, and as deep into a container, as it takes to show the difference."""
    (ours, theirs), where = (each.value for each in place.excerpts), ""
    while shown(ours) == shown(theirs) and (
        items := type(ours) is list and paired_items(ours, theirs)
    ):
        number = next((n for n, (a, b) in enumerate(items) if shown(a) != shown(b)), 0)
        (ours, theirs), where = items[number], f"{where}[{number}]"
    digits = next((n for n in (5, 9) if shown(ours, n) != shown(theirs, n)), 17)
    results = f"{names[0]} gets {shown(ours, digits)}, and {names[1]} {shown(theirs, digits)}"
    return _opening(results) + f", at {where}" * bool(where) + "."


def watching_blocks(found: Explanation) -> Iterator[Block]:
    names, places = names_in_order(found), found.places
    proven = [each for each in places.found if each.is_proven]
    if proven and found.verdict != EXPLAINED and not found.rest_is_rounding:
        rest = but_for_last_bits(len(places.left))
        rest = rest if places.accounts_for_all else " wherever that changes them"
        needed = " Each place is needed for that." * (len(proven) > 1)
        yield Paragraph(f"{_proof(proven, names)} values{rest}.{needed}", "Proof:", "good")
    for name, why in zip(names, places.obstacles, strict=True):
        if why and found.verdict != EXPLAINED:
            yield Paragraph(f"{name}, as {why}.", "Not watched:", "faint")


def _proof(proven: list[Located], names: list[str]) -> str:
    grafts = [each.graft for each in proven if each.graft]
    if grafts[0].edit and len(grafts) == 1:
        return f"changed at this place alone, {names[1]} prints {names[0]}'s"
    takers = {side for each in grafts for side in (each.side, *(n.side for n in each.skips))}
    which = "this place" if len(proven) == 1 else f"these {counted(len(proven), 'place')}"
    if len(takers) > 1:
        return f"made to act alike at {which} alone, the two print the same"
    taker, giver = names[min(takers)], names[1 - min(takers)]
    return f"made to act as {giver} does at {which} alone, {taker} prints {giver}'s"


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
        "kind": place.divergence.kind.name.lower().replace("_", " "),
        "first": side(place.excerpts[0]),
        "second": side(place.excerpts[1]),
        "moved": len(place.moved),
    }

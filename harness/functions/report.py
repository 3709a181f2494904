"""What `probe` says of two functions, in words and as JSON."""

import json
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

from harness.compare.languages.language import Language
from harness.compare.report.excerpts import side_by_side
from harness.compare.report.fixes import changed_lines, fix_document, lines_of
from harness.compare.report.places import account_of, place_document, titles_of
from harness.functions.answers import Size
from harness.functions.findings import Finding
from harness.functions.probing import Probed
from harness.functions.wire import EXACT, Rejection
from harness.render.blocks import Block, Paragraph, Passage, Verbatim, counted, joined, printable

AGREE, DIFFER = "agree", "differ"
_WIDEST, _PLACES_SHOWN, _MOST_RANGES = 300, 2, 30
_KINDS = {
    Size.VALUE: "Other answers",
    Size.REJECTED: "Only one side answers",
    Size.CANCELLED: "Rounding, made large by cancelling",
    Size.LAST_BITS: "Last bits",
}


def shown(value: Any) -> str:
    if isinstance(value, Rejection):
        text = f"an error: {value.message}".removesuffix(": ")
    else:
        text = json.dumps(value, ensure_ascii=False)
    return printable(text if len(text) <= _WIDEST else f"{text[:_WIDEST]}...")


def passages(found: Probed) -> list[Passage]:
    languages = [each.language for each in found.targets]
    return [
        [_heading(found)],
        *(list(_finding_blocks(n, each, languages)) for n, each in enumerate(found.findings, 1)),
        list(_coverage_blocks(found)),
    ]


def _heading(found: Probed) -> Paragraph:
    sizes, tried = found.sizes, counted(len(found.calls), "input")
    wide, bits = found.differing, sizes[Size.LAST_BITS]
    if wide:
        text = f"on {wide:,} of {tried}." + f" On {bits:,} more, only last bits differ." * bool(
            bits
        )
    elif bits:
        text = f"on {bits:,} of {tried}, in last bits alone."
    else:
        text = f"no difference in {tried}. That is evidence, and no proof."
    if beyond := sizes[Size.OUT_OF_RANGE]:
        text += f" Out of range, and so not compared: {beyond:,} of those."
    if found.too_slow:
        text += f" Left out, as such large numbers take too long: {found.too_slow:,} more."
    return Paragraph(text, *(("Differ:", "bad") if found.findings else ("Agree:", "good")))


def _finding_blocks(
    number: int, finding: Finding, languages: Sequence[Language]
) -> Iterator[Block]:
    call, places = finding.smallest, finding.places
    names = titles_of([each.name for each in languages])
    text = f'on {counted(finding.count, "input")}, most surely in the family "{finding.family}".'
    yield Paragraph(text, f"{number}. {_KINDS[call.size]}:", "warn")
    ours, theirs = (
        [_whole_if(each, language.widest_integer == EXACT) for each in values]
        for values, language in zip(
            ((call.first, call.gaps[0].first), (call.second, call.gaps[0].second)),
            languages,
            strict=True,
        )
    )
    rows = list(zip(("smallest", *names), (call.arguments, ours[0], theirs[0]), strict=True))
    gap, width = call.gaps[0], max(len(name) for name, _ in rows)
    lines = [f"  {name:<{width}}  {shown(value)}" for name, value in rows]
    at = f"  at {printable(gap.label)}: {shown(ours[1])} against {shown(theirs[1])}"
    yield Verbatim(lines + [at] * bool(gap.label))
    proven = [each for each in places.found if each.is_proven]
    for place in (proven or places.found[:1])[:_PLACES_SHOWN]:
        if place.is_proven:
            yield Paragraph("", "They part here:", "warn")
        else:
            yield Paragraph("they differ here, but that is not proven to be the cause.", "Seen:")
        yield side_by_side(place.excerpts)
        yield from account_of(place, names)
    for name, why in zip(names, places.obstacles, strict=True):
        if why:
            yield Paragraph(f"{name}, as {why}.", "Not watched:", "faint")
    if not (places.found or any(places.obstacles)):
        yield Paragraph("No line was found at which they part.", tone="faint")
    if places.fix.edits:
        checked = "It mends those inputs, and spoils none of the others."
        if finding.tried.spoilt:
            checked = (
                f"It mends those inputs. {finding.tried.spoilt:,} that agree would then differ."
            )
        yield Paragraph(f"at {lines_of(places.fix)}. {checked}", "Fix:", "good")
        yield changed_lines(places.fix)


def _whole_if(value: Any, has_only_doubles: bool) -> Any:
    """Such a language prints 3.0 as 3, and the other spelling would look like a difference."""
    if isinstance(value, list):
        return [_whole_if(each, has_only_doubles) for each in value]
    if isinstance(value, dict):
        return {key: _whole_if(each, has_only_doubles) for key, each in value.items()}
    is_whole = type(value) is float and repr(value).endswith(".0") and repr(value) != "-0.0"
    return int(value) if has_only_doubles and is_whole else value


def _coverage_blocks(found: Probed) -> Iterator[Block]:
    for target, lines in zip(found.targets, found.unreached, strict=False):
        if isinstance(lines, str):
            yield Paragraph(f"which lines of {target.text} ran, as {lines}.", "Not known:", "warn")
        elif lines:
            yield Paragraph(f"{_places_in(lines)}.", "No input reached", "warn")
        else:
            yield Paragraph(f"Each line that is watched in {target.text} ran.", tone="faint")
    if any(each and not isinstance(each, str) for each in found.unreached):
        yield Paragraph("add an --example that gets there.", "Next:")


def _places_in(lines: Mapping[str, Sequence[int]]) -> str:
    ranges = []
    for file, numbers in lines.items():
        for _, group in groupby(enumerate(numbers), lambda each: each[1] - each[0]):
            first, *rest = (line for _, line in group)
            ranges.append(f"{file}:{first}" + "".join(f"-{each}" for each in rest[-1:]))
    return joined(ranges, _MOST_RANGES)


def document(found: Probed) -> dict[str, Any]:
    sizes = found.sizes
    return {
        "verdict": DIFFER if found.findings else AGREE,
        "sides": [each.text for each in found.targets],
        "inputs": len(found.calls),
        "families": found.families,
        "differing": found.differing,
        "last_bits": sizes[Size.LAST_BITS],
        "out_of_range": sizes[Size.OUT_OF_RANGE],
        "too_slow": found.too_slow,
        "findings": list(map(_finding_document, found.findings)),
        "unreached": {
            name: None if isinstance(lines, str) else lines
            for name, lines in zip(("first", "second"), found.unreached, strict=False)
        },
    }


def _finding_document(finding: Finding) -> dict[str, Any]:
    def answer(value: Any) -> Any:
        return {"rejected": value.message} if isinstance(value, Rejection) else value

    call, places = finding.smallest, finding.places
    return {
        "family": finding.family,
        "kind": call.size.name.lower().replace("_", " "),
        "inputs": finding.count,
        "arguments": call.arguments,
        "first": answer(call.first),
        "second": answer(call.second),
        "divergences": list(map(place_document, places.found)),
        "not_watched": [why or None for why in places.obstacles],
        "fix": {**fix_document(places.fix), "spoils": finding.tried.spoilt},
    }

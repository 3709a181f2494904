"""The edits that fit, those that fit as well, and how far they are proven."""

import difflib
from collections.abc import Iterator, Sequence

from harness.compare.propose.candidates import Candidate
from harness.compare.prove.explanation import Explanation
from harness.compare.prove.findings import Finding
from harness.compare.prove.luck import Certainty, digits_needed
from harness.compare.prove.suspects import variable_at
from harness.compare.report.claims import (
    SHOWN,
    cause_of,
    claim,
    extent_of,
    fix_of,
    place_of,
    port_name,
    side_names,
)
from harness.compare.report.differences import digits_of
from harness.compare.source.patch import edited
from harness.render.blocks import Block, Paragraph, Verbatim, counted, joined

_LINES = 10


def before_and_after(edits: Sequence[Candidate]) -> Verbatim:
    lines = []
    for module in dict.fromkeys(each.site.module for each in edits):
        own = [part for each in edits if each.site.module is module for part in each.replacements]
        old, new = module.text.splitlines(), edited(module, own).text.splitlines()
        for kind, i, j, k, n in difflib.SequenceMatcher(
            None, old, new, autojunk=False
        ).get_opcodes():
            if kind != "equal":
                lines += [
                    *(f"- {line.strip()}" for line in old[i:j]),
                    *(f"+ {line.strip()}" for line in new[k:n]),
                ]
    rest = [f"and {len(lines) - 12} more lines"] * (len(lines) > 12)
    return Verbatim([f"  {line}" for line in (*lines[:12], *rest)])


def finding_blocks(found: Explanation, number: int, finding: Finding) -> Iterator[Block]:
    first, moved = finding.edits[0], f"It moves {extent_of(finding.moved)}."
    certainty = finding.certainty_of(first)
    if finding.is_habits:
        habits = "{port} computes the same things in other ways, which round differently."
        opening = claim(found, habits, finding.certainty)
        yield Paragraph(f"{opening} {moved}", f"{number}. Rounding:", "warn")
        causes = {each: cause_of(found, each, finding.certainty_of(each)) for each in finding.edits}
        for cause in dict.fromkeys(causes.values()):
            own = [each for each in finding.edits if causes[each] == cause]
            yield Paragraph(f"{_places(own, finding)}: {cause}", indented=True)
    else:
        yield Paragraph(
            f"{cause_of(found, first, certainty)} {moved}",
            f"{number}. {_places(finding.edits, finding)}",
            "warn",
        )
        yield before_and_after(finding.edits)
        if (flip := found.flipped_branch) and first.flips_branches:
            yield Paragraph(
                f"The edited model first goes the other way at row {flip.row} of those given to "
                f"it, in tree {flip.tree}: feature {flip.feature} is {flip.value!r}, and the "
                f"threshold {flip.threshold!r}.",
                indented=True,
            )
        yield Paragraph(fix_of(found, first, certainty), "In the port:", "good", indented=True)
    if finding.guesses and finding.certainty:
        places = joined(dict.fromkeys(map(place_of, finding.guesses)))
        yield Paragraph(
            f"only a few last bits speak for the edit at {places}, and luck can match those. "
            + claim(found, "{port} rounds there in another way.", Certainty.POSSIBLE),
            "A guess:",
            "warn",
            indented=True,
        )
    if finding.untested:
        yield Paragraph(
            "* This input does not test it; the patch has it, as other data may.",
            tone="faint",
            indented=True,
        )


def _places(edits: Sequence[Candidate], finding: Finding) -> str:
    lines: dict[str, dict[int, bool]] = {}
    for each in sorted(edits, key=lambda edit: edit.site.line):
        own = lines.setdefault(each.site.module.name, {})
        own[each.site.line] = own.get(each.site.line, True) and each in finding.untested
    marked = {name: [f"{n}{'*' * mark}" for n, mark in own.items()] for name, own in lines.items()}
    return "; ".join(
        f"{name}:{', '.join(own[:_LINES])}" + f" and {len(own) - _LINES} more" * (len(own) > _LINES)
        for name, own in marked.items()
    )


def alternative_blocks(found: Explanation) -> Iterator[Block]:
    # A fix that was seen to work leaves nothing to separate.
    if not found.alternatives or found.places.fix.mends_all:
        return
    chosen = set(found.edits)
    others = list(
        dict.fromkeys(edit for each in found.alternatives for edit in each if edit not in chosen)
    )
    if not others:
        return
    yield Paragraph(
        "these are rarer in ports, but would give the same output.",
        "Fits as well:",
    )
    yield from (
        Paragraph(f"{place_of(each)} {cause_of(found, each)}", indented=True)
        for each in others[:SHOWN]
    )
    if others[SHOWN:]:
        yield Paragraph(f"and {len(others) - SHOWN} more, which --json lists", indented=True)
    doubted = [each for each in chosen if any(each not in other for other in found.alternatives)]
    first = min(doubted, key=lambda each: (each.rank, each.site.line), default=others[0])
    sites = dict.fromkeys(
        f"`{variable_at(each.site)}` at {place_of(each)}" for each in (first, *others)
    )
    yield Paragraph(
        f"To separate them, print {joined(list(sites)[:2])} on both sides, or add --vary with a "
        "table that both read.",
        indented=True,
    )


def closing_blocks(found: Explanation) -> Iterator[Block]:
    comparison = found.comparison
    if found.findings and (found.is_sure or not found.is_located):
        agreeing = comparison.numbers - sum(each.is_numeric for each in found.left.values())
        numbers = counted(comparison.numbers, "number")
        share = f"{agreeing:,} of the" if found.left else "all" if agreeing > 1 else "the"
        which = {1: "the finding", 2: "either finding"}.get(len(found.findings), "any one finding")
        text = (
            f"patched, and run in a fresh interpreter, the script prints {share} {numbers} "
            f"of {port_name(found)}'s, {digits_of(found.comparison)}; without {which}, it does not."
        )
        on_each = f" That holds on each of {len(found.inputs)} inputs." * (len(found.inputs) > 1)
        yield Paragraph(text + on_each, *(("Proof:", "good") if found.is_sure else ("Checked:",)))
        if asked := found.runtimes:
            yield Paragraph(
                f"The patch calls {joined(asked)} for its own functions.", indented=True
            )
        if not found.is_sure and not found.interrupted:
            is_placed = any(each.is_proven for each in found.places.found)
            lead = "The place is proven, but not the reason:" if is_placed else "No proof:"
            yield Paragraph(_doubt(found), lead, "warn")
    if found.reached_servers:
        yield Paragraph(
            "changed code was free to talk to the script's servers.", "--allow-effects:", "warn"
        )
    if found.inputs[1:]:
        names = (f"input_{n} is {each.name}" for n, each in enumerate(found.inputs, 1))
        yield Paragraph(f"{'; '.join(names)}.", tone="faint")
    if found.obstacle:
        yield Paragraph(found.obstacle)
    if found.interrupted:
        yield Paragraph(
            f"this is what was known after {counted(found.replays, 'replay')}.",
            "Interrupted:",
            "warn",
        )
    elif found.left and not (found.is_whole or found.rest_is_rounding):
        yield Paragraph(
            f"The search used its share of the budget in {counted(found.replays, 'replay')}; "
            "--replays N allows more.",
            tone="faint",
        )
    if comparison.is_coarse or any(each.looks_rounded for each in found.left.values()):
        yield Paragraph(
            "If a side rounds what it prints, print 17 digits, as repr or %.17g does, to compare "
            "every bit.",
            tone="faint",
        )
    if comparison.pairing.is_reordered and comparison.differences:
        yield Paragraph(
            "The sides print their labels in another order; values were paired by label.",
            tone="faint",
        )
    for name, output in zip(side_names(found), (comparison.ours, comparison.theirs), strict=True):
        if output.other_files:
            files = joined(sorted(output.other_files), 5)
            yield Paragraph(f"Written by {name} alone, and not compared: {files}.", tone="faint")


def _doubt(found: Explanation) -> str:
    evidence, site = found.evidence, found.findings[0].edits[0].site
    if evidence.total < digits_needed(found.replays):
        digits = counted(max(1, round(evidence.total)), "digit")
        why = (
            f"about {digits} had to be matched, which one of "
            f"{counted(found.replays, 'try', 'tries')} can do by luck."
        )
    else:
        why = "these outputs do not tell the edits from other changes that act alike."
    return (
        f"{why} To settle it, read the port where it does the work of {site.module.name}:"
        f"{site.line}, or print that line's values on both sides."
    )

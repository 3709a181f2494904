"""What `compare` says, in words."""

import difflib
import shlex
from collections.abc import Iterator, Sequence
from pathlib import Path

from harness.compare import explanation as verdicts
from harness.compare.candidates import Candidate
from harness.compare.explanation import Explanation
from harness.compare.findings import Finding
from harness.compare.languages import PYTHON, TITLES
from harness.compare.outputs.comparison import UNSTABLE, Comparison, Difference
from harness.compare.rules.models import TURNING
from harness.compare.script.patch import edited
from harness.compare.suspects import variable_at
from harness.core.figures import Sheet
from harness.render.blocks import Block, Paragraph, Passage, Tone, Verbatim, counted, joined

_SHOWN, _LINES = 5, 10
# With fewer, one of some hundreds of edits can fit by chance.
_CONVINCING_DIGITS = 8
_WIDEST = 110
_TONES: dict[str, Tone] = {verdicts.IDENTICAL: "good", verdicts.UNEXPLAINED: "bad"}


def _names(found: Explanation) -> tuple[str, str]:
    """For a table's columns."""
    ours, theirs = found.script.language, found.port.language
    if ours and theirs and ours != theirs:
        return TITLES[ours], TITLES[theirs]
    return ("Python", "port") if ours == PYTHON else ("first", "second")


def _port(found: Explanation) -> str:
    language = found.port.language
    return TITLES[language] if language and language != PYTHON else "the port"


def cause_of(found: Explanation, edit: Candidate) -> str:
    return _capital(edit.rule.cause.replace("{port}", _port(found)).replace("{}", edit.edit.detail))


def _capital(text: str) -> str:
    return text[0].upper() + text[1:]


def _place(edit: Candidate) -> str:
    return f"{edit.site.module.name}:{edit.site.line}"


def digits_of(comparison: Comparison) -> str:
    if comparison.coarsest:
        return f"to {joined(map(str, comparison.coarsest), 3)}"
    if 0 < comparison.longest < 15:
        return f"in every printed digit (at most {comparison.longest})"
    return "to the last bit"


def passages(found: Explanation, patch_file: Path | None, advises: bool = True) -> list[Passage]:
    """`advises` what to type next, unless the caller has better advice."""
    verdict = found.verdict
    heading = Paragraph(summary_of(found), f"{verdict.capitalize()}:", _TONES.get(verdict, "warn"))
    return [
        [heading],
        _table(
            found,
            list(found.comparison.differences.values()),
            "The first difference:",
            1 if found.findings else _SHOWN,
        ),
        *(list(_finding(found, number, each)) for number, each in enumerate(found.findings, 1)),
        _table(found, list(found.left.values()), "Still different:", _SHOWN)
        if found.findings
        else [],
        list(_alternatives(found)),
        list(_scatter(found)),
        list(_suspects(found)),
        list(_omissions(found)),
        [*_closing(found), *(_advice(found, patch_file) if advises else ())],
    ]


def summary_of(found: Explanation) -> str:
    comparison, differences = found.comparison, found.comparison.differences.values()
    words = len(comparison.partners) - comparison.numbers
    ignored = comparison.ours.ignored + comparison.theirs.ignored
    aside = f" {counted(ignored, 'value')} ignored." * bool(ignored)
    if not differences:
        both = counted(comparison.numbers, "number") + f" and {counted(words, 'word')}" * bool(
            words
        )
        lacking = f", but {counted(len(found.omissions), 'item')} could not be compared" * bool(
            found.omissions
        )
        return (
            f"{both} agree{'s' * (len(comparison.partners) == 1)} "
            f"{digits_of(found.comparison)}{lacking}.{aside}"
            if comparison.partners
            else f"nothing could be compared.{aside}"
        )
    has_words = any(not each.is_numeric for each in differences)
    total = (
        counted(len(comparison.partners), "value")
        if has_words
        else counted(comparison.numbers, "number")
    )
    visible = sum(each.is_visible for each in differences)
    how = (
        "only in last bits"
        if not visible
        else f"{visible:,} of them visibly"
        if visible < len(differences)
        else "visibly"
    )
    text = f"{len(differences):,} of {total} differ{'s' * (len(differences) == 1)}, {how}".replace(
        ", visibly", " visibly"
    )
    text += f", compared {digits_of(found.comparison)}." if found.comparison.is_coarse else "."
    if not found.findings:
        within = " No edit reproduces that, but random rounding moves them as far."
        return text + within * found.rest_is_rounding + aside
    edits = [edit for each in found.findings for edit in each.edits]
    files = joined(dict.fromkeys(each.site.module.name for each in edits))
    mended = f"{len(differences) - len(found.left):,} of them agree"
    effect = (
        f"make{'s' * (len(edits) == 1)} {mended}"
        if found.left
        else f"give{'s' * (len(edits) == 1)} {_port(found)}'s output"
    )
    return f"{text} {counted(len(edits), 'edit')} to {files} {effect}.{aside}"


def _table(found: Explanation, differences: Sequence[Difference], title: str, most: int) -> Passage:
    if not differences:
        return []
    # The first that shows, since that is the one which the user has seen.
    shown = sorted(differences, key=lambda each: not each.is_visible)[:most]
    rows: list[Sequence[object]] = [
        (f"line {d.line}", d.label, d.ours[:40], d.theirs[:40]) for d in shown
    ]
    if most > 1 and len(differences) > most:
        rows.append((f"and {len(differences) - most:,} more", "", "", ""))
    return [
        Paragraph(title.replace("difference:", "differences:") if rows[1:] else title),
        Sheet(("", "", *_names(found)), rows),
    ]


def _extent(moved: Sequence[Difference]) -> str:
    count, numbers = (
        counted(len(moved), "value"),
        [each.relative for each in moved if each.is_numeric],
    )
    if not any(each.is_visible for each in moved):
        return f"the last bits of {count}"
    widest = max(numbers, default=0)
    size = f"{100 * widest:.2g}%" if 1e-4 <= widest < 0.99 else f"{widest:.0e} of their size"
    return f"{count}, by up to {size}" if 0 < widest < 0.99 else count


def _before_and_after(edits: Sequence[Candidate]) -> Verbatim:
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


def _finding(found: Explanation, number: int, finding: Finding) -> Iterator[Block]:
    first, moved = finding.edits[0], f"It moves {_extent(finding.moved)}."
    if finding.is_habits:
        yield Paragraph(
            f"{_capital(_port(found))} computes the same things in other ways, which round "
            f"differently. {moved}",
            f"{number}. Rounding:",
            "warn",
        )
        for cause in dict.fromkeys(cause_of(found, each) for each in finding.edits):
            own = [each for each in finding.edits if cause_of(found, each) == cause]
            yield Paragraph(f"{_places(own, finding)}: {cause}", indented=True)
    else:
        yield Paragraph(
            f"{cause_of(found, first)} {moved}",
            f"{number}. {_places(finding.edits, finding)}",
            "warn",
        )
        yield _before_and_after(finding.edits)
        if (turn := found.turn) and first.rule.name in TURNING:
            yield Paragraph(
                f"The export first goes the other way at row {turn.row} of those given to the "
                f"model, in tree {turn.tree}: feature {turn.feature} is {turn.value!r}, and the "
                f"threshold {turn.threshold!r}.",
                indented=True,
            )
        yield Paragraph(first.rule.fix, "In the port:", "good", indented=True)
    if finding.guesses:
        places = joined(dict.fromkeys(map(_place, finding.guesses)))
        yield Paragraph(
            f"only a few last bits speak for the edit at {places}, and luck can match those. "
            f"{_capital(_port(found))} may round there in another way.",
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


def _alternatives(found: Explanation) -> Iterator[Block]:
    if not found.alternatives:
        return
    chosen = {edit for each in found.findings for edit in each.edits}
    others = list(
        dict.fromkeys(edit for each in found.alternatives for edit in each if edit not in chosen)
    )
    if not others:
        return
    yield Paragraph(
        "these are less likely, but the evidence does not separate them from the above.",
        "Fits as well:",
    )
    yield from (
        Paragraph(f"{_place(each)} {cause_of(found, each)}", indented=True)
        for each in others[:_SHOWN]
    )
    if others[_SHOWN:]:
        yield Paragraph(f"and {len(others) - _SHOWN} more, which --json lists", indented=True)
    doubted = [each for each in chosen if any(each not in other for other in found.alternatives)]
    first = min(doubted, key=lambda each: (each.rarity, each.site.line), default=others[0])
    sites = dict.fromkeys(
        f"`{variable_at(each.site)}` at {_place(each)}" for each in (first, *others)
    )
    yield Paragraph(
        f"To separate them, print {joined(list(sites)[:2])} on both sides, or add --vary with a "
        "table that both read.",
        indented=True,
    )


def _scatter(found: Explanation) -> Iterator[Block]:
    if found.is_like_another_seed:
        yield Paragraph(
            "the gap is no more than another seed makes in Python, and no known generator fits. To "
            "compare the rest, save the draws to a file that both sides read.",
            "Random draws:",
        )
    elif (rounding := found.rounding) and rounding.is_within:
        rest = "what is left lies within what random rounding does. " * bool(found.findings)
        name = rounding.weakest.label or f"line {rounding.weakest.line}"
        yield Paragraph(
            f"{rest}{rounding.digits} digits of `{name}` can be trusted, the fewest of any value. "
            "A bug that small would not show.",
            "Measured:",
        )
        if site := rounding.site:
            yield Paragraph(
                f"{site.module.name}:{site.line} {_capital(rounding.effect)}: "
                f"{site.text.splitlines()[0][:_WIDEST]}",
                indented=True,
            )
    elif found.rounding:
        yield Paragraph(
            "some gaps are wider than random rounding makes them in this script.", "Not rounding:"
        )
    if found.closed_estimators and found.left:
        yield Paragraph(
            f"no edit was tried inside {joined(found.closed_estimators)}.",
            "Cannot be opened:",
            "warn",
        )
    for program in found.absent_runtimes if found.left else ():
        yield Paragraph(
            f"`{program}` is not installed, so its own functions were not tried.",
            "No runtime:",
            "warn",
        )


def _suspects(found: Explanation) -> Iterator[Block]:
    if found.closest:
        yield Paragraph(
            "this leaves only last bits different. That is no proof, so check it first.",
            "Very likely:",
            "warn",
        )
        for each in found.closest:
            yield Paragraph(f"{_place(each)} {cause_of(found, each)}", indented=True)
        yield _before_and_after(found.closest)
    if found.suspects:
        yield Paragraph(
            "these lines move the values that differ, and least the others.", "Suspects:"
        )
        lines = (
            (
                f"{s.site.module.name}:{s.site.line}",
                s.site.module.text.splitlines()[s.site.line - 1].strip()[:_WIDEST],
            )
            for s in found.suspects[:_SHOWN]
        )
        yield Sheet(("", ""), list(lines))


def _omissions(found: Explanation) -> Iterator[Block]:
    if not found.omissions:
        return
    yield Paragraph("", "Not compared:", "warn")
    for each in found.omissions[:_SHOWN]:
        why = "it changes from run to run" if each.reason == UNSTABLE else each.reason
        advice = f"; --ignore {shlex.quote(each.ignore)} leaves it out" * bool(each.ignore)
        yield Paragraph(
            f"{_names(found)[each.side]}, line {each.line}: {each.text[:_WIDEST]} ({why}{advice})",
            indented=True,
        )
    if found.omissions[_SHOWN:]:
        yield Paragraph(
            f"and {len(found.omissions) - _SHOWN:,} more, which --json lists", indented=True
        )


def _closing(found: Explanation) -> Iterator[Block]:
    comparison = found.comparison
    if found.findings:
        count = (
            "all"
            if not found.left
            else f"{comparison.numbers - sum(d.is_numeric for d in found.left.values()):,} of the"
        )
        which = {1: "the finding", 2: "either finding"}.get(len(found.findings), "any one finding")
        text = (
            f"patched, and run in a fresh interpreter, the script prints {count} "
            f"{counted(comparison.numbers, 'number')} "
            f"of {_port(found)}'s, {digits_of(found.comparison)}; without {which}, it does not."
        )
        on_each = f" That holds on each of {len(found.inputs)} inputs." * (len(found.inputs) > 1)
        yield Paragraph(text + on_each, "Proof:", "good")
        if asked := found.runtimes:
            yield Paragraph(
                f"The patch calls {joined(asked)} for its own functions.", indented=True
            )
        if found.digits_mended < _CONVINCING_DIGITS:
            digits = counted(round(found.digits_mended), "digit")
            yield Paragraph(
                f"only about {digits} had to be matched, which an edit can do by luck. Print more "
                "values on both sides.",
                "Thin evidence:",
                "warn",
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
    if found.comparison.is_coarse:
        yield Paragraph(
            "If a side rounds what it prints, print 17 digits, as repr or %.17g does, to compare "
            "every bit.",
            tone="faint",
        )
    if comparison.pairing.is_reordered:
        yield Paragraph(
            "The sides print their labels in another order; values were paired by label.",
            tone="faint",
        )


def _advice(found: Explanation, patch_file: Path | None) -> Iterator[Block]:
    if found.suspects:
        first = found.suspects[0]
        yield Paragraph(
            f"print `{first.variable}` at {first.site.module.name}:{first.site.line} on both "
            "sides, and compare again.",
            "Next:",
        )
    elif found.findings:
        yield Paragraph(
            f"git apply {shlex.quote(str(patch_file))}"
            if patch_file
            else "--patch FILE saves the edits; --save NAME gates this pair in CI.",
            "Next:",
        )

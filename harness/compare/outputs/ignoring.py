"""What `--ignore` leaves out, and the pattern to suggest for something that cannot be compared."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace

from harness.compare.languages.formats import is_number
from harness.compare.outputs.reader import Output, Record

_WITHIN_A_WORD = re.compile(r"(?<=[a-z])(?=[a-z])")


def _finds(pattern: re.Pattern[str], text: str) -> bool:
    """A match may not cut a word, so `time` leaves `lifetime` alone."""
    return any(
        not (_WITHIN_A_WORD.match(text, match.start()) or _WITHIN_A_WORD.match(text, match.end()))
        for match in pattern.finditer(text)
    )


def _hidden_by(pattern: re.Pattern[str], output: Output) -> set[Record]:
    """The records whose label or file it matches, or else all those of a line that it matches."""
    named = {record for record in output.records if _finds(pattern, record.name)}
    spared = {(record.file, record.line) for record in named if record.is_named}
    files = {file for file in output.lines if file and _finds(pattern, file)}
    whole = {
        (file, number)
        for file, lines in output.lines.items()
        for number, line in enumerate(lines, 1)
        if file in files or ((file, number) not in spared and _finds(pattern, line))
    }
    return named | {record for record in output.records if (record.file, record.line) in whole}


def without(output: Output, patterns: Sequence[re.Pattern[str]]) -> Output:
    if not patterns:
        return output
    dropped = {record for pattern in patterns for record in _hidden_by(pattern, output)}
    files = {*output.digests, *output.other_files}
    unwanted = {name for name in files if any(_finds(each, name) for each in patterns)}
    return replace(
        output,
        records=[record for record in output.records if record not in dropped],
        digests={name: each for name, each in output.digests.items() if name not in unwanted},
        other_files=[name for name in output.other_files if name not in unwanted],
        ignored=sum(record.end - record.start for record in dropped) + len(unwanted),
    )


def pattern_for(
    record: Record,
    output: Output,
    changing: Collection[str],
    compared: Sequence[tuple[Output, Collection[Record]]],
) -> str:
    """The simplest that hides no `compared` record. Empty if there is none."""
    words = [each for each in record.key if not (each.startswith("\0") or is_number(each))]
    words = words or [t for t in output.tokens[record.first : record.end][:20] if not is_number(t)]
    words = [re.escape(word) for word in words if word not in changing]
    if not words:
        return ""
    whole = ".*".join(words)
    for text in (".*".join(words[:3]), rf"^\W*{whole}\b", rf"^{whole}$"):
        pattern = re.compile(text)
        if record in _hidden_by(pattern, output) and all(
            _hidden_by(pattern, side).isdisjoint(records) for side, records in compared
        ):
            return text
    return ""

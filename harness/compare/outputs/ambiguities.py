"""Choosing how to read two outputs, where a text alone does not say.

`1,234` may be one number or two, and a column of 0, 1, 2 may be data or a printer's row numbers.
The other side settles it: the reading is taken under which the two have most nearly one structure.
Among equals, both sides' commas are read alike, and in the way that shows most differences, so
that no reading can hide one.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, product

from harness.compare.languages.formats import FULL, is_number
from harness.compare.outputs.commas import join_thousands, point_decimals
from harness.compare.outputs.pairing import paired
from harness.compare.outputs.precision import agree
from harness.compare.outputs.reader import Output, Rewrite, read
from harness.compare.outputs.tables import drop_row_numbers, pair_names_with_values
from harness.compare.run.written import Parts

_COMMAS = frozenset({join_thousands, point_decimals})
_REWRITES = (join_thousands, point_decimals, drop_row_numbers, pair_names_with_values)
_SAMPLED_LINES, _SAMPLED_BYTES = 300, 100_000


def rewrites_for(texts: Sequence[str], languages: Sequence[str | None]) -> list[Sequence[Rewrite]]:
    """For each of the two sides."""
    options = [_readings(_sample(text), own) for text, own in zip(texts, languages, strict=True)]
    if len(options[0]) == len(options[1]) == 1:
        return [(), ()]
    best = min(
        product(*options), key=lambda both: _misfit(both[0][1], both[1][1], both[0][0], both[1][0])
    )
    return [rewrites for rewrites, _ in best]


def _sample(text: str) -> str:
    def head(content: str) -> str:
        return "".join(content[:_SAMPLED_BYTES].splitlines(keepends=True)[:_SAMPLED_LINES])

    parts = Parts.of(text)
    return Parts(head(parts.printed), {name: head(each) for name, each in parts.files.items()}).text


# One side's text stays the same while thousands of edits change the other's.
@lru_cache(maxsize=2)
def _readings(text: str, language: str | None) -> list[tuple[Sequence[Rewrite], Output]]:
    plain = read(text, language)
    useful = [each for each in _REWRITES if _changes(each, plain)]
    sets = (some for size in range(1, len(useful) + 1) for some in combinations(useful, size))
    possible = (some for some in sets if not _COMMAS.issubset(some))
    return [((), plain), *((some, read(text, language, some)) for some in possible)]


def _changes(rewrite: Rewrite, plain: Output) -> bool:
    for file, lines in plain.lines.items():
        displays = {n - 1: each for (own, n), each in plain.displays.items() if own == file}
        rewrite(changed := list(lines), displays)
        if changed != lines:
            return True
    return False


def _misfit(ours: Output, theirs: Output, *rewrites: Sequence[Rewrite]) -> tuple[int, ...]:
    pairing = paired(ours, theirs)
    both = [
        (i, ours.tokens[i], theirs.tokens[j])
        for i, j in zip(pairing.ours, pairing.theirs, strict=True)
    ]
    # A number that is paired with a word is a sign of a wrong reading, as is one with no partner.
    clashes = sum(bool(is_number(a)) != bool(is_number(b)) for _, a, b in both)
    lengths = sum(each.is_of_length for each in pairing.mismatches.values())
    faults = len(pairing.lone) + lengths + clashes
    differing = {ours.record_of(i).line for i, a, b in both if not agree(a, b, (FULL, FULL))}
    used = [each for side in rewrites for each in side]
    is_uneven = _COMMAS.intersection(rewrites[0]) != _COMMAS.intersection(rewrites[1])
    # Printers number their rows as they like, so that alone is no difference to show.
    return (
        faults,
        is_uneven,
        -used.count(drop_row_numbers),
        -len(differing) - len(pairing.mismatches),
        len(used),
    )

"""Two outputs side by side, and any replay of the script held against the port's."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from harness.compare.outputs.pairing import Pairing, paired
from harness.compare.outputs.precision import (
    FULL,
    Format,
    Precision,
    agree,
    gap,
    relative_gap,
    shape_of,
)
from harness.compare.outputs.reader import Output, Record, is_integer, is_number, read

UNSTABLE = "unstable"
# A gap past the 9th digit is seldom seen, and seldom more than rounding.
VISIBLE = 1e-9
EXTRA_OUTPUT = -1
_LOST_GAP = 8.0


@dataclass(frozen=True)
class Difference:
    index: int
    """Of the port's token."""
    line: int
    label: str
    ours: str
    theirs: str

    @cached_property
    def relative(self) -> float:
        return relative_gap(self.ours, self.theirs)

    @property
    def is_visible(self) -> bool:
        return self.relative > VISIBLE or self.is_discrete

    @property
    def is_numeric(self) -> bool:
        return bool(is_number(self.ours) and is_number(self.theirs))

    @property
    def is_discrete(self) -> bool:
        return not self.is_numeric or bool(is_integer(self.ours) and is_integer(self.theirs))


@dataclass(frozen=True)
class Omission:
    side: int
    line: int
    text: str
    reason: str
    ignore: str
    """The pattern that would leave it out."""


class Comparison:
    def __init__(
        self,
        ours: Sequence[str],
        theirs: Sequence[str],
        ignore: Sequence[re.Pattern[str]] = (),
        their_default: Format = FULL,
    ) -> None:
        """Each side is the text of its runs: two, or one for saved output."""
        self._ignore, self.runs = ignore, (ours, theirs)
        self.ours, self.theirs = read(ours[0], ignore), read(theirs[0], ignore)
        self.pairing = pairing = paired(self.ours, self.theirs)
        self._unstable = (self._changing(0, self.ours), self._changing(1, self.theirs))
        partners = dict(zip(pairing.theirs, pairing.ours, strict=True))
        self._left_out = self._unstable[1] | {
            j for j, i in partners.items() if i in self._unstable[0]
        }
        self.partners = {j: i for j, i in partners.items() if j not in self._left_out}
        """Our token for each of theirs that is compared."""
        mine, other = self.ours.tokens, self.theirs.tokens
        self._precisions = (
            Precision(self.ours, {i: other[j] for j, i in self.partners.items()}),
            Precision(self.theirs, {j: mine[i] for j, i in self.partners.items()}, their_default),
        )
        self._zero_is_signed = "-0" in other

    def _changing(self, side: int, first: Output) -> set[int]:
        found: set[int] = set()
        for text in (each for each in self.runs[side][1:] if each != self.runs[side][0]):
            again = read(text, self._ignore)
            pairing = paired(first, again)
            both = zip(pairing.ours, pairing.theirs, strict=True)
            same = {i for i, j in both if first.tokens[i] == again.tokens[j]}
            found |= {i for r in first.records for i in range(r.start, r.end)} - same
            found |= set(pairing.ours) - same
        return found

    def formats(self, theirs: int) -> tuple[Format, Format]:
        ours = self.partners.get(theirs)
        return FULL if ours is None else self._precisions[0].of(ours), self._precisions[1].of(
            theirs
        )

    def _differing(self, output: Output, pairing: Pairing) -> Iterator[tuple[int, int]]:
        mine, other = output.tokens, self.theirs.tokens
        for i, j in zip(pairing.ours, pairing.theirs, strict=True):
            if j in self._left_out or (mine[i] == other[j] and j not in pairing.regrouped):
                continue
            formats = self.formats(j)
            if j in pairing.regrouped or not agree(
                mine[i], other[j], formats, self._zero_is_signed
            ):
                yield i, j

    @cached_property
    def differences(self) -> dict[int, Difference]:
        """By the port's token, in the order in which the first side prints them."""
        return self._differences(self.ours, self.pairing)

    def differences_of(self, text: str) -> dict[int, Difference]:
        output = read(text, self._ignore)
        return self._differences(output, paired(output, self.theirs))

    def _differences(self, output: Output, pairing: Pairing) -> dict[int, Difference]:
        found, starts = {}, [record.first for record in output.records]
        for i, j in self._differing(output, pairing):
            record = output.records[bisect_right(starts, i) - 1]
            found[j] = Difference(
                j, record.line, _label(record, i), output.tokens[i], self.theirs.tokens[j]
            )
        return found

    def values(self, text: str) -> dict[int, str]:
        """What a replay printed in the place of each of the port's tokens."""
        output = read(text, self._ignore)
        pairing = paired(output, self.theirs)
        return {j: output.tokens[i] for i, j in zip(pairing.ours, pairing.theirs, strict=True)}

    def misses(self, text: str) -> dict[int, float]:
        """By the port's token. An edit gains nothing by making a value lose its partner."""
        output = read(text, self._ignore)
        pairing, other = paired(output, self.theirs), self.theirs.tokens
        found = {
            j: gap(
                output.tokens[i],
                other[j],
                self.ours.tokens[self.partners[j]] if j in self.partners else "",
            )
            for i, j in self._differing(output, pairing)
        }
        if pairing.lone:
            found |= dict.fromkeys(self.partners.keys() - set(pairing.theirs), _LOST_GAP)
            if _lone_count(pairing) > _lone_count(self.pairing):
                found[EXTRA_OUTPUT] = _LOST_GAP
        return found

    @cached_property
    def numbers(self) -> int:
        return sum(bool(is_number(self.theirs.tokens[j])) for j in self.partners)

    @cached_property
    def coarsest(self) -> list[Format]:
        """The formats at which numbers were compared, if below full precision; commonest first."""
        sample = list(self.partners)[:: 1 + len(self.partners) // 2000]
        counts = Counter(form for j in sample for form in self._formats_shown(j) if form != FULL)
        return [form for form, _ in counts.most_common()]

    def _formats_shown(self, index: int) -> Sequence[Format]:
        token = self.theirs.tokens[index]
        return (
            ()
            if is_integer(token) and is_integer(self.ours.tokens[self.partners[index]])
            else self.formats(index)
        )

    @cached_property
    def longest(self) -> int:
        """The most significant digits of any fraction, on the side that has fewer."""
        sides = ((self.ours.tokens, self.partners.values()), (self.theirs.tokens, self.partners))
        texts = (
            [t[i] for i in islice(indices, 5000) if not is_integer(t[i])] for t, indices in sides
        )
        return min(max((s.digits for s in map(shape_of, each) if s), default=0) for each in texts)

    @property
    def is_coarse(self) -> bool:
        return bool(self.coarsest) or 0 < self.longest < 15

    def omissions(self, text: str | None = None) -> list[Omission]:
        """What was not compared; with `text`, once that replay stands for the first side."""
        ours = self.ours if text is None else read(text, self._ignore)
        pairing = self.pairing if text is None else paired(ours, self.theirs)
        found = [
            _omission(side, (ours, self.theirs)[side], record, indices, why)
            for side, record, indices, why in pairing.lone
        ]
        for side, output in enumerate((self.ours, self.theirs)):
            for record in output.records if self._unstable[side] else ():
                if indices := [
                    i for i in range(record.first, record.end) if i in self._unstable[side]
                ]:
                    found.append(_omission(side, output, record, indices, UNSTABLE))
        return found


def _lone_count(pairing: Pairing) -> int:
    return sum(len(indices) for _, _, indices, _ in pairing.lone)


def _label(record: Record, index: int) -> str:
    name = " ".join([*record.section, record.name]) if record.is_named else record.name
    place = (
        f"#{index - record.start + 1}"
        if record.end - record.start > 1 and index >= record.start
        else ""
    )
    return f"{name[-60:]} {place}".strip()


def _omission(
    side: int, output: Output, record: Record, indices: Sequence[int], why: str
) -> Omission:
    values = [output.tokens[i] for i in indices[:8] if i >= record.start]
    text = " ".join([record.name, *values, *["..."] * (len(indices) > 8)]).strip()
    words = [each for each in record.key if not (each.startswith("\0") or is_number(each))]
    words = words or [t for t in output.tokens[record.first : record.end][:20] if not is_number(t)]
    changing = {output.tokens[i] for i in indices} if why == UNSTABLE else ()
    pattern = ".*".join(re.escape(word) for word in words[:3] if word not in changing)
    return Omission(side, record.line, text, why, pattern)

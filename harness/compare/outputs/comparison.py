"""Two outputs side by side, and any replay of the script held against the port's."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from itertools import islice

from harness.compare.languages.formats import FULL, Format, is_integer, is_number, shape_of
from harness.compare.outputs.ambiguities import rewrites_for
from harness.compare.outputs.ignoring import pattern_for, without
from harness.compare.outputs.pairing import paired
from harness.compare.outputs.partners import ELIDED, Mismatch, Pairing
from harness.compare.outputs.precision import Precision, agree, gap, relative_gap
from harness.compare.outputs.printers import Printer
from harness.compare.outputs.reader import Output, Record, read

UNSTABLE, NO_TWIN = "unstable", "the other side writes none of that name"
# A gap past the 9th digit is seldom seen, and seldom more than rounding.
VISIBLE = 1e-9
EXTRA_OUTPUT = -1
_LOST_GAP, _GAP_IN_STRUCTURE = 8.0, 3.0
# Finding a pattern that hides nothing else takes a pass over both outputs.
_MOST_PATTERNS, _MOST_RECORDS = 20, 200_000


@dataclass(frozen=True)
class Difference:
    index: int
    """Of the port's token, or below 0 for a difference in structure."""
    line: int
    label: str
    ours: str
    theirs: str
    file: str = ""

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}" if self.file else f"line {self.line}"

    @property
    def identity(self) -> tuple[str, int, str, bool]:
        """What stays the same from one comparison of two programs to the next."""
        return self.file, self.line, self.label, self.index < 0

    @cached_property
    def relative(self) -> float:
        return relative_gap(self.ours, self.theirs)

    @property
    def absolute(self) -> float:
        is_finite = shape_of(self.ours) and shape_of(self.theirs)
        return float(abs(Decimal(self.ours) - Decimal(self.theirs))) if is_finite else math.inf

    @property
    def is_visible(self) -> bool:
        return self.relative > VISIBLE or self.is_discrete

    @property
    def is_numeric(self) -> bool:
        return bool(is_number(self.ours) and is_number(self.theirs))

    @property
    def looks_rounded(self) -> bool:
        """Whether one value is the other with fewer decimals."""
        shapes = list(filter(None, map(shape_of, (self.ours, self.theirs))))
        if len(shapes) < 2 or not self.is_visible:
            return False
        decimals = min(shape.decimals for shape in shapes)
        return round(float(self.ours), decimals) == round(float(self.theirs), decimals)

    @property
    def is_discrete(self) -> bool:
        return not self.is_numeric or bool(is_integer(self.ours) and is_integer(self.theirs))


def worst_first(differences: Iterable[Difference]) -> list[Difference]:
    return sorted(differences, key=lambda each: -each.relative)


@dataclass(frozen=True)
class Omission:
    side: int
    line: int
    text: str
    reason: str
    ignore: str
    """The pattern that would leave it out."""
    file: str = ""

    @property
    def place(self) -> str:
        if self.file and self.line:
            return f"{self.file}:{self.line}"
        return f"line {self.line}" if self.line else "a written file"


class Comparison:
    def __init__(
        self,
        ours: Sequence[str],
        theirs: Sequence[str],
        ignore: Sequence[re.Pattern[str]] = (),
        printers: Sequence[Printer] = (Printer(), Printer()),
    ) -> None:
        """Each side is the text of its runs: two, or one for saved output."""
        self._ignore, self.runs = ignore, (ours, theirs)
        self._languages = [printer.language for printer in printers]
        self._rewrites = rewrites_for((ours[0], theirs[0]), self._languages)
        self.ours, self.theirs = self._read(ours[0]), self._read(theirs[0], side=1)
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
            Precision(self.ours, {i: other[j] for j, i in self.partners.items()}, printers[0]),
            Precision(self.theirs, {j: mine[i] for j, i in self.partners.items()}, printers[1]),
        )
        self._zero_is_signed = "-0" in other

    def _read(self, text: str, side: int = 0) -> Output:
        return without(read(text, self._languages[side], self._rewrites[side]), self._ignore)

    def _changing(self, side: int, first: Output) -> set[int]:
        found: set[int] = set()
        for text in (each for each in self.runs[side][1:] if each != self.runs[side][0]):
            again = self._read(text, side)
            pairing = paired(first, again)
            both = zip(pairing.ours, pairing.theirs, strict=True)
            same = {i for i, j in both if first.tokens[i] == again.tokens[j]}
            found |= {i for r in first.records for i in range(r.start, r.end)} - same
            found |= set(pairing.ours) - same
            for record in (each.record for each in pairing.mismatches.values()):
                found.update(range(record.first, min(record.end, len(first.tokens))))
        return found

    def formats(self, theirs: int) -> tuple[Format, Format]:
        ours = self.partners.get(theirs)
        return FULL if ours is None else self._precisions[0].of(ours), self._precisions[1].of(
            theirs
        )

    def _differing(self, output: Output, pairing: Pairing) -> Iterator[tuple[int, int]]:
        mine, other = output.tokens, self.theirs.tokens
        for i, j in zip(pairing.ours, pairing.theirs, strict=True):
            if mine[i] == other[j] or j in self._left_out:
                continue
            if not agree(mine[i], other[j], self.formats(j), self._zero_is_signed):
                yield i, j

    def _mismatches(self, pairing: Pairing) -> dict[int, Mismatch]:
        """The shape of something unstable is no more to be compared than its values."""
        return {
            key: each
            for key, each in pairing.mismatches.items()
            if not any(each.record.end - 1 in side for side in self._unstable)
        }

    @cached_property
    def differences(self) -> dict[int, Difference]:
        """By the port's token, in the order in which the first side prints them."""
        return self._differences(self.ours, self.pairing)

    def agreeing(self) -> Iterator[Difference]:
        """The values that do not differ, in the same form."""
        for j, i in (each for each in self.partners.items() if each[0] not in self.differences):
            record, values = self.ours.record_of(i), (self.ours.tokens[i], self.theirs.tokens[j])
            yield Difference(j, record.line, _label(record, i), *values, record.file)

    def differences_of(self, text: str) -> dict[int, Difference]:
        output = self._read(text)
        return self._differences(output, paired(output, self.theirs))

    def _differences(self, output: Output, pairing: Pairing) -> dict[int, Difference]:
        found = {}
        for i, j in self._differing(output, pairing):
            record, values = output.record_of(i), (output.tokens[i], self.theirs.tokens[j])
            found[j] = Difference(j, record.line, _label(record, i), *values, record.file)
        for key, (record, (ours, theirs), _) in self._mismatches(pairing).items():
            found[key] = Difference(key, record.line, record.name[-60:], ours, theirs, record.file)
        return found

    def values(self, text: str) -> dict[int, str]:
        """What a replay printed in the place of each of the port's tokens."""
        output = self._read(text)
        pairing = paired(output, self.theirs)
        return {j: output.tokens[i] for i, j in zip(pairing.ours, pairing.theirs, strict=True)}

    def misses(self, text: str) -> dict[int, float]:
        """By the port's token. An edit gains nothing by making a value lose its partner."""
        output = self._read(text)
        pairing, other = paired(output, self.theirs), self.theirs.tokens
        found = {
            j: gap(
                output.tokens[i],
                other[j],
                self.ours.tokens[self.partners[j]] if j in self.partners else "",
            )
            for i, j in self._differing(output, pairing)
        }
        found |= dict.fromkeys(self._mismatches(pairing), _GAP_IN_STRUCTURE)
        if pairing.lone or pairing.mismatches:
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
        """The most significant digits of any fraction."""
        sides = ((self.ours.tokens, self.partners.values()), (self.theirs.tokens, self.partners))
        texts = (
            [t[i] for i in islice(indices, 5000) if not is_integer(t[i])] for t, indices in sides
        )
        return max((s.digits for each in texts for s in map(shape_of, each) if s), default=0)

    @property
    def is_coarse(self) -> bool:
        return bool(self.coarsest) or 0 < self.longest < 15

    def omissions(self, text: str | None = None) -> list[Omission]:
        """What was not compared; with `text`, once that replay stands for the first side."""
        ours = self.ours if text is None else self._read(text)
        pairing = self.pairing if text is None else paired(ours, self.theirs)
        sides, lone = (ours, self.theirs), list(pairing.lone)
        for side, output in enumerate((self.ours, self.theirs)):
            for record in output.records if self._unstable[side] else ():
                if moved := self._unstable[side].intersection(range(record.first, record.end)):
                    lone.append((side, record, range(min(moved), max(moved) + 1), UNSTABLE))
        lacking = {(record.file, record.key) for _, record, _, _ in lone}
        compared = [
            (each, {r for r in each.records if (r.file, r.key) not in lacking and r.start < r.end})
            for each in (sides if lone else ())
        ]
        found: list[Omission] = []
        for side, record, indices, why in lone:
            output = self.ours if why == UNSTABLE and not side else sides[side]
            values = [output.tokens[i] for i in indices[:8] if i >= record.start]
            shown = " ".join([record.name, *values, *["..."] * (len(indices) > 8)]).strip()
            changing = {output.tokens[i] for i in indices} if why == UNSTABLE else ()
            is_advised = (
                len(found) <= min(_MOST_PATTERNS, _MOST_RECORDS // len(output.records))
                and why != ELIDED
            )
            pattern = pattern_for(record, output, changing, compared) if is_advised else ""
            found.append(Omission(side, record.line, shown, why, pattern, record.file))
        return [*found, *self._omitted_files(ours)]

    def _omitted_files(self, ours: Output) -> Iterator[Omission]:
        theirs = self.theirs
        for name in sorted({*ours.digests, *theirs.digests}):
            if ours.digests.get(name) != theirs.digests.get(name):
                yield Omission(1, 0, name, "no text, and its bytes differ", re.escape(name))
        # Two files of other names may well hold the same results. One alone may be a log.
        others = [set(each.other_files) for each in (self.ours, theirs)]
        for side, own in enumerate(others):
            for name in sorted(own - others[1 - side]) if others[1 - side] - own else ():
                yield Omission(side, 0, name, NO_TWIN, re.escape(name))

    @property
    def files(self) -> list[str]:
        """Those that both sides write."""
        return sorted(filter(None, {*self.theirs.lines, *self.theirs.digests}))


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

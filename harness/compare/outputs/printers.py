"""What a side's language and source say of how it prints numbers."""

import re
from dataclasses import dataclass
from functools import cached_property

from harness.compare.languages import language_named
from harness.compare.languages.formats import FULL, Format
from harness.compare.languages.printing import Printing

# The count of digits in %.4f, {:.4f}, ~.4f, F8.4, toFixed(4), round(x, 4) and digits = 4.
_LENGTH = re.compile(
    r"(?:[%~:][-+ #0-9,<>^]*\.|\b(?i:f|es?|g|d)\d+\.|(?:Fixed|[pP]recision|Exponential)\("
    r"|\b(?:digits|decimals|precision|nsmall) ?[=:] ?)(\d{1,2})"
    r"|(?i:round|signif|number_format|num2str)\w*\((?:[^()]|\([^()]*\))*, ?(\d{1,2})\)"
)
_QUOTED = re.compile(r"""(["'`])(.*?)\1""")
_PLACEHOLDER = re.compile(
    r"\$?\{[^{}\"']*\}|[%~][-+ #\d.,]*l?[a-zA-Z]|\\[nt]|\$\w+|\b[A-Za-z]{1,2}\d+\.\d+"
)
_LONGEST_LINE = 1000


@dataclass(frozen=True)
class Printer:
    language: str | None = None
    source: str = ""

    @cached_property
    def default(self) -> Format:
        """A language's own is assumed only where the source shows no other way to print."""
        return self._printing.default_format(self.source) if self.source else FULL

    @property
    def always_pads(self) -> bool:
        return bool(self.source) and self._printing.always_pads(self.source)

    @property
    def _printing(self) -> Printing:
        return language_named(self.language).printing

    @cached_property
    def _lengths(self) -> set[tuple[int, str]]:
        """Each count of digits that the source asks for, with the word printed before it."""
        found = set()
        for line in (each[:_LONGEST_LINE] for each in self.source.splitlines()):
            for match in _LENGTH.finditer(line):
                found.add((int(match[1] or match[2]), _word_before(line, match.start())))
        return found

    def names(self, form: Format, word: str = "") -> bool:
        """Whether the source asks for this format after this word, or by default after none."""
        return (form.digits if form.decimals is None else form.decimals, word) in self._lengths


def _word_before(line: str, place: int) -> str:
    """The last one in quotes. Code that stands in a placeholder is blanked out first."""
    blanked = _PLACEHOLDER.sub(lambda match: " " * len(match[0]), line)
    texts = (each[2][: max(0, place - each.start(2))] for each in _QUOTED.finditer(blanked))
    return "".join(re.findall(r"[^\W\d]\w*", " ".join(texts))[-1:])

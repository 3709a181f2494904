"""An expression of the port as text, cut at its operands, for putting together in other ways."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from harness.compare.languages import points as kinds
from harness.compare.languages.points import Point, Span
from harness.compare.mend.texts import text_of

_BRACKETS = re.compile(r"\([^()\[\]]*\)|\[[^()\[\]]*\]")
_NAME = re.compile(r"(new )?[\w.$:]+")


def is_whole(text: str) -> bool:
    """Whether it needs no parentheses as an operand."""
    count = 1
    while count:
        text, count = _BRACKETS.subn("_", text)
    return bool(_NAME.fullmatch(text))


def as_an_operand(text: str) -> str:
    return text if is_whole(text) else f"({text})"


@dataclass(frozen=True)
class Parted:
    text: str
    bounds: Sequence[tuple[int, int]]
    """Of each operand that stands inside it, in the order of the text."""

    @classmethod
    def of(cls, points: Sequence[Point], own: Point) -> "Parted":
        """An operator's operands come with the parentheses around them."""
        text, bounds = text_of(own), []
        for span in sorted(points[n].span for n in own.operands if own.span.holds(points[n].span)):
            start, end = (len(text_of(own, Span(*own.span[:2], *n))) for n in (span[:2], span[2:]))
            while own.kind == kinds.OPERATION and (start, end) != (1, len(text) - 1):
                before, after = text[:start].rstrip(), text[end:].lstrip()
                if not (before.endswith("(") and after.startswith(")")):
                    break
                start, end = len(before) - 1, len(text) - len(after) + 1
            bounds.append((start, end))
        return cls(text, bounds)

    @property
    def operands(self) -> list[str]:
        return [self.text[start:end] for start, end in self.bounds]

    def with_operands(self, texts: Mapping[int, str]) -> str:
        text = self.text
        for place in sorted(texts, reverse=True):
            start, end = self.bounds[place]
            text = text[:start] + texts[place] + text[end:]
        return text

    def swapped(self, left: int, right: int) -> str:
        first, second = self.operands[left], self.operands[right]
        return self.with_operands({left: self.fitted(left, second), right: first})

    def fitted(self, place: int, text: str) -> str:
        """As it must be written there, if that is before the dot of a method."""
        return as_an_operand(text) if self.text.startswith(".", self.bounds[place][1]) else text

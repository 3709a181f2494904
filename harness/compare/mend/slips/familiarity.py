"""Whether a swap makes a line more like the rest of its program, or like the original.

Code repeats itself, and a slip does not: `- 1` is written often, and `- 0` once.
"""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache

from harness.compare.mend.slips.swaps import Swap
from harness.compare.mend.slips.tokens import Phrase, Source, Token, phrases_in, said_in

_REACH = 6
Phrases = Mapping[Phrase, int]


class Familiarity:
    def __init__(self, port: Source, known: Source) -> None:
        """`known` is the port itself, or a program in another language."""
        self._port, self._is_own = port, known is port
        self._counts = known.phrases(has_marks=self._is_own)
        self._around = cache(self._words_around)

    def of(self, swap: Swap) -> tuple[float, float]:
        """How well known the phrases are that it takes out, and those that it puts in."""
        before, after, old = self._around(swap.file, swap.token)
        new = self._phrases(before, swap.token._replace(word=swap.word), after)
        return self._mean(old, new, old), self._mean(new, old, old)

    def _mean(self, own: Phrases, other: Phrases, old: Phrases) -> float:
        changed = [each for each, count in own.items() if count > other.get(each, 0)]
        counts = (self._counts.get(n, 0) - self._is_own * old.get(n, 0) for n in changed)
        return sum(math.log1p(min(3, each)) for each in counts if each > 0) / max(1, len(changed))

    def _words_around(self, file: str, token: Token) -> tuple[list[str], list[str], Phrases]:
        tokens = self._port.lines[file, token.span.line]
        place = sum(each.span < token.span for each in tokens)
        before = self._words(tokens[max(0, place - _REACH) : place])[-2:]
        after = self._words(tokens[place + 1 : place + _REACH])[:2]
        return before, after, self._phrases(before, token, after)

    def _phrases(self, before: list[str], token: Token, after: list[str]) -> Phrases:
        return Counter(phrases_in([*before, *self._words([token]), *after]))

    def _words(self, tokens: Sequence[Token]) -> list[str]:
        return [each.word for each in tokens] if self._is_own else said_in(tokens)

"""Whether a swap makes a line more like the rest of its program, or like the original.

Code repeats itself, and a slip does not: `- 1` is written often, and `- 0` once.
"""

import math
from collections import Counter
from collections.abc import Iterator

from harness.compare.mend.slips.swaps import Swap
from harness.compare.mend.slips.tokens import Phrase, Source, phrases_in, said_in

_REACH = 6


class Familiarity:
    def __init__(self, port: Source, known: Source) -> None:
        """`known` is the port itself, or a program in another language."""
        self._port, self._is_own = port, known is port
        self._counts = known.phrases(has_marks=self._is_own)

    def of(self, swap: Swap) -> tuple[float, float]:
        """How well known the phrases are that it takes out, and those that it puts in."""
        old, new = (Counter(self._phrases(swap, n)) for n in (swap.token.word, swap.word))
        lost, won = (
            sum(
                math.log1p(min(3, max(0, self._counts.get(n, 0) - self._is_own * old[n])))
                for n in own
            )
            / max(1, len(own))
            for own in (old - new, new - old)
        )
        return lost, won

    def _phrases(self, swap: Swap, word: str) -> Iterator[Phrase]:
        tokens = self._port.lines[swap.file, swap.token.span.line]
        place = tokens.index(swap.token)
        new = swap.token._replace(word=word)
        near = [*tokens[max(0, place - _REACH) : place], new, *tokens[place + 1 : place + _REACH]]
        return phrases_in([each.word for each in near] if self._is_own else said_in(near))

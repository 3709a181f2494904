"""The line or function of the original that one of the port was made from, by its words alone.

This holds where values do not: in a library of thousands of lines, a long run, or small numbers.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from functools import cache
from typing import NamedTuple

from harness.compare.languages.points import Line
from harness.compare.mend.slips.tokens import Source, phrases_in, said_in

_MOST_LINES_OF_A_PHRASE, _LINES_WEIGHED, _LEAST_SHARED, _FEW_WORDS = 40, 8, 2, 10
_LEAST_LIKENESS = 0.4
# Languages say these in other ways, and no slip is made of them.
_GRAMMAR = frozenset({"if", "else", "elif", "elseif", "return", "for", "while", "in", "not", "is"})


class Apart(NamedTuple):
    spare: Counter[str]
    lacking: Counter[str]

    @property
    def nearness(self) -> float:
        """It is 1 where one word has taken another's place, and 0 where none can have."""
        count = self.spare.total() + self.lacking.total()
        return bool(self.spare and self.lacking) * _FEW_WORDS / (_FEW_WORDS + count - 2)


class Twins:
    def __init__(self, ours: Source, theirs: Source) -> None:
        self._ours, self._theirs = ours, theirs
        mine, other = (each.words(each.lines) for each in (ours, theirs))
        self._shared = mine.keys() & other.keys()
        self._alike = cache(self._lines_like)
        self._line_words = cache(lambda side, line: self._words((ours, theirs)[side], line))
        self._by_phrase: dict[tuple[str, ...], list[Line]] = defaultdict(list)
        for line, tokens in ours.lines.items():
            for each in self._phrases(said_in(tokens)):
                self._by_phrase[each].append(line)

    def _phrases(self, words: Sequence[str]) -> list[tuple[str, ...]]:
        own = [each for each in words if self._counts(each)]
        return list(dict.fromkeys([*phrases_in(own), *((each,) for each in own)]))

    def _counts(self, word: str) -> bool:
        """A word that only one side ever has is its language's, unless it is a number."""
        return word not in _GRAMMAR and (word in self._shared or word[:1].isdigit())

    def _words(self, source: Source, *lines: Line) -> Counter[str]:
        return Counter(filter(self._counts, source.words(lines).elements()))

    def apart(self, ours: Collection[Line], theirs: Collection[Line]) -> Apart:
        """Of two functions, by their lines."""
        first, second = self._words(self._ours, *ours), self._words(self._theirs, *theirs)
        return Apart(second - first, first - second) if ours else Apart(Counter(), Counter())

    def likeness(self, ours: Line, theirs: Line) -> float:
        """The share of their words that both have."""
        first, second = self._line_words(0, ours), self._line_words(1, theirs)
        return (first & second).total() / max(_LEAST_SHARED + 1, (first | second).total())

    def nearest(self, line: Line, paired: Collection[Line]) -> list[Line]:
        """At most one. `paired` are the partners of the line's steps."""
        offered = ((self.likeness(n, line), n) for n in (*sorted(paired), *self._alike(line)))
        likeness, twin = max(offered, key=lambda each: each[0], default=(0, line))
        return [twin] * (likeness > _LEAST_LIKENESS)

    def _lines_like(self, line: Line) -> list[Line]:
        votes = Counter[Line]()
        for phrase in self._phrases(said_in(self._theirs.lines.get(line, ()))):
            if len(lines := self._by_phrase.get(phrase, ())) <= _MOST_LINES_OF_A_PHRASE:
                votes.update(dict.fromkeys(lines, _MOST_LINES_OF_A_PHRASE // max(1, len(lines))))
        return [each for each, _ in votes.most_common(_LINES_WEIGHED)]

    def one_token_from(self, line: Line, paired: Collection[Line]) -> Line | None:
        """The twin, if the line is that but for one token."""
        own, offered = self._line_words(1, line), [*sorted(paired), *self._alike(line)]
        words = {each: self._line_words(0, each) for each in offered}
        near = (n for n in words if (own - words[n]).total() == 1 == (words[n] - own).total())
        twin = next((each for each in near if own.total() > _LEAST_SHARED), None)
        is_copied = own in words.values() and not (twin and twin in paired)
        return None if is_copied else twin

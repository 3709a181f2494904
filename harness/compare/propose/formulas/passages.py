"""The few lines of the port that most likely stand for a statement of the script."""

import math
import re
from collections import Counter
from functools import lru_cache

from harness.compare.propose.formulas.outline import functions_in
from harness.compare.propose.formulas.terms import name_of
from harness.compare.source.sites import Site

_WORD = re.compile(r"[A-Za-z_]\w*")
# A line that goes on from the last starts with a dot or an operator.
_BREAK = re.compile(r"\n(?!\s*(?:[.+*/?:]|\|>))")


def _words(text: str) -> set[str]:
    return set(map(name_of, _WORD.findall(text)))


class _Lines:
    def __init__(self, source: str) -> None:
        self._lines = [line for line in _BREAK.split(source) if line.strip()]
        self._words = list(map(_words, self._lines))
        self._counts = Counter(word for words in self._words for word in words)
        numbered = ["", *source.split("\n")]
        self._bodies = {
            name: "\n".join(numbered[each.lines.start : each.lines.stop])
            for name, each in functions_in(source).items()
        }

    def like(self, text: str) -> str:
        """The line that shares most of the rare words, and the functions that it calls."""
        wanted = _words(text)

        def likeness(n: int) -> float:
            shared = sorted(wanted & self._words[n])
            rarity = sum(math.log(1 + len(self._lines) / self._counts[word]) for word in shared)
            return float(rarity / (4 + len(self._words[n])) ** 0.25)

        best = max(range(len(self._lines)), key=likeness)
        called = sorted(self._words[best] & self._bodies.keys())
        return "\n".join([self._lines[best], *(self._bodies[name] for name in called)])


_lines_of = lru_cache(maxsize=1)(_Lines)


@lru_cache(maxsize=256)
def _passage(source: str, text: str) -> str:
    return _lines_of(source).like(text) if source.strip() else ""


def passage_for(site: Site) -> str:
    return _passage(site.script.port_source, site.module.source(site.statement)[:400])

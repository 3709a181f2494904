"""What the port's text says of a slip: that it has made it, that it has not, or nothing.

Text is compared as *phrases*: runs of three tokens, spelt alike in all languages. A slip takes some
phrases out of a line and puts others in. A port that has all of the old ones, and none of the new,
has that line as it is.
"""

import ast
import builtins
import keyword
import re
from collections import Counter
from dataclasses import dataclass
from functools import cache

from harness.compare.source.edits import Old, Replacement
from harness.compare.source.port_text import PortText
from harness.compare.source.sites import Site

# A name loses its owner, so that `math.sqrt` is `Math.sqrt` and `this.mass` is `self.mass`.
_TOKEN = re.compile(
    r"(?:[A-Za-z_$][\w$]*(?:\.|::|->))*([A-Za-z_$][\w$]*)|(\d+\.?\d*(?:[eE][-+]?\d+)?)|[<>=!]=+|\S"
)
_SIMPLE = (ast.Assign, ast.AugAssign, ast.Return, ast.Expr)
_PUNCTUATION = frozenset("()[]{},;\"'")
_PYTHONS_OWN = frozenset(map(str.lower, [*keyword.kwlist, *vars(builtins)])) - {
    "abs",
    "min",
    "max",
    "round",
}
_NEARBY_BYTES = 80


@dataclass(frozen=True)
class Wording:
    tokens: Counter[str]
    phrases: Counter[tuple[str, ...]]

    @classmethod
    def of(cls, text: str) -> "Wording":
        tokens = list(map(_spelt, _TOKEN.finditer(text)))
        phrases = zip(tokens, tokens[1:], tokens[2:], strict=False)
        # One that is mostly punctuation is in any source, and differs from language to language.
        telling = (each for each in phrases if sum(token in _PUNCTUATION for token in each) < 2)
        return cls(Counter(tokens), Counter(telling))


_wording_of_file = cache(Wording.of)


class Slip:
    """One edit of the script, held against the port."""

    def __init__(self, port: PortText, site: Site, edit: Replacement) -> None:
        data, (first, last) = site.module.data, site.module.span(_setting(site))
        before = data[max(first, edit.start - _NEARBY_BYTES) : edit.start]
        after = data[edit.end : min(last, edit.end + _NEARBY_BYTES)]
        pieces = (data[p.start : p.end] if isinstance(p, Old) else p.encode() for p in edit.pieces)
        self._old, self._new = (
            Wording.of((before + middle + after).decode(errors="replace"))
            for middle in (data[edit.start : edit.end], b"".join(pieces))
        )
        self._variables = {name.replace("_", "").lower() for name in site.module.stores}
        self._ours, self._theirs = _wording_of_file(site.module.text), _wording_of_file(port.own)

    @property
    def is_absent(self) -> bool:
        """Whether the port has the script's own words at that place."""
        ours, theirs = self._ours.phrases, self._theirs.phrases
        removed = self._old.phrases - self._new.phrases
        is_kept = all(theirs[each] >= max(1, ours[each]) for each in removed)
        return bool(removed) and is_kept and not self._has_new_phrase

    @property
    def is_borne_out(self) -> bool:
        """Whether the port has what the edit puts in, or is short of what it takes out."""
        ours, theirs = self._ours.tokens, self._theirs.tokens
        removed = _names(self._old.tokens - self._new.tokens)
        # A port with other names altogether is short of every name.
        shares_names = 2 * len(self._variables & theirs.keys()) > len(self._variables)
        is_short = bool(removed) and all(theirs[each] < ours[each] for each in removed)
        return self._has_new_phrase or (shares_names and is_short and not self.is_absent)

    @property
    def _has_new_phrase(self) -> bool:
        added = self._new.phrases - self._old.phrases
        return any(self._theirs.phrases[each] > self._ours.phrases[each] for each in added)


def has_number(port: PortText, text: str) -> bool:
    return str(abs(float(text))) in _wording_of_file(port.text).tokens


def _names(tokens: Counter[str]) -> set[str]:
    """With numbers, which any port spells alike."""
    return {each for each in tokens if each[:1].isalnum()} - _PYTHONS_OWN


def _setting(site: Site) -> ast.AST:
    """Its statement or, where that holds a block, its part of the first line."""
    if isinstance(site.statement, _SIMPLE):
        return site.statement
    around: list[ast.AST] = [site.node, *site.module.above(site.node)]
    inside = around[: around.index(site.statement) or 1]
    return next(node for node in reversed(inside) if hasattr(node, "lineno"))


def _spelt(match: re.Match[str]) -> str:
    if match[1]:
        return match[1].replace("_", "").replace("$", "").lower()
    return str(float(match[2])) if match[2] else match[0][:2]

"""Where the port's functions lie, as far as their headers and indentation tell."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from harness.compare.propose.formulas.terms import name_of

_HEADERS = (
    re.compile(r"\(defn-? +(\S+) +\[([^\]]*)\]"),
    re.compile(r"([\w.]+) *(?:=|<-) *(?:fn|function|\\|\[[&=]?\]) *\(([^()]*)\)"),
    re.compile(r"(\w+) *= *(?:\(([^()]*)\) *[=-]>|\|([^|]*)\||(\w+) *[=-]>|fn ([^-]*)->)"),
    re.compile(r"^[\w <>\[\]:&*,]*?(\w+)\(([^()]*)\)[^;()=]*(?:\{|\bdo\b|$)"),
)
_NOT_FUNCTIONS = frozenset({"for", "if", "while", "switch", "catch", "main"})
_LONGEST_BODY, _WIDEST = 40, 200


class Function(NamedTuple):
    parameters: Sequence[str]
    lines: range
    """Counted from 1."""


def _depth(line: str) -> int:
    return len(line) - len(line.lstrip()) if line.strip() not in ("", "{") else _WIDEST


def _parameters(text: str, is_lisp: bool) -> list[str]:
    """A type stands before its name, or after a colon."""
    parts = text.split() if is_lisp else (re.split("[:=]", each)[0] for each in text.split(","))
    names = (name_of(each.split()[-1]) for each in parts if each.strip() and each[0] != "^")
    return [each for each in names if each != "self"]


@lru_cache(maxsize=1)
def functions_in(source: str) -> Mapping[str, Function]:
    lines, found = source.split("\n"), dict[str, Function]()
    for start, line in enumerate(lines):
        matches = (pattern.search(line[:_WIDEST]) for pattern in _HEADERS)
        if (match := next(filter(None, matches), None)) and match[1] not in _NOT_FUNCTIONS:
            body = lines[start + 1 : start + _LONGEST_BODY]
            ends = (n for n, each in enumerate(body) if _depth(each) <= _depth(line))
            parameters = _parameters(match[match.lastindex or 2], match.re is _HEADERS[0])
            span = range(start + 1, start + 2 + next(ends, len(body)))
            found.setdefault(name_of(match[1]), Function(parameters, span))
    return found

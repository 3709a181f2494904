"""Writing into the port a statement that only the original has, word by word."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

from harness.compare.align.matching import Alignment
from harness.compare.languages import points as kinds
from harness.compare.languages.points import Point
from harness.compare.languages.spelling import Spelling
from harness.compare.mend.texts import line_of, variable_in
from harness.compare.observe.log import Log
from harness.compare.observe.values import folded

_WORD = re.compile(r"(?:self\.|this\.|\$this->)?\$?\w+|\S")
_OWNER = re.compile(r"^(?:self\.|this\.|\$this->)")
_JUMPS = ("break", "continue")
_CONSTANTS = {"true": True, "false": False, "none": None, "null": None, "nil": None}


def statements_like(found: Alignment, missing: Point, spelling: Spelling) -> Iterator[str]:
    """As the port has written a statement of the same form, or else as the original has it."""
    ours, theirs = (log.points for log in found.logs)
    text, names = _line(missing), _names_in(found.logs[1])
    words = _WORD.findall(text)

    def spelt(word: str) -> str:
        if (key := _key(word)) in _CONSTANTS:
            return spelling.literal(_CONSTANTS[key], "", "")
        return names.get(key, word)

    for match in found.matches:
        model, own = ours[match.points[0][0]], theirs[match.points[1][0]]
        if model.kind != missing.kind or not own.can_skip or own.span.end_line > own.span.line:
            continue
        if len(others := _WORD.findall(_line(model))) == len(words):
            changes = {_key(a): spelt(b) for a, b in zip(others, words, strict=True) if a != b}
            if len(changes) <= len(words) / 2 and changes.keys() <= _keys_in(_line(own)):
                yield _changed(_line(own), changes)
    same = {_key(each): spelt(each) for each in words}
    unknown = (n for n in same if n[0].isalpha() and n not in (*names, *_CONSTANTS, *_JUMPS))
    if not any(unknown) and any(each.can_skip for each in theirs):
        yield _changed(text.rstrip(";"), same) + spelling.statement_end


def _line(point: Point) -> str:
    return line_of(point.file, point.span.line).strip()


def _key(word: str) -> str:
    return folded(_OWNER.sub("", word)) or word


def _keys_in(text: str) -> set[str]:
    return set(map(_key, _WORD.findall(text)))


def _changed(text: str, changes: Mapping[str, str]) -> str:
    return _WORD.sub(lambda word: changes.get(_key(word[0]), word[0]), text)


@lru_cache(maxsize=1)
def _names_in(log: Log) -> Mapping[str, str]:
    named = (each for each in log.points if each.kind in (kinds.READ, kinds.FIELD) and each.name)
    texts = map(variable_in, {folded(each.name): each for each in named}.values())
    return {_key(each): each for each in texts if _WORD.fullmatch(each)}

"""The common slips in whole statements, undone at one line of the port."""

import re
from collections.abc import Iterator

from harness.compare.align.places import PortEdit
from harness.compare.languages import points as kinds
from harness.compare.languages.points import Span
from harness.compare.languages.spelling import Spelling
from harness.compare.mend.repair import COMMON, LESS_COMMON, RARE, SEEN_TO_BITE, Repair
from harness.compare.mend.texts import line_of
from harness.compare.observe.log import Log

_STORE = re.compile(r"(\s*)([\w.$\[\]]+) ([-+*/]?)= (.*?);?\s*")
_UNPACKING = re.compile(r"([\w$]+)(, *)([\w$]+)(?=[\])}]? *:?= )")
_LEAVING = re.compile(r"\b(break|return|throw|continue)\b")
_CLOSING = ("}", "end", "});")


def line_edits(log: Log, step: int, spelling: Spelling) -> Iterator[Repair]:
    point, number = log.point(step), log.point(step).span.line
    lines = [line_of(point.file, number + each) for each in (-1, 0, 1)]
    before, own, after = (each.rstrip("\r") for each in lines)
    end = "\r\n" if lines[1].endswith("\r") else "\n"

    def replacing(cost: float, first: int, count: int, *new: str) -> Repair:
        span = Span(number + first, 0, number + first + count, 0)
        # A statement that is put in or moved acts otherwise from its first run on.
        event = step if count == 1 else log.events[log.at[step]][0]
        return Repair(cost, PortEdit(point.file, span, "".join(n + end for n in new)), event)

    if point.kind == kinds.TEST and own.lstrip().startswith("if"):
        yield replacing(LESS_COMMON, 0, 1, own.replace("if", "while", 1))
    if _UNPACKING.search(own):
        yield replacing(COMMON, 0, 1, _UNPACKING.sub(r"\3\2\1", own, count=1))
    if not (point.can_skip or point.kind == kinds.STORE) or point.span.end_line > number:
        return
    if after.lstrip().startswith(("case ", "default:")) and not _LEAVING.search(own):
        yield replacing(SEEN_TO_BITE, 1, 0, f"{_indent(own)}break{spelling.statement_end}")
    if len(inner := _indent(line_of(point.file, number + 2))) > len(_indent(after)):
        yield replacing(LESS_COMMON, 0, 2, after, inner + own.lstrip())
    if _indent(after) == _indent(own) or after.strip() in _CLOSING:
        yield replacing(LESS_COMMON, 0, 2, after, _indent(after) + own.lstrip())
    if before.strip() in _CLOSING:
        yield replacing(
            RARE, -1, 2, _indent(line_of(point.file, number - 2)) + own.lstrip(), before
        )
    elif len(_indent(before)) < len(_indent(own)):
        yield replacing(RARE, -1, 2, _indent(before) + own.lstrip(), before)
    if len(_indent(after)) == len(_indent(own)) and len(after) > len(_indent(after)):
        stores = _STORE.fullmatch(own), _STORE.fullmatch(after)
        if stores[0] and stores[1] and spelling.parallel_store:
            parts = (", ".join(map(take, filter(None, stores))) for take in (_target, _value))
            yield replacing(COMMON, 0, 2, _indent(own) + spelling.parallel_store.format(*parts))
    yield replacing(RARE, 0, 1)


def _indent(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]


def _target(store: re.Match[str]) -> str:
    return store[2]


def _value(store: re.Match[str]) -> str:
    is_bare = store[3] == "+" or not store[3]
    value = store[4] if is_bare else f"({store[4]})"
    return f"{store[2]} {store[3]} {value}" if store[3] else value

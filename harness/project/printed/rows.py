"""Cuts printed text into blocks of lines, and a line into a name and its values."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from harness.project.printed.headings import NO_HEADING, Heading, heading_of

_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_FRACTION = re.compile(r"[+\-−]?\d*[.,]\d+(?:e[+-]?\d+)?%?|nan", re.IGNORECASE)
_MOST_VALUES = 8


class Line(NamedTuple):
    number: int
    text: str
    after_gap: bool


@dataclass
class Block:
    heading: Heading
    lines: list[Line] = field(default_factory=list)


def blocks_of(text: str) -> Iterator[Block]:
    block, previous, started = Block(NO_HEADING), 0, False
    for number, line in enumerate(_COLOUR.sub("", text).split("\n"), 1):
        if not (line := line.strip()):
            continue
        if heading := NO_HEADING if line.startswith("Fragility:") else heading_of(line):
            is_title = not started and len(block.lines) == 1
            if heading.open_ended or heading is NO_HEADING or not is_title:
                yield block
            block, started = Block(heading), True
        else:
            block.lines.append(Line(number, line, number > previous + 1))
        previous = number
    yield block


def split_row(text: str, is_name: Callable[[str], bool]) -> tuple[str, list[str]]:
    """Tabs may have become single spaces, which names hold too, so known names mark the cut."""
    cuts = [text.rsplit(None, count) for count in range(_MOST_VALUES + 1)]
    for name, *values in cuts:
        if is_name(name):
            return name, values
    name, *values = [cut for cut in cuts if all(map(_FRACTION.fullmatch, cut[1:]))][-1]
    return name, values

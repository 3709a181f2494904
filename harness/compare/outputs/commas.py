"""A comma between digits may part two numbers, group thousands, or be a decimal point."""

import re

from harness.compare.languages.printing import Displays

_START, _END = r"(?<![\w.,\[])(?<![eE][-+])", r"(?![\w\]]|[.,]\d)"
_THOUSANDS = re.compile(rf"{_START}[1-9]\d{{0,2}}(?:,\d{{3}})+(?:\.\d+)?{_END}")
_DECIMAL = re.compile(rf"{_START}(?:\d+|[1-9]\d{{0,2}}(?:\.\d{{3}})+),\d+(?:[eE][-+]?\d+)?{_END}")


def join_thousands(lines: list[str], displays: Displays) -> None:
    lines[:] = (_THOUSANDS.sub(lambda match: match[0].replace(",", ""), each) for each in lines)


def point_decimals(lines: list[str], displays: Displays) -> None:
    swap = str.maketrans(",", ".", ".")
    lines[:] = (_DECIMAL.sub(lambda match: match[0].translate(swap), each) for each in lines)

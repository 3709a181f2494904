"""Collects the items that a results file gives for each figure, whatever the file's form."""

import re
from collections.abc import Sequence
from typing import TypeAlias

from harness.compare.languages.formats import is_number
from harness.compare.outputs.reader import plain_lines
from harness.core.errors import InputError
from harness.core.evidence import NULL, STRAY_NUMBERS
from harness.core.figures import Figure
from harness.project.csv.columns import folded, listed
from harness.project.csv.numbers import shown

Item: TypeAlias = float | str | None

_LEADING_ZERO = re.compile(r"[+-]?0[0-9]")
_MISSPELT = re.compile(r"[+\-−]?\d+(?:[.,]\d+)+\s?%?|\d+\s?%")


def is_result(text: str) -> bool:
    """A leading zero marks a label such as 01, which must stay text."""
    return bool(is_number(text)) and not _LEADING_ZERO.match(text)


def item_of(place: str, text: str) -> float | str:
    """A number if the text spells one, or else the text."""
    if is_result(text.strip()):
        return float(text)
    if _MISSPELT.fullmatch(text.strip()):
        raise InputError(f"{place}: {shown(text)} is not a plain number; write it as in 0.9333")
    return text


def _as_read(name: str) -> str:
    """A name may hold what the reader takes for decoration, as `3n` or `array(x)` do."""
    return folded(name if name.isidentifier() else " ".join(plain_lines(name)[0]) or name)


class Names:
    """Finds a name as it is spelt or, where only one fits, in another letter case."""

    def __init__(self, names: Sequence[str]) -> None:
        self._exact = {name: index for index, name in enumerate(names)}
        self._loose: dict[str, int | None] = {}
        for index, key in enumerate(map(_as_read, names)):
            self._loose[key] = None if key in self._loose else index

    def find(self, name: str) -> int | None:
        return self._exact[name] if name in self._exact else self._loose.get(_as_read(name))

    def __contains__(self, name: str) -> bool:
        return self.find(name) is not None


class Found:
    def __init__(self, source: str, figures: Sequence[Figure]) -> None:
        self.source = source
        self.figures = figures
        self.numbers: dict[str, list[Item]] = {}
        self.not_compared: dict[str, str] = {}
        self._keys = Names([figure.key for figure in figures])
        self._given: set[tuple[str, int]] = set()

    def figure(self, key: str) -> Figure | None:
        index = self._keys.find(key)
        return None if index is None else self.figures[index]

    def put(self, place: str, figure: Figure, index: int, item: Item) -> None:
        if (figure.key, index) in self._given:
            raise InputError(
                f"{place}: {figure.label(index)!r} is repeated; keep the results of one run"
            )
        self._given.add((figure.key, index))
        if item is None:
            self.not_compared[figure.label(index)] = NULL
            return
        if figure.key not in self.numbers:
            self.numbers[figure.key] = [None] * size_of(figure)
        self.numbers[figure.key][index] = item

    def pass_over(self, *keys: str) -> None:
        self.not_compared |= dict.fromkeys(keys, STRAY_NUMBERS)


def size_of(figure: Figure) -> int:
    return 1 if figure.names is None else len(figure.names)


def different_data(place: str, figure: Figure, names: Sequence[str]) -> InputError:
    return InputError(
        f"{place}: {figure.key} is given for {listed(names)}, but the data has "
        f"{listed(figure.names or ())}; this looks like different data, so pass --data or --case"
    )

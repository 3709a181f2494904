"""The lines of a printed table: its headings, and the rows below each."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from harness.compare.outputs.reader import plain_lines
from harness.project.csv.columns import folded

_MODELS = {
    "tree": r"決定木(?:\(深さ\d+\))?",
    "logistic": r"ロジスティック回帰",
    "forest": r"ランダムフォレスト(?:\(\d+本\))?",
    "shallow_forest": r"ランダムフォレスト\(\d+本[・、,]深さ\d+\)",
}
_SIDES = {"train": "train", "test": "test", "訓練データ": "train", "テストデータ": "test"}
_IMPORTANCES = "特徴量の重要度"
_LIBRARY = re.compile(r"scholar|rubix(?: ?ml)?|ライブラリ", re.IGNORECASE)


@dataclass(frozen=True)
class Heading:
    rows: Literal["models", "items", "labels"]
    """What the rows below are named by."""
    columns: tuple[str, ...]
    """Part of a figure's key: its end under `models`, its start under `labels`, and under
    `items` all of it, or nothing for a column that follows from the others."""
    open_ended: bool = False
    """Whether a header row and more columns, for libraries, may follow."""
    choice: tuple[str, str, str] | None = None
    """A figure that is an index, the figure that it points into, and the name printed for it."""


NO_HEADING = Heading("models", ("train", "test"))


def heading_of(line: str) -> Heading | None:
    first, *rest = folded(line).split() or [""]
    if first in ("accuracy", "model", "モデル") and rest and all(word in _SIDES for word in rest):
        return Heading("models", tuple(_SIDES[word] for word in rest))
    if first == "importance" and rest and all(word in _MODELS for word in rest):
        return Heading("items", tuple(f"{model}.importances" for model in rest))
    if (first, rest) == ("result", ["value"]):
        return Heading("labels", ("",))
    if (first, rest[:3]) == ("candidate", ["number", "rank", "mean"]):
        return Heading("items", ("", "", "search.scores"))
    if first == "winner:" and rest[1:] and rest[-1] == "test":
        name = " ".join(line.split()[1:-1])
        return Heading("labels", ("test.",), choice=("search.winner", "search.scores", name))
    if _IMPORTANCES in line:
        owner = line.partition(_IMPORTANCES)[0].strip().removesuffix("の") or "forest"
        model = model_of(owner)
        key = f"{model}.importances" if model else line.strip().rstrip(":：")
        return Heading("items", (key,), open_ended=True)
    return None


def model_of(name: str) -> str | None:
    key = folded(name).replace(" ", "")
    for model, pattern in _MODELS.items():
        if key == model or re.fullmatch(pattern, key):
            return model
    return None


def value_columns(header: str, key: str, count: int) -> list[str]:
    """Names `count` columns of importances. The first that is no library's is the figure `key`."""
    titles = re.split(r"\s*\t\s*|\s{2,}", header.strip())
    if len(titles) <= count:
        titles = re.findall(rf"(?:{_LIBRARY.pattern})\S*|\S+", header, re.IGNORECASE)
    if len(titles) not in (count, count + 1):
        titles = [f"column {number}" for number in range(2, count + 2)]
    titles = titles[-count:]
    own = next((index for index, title in enumerate(titles) if not _LIBRARY.search(title)), None)
    return [key if index == own else f"{key} ({title})" for index, title in enumerate(titles)]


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
    for number, line in enumerate(plain_lines(text)[0], 1):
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

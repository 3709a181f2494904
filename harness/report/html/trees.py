"""The top of two subtrees, cut down to what fits side by side."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

Outline: TypeAlias = Mapping[str, tuple[str, str]]
"""Each node's rule or label, and its size, by its path of L and R. The top's path is empty."""

_SPLITS_SHOWN = 4


@dataclass(frozen=True)
class Node:
    text: str
    size: str
    differs: bool
    """From the node in the same place of the other tree."""
    children: Sequence["Node"]
    hidden: int
    """How many nodes below it are not drawn."""


def drawn_pair(first: Outline, second: Outline) -> Sequence[Node]:
    return [_drawn(first, second), _drawn(second, first)] if first and second else []


def _drawn(outline: Outline, other: Outline) -> Node:
    splits = (path for path in outline if f"{path}L" in outline and f"{path}R" in outline)
    opened = sorted(splits, key=lambda path: (len(path), path))[:_SPLITS_SHOWN]

    def node(path: str) -> Node:
        children = [node(path + side) for side in "LR" if path in opened]
        hidden = 0 if children else sum(each.startswith(path) for each in outline) - 1
        # The top is where the two part, even if by less than its text shows.
        differs = not path or outline[path] != other.get(path)
        return Node(*outline[path], differs, children, hidden)

    return node("")

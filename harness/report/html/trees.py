"""The top of a subtree, cut down to what fits beside another."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

_SPLITS_SHOWN = 4


@dataclass(frozen=True)
class Node:
    text: str
    size: str
    children: Sequence["Node"]
    hidden: int
    """How many nodes below it are not drawn."""


def drawn(outline: Mapping[str, tuple[str, str]]) -> Node:
    """`outline` has each node's text and size by its path of L and R. The top's path is empty."""
    splits = (path for path in outline if f"{path}L" in outline and f"{path}R" in outline)
    opened = sorted(splits, key=lambda path: (len(path), path))[:_SPLITS_SHOWN]

    def node(path: str) -> Node:
        children = [node(path + side) for side in "LR" if path in opened]
        hidden = 0 if children else sum(each.startswith(path) for each in outline) - 1
        return Node(*outline[path], children, hidden)

    return node("")

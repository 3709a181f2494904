"""Grown trees, as arrays over their nodes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from harness.core.decisions import Fragility
from harness.core.values import Floats, Ints

LEAF = -1


class Verdicts(NamedTuple):
    """What was decided at each node. A leaf has the column LEAF."""

    rows: Ints
    label: Ints
    column: Ints
    left: Ints
    impurity: Floats
    threshold: Floats
    score: Floats

    @classmethod
    def of_leaves(cls, rows: Ints, label: Ints) -> "Verdicts":
        floats = np.zeros((3, len(rows)))
        return cls(rows, label, np.full_like(rows, LEAF), np.zeros_like(rows), *floats)

    @classmethod
    def joined(cls, pieces: Sequence["Verdicts"], order: Ints) -> "Verdicts":
        arrays: list[Any] = [np.concatenate(a).take(order) for a in zip(*pieces, strict=True)]
        return cls(*arrays)


class Links(NamedTuple):
    """Where nodes hang: `parent` counts nodes in the order grown, and is -1 for a root."""

    tree: Ints
    depth: Ints
    parent: Ints
    is_right: Ints


@dataclass(frozen=True)
class Level:
    links: Links
    own: Verdicts
    taken: Verdicts
    fragility: Fragility


@dataclass(frozen=True)
class Grove:
    """Trees one after another, each as node, left subtree, right subtree."""

    tree: Ints
    right: Ints
    """A node's right child. Its left child comes next."""
    own: Verdicts
    """What Python decided."""
    taken: Verdicts
    """What the trees went on with: the guide's verdicts, where there is one."""
    fragility: Fragility

    @classmethod
    def of(cls, levels: Sequence[Level]) -> "Grove":
        links = Links(*map(np.concatenate, zip(*(level.links for level in levels), strict=True)))
        place = _preorder(links)
        order = np.empty_like(place)
        order[place] = np.arange(len(place))
        right, is_right = np.zeros_like(place), links.is_right == 1
        right[place[links.parent[is_right]]] = place[is_right]
        own = taken = Verdicts.joined([level.own for level in levels], order)
        if any(level.taken is not level.own for level in levels):
            taken = Verdicts.joined([level.taken for level in levels], order)
        fragility = sum((level.fragility for level in levels), Fragility())
        return cls(links.tree[order], right, own, taken, fragility)

    @property
    def roots(self) -> Ints:
        return np.flatnonzero(np.diff(self.tree, prepend=-1))

    def leaves(self, x: Floats, compare: str) -> Ints:
        """Trees by rows: the leaf that each row reaches."""
        roots, block = self.roots, max(1, 2**16 // len(x))
        blocks = (roots[start : start + block] for start in range(0, len(roots), block))
        return np.concatenate([self._descend(some, x, compare) for some in blocks])

    def _descend(self, roots: Ints, x: Floats, compare: str) -> Ints:
        goes_left = np.less if compare == "lt" else np.less_equal
        reached, cells = np.repeat(roots, len(x)), x.ravel()
        row_start = np.tile(np.arange(len(x)) * x.shape[1], len(roots))
        moving = np.arange(len(reached))
        while len(moving := moving.compress(self.taken.column[reached[moving]] != LEAF)):
            node = reached[moving]
            values = cells[row_start[moving] + self.taken.column[node]]
            left = goes_left(values, self.taken.threshold[node])
            reached[moving] = np.where(left, node + 1, self.right[node])
        return reached.reshape(len(roots), len(x))


def _preorder(links: Links) -> Ints:
    """Each node's place, found level by level: recursion would limit the depth."""
    by_depth = np.argsort(links.depth, kind="stable")
    roots, *levels = np.split(by_depth, np.flatnonzero(np.diff(links.depth[by_depth])) + 1)
    size, place = np.ones_like(by_depth), np.zeros_like(by_depth)
    for nodes in reversed(levels):
        np.add.at(size, links.parent[nodes], size[nodes])
    place[roots] = np.cumsum(size[roots]) - size[roots]
    for nodes in levels:
        parent = links.parent[nodes]
        place[nodes] = place[parent] + np.where(
            links.is_right[nodes], size[parent] - size[nodes], 1
        )
    return place

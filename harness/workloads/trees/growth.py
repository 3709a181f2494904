"""Growing trees from their samples."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from harness.core.run import Run
from harness.core.values import Flags, Ints
from harness.workloads import catalogue as c
from harness.workloads.models import Samples
from harness.workloads.trees.frontier import Frontier
from harness.workloads.trees.node_steps import child_name, followed
from harness.workloads.trees.nodes import LEAF, Grove, Level, Links, Verdicts
from harness.workloads.trees.splitting import contest, decide

# Enough rows to hide NumPy's cost per call, and few enough to stay in the processor's cache.
_CELLS_AT_ONCE = 2**16


@dataclass(frozen=True)
class Seedling:
    name: str
    """The step of its root."""
    rows: Ints
    columns: Sequence[int]
    """In the order drawn."""


class Grower:
    def __init__(self, run: Run, train: Samples, depth_limit: int) -> None:
        self.run, self.train, self.depth_limit = run, train, depth_limit
        self._levels: list[Level] = []
        self._nodes = self._trees = 0

    def grove(self) -> Grove:
        return Grove.of(self._levels)

    def grow(self, seedlings: Sequence[Seedling]) -> None:
        """Grows many trees together, level by level."""
        batch = max(1, _CELLS_AT_ONCE // (len(self.train.y) * len(seedlings[0].columns)))
        for start in range(0, len(seedlings), batch):
            some = seedlings[start : start + batch]
            items = [_distinct(seedling.rows) for seedling in some]
            frontier = self._roots(items, [seedling.columns for seedling in some])
            links, names = self._new_trees(len(some)), [seedling.name for seedling in some]
            while len(frontier.sizes):
                frontier, links, names = self._split(frontier, links, names)

    def grow_drawing(self, seedling: Seedling, draw: Callable[[], Sequence[int]]) -> None:
        """Grows node by node, as each node's draw of columns follows all draws before it."""
        waiting = [(_distinct(seedling.rows), self._new_trees(1), [seedling.name])]
        while waiting:
            (row, weight), links, names = waiting.pop()
            draws = self._may_split(links) and np.ptp(self.train.y[row]) > 0
            node = self._roots([(row, weight)], [draw() if draws else [0]])
            children, links, names = self._split(node, links, names)
            for side in reversed(range(len(children.sizes))):
                items = np.sort(children.order[0][children.node == side])
                link = Links(*(array[side : side + 1] for array in links))
                waiting.append(((row[items], weight[items]), link, names[side : side + 1]))

    def _new_trees(self, count: int) -> Links:
        self._trees += count
        zeros = np.zeros(count, np.int64)
        return Links(np.arange(self._trees - count, self._trees), zeros, zeros - 1, zeros)

    def _may_split(self, links: Links) -> bool:
        return not self.depth_limit or bool(links.depth[0] < self.depth_limit)

    def _roots(self, items: list[tuple[Ints, Ints]], drawn: list[Sequence[int]]) -> Frontier:
        row, weight = map(np.concatenate, zip(*items, strict=True))
        sizes = np.array([len(rows) for rows, _ in items])
        columns = np.array([self._tried(columns) for columns in drawn])
        by_label = self.run[c.SPLIT_ROWS] == "by_label"
        return Frontier.of_roots(self.train, row, weight, sizes, columns, by_label)

    def _tried(self, drawn: Sequence[int]) -> Sequence[int]:
        if self.run[c.SPLIT_COLUMNS] == "by_name":
            return sorted(drawn, key=self.train.columns.__getitem__)
        return drawn if self.run[c.SPLIT_COLUMNS] == "drawn" else sorted(drawn)

    def _split(
        self, frontier: Frontier, links: Links, names: list[str]
    ) -> tuple[Frontier, Links, list[str]]:
        """Settles these nodes, and returns their children. Only a guided run needs `names`."""
        run = self.run
        own, fragility = decide(run, frontier, self._may_split(links))
        taken = followed(run.guide, names, own, self.train) if run.guide else own
        goes_left = _goes_left(frontier, taken)
        if run.guide and run.watched in names:
            at = names.index(run.watched)
            node = frontier.only(np.arange(len(names)) == at)
            run.contests.append(contest(run, node, taken.column[at], taken.left[at]))
        splits = taken.column != LEAF
        parents = np.tile(np.flatnonzero(splits), 2)
        is_right = np.repeat([0, 1], len(parents) // 2)
        below = Links(
            links.tree[parents], links.depth[parents] + 1, self._nodes + parents, is_right
        )
        self._levels.append(Level(links, own, taken, fragility))
        self._nodes += len(splits)
        if run.guide:
            sides = zip(parents.tolist(), is_right.tolist(), strict=True)
            depth = int(links.depth[0])
            names = [child_name(names[parent], depth, "LR"[side]) for parent, side in sides]
        return frontier.children(splits, goes_left), below, names


def _distinct(rows: Ints) -> tuple[Ints, Ints]:
    """The distinct rows in the order of their first draw, and how often each was drawn."""
    counts, draws = np.bincount(rows), np.arange(len(rows))
    first = np.full(len(counts), len(rows))
    np.minimum.at(first, rows, draws)
    distinct = rows[first[rows] == draws]
    return distinct, counts[distinct]


def _goes_left(frontier: Frontier, verdicts: Verdicts) -> Flags:
    """Applies the splits. One that would leave a side empty is made a leaf."""
    cells, thresholds = frontier.cells(verdicts.column), verdicts.threshold[frontier.node]
    goes_left = cells <= thresholds
    sent = frontier.weigh(goes_left)
    # `left` tells whether rows on the threshold went left, whichever edition decided.
    if (keeps_equal := (sent != verdicts.left) & (verdicts.column != LEAF)).any():
        goes_left = np.where(keeps_equal[frontier.node], cells < thresholds, goes_left)
        sent = frontier.weigh(goes_left)
    verdicts.column[(sent == 0) | (sent == verdicts.rows)] = LEAF
    return goes_left

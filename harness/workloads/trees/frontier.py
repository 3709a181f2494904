"""The nodes that are being split: one level of many trees, with their rows kept sorted."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from harness.core.values import Flags, Floats, Ints
from harness.workloads.models import Samples
from harness.workloads.trees.gini import Tally


@dataclass(frozen=True)
class Frontier:
    """An *item* is a distinct row of one tree's sample, weighted by how often it was drawn.

    A row's later draws change no first-seen order, so only their count is kept. Items are
    numbered in the order of their first draw, which is therefore each node's own row order.
    A *slot* is one of a tree's columns, in the order in which they are tried.
    """

    train: Samples
    row: Ints
    weight: Ints
    y: Ints
    values: Floats
    """Slots by items."""
    order: Ints
    """For each slot, the items node by node, sorted by value within a node."""
    sizes: Ints
    """Items per node."""
    columns: Ints
    """Nodes by slots."""

    @classmethod
    def of_roots(
        cls, train: Samples, row: Ints, weight: Ints, sizes: Ints, columns: Ints, by_label: bool
    ) -> "Frontier":
        node, y = np.repeat(np.arange(len(sizes)), sizes), train.y[row]
        values = train.x[row, columns[node].T]
        # lexsort is stable, and its last key leads.
        order = [np.lexsort((y, slot, node) if by_label else (slot, node)) for slot in values]
        return cls(train, row, weight, y, values, np.array(order), sizes, columns)

    @cached_property
    def node(self) -> Ints:
        """The node at each place of `order`."""
        return np.repeat(np.arange(len(self.sizes)), self.sizes)

    def tally(self) -> Tally:
        items, shape = self.order[0], (len(self.sizes), len(self.train.labels))
        return Tally.of(shape, self.node, self.y[items], self.weight[items], items)

    def cells(self, column: Ints) -> Floats:
        """Each item's value in its node's `column`, in the order of the first slot."""
        return self.train.x[self.row[self.order[0]], column[self.node]]

    def weigh(self, flags: Flags) -> Ints:
        """Per node, how many rows are flagged; `flags` is ordered like `cells`."""
        weights = self.weight[self.order[0]] * flags
        return np.add.reduceat(weights, np.cumsum(self.sizes) - self.sizes)

    def only(self, nodes: Flags) -> "Frontier":
        order = self.order.compress(nodes[self.node], axis=1)
        return replace(self, order=order, sizes=self.sizes[nodes], columns=self.columns[nodes])

    def children(self, splits: Flags, goes_left: Flags) -> "Frontier":
        """The left children of the nodes that split, then their right children."""
        side = np.empty(len(self.row), np.int8)
        side[self.order[0]] = splits[self.node] * (2 - goes_left.view(np.int8))
        sides = side[self.order].ravel()
        # Selecting keeps the order, so no level below the root needs a sort.
        halves = [self.order.compress(sides == s).reshape(len(self.order), -1) for s in (1, 2)]
        left = np.bincount(self.node.compress(goes_left), minlength=len(splits))[splits]
        return replace(
            self,
            order=np.concatenate(halves, axis=1),
            sizes=np.concatenate([left, self.sizes[splits] - left]),
            columns=np.tile(self.columns[splits], (2, 1)),
        )

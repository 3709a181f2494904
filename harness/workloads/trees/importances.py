"""Feature importances: how much impurity each column's splits remove."""

from collections.abc import Sequence

import numpy as np

from harness.core.map_order import ABSENT
from harness.core.run import Run
from harness.core.sums import sequential
from harness.core.values import Flags, Floats
from harness.workloads import catalogue as c
from harness.workloads.trees.nodes import LEAF, Grove


def normalised(run: Run, columns: Sequence[str], totals: Floats, held: Flags) -> Floats:
    """Divides each row by its sum over the columns that it holds, unless that is 0."""
    inserted = np.where(held, np.arange(len(columns)), ABSENT)
    sums = run.sum_maps(c.IMPORTANCE_ORDER, c.IMPORTANCE_SUM, columns, totals, inserted)[:, None]
    return np.where(sums == 0, totals, totals / sums)


def of_trees(run: Run, columns: Sequence[str], grove: Grove, held: Flags) -> Floats:
    """Trees by columns."""
    nodes, totals = grove.taken, np.zeros(held.shape)
    splits = nodes.column != LEAF
    gains = nodes.rows * (nodes.impurity - nodes.score)
    # add.at adds one by one, in the grove's order: node, left subtree, right subtree.
    np.add.at(totals, (grove.tree[splits], nodes.column[splits]), gains[splits])
    if run[c.IMPORTANCE_AVERAGE] == "pooled":
        return totals
    return normalised(run, columns, totals, held)


def of_forest(run: Run, columns: Sequence[str], per_tree: Floats) -> Floats:
    # Dividing before or after the sum rounds differently.
    if run[c.IMPORTANCE_AVERAGE] == "divide_last":
        totals = sequential(per_tree) / len(per_tree)
    else:
        totals = sequential(per_tree / len(per_tree))
    return np.asarray(normalised(run, columns, totals[None], np.ones((1, len(columns)), bool))[0])

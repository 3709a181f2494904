"""The fast kernel: finds the few candidates that can win under any convention.

With S a side's sum of squared label counts, a candidate's true score is 1 - purity / n, where
purity = SL / nL + SR / nR. S and n are exact integers here, so purity / n is off by under 4u,
with u = 2^-53. A convention's own score, from K squared shares, is off by under (K + 32)u:
10u from 16-digit shares, 4u from a recorded pow, Ku from the sum in any order, and a few u from
the rest. A candidate that trails by more than twice both bounds cannot win or tie.
"""

from dataclasses import dataclass

import numpy as np

from harness.core.map_order import ABSENT
from harness.core.values import Floats, Ints
from harness.workloads.trees.frontier import Frontier
from harness.workloads.trees.gini import Tally


@dataclass(frozen=True)
class Finalists:
    """Candidates by node, and within a node in the order in which a plain loop meets them."""

    node: Ints
    column: Ints
    below: Floats
    above: Floats
    left: Tally
    right: Tally
    margin: float
    """The smallest distance in score from a node's best to a candidate that was left out."""


def _before(totals: Ints) -> Ints:
    return np.cumsum(totals) - totals


def screen(frontier: Frontier, tally: Tally, keep_all: bool = False) -> Finalists:
    """A *run* is one node's items in one slot's order. All runs are swept in a single pass."""
    slots, (nodes, labels) = len(frontier.order), tally.counts.shape
    items, sizes = frontier.order.ravel(), np.tile(frontier.sizes, slots)
    starts, run = _before(sizes), np.repeat(np.arange(len(sizes)), sizes)
    values = np.concatenate([v[o] for v, o in zip(frontier.values, frontier.order, strict=True)])
    y, weight, counts = frontier.y[items], frontier.weight[items], np.tile(tally.counts, (slots, 1))

    # Grouping by label gives every label's running count at once, however many labels there are.
    by_label = np.argsort(y.astype(np.uint8), kind="stable")
    running = np.concatenate([[0], np.cumsum(weight[by_label])])
    seen = np.empty_like(weight)
    seen[by_label] = running[1:]
    group, totals = y * len(sizes) + run, counts.T.ravel()
    seen -= _before(totals)[group]

    purity = _purity(weight, seen, totals[group], counts, starts, run)
    purity[:-1][values[:-1] == values[1:]] = -np.inf
    purity[starts + sizes - 1] = -np.inf

    def best_per_node() -> Floats:
        return np.asarray(np.maximum.reduceat(purity, starts).reshape(slots, nodes).max(axis=0))

    best, bound = best_per_node(), 1.0 if keep_all else (labels + 36) * 2.0**-51
    floor = np.maximum(best - bound * tally.sizes, 0.0)
    cut = np.flatnonzero(purity >= np.tile(floor, slots)[run])
    cut = cut[np.argsort(run[cut] % nodes, kind="stable")]
    purity[cut] = -np.inf
    margin = np.fmin.reduce((best - best_per_node()) / tally.sizes, initial=np.inf)

    # Each label's first item in a finalist's run, and its first item past the cut.
    keys, offsets = y[by_label] * len(items) + by_label, np.arange(labels)[:, None] * len(items)
    first, past = (np.searchsorted(keys, offsets + at).T for at in (starts[run[cut]], cut + 1))
    left = running[past] - running[first]

    def side(counts: Ints, at: Ints) -> Tally:
        return Tally(counts, np.where(counts > 0, by_label.take(at, mode="clip"), ABSENT))

    slot, node = np.divmod(run[cut], nodes)
    sides = side(left, first), side(tally.counts[node] - left, past)
    return Finalists(
        node, frontier.columns[node, slot], values[cut], values[cut + 1], *sides, float(margin)
    )


def _purity(weight: Ints, seen: Ints, total: Ints, counts: Ints, starts: Ints, run: Ints) -> Floats:
    """The purity of the cut after each item. `seen` and `total` count the item's own label."""
    rows, squared = counts.sum(axis=1), (counts * counts).sum(axis=1)

    def running(terms: Ints, run_totals: Ints) -> Ints:
        terms[starts[1:]] -= run_totals[:-1]
        return np.cumsum(terms, out=terms)

    left_rows = running(weight.copy(), rows)
    left_squared = running(weight * (2 * seen - weight), squared)
    # The sum of (total - left)^2, expanded.
    right_squared = squared[run] - 2 * running(weight * total, squared) + left_squared
    return left_squared / left_rows + right_squared / (rows[run] - left_rows)

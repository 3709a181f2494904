"""Choosing each node's split, under the run's conventions."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from harness.core.decisions import Contest, Fragility, Option
from harness.core.run import Run
from harness.core.values import Flags, Floats, Ints
from harness.workloads import catalogue as c
from harness.workloads.trees.frontier import Frontier
from harness.workloads.trees.gini import Tally, gini
from harness.workloads.trees.nodes import LEAF, Verdicts
from harness.workloads.trees.screening import Finalists, screen


def decide(run: Run, frontier: Frontier, may_split: bool) -> tuple[Verdicts, Fragility]:
    tally = frontier.tally()
    verdicts = Verdicts.of_leaves(tally.sizes, tally.majority(run[c.LEAF_TIE]))
    impure = tally.counts.max(axis=1) < verdicts.rows
    if not (may_split and impure.any()):
        return verdicts, Fragility()
    finalists = screen(frontier.only(impure), tally.take(impure))
    if not len(finalists.node):
        return verdicts, Fragility()
    labels = frontier.train.labels
    scores = _scores(run, labels, finalists)
    winners, fragility = _winners(run, finalists, scores)
    nodes = np.flatnonzero(impure)[finalists.node[winners]]
    verdicts.impurity[nodes] = gini(run, labels, tally.take(nodes))
    verdicts.column[nodes] = finalists.column[winners]
    verdicts.left[nodes] = finalists.left.sizes[winners]
    verdicts.score[nodes] = scores[winners]
    verdicts.threshold[nodes] = _thresholds(run, finalists.below[winners], finalists.above[winners])
    if run[c.SPLIT_COMPARE] == "lt":
        below = frontier.cells(verdicts.column) < verdicts.threshold[frontier.node]
        verdicts.left[:] = frontier.weigh(below)
        verdicts.column[verdicts.left == 0] = LEAF
    return verdicts, fragility


def _scores(run: Run, labels: Sequence[str], finalists: Finalists) -> Floats:
    left, right = finalists.left, finalists.right
    weighted = left.sizes * gini(run, labels, left) + right.sizes * gini(run, labels, right)
    return weighted / (left.sizes + right.sizes)


def _thresholds(run: Run, below: Floats, above: Floats) -> Floats:
    middle = {"midpoint": (below + above) / 2, "halves": below / 2 + above / 2, "lower": below}
    threshold = middle[run[c.SPLIT_THRESHOLD]]
    # A midpoint that rounds up to `above`, or overflows, would leave one side empty.
    return np.where((below <= threshold) & (threshold < above), threshold, below)


@dataclass(frozen=True)
class _Exact:
    """True scores, as fractions in lowest terms. They fit 64 bits up to two million rows."""

    numerator: Ints
    denominator: Ints

    @classmethod
    def of(cls, left: Tally, right: Tally) -> "_Exact":
        squared_left, squared_right = ((side.counts**2).sum(axis=1) for side in (left, right))
        denominator = left.sizes * right.sizes * (left.sizes + right.sizes)
        numerator = denominator - squared_left * right.sizes - squared_right * left.sizes
        common = np.gcd(numerator, denominator)
        return cls(numerator // common, denominator // common)

    def __getitem__(self, index: int) -> Fraction:
        return Fraction(int(self.numerator[index]), int(self.denominator[index]))

    def equal(self, others: Ints) -> Flags:
        same_numerator = self.numerator == self.numerator[others]
        return np.asarray(same_numerator & (self.denominator == self.denominator[others]))


def _winners(run: Run, finalists: Finalists, scores: Floats) -> tuple[Ints, Fragility]:
    _, starts, group = np.unique(finalists.node, return_index=True, return_inverse=True)
    exact, margin = _Exact.of(finalists.left, finalists.right), finalists.margin
    truly_best = exact.equal(starts[group])
    # Unequal scores within the screening's bound are rare, and too close for floats to order.
    for contested in set(group[~truly_best].tolist()):
        members = np.flatnonzero(group == contested)
        least, runner_up = sorted({exact[member] for member in members})[:2]
        truly_best[members] = [exact[member] == least for member in members]
        margin = min(margin, float(runner_up - least))

    def pick(tied: Flags) -> Ints:
        places = np.arange(len(tied))
        if run[c.SPLIT_TIE] == "last":
            return np.maximum.reduceat(np.where(tied, places, -1), starts)
        return np.minimum.reduceat(np.where(tied, places, len(tied)), starts)

    winners = rightful = pick(truly_best)
    if run[c.SPLIT_SCORE] == "float":
        winners = pick(scores == np.minimum.reduceat(scores, starts)[group])
    is_tie = np.bincount(group, truly_best) > 1
    overruled = int((is_tie & (winners != rightful)).sum())
    return winners, Fragility(len(starts), int(is_tie.sum()), overruled, margin)


def contest(run: Run, node: Frontier, column: int, left: int) -> Contest:
    """All candidates of a single node, which went on with `left` rows of `column`."""
    candidates, train = screen(node, node.tally(), keep_all=True), node.train
    exact, options, taken = _Exact.of(candidates.left, candidates.right), [], "no candidate"
    middles, sizes = candidates.below / 2 + candidates.above / 2, candidates.left.sizes
    for index, score in enumerate(_scores(run, train.labels, candidates).tolist()):
        name = f"{train.columns[candidates.column[index]]} <= {middles[index]:.12g}"
        options.append(Option(name, score, exact[index]))
        if (candidates.column[index], sizes[index]) == (column, left):
            taken = name
    return Contest(options, "a leaf" if column == LEAF else taken, f"{node.tally().sizes[0]} rows")

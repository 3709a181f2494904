"""A random forest: bootstrap samples, their trees, importances and votes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from harness.core.generator import Generator
from harness.core.run import Run
from harness.core.sums import sequential
from harness.core.trace import spell
from harness.core.values import Floats, Ints
from harness.workloads import catalogue as c
from harness.workloads import holdout
from harness.workloads.models import Samples, is_scored
from harness.workloads.trees import importances
from harness.workloads.trees.gini import Tally
from harness.workloads.trees.growth import Grower, Seedling
from harness.workloads.trees.node_steps import node_lines
from harness.workloads.trees.nodes import LEAF, Grove

GROWTH = (*holdout.CONVENTIONS, c.FOREST_FEATURES, *c.GINI, *c.SPLITTING, c.LEAF_TIE)


@dataclass(frozen=True)
class Forest:
    seed: int
    trees: int
    max_features: int
    depth_limit: int

    def fit(self, run: Run, name: str, train: Samples) -> "FittedForest":
        roots = [f"{name}/tree/{index}" for index in range(self.trees)]
        totals = [f"{name}/importances", f"{name}/splits"]
        if not (is_scored(run, name) or any(map(run.scope.holds, totals))):
            roots = [root for root in roots if run.scope.reaches(root)]
        forest = FittedForest(
            run,
            train,
            *run.cached(tuple(roots), GROWTH, lambda: self._grow(run, name, train, roots)),
        )
        run.fragility += forest.grove.fragility
        forest.record(name)
        return forest

    def _grow(
        self, run: Run, name: str, train: Samples, wanted: Sequence[str]
    ) -> tuple[list[Seedling], list[Seedling], Grove]:
        generator, grower = Generator(self.seed), Grower(run, train, self.depth_limit)
        rows, columns = len(train.y), range(len(train.columns))
        per_node = run[c.FOREST_FEATURES] == "per_node"

        def draw_columns() -> Sequence[int]:
            return generator.shuffled(columns, run[c.SHUFFLE_DIRECTION])[: self.max_features]

        drawn, planted, remaining = [], [], set(wanted)
        for root in (f"{name}/tree/{index}" for index in range(self.trees)):
            if not remaining:
                break
            sample = generator.next_ints(rows, rows)
            seedling = Seedling(root, sample, columns if per_node else draw_columns())
            if per_node or root in remaining:
                drawn.append(seedling)
                planted.append(_adopted(run, train, seedling))
            if per_node:
                grower.grow_drawing(planted[-1], draw_columns)
            remaining.discard(root)
        if not per_node:
            grower.grow(planted)
        return drawn, planted, grower.grove()


def _column_names(train: Samples, seedling: Seedling) -> list[str]:
    return [train.columns[column] for column in sorted(seedling.columns)]


def _adopted(run: Run, train: Samples, seedling: Seedling) -> Seedling:
    if not run.guide:
        return seedling
    step, ours = f"{seedling.name}/sample", _column_names(train, seedling)
    theirs, columns = run.adopt(step, "columns", ours), seedling.columns
    if theirs != ours and len(theirs) == len(ours):
        columns = [train.columns.index(name) for name in theirs]
    return Seedling(seedling.name, run.adopt(step, "rows", seedling.rows), columns)


@dataclass(frozen=True)
class FittedForest:
    run: Run
    train: Samples
    drawn: list[Seedling]
    planted: list[Seedling]
    """The samples that the trees grew from: the guide's, where there is one."""
    grove: Grove

    def record(self, name: str) -> None:
        run, columns = self.run, self.train.columns
        held = np.zeros((len(self.planted), len(columns)), bool)
        for flags, seedling in zip(held, self.planted, strict=True):
            flags[list(seedling.columns)] = True
        own = importances.of_trees(run, columns, self.grove, held)
        if run.scope.reaches(f"{name}/tree"):
            run.steps(lambda: self._tree_lines([row[h] for row, h in zip(own, held, strict=True)]))
        taken = own.copy()
        if run.guide:
            for row, flags, seedling in zip(taken, held, self.planted, strict=True):
                row[flags] = run.adopt(f"{seedling.name}/importances", "values", row[flags])
        run.step(f"{name}/importances", values=importances.of_forest(run, columns, taken))
        run.step(f"{name}/splits", count=int((self.grove.taken.column != LEAF).sum()))

    def _tree_lines(self, values: list[Floats]) -> Iterator[tuple[str, str]]:
        nodes = node_lines(self.grove, self.train, [seedling.name for seedling in self.drawn])
        for seedling, lines, shares in zip(self.drawn, nodes, values, strict=True):
            sample = {"rows": seedling.rows, "columns": _column_names(self.train, seedling)}
            yield f"{seedling.name}/sample", spell(sample)
            yield from lines
            yield f"{seedling.name}/importances", spell({"values": shares})

    def predict(self, x: Floats) -> Ints:
        leaves = self.grove.leaves(x, self.run[c.SPLIT_COMPARE])
        if self.run[c.FOREST_VOTE] == "soft":
            return np.asarray(
                (sequential(self._leaf_shares()[leaves]) / len(leaves)).argmax(axis=1)
            )
        return vote(self.run, self.grove.taken.label[leaves], len(self.train.labels))

    def _leaf_shares(self) -> Floats:
        counts = np.zeros((len(self.grove.tree), len(self.train.labels)))
        leaves = self.grove.leaves(self.train.x, self.run[c.SPLIT_COMPARE])
        for reached, seedling in zip(leaves, self.planted, strict=True):
            np.add.at(counts, (reached[seedling.rows], self.train.y[seedling.rows]), 1.0)
        return counts / self.grove.taken.rows[:, None]


def vote(run: Run, votes: Ints, labels: int) -> Ints:
    """`votes` holds trees by rows."""
    tree, row = np.indices(votes.shape).reshape(2, -1)
    tally = Tally.of((votes.shape[1], labels), row, votes.ravel(), np.ones_like(row), tree)
    return tally.majority(run[c.VOTE_TIE])

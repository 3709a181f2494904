"""A single decision tree."""

from dataclasses import dataclass

import numpy as np

from harness.core.run import Run
from harness.core.values import Floats, Ints
from harness.workloads import catalogue as c
from harness.workloads.models import Samples
from harness.workloads.trees.growth import Grower, Seedling
from harness.workloads.trees.node_steps import node_lines
from harness.workloads.trees.nodes import Grove


@dataclass(frozen=True)
class Tree:
    depth_limit: int

    def fit(self, run: Run, name: str, train: Samples) -> "FittedTree":
        seedling = Seedling(name, np.arange(len(train.y)), range(len(train.columns)))
        grove = Grower(run, train, self.depth_limit).grow([seedling])
        run.fragility += grove.fragility
        run.steps(lambda: node_lines(grove, train, [name])[0])
        return FittedTree(run, grove)


@dataclass(frozen=True)
class FittedTree:
    run: Run
    grove: Grove

    def predict(self, x: Floats) -> Ints:
        return np.asarray(
            self.grove.taken.label[self.grove.leaves(x, self.run[c.SPLIT_COMPARE])[0]]
        )

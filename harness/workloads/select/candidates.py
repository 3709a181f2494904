"""The grid of candidates, and the order in which a search tries them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, TypeAlias

from harness.core.generator import Generator
from harness.core.run import Run
from harness.workloads.models import Predictor
from harness.workloads.select.basis import Basis
from harness.workloads.select.fits import Fit
from harness.workloads.select.regression import Regression
from harness.workloads.trees.tree import Tree


@dataclass(frozen=True)
class LimitedTree:
    depth: int
    kind: ClassVar[str] = "tree"

    def __str__(self) -> str:
        return f"tree depth {self.depth or 'unlimited'}"

    def fit_each(self, run: Run, fits: Sequence[Fit]) -> Iterator[Predictor]:
        return (Tree(self.depth).fit(run, fit.model, fit.split.train) for fit in fits)


Candidate: TypeAlias = Regression | LimitedTree
MODELS = (Regression.kind, LimitedTree.kind)


def grid_of(given: Mapping[str, Any], columns: int) -> list[Candidate]:
    grid: list[Candidate] = []
    for model in given["models"]:
        if model == LimitedTree.kind:
            grid += map(LimitedTree, given["depths"])
        else:
            bases = [Basis.parse(text, columns) for text in given["bases"]]
            grid += (Regression(b, rate, given["epochs"]) for b in bases for rate in given["rates"])
    return grid


def search_order(given: Mapping[str, Any], size: int, direction: str = "backward") -> list[int]:
    """Indices into a grid of `size` candidates."""
    if not given["draws"]:
        return list(range(size))
    return Generator(given["seed"]).shuffled(range(size), direction)[: given["draws"]]

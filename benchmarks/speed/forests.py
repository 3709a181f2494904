"""The Python edition's forest, beside scikit-learn's bagged trees."""

import resource
from collections.abc import Iterator

import numpy as np

from benchmarks.speed.timing import ROOT, Ratio, Work, python, side_by_side
from harness.core.limits import MEGABYTE
from harness.core.table import Table
from harness.project.dataset import read_table
from harness.workloads.classify import CLASSIFY
from harness.workloads.models import Samples
from harness.workloads.trees.forest import Forest

BAGGING = "`BaggingClassifier`, 2 features a tree, one thread"


def made_table(rows: int) -> Table:
    from sklearn.datasets import make_classification

    x, y = make_classification(rows, 20, n_informative=10, n_classes=3, random_state=0)
    return Table(tuple(f"x{index}" for index in range(20)), x, tuple(map(str, y)))


def ours(table: Table) -> Work:
    """On every row. Each step of the trace is spelled out, as a golden would hold it."""
    problem, samples = CLASSIFY.problem(table), Samples.of(table.columns, table.cells, table.labels)

    def fit() -> object:
        run = problem.start()
        with np.errstate(all="ignore"):
            Forest(seed=0, trees=100, max_features=2, depth_limit=0).fit(run, "forest", samples)
        return run.trace.steps

    return fit


def theirs(table: Table) -> Work:
    from sklearn.ensemble import BaggingClassifier

    model = BaggingClassifier(n_estimators=100, max_features=2, n_jobs=1, random_state=0)
    return lambda: model.fit(table.cells, table.labels)


def measure() -> Iterator[Ratio]:
    iris, small, large = read_table(ROOT / "data/iris.csv"), made_table(1500), made_table(15000)
    times = side_by_side(ours(iris), theirs(iris), rounds=9)
    yield Ratio("100 trees with their trace, on iris", BAGGING, *times, target=1)
    times = side_by_side(ours(large), theirs(large), rounds=3)
    yield Ratio("The same on 15,000 rows by 20", "the same", *times, target=3)
    peak = float(python("-m", "benchmarks.speed.forests"))
    yield Ratio("Its peak memory, whole process", "1 GB", peak, 1000, target=1, unit="MB")
    times = side_by_side(ours(large), ours(small), rounds=3)
    yield Ratio("15,000 rows", "itself on 1,500 rows", *times, target=15)


if __name__ == "__main__":
    ours(made_table(15000))()
    # Linux counts this in kibibytes.
    print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / MEGABYTE)

"""From a table to a training and a test set with no empty cells."""

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from harness.core.errors import InputError
from harness.core.generator import Generator
from harness.core.limits import LABELS
from harness.core.run import Run
from harness.core.table import Table
from harness.core.values import Floats
from harness.core.workload import DIFFERENT_DATA, Part
from harness.workloads import catalogue as c
from harness.workloads.models import Samples

CELLS = Part("cells", "data/cells", [c.INPUT_PRECISION], if_unexplained=DIFFERENT_DATA)
SHUFFLE = Part(
    "shuffle", "data/shuffle", [c.SHUFFLE_DIRECTION], if_unexplained="a different random stream"
)
ROWS = Part("hold-out", "data/holdout", [c.HOLDOUT_SIZE, c.HOLDOUT_SIDE], [SHUFFLE])
MEANS = Part(
    "means",
    "data/means",
    c.IMPUTATION,
    [CELLS, ROWS],
    if_unexplained="different data, or other training rows from a different random stream",
)
PARTS = (CELLS, SHUFFLE, ROWS, MEANS)
CONVENTIONS = (c.INPUT_PRECISION, *c.HOLDOUT, *c.IMPUTATION)


def read(run: Run, cells: Floats) -> Floats:
    return cells.astype(run[c.INPUT_PRECISION]).astype(np.float64)


def checksum(cells: Floats) -> int:
    words = cells[~np.isnan(cells)].astype(">f8").view(">u4").astype(np.uint64)
    # h * 31 + word, unrolled: the last word has weight 1. Wrapping at 2^64 is harmless mod 2^32.
    weights = np.cumprod(np.append(1, np.full(len(words), 31)).astype(np.uint64))[:-1]
    return int((words[::-1] * weights).sum()) % 2**32


def shuffle(run: Run, seed: int, size: int) -> list[int]:
    return Generator(seed).shuffled(range(size), run[c.SHUFFLE_DIRECTION])


def divide(run: Run, rows: list[int], test_share: float) -> dict[str, list[int]]:
    share = len(rows) * test_share
    size = {"ceil": math.ceil(share), "floor": int(share), "round": int(share + 0.5)}
    tested = max(1, size[run[c.HOLDOUT_SIZE]])
    if run[c.HOLDOUT_SIDE] == "first":
        return {"train": rows[tested:], "test": rows[:tested]}
    return {"train": rows[:-tested], "test": rows[-tested:]}


def mean(run: Run, values: Floats) -> float:
    known = values[~np.isnan(values)]
    return float(run.sum(c.MEAN_SUM, known) / len(known))


def column_means(run: Run, train: Floats, test: Floats) -> Floats:
    cells = np.concatenate([train, test]) if run[c.IMPUTE_FROM] == "all" else train
    return np.array([mean(run, column) for column in cells.T])


def filled(cells: Floats, means: Floats) -> Floats:
    return np.where(np.isnan(cells), means, cells)


def hold_out(run: Run) -> tuple[Samples, Samples]:
    cells = read(run, run.data.cells)
    run.step("data/cells", rows=len(cells), checksum=checksum(cells))
    shuffled = run.step("data/shuffle", rows=shuffle(run, run.parameters["seed"], len(cells)))
    rows = run.step("data/holdout", **divide(run, shuffled["rows"], run.parameters["test_share"]))
    samples = Samples.of(run.data.columns, cells, run.data.labels)
    train, test = samples.take(rows["train"]), samples.take(rows["test"])
    means = run.step("data/means", values=column_means(run, train.x, test.x))["values"]
    return replace(train, x=filled(train.x, means)), replace(test, x=filled(test.x, means))


def check_data(data: Table, parameters: Mapping[str, Any]) -> None:
    """Refuses a table that leaves nothing to learn from."""
    count, labels = len(data.cells), set(data.labels)
    if len(labels) < 2:
        found = f"every row has the label {data.labels[0]!r}" if labels else "it has no target"
        raise InputError(f"{data.source}: {found}; name a column with two classes with --target")
    if len(labels) > LABELS:
        raise InputError(
            f"{data.source}: the target has {len(labels)} different labels and the limit is "
            f"{LABELS}; name the class column with --target"
        )
    trained = count - math.ceil(count * parameters["test_share"])
    if trained < 2:
        raise InputError(f"{data.source}: {count} rows leave {trained} to train on; add more rows")
    train = data.cells[Generator(parameters["seed"]).shuffled(range(count))[:trained]]
    for name, column in zip(data.columns, train.T, strict=True):
        if np.isnan(column).all():
            raise InputError(
                f"{data.source}: column {name!r} is empty in every training row; "
                "fill it, or leave it out with --exclude"
            )

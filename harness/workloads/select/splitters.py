"""Splitters: each gives every fold the positions that it validates on."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from typing import TypeAlias

from harness.core.generator import Generator
from harness.core.run import Run
from harness.workloads import catalogue as c
from harness.workloads import holdout
from harness.workloads.select.conventions import FOLDS_REMAINDER

Folds: TypeAlias = list[list[int]]


def _shared_out(run: Run, positions: list[int], k: int) -> list[int]:
    if run[FOLDS_REMAINDER] == "dropped":
        return positions[: len(positions) // k * k]
    return positions


def kfold(run: Run, labels: Sequence[int], k: int) -> Folds:
    positions = _shared_out(run, holdout.shuffle(run, run.parameters["seed"], len(labels)), k)
    size, remainder = divmod(len(positions), k)
    edges = [fold * size + min(fold, remainder) for fold in range(k + 1)]
    return [positions[start:end] for start, end in pairwise(edges)]


def stratified(run: Run, labels: Sequence[int], k: int) -> Folds:
    groups: dict[int, list[int]] = {}
    for position in holdout.shuffle(run, run.parameters["seed"], len(labels)):
        groups.setdefault(labels[position], []).append(position)
    # One deal for all labels: starting each at fold 0 would pile their remainders up there.
    dealt = _shared_out(run, [position for group in groups.values() for position in group], k)
    return [dealt[fold::k] for fold in range(k)]


def shuffle_split(run: Run, labels: Sequence[int], k: int) -> Folds:
    generator = Generator(run.parameters["seed"])
    orders = (generator.shuffled(range(len(labels)), run[c.SHUFFLE_DIRECTION]) for _ in range(k))
    return [holdout.divide(run, order, run.parameters["test_share"])["test"] for order in orders]


SPLITTERS: Mapping[str, Callable[[Run, Sequence[int], int], Folds]] = {
    "kfold": kfold,
    "stratified": stratified,
    "shuffle": shuffle_split,
}

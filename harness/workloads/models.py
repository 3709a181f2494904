"""What all models share: their data, their interface and their scoring."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from harness.core.run import Run
from harness.core.values import Floats, Ints


@dataclass(frozen=True)
class Samples:
    columns: Sequence[str]
    labels: Sequence[str]
    """The distinct labels, sorted by code point."""
    x: Floats
    y: Ints
    """Each row's label, as an index into `labels`."""

    @classmethod
    def of(cls, columns: Sequence[str], x: Floats, labels: Sequence[str]) -> "Samples":
        codes = {label: code for code, label in enumerate(sorted(set(labels)))}
        return cls(columns, list(codes), x, np.array([codes[label] for label in labels]))

    def take(self, rows: Ints) -> "Samples":
        return Samples(self.columns, self.labels, self.x[rows], self.y[rows])

    def named(self, codes: Ints) -> list[str]:
        return [self.labels[code] for code in codes.tolist()]


class Predictor(Protocol):
    def predict(self, x: Floats) -> Ints:
        """Each row's label, as an index into the training set's labels."""


class Model(Protocol):
    def fit(self, run: Run, name: str, train: Samples) -> Predictor:
        """Trains, and records its steps below `name`."""


def accuracy(predicted: Sequence[str], actual: Sequence[str]) -> float:
    return sum(a == b for a, b in zip(predicted, actual, strict=False)) / len(actual)


def is_scored(run: Run, name: str) -> bool:
    return run.scope.holds(f"{name}/predictions") or run.scope.holds(f"{name}/accuracy")


def score(run: Run, name: str, model: Model, train: Samples, test: Samples) -> None:
    predictor = model.fit(run, name, train)
    if not is_scored(run, name):
        return
    sets = {"train": train, "test": test}
    predicted = run.step(
        f"{name}/predictions",
        **{side: rows.named(predictor.predict(rows.x)) for side, rows in sets.items()},
    )
    run.step(
        f"{name}/accuracy",
        **{side: accuracy(predicted[side], rows.named(rows.y)) for side, rows in sets.items()},
    )

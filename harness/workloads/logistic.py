"""Softmax regression by gradient descent, and the steps that it records."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from harness.core.mathlib import MATH, RECORDED, function_of
from harness.core.run import Run
from harness.core.values import Floats, Ints, encode_floats
from harness.workloads import softmax
from harness.workloads.models import Samples, is_scored

_KEEPS_LOG_FINITE = 1e-12
_PROBABILITIES_AT_ONCE = 2**14


@dataclass(frozen=True)
class Logistic:
    rate: float
    epochs: int

    def fit(self, run: Run, name: str, train: Samples) -> "FittedLogistic":
        labels = softmax.classes_of(run, train.named(train.y))
        labels = run.step(f"{name}/classes", labels=labels)["labels"]
        classes = np.array([train.labels.index(label) for label in labels])
        training = _Training(run, name, self, train, classes)
        return FittedLogistic(run, classes, training.final_weights())


@dataclass(frozen=True)
class FittedLogistic:
    run: Run
    classes: Ints
    weights: Floats

    def predict(self, x: Floats) -> Ints:
        scores = softmax.scores(self.run, softmax.with_ones(x), self.weights)
        return self.classes[softmax.argmax(self.run, scores)]


def weights_step(run: Run, step: str, weights: Floats, computed: bool = True) -> Floats:
    """Records weights and biases; those that could not be `computed` are only taken over."""
    fields = {"weights": weights[:-1], "bias": weights[-1]}
    if computed:
        return np.vstack(list(run.step(step, **fields).values()))
    run.skipped.append(step)
    return np.vstack([run.adopt(step, field, value) for field, value in fields.items()])


class _Training:
    """Training runs in stretches, each from one whole epoch up to the next."""

    def __init__(self, run: Run, name: str, model: Logistic, train: Samples, classes: Ints) -> None:
        self.run, self.name, self.model = run, name, model
        self.features = softmax.with_ones(train.x)
        self.is_target = classes[:, None] == train.y
        self.targets = (self.is_target.argmax(axis=0), np.arange(len(train.y)))
        self.descent = softmax.Descent(
            self.features, self.features, self.is_target, model.rate, len(train.y)
        )

    def final_weights(self) -> Floats:
        epochs = self.model.epochs
        edges = sorted({0, 1, epochs // 2, epochs - 1, epochs})
        weights = np.zeros((len(self.features), len(self.is_target)))
        computed = True
        for (first, end), stop in zip(pairwise(edges), self._stops(edges), strict=True):
            weights = weights_step(self.run, f"{self._step(first)}/in", weights, computed)
            if stop > first:
                weights = self._whole_epoch(self._step(first), weights)
            if self.run[MATH] == RECORDED:
                # The trace has no answers for these epochs, so nothing can recompute them.
                self.run.skipped += map(self._step, range(first + 1, end))
                computed = end == first + 1
            else:
                weights = self._plain_epochs(range(first + 1, stop), weights)
        return weights_step(self.run, f"{self.name}/model", weights, computed)

    def _step(self, epoch: int) -> str:
        return f"{self.name}/epoch/{epoch}"

    def _stops(self, edges: list[int]) -> list[int]:
        """How far each stretch must run: to its last wanted step, or on into the next."""
        scope, guide = self.run.scope, self.run.guide or None
        stops, following, feeds = [], f"{self.name}/model", is_scored(self.run, self.name)
        for first, end in reversed(list(pairwise(edges))):
            if scope.holds(following) or (feeds and not (guide and guide.fields(following))):
                stop = end
            else:
                wanted = (e for e in range(end, first, -1) if scope.reaches(self._step(e - 1)))
                stop = next(wanted, first)
            stops.append(stop)
            following, feeds = f"{self._step(first)}/in", stop > first
        return stops[::-1]

    def _likelihoods(self, probabilities: Floats) -> Floats:
        """What the loss takes the logarithm of. An axis of epochs may come first."""
        return probabilities[..., *self.targets] + _KEEPS_LOG_FINITE

    def _whole_epoch(self, step: str, weights: Floats) -> Floats:
        run = self.run
        weights, probabilities = self.descent.epoch(
            run, weights, lambda x: run.math(step, "exp", x.T).T
        )
        likelihoods = self._likelihoods(probabilities)
        run.step(step, loss=softmax.loss(run, run.math(step, "log", likelihoods)))
        return weights_step(run, f"{step}/out", weights)

    def _plain_epochs(self, epochs: range, weights: Floats) -> Floats:
        exp, log = (function_of(self.run[MATH], name) for name in ("exp", "log"))
        # The loss feeds nothing back, so many epochs' logarithms can be taken in one call.
        block = max(1, _PROBABILITIES_AT_ONCE // self.is_target.size)
        losses: list[str] = []
        for start in range(0, len(epochs), block):
            history = []
            for _ in epochs[start : start + block]:
                weights, probabilities = self.descent.epoch(self.run, weights, exp)
                history.append(probabilities)
            logs = log(self._likelihoods(np.array(history)))
            losses += encode_floats(softmax.loss(self.run, logs.T)).split(",")
        self.run.steps(
            lambda: (
                (self._step(e), f"loss={bits}") for e, bits in zip(epochs, losses, strict=True)
            )
        )
        return weights

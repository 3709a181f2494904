"""Accuracy, and precision, recall and F1 with both averages."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from harness.core.run import Run
from harness.workloads.models import accuracy
from harness.workloads.select.conventions import METRIC_SUM
from harness.workloads.softmax import classes_of

METRICS = (
    "accuracy",
    *(f"{name}_{mean}" for mean in ("macro", "weighted") for name in ("precision", "recall", "f1")),
)


def measure(run: Run, predicted: Sequence[str], actual: Sequence[str]) -> dict[str, float]:
    labels = classes_of(run, [*actual, *predicted])
    right = [label for label, guess in zip(actual, predicted, strict=True) if label == guess]
    hits, guesses, support = (
        np.array([counts[label] for label in labels])
        for counts in map(Counter, (right, predicted, actual))
    )
    # A count of 0 has no hits either, so dividing by 1 in its place scores 0.
    precision, recall = hits / np.maximum(guesses, 1), hits / np.maximum(support, 1)
    # From the counts, F1 rounds once; 2pr / (p + r) would differ in the last bit.
    values = np.column_stack([precision, recall, 2 * hits / (support + guesses)])
    macro = run.sum(METRIC_SUM, values) / len(labels)
    weighted = run.sum(METRIC_SUM, values * support[:, None]) / len(actual)
    scores = [accuracy(predicted, actual), *macro.tolist(), *weighted.tolist()]
    return dict(zip(METRICS, scores, strict=True))

"""The numbers that `classify` reports."""

from collections.abc import Mapping
from typing import Any

from harness.core.figures import Figure, Sheet
from harness.core.table import Table
from harness.core.trace import Trace

MODELS = ("tree", "logistic", "forest", "shallow_forest")
FORESTS = MODELS[2:]
SIDES = ("train", "test")


def figures(data: Table, parameters: Mapping[str, Any], trace: Trace) -> list[Figure]:
    classes = trace.items("logistic/classes", "labels") or sorted(set(data.labels))
    weights = [f"{column}, {label}" for column in data.columns for label in classes]
    accuracy, importance = ("accuracy", "accuracies"), ("importance", "importances")
    loss, weight = ("loss", "losses"), ("weight", "weights")
    return [
        Figure("means", "data/means", "values", ("mean", "means"), data.columns),
        *(
            Figure(f"{model}.{side}", f"{model}/accuracy", side, accuracy, headline=True)
            for model in MODELS
            for side in SIDES
        ),
        Figure("logistic.first_loss", "logistic/epoch/0", "loss", loss),
        Figure("logistic.final_loss", f"logistic/epoch/{parameters['epochs'] - 1}", "loss", loss),
        Figure("logistic.bias", "logistic/model", "bias", weight, classes),
        Figure("logistic.weights", "logistic/model", "weights", weight, weights, len(classes)),
        *(
            Figure(f"{name}.importances", f"{name}/importances", "values", importance, data.columns)
            for name in FORESTS
        ),
        Figure("forest.splits", "forest/splits", "count", ("split count", "split counts")),
    ]


def sheets(data: Table, parameters: Mapping[str, Any], trace: Trace) -> list[Sheet]:
    accuracies = [
        [model, *(value for side in SIDES for value in trace.items(f"{model}/accuracy", side))]
        for model in MODELS
    ]
    importances = [trace.items(f"{name}/importances", "values") for name in FORESTS]
    return [
        Sheet(("accuracy", *SIDES), accuracies),
        Sheet(("importance", *FORESTS), list(zip(data.columns, *importances, strict=False))),
    ]

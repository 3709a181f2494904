"""Fitted scikit-learn models, opened so that each step can be done as an export does it."""

import functools
from typing import Any

import numpy as np

from harness.compare.source.helpers.runtimes import fdlibm_exp


class Opened:
    """Stands in for a model. With no `ways` it must give the model's own bits, and checks that."""

    def __init__(self, model: Any, **ways: str) -> None:
        is_open = isinstance(model, Opened)
        self.model: Any = model.model if is_open else model
        self.ways: Any = {**model.ways, **ways} if is_open else ways

    def __getattr__(self, method: str) -> Any:
        def call(rows: Any) -> Any:
            table, own = np.asarray(rows, float), getattr(self.model, method)(rows)
            if not np.array_equal(model_answer(self.model, method, table, {}), own):
                raise ValueError("this model does not open to the same bits")
            answer = model_answer(self.model, method, table, self.ways)
            answer = answer.astype(np.asarray(own).dtype)
            return type(own)(answer, *own.axes) if hasattr(own, "axes") else answer

        return call


def model_answer(model: Any, method: str, rows: Any, ways: Any) -> Any:
    if hasattr(model, "steps"):
        for _, step in model.steps[:-1]:
            rows = scaled_rows(step, rows, ways)
        return model_answer(model.steps[-1][1], method, rows, ways)
    if method == "transform":
        return scaled_rows(model, rows, ways)
    is_margin = hasattr(model, "coef_") or hasattr(model, "init_")
    scores = (linear_scores if hasattr(model, "coef_") else tree_scores)(model, rows, ways)
    is_single = scores.shape[1] == 1
    if method == "predict_proba":
        return chances_of(scores, ways) if is_margin else scores
    if method == "predict" and hasattr(model, "classes_"):
        is_sign = is_single and is_margin
        return model.classes_[(scores[:, 0] > 0) * 1 if is_sign else scores.argmax(1)]
    return scores[:, 0] if is_single else scores


def scaled_rows(scaler: Any, rows: Any, ways: Any) -> Any:
    kind = np.float32 if ways.get("numbers") == "float32" else np.float64
    rows, scale = rows.astype(kind), 1.0 if scaler.scale_ is None else scaler.scale_
    if hasattr(scaler, "min_"):
        return rows * kind(scale) + kind(scaler.min_)
    centre = (
        scaler.mean_ if getattr(scaler, "with_mean", False) else getattr(scaler, "center_", None)
    )
    rows = rows if centre is None else rows - kind(centre)
    return rows * kind(1 / scale) if ways.get("scaling") == "reciprocal" else rows / kind(scale)


def linear_scores(model: Any, rows: Any, ways: Any) -> Any:
    kind = np.float32 if ways.get("numbers") == "float32" else np.float64
    rows, weights, intercept = rows.astype(kind), kind(model.coef_), kind(model.intercept_)
    if "terms" not in ways:
        return (rows @ weights.T + intercept).reshape(len(rows), -1)
    # Left to right, from the intercept or from 0.
    is_first = "intercept first" in ways["terms"]
    total = intercept if is_first else kind(0)
    for column, weight in zip(rows.T, np.atleast_2d(weights).T):  # noqa: B905 (for Python 3.9)
        # The product of two float32 is exact as a double.
        exact = np.float64(column[:, None]) * weight
        total = kind(total + (exact if "fused" in ways["terms"] else kind(exact)))
    return total if is_first else total + intercept


def leaves_of(tree: Any, rows: Any, ways: Any) -> Any:
    """The node at which each row ends."""
    cells = rows if ways.get("rows") == "double" else rows.astype(np.float32)
    if not ways.keys() & {"rows", "thresholds", "test", "missing"}:
        return tree.apply(cells)
    rounding = ways.get("thresholds", "")
    limits = np.round(tree.threshold, 6) if "6 decimals" in rounding else tree.threshold
    limits = limits.astype(np.float32) if "float32" in rounding else limits
    left, right, features = tree.children_left, tree.children_right, tree.feature
    nodes = np.zeros(len(rows), int)
    walking = np.flatnonzero(left[nodes] >= 0)
    while len(walking):
        at = nodes[walking]
        values = cells[walking, features[at]]
        goes_left = values < limits[at] if ways.get("test") == "<" else values <= limits[at]
        if "missing" not in ways and hasattr(tree, "missing_go_to_left"):
            goes_left |= np.isnan(values) & (tree.missing_go_to_left[at] != 0)
        nodes[walking] = np.where(goes_left, left[at], right[at])
        walking = walking[left[nodes[walking]] >= 0]
    return nodes


def trees_of(model: Any) -> Any:
    members = getattr(model, "estimators_", [model])
    return [each.tree_ for each in (members.ravel() if hasattr(members, "ravel") else members)]


def tree_scores(model: Any, rows: Any, ways: Any) -> Any:
    kind = np.float32 if ways.get("numbers") == "float32" else np.float64
    parts = [tree.value[leaves_of(tree, rows, ways), 0] for tree in trees_of(model)]
    if ways.get("leaves") == "shares":
        parts = [part / part.sum(1, keepdims=True) for part in parts]
    if ways.get("leaves") == "votes":
        parts = [np.eye(part.shape[1])[part.argmax(1)] for part in parts]
    if ways.get("leaves") == "6 decimals":
        parts = [np.round(part, 6) for part in parts]
    if hasattr(model, "init_"):
        start = model._raw_predict_init(rows).astype(kind)
        width, scaled = start.shape[1], [kind(model.learning_rate * part) for part in parts]
        sums = [added_trees(scaled[k::width], ways, start[:, k : k + 1]) for k in range(width)]
        return np.hstack(sums)
    if ways.get("mean") == "each":
        return added_trees([kind(part / len(parts)) for part in parts], ways, kind(0))
    total = added_trees(list(map(kind, parts)), ways, kind(0))
    return total * kind(1 / len(parts)) if ways.get("mean") == "reciprocal" else total / len(parts)


def added_trees(parts: Any, ways: Any, start: Any) -> Any:
    """In their order from `start`; or in a batch for each thread, with `start` last."""
    if "threads" not in ways:
        return functools.reduce(np.add, parts, start)
    batches = np.array_split(np.array(parts), min(len(parts), int(ways["threads"])))
    return functools.reduce(np.add, [functools.reduce(np.add, each) for each in batches]) + start


def chances_of(scores: Any, ways: Any) -> Any:
    from scipy.special import expit

    exp = fdlibm_exp if ways.get("exp") == "V8" else np.exp
    if scores.shape[1] == 1:
        chance = 1 / (1 + exp(-scores)) if "exp" in ways else expit(scores)
        return np.hstack([1 - chance, chance])
    powers = exp(scores - scores.max(1, keepdims=True))
    return powers / powers.sum(1, keepdims=True)


def with_first_flip(opened: Any, rows: Any) -> Any:
    """Prints the first test that a row passes in one of the model and its export alone."""
    model, table = opened.model, np.asarray(rows, float)
    for _, step in getattr(model, "steps", [])[:-1]:
        table = scaled_rows(step, table, {})
    trees = trees_of(model.steps[-1][1] if hasattr(model, "steps") else model)
    both: Any = ({}, opened.ways)
    ends = np.array([[leaves_of(tree, table, w) for tree in trees] for w in both])
    for row, number in np.argwhere((ends[0] != ends[1]).T)[:1]:
        tree, node, (low, high) = trees[number], 0, sorted(ends[:, number, row])
        # Nodes are numbered depth first, so the ways part where the right child lies between.
        while not low < tree.children_right[node] <= high:
            node = (
                tree.children_left[node]
                if high < tree.children_right[node]
                else tree.children_right[node]
            )
        feature = tree.feature[node]
        name = getattr(model, "feature_names_in_", range(table.shape[1]))[feature]
        print(
            "\n_flip_", row, number, float(table[row, feature]), float(tree.threshold[node]), name
        )
    return opened

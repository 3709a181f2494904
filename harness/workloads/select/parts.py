"""Which conventions shape which steps of `select`."""

import re

from harness.core.mathlib import MATH
from harness.core.workload import Part
from harness.workloads import catalogue as c
from harness.workloads import holdout
from harness.workloads.holdout import CELLS, MEANS, ROWS
from harness.workloads.select import conventions as s

_FOLD = r"candidate/\d+/fold/\d+"
_FIT = f"(?:{_FOLD}|refit)"
_NODE = rf"{_FIT}/tree(?:/[LR]+)?"
_SOFTMAX = f"{_FIT}/softmax"
_STREAM = "a different random stream"

FOLDS = Part(
    "folds",
    r"fold/\d+",
    [s.FOLDS_REMAINDER, *c.HOLDOUT],
    [ROWS],
    if_unexplained=f"another splitter, or {_STREAM}",
)
CANDIDATES = Part(
    "candidates",
    "search/candidates",
    [c.SHUFFLE_DIRECTION],
    if_unexplained=f"another grid, or {_STREAM}",
)
_DATA = (CELLS, ROWS, MEANS, FOLDS, CANDIDATES)

IMPURITIES = Part("impurities", _NODE, c.GINI, _DATA, ["impurity"])
SPLITS = Part("splits", _NODE, [*c.GINI, *c.SPLITTING], _DATA, ["rows", "column", "left", "score"])
THRESHOLDS = Part("thresholds", _NODE, [c.SPLIT_THRESHOLD], [SPLITS], ["threshold"])
LEAVES = Part("leaves", _NODE, [c.LEAF_TIE], [SPLITS], ["label"])
ROUTES = Part(
    "tree predictions", f"{_FIT}/tree/predictions", [c.SPLIT_COMPARE], [*_DATA, THRESHOLDS, LEAVES]
)

_SCORING = (s.BASIS_APPLIED, *c.SCORES)
_STEPPING = (s.GRADIENT_ROWS, *c.GRADIENT)
CLASSES = Part("classes", f"{_SOFTMAX}/classes", [c.CLASSES_ORDER], [ROWS, FOLDS])
START = Part("initial weights", f"{_SOFTMAX}/epoch/0/in", [s.WEIGHTS_INITIAL], [CLASSES])
OPENING = Part("first updates", f"{_SOFTMAX}/epoch/1/in", _STEPPING, [*_DATA, CLASSES, START])
ANSWERS = Part("exp", f"{_SOFTMAX}/epoch/1/exp", [MATH], [], ["answered"])
SCORES = Part("scores", f"{_SOFTMAX}/epoch/1/exp", _SCORING, [*_DATA, OPENING], ["asked"])
UPDATES = Part("updates", f"{_SOFTMAX}/epoch/1/out", [c.SOFTMAX_SUM, *_STEPPING], [ANSWERS, SCORES])
WEIGHTS = Part(
    "weights",
    f"{_SOFTMAX}/model",
    [MATH, s.WEIGHTS_INITIAL, c.SOFTMAX_SUM, *_SCORING, *_STEPPING],
    [*_DATA, CLASSES],
)
ARGMAX = Part("argmax", f"{_SOFTMAX}/predictions", [c.ARGMAX_TIE, *c.SCORES], [*_DATA, WEIGHTS])

_METRIC, _PREDICTED = (s.METRIC_SUM, c.CLASSES_ORDER), (ROWS, FOLDS, ROUTES, ARGMAX)
METRICS = Part("metrics", rf"{_FOLD}/metrics", _METRIC, _PREDICTED)
FOLD_MEANS = Part("means of folds", "search/scores", [s.FOLDS_MEAN, s.FOLDS_SUM], [METRICS])
WINNER = Part("winner", "search/winner", [s.SEARCH_TIE], [FOLD_MEANS])
TESTED = Part("test metrics", "refit/metrics", _METRIC, [*_PREDICTED, WINNER])

# Causes are sought in this order: parts that pin few conventions cheaply come first.
PARTS = (
    *(*holdout.PARTS, FOLDS, CANDIDATES),
    *(IMPURITIES, SPLITS, THRESHOLDS, LEAVES, ROUTES),
    *(CLASSES, START, OPENING, ANSWERS, SCORES, UPDATES, WEIGHTS, ARGMAX),
    *(METRICS, FOLD_MEANS, WINNER, TESTED),
)
CONVENTIONS = tuple(dict.fromkeys(convention for part in PARTS for convention in part.reads))


def place(step: str) -> str:
    fit = re.fullmatch(r"(?:candidate/(\d+)/fold/(\d+)|refit)/(.+)", step)
    if fit is None:
        return {"search/winner": "the search's winner"}.get(step, "")
    candidate, fold, rest = fit.groups()
    where = f"candidate {candidate}, fold {fold}" if candidate else "the winner's refit"
    if node := re.fullmatch(r"tree(?:/([LR]+))?", rest):
        return f"{where}, node {node[1]}" if node[1] else f"{where}, root"
    if epoch := re.match(r"softmax/epoch/(\d+)/", rest):
        return f"{where}, epoch {epoch[1]}"
    return where

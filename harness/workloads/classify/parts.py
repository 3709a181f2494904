"""Which conventions shape which steps of `classify`."""

import re

from harness.core.mathlib import MATH
from harness.core.workload import Part
from harness.workloads import catalogue as c
from harness.workloads import holdout
from harness.workloads.holdout import CELLS, MEANS, ROWS

_FOREST = "(?:shallow_)?forest"
_NODE = rf"(?:tree|{_FOREST}/tree/\d+)(?:/[LR]+)?"
_EPOCH = r"logistic/epoch/\d+"
_DATA = (CELLS, ROWS, MEANS)

SAMPLES = Part(
    "samples",
    rf"{_FOREST}/tree/\d+/sample",
    [c.SHUFFLE_DIRECTION, c.FOREST_FEATURES],
    [ROWS],
    if_unexplained="a different random stream",
)
IMPURITIES = Part("impurities", _NODE, c.GINI, [*_DATA, SAMPLES], ["impurity"])
SPLITS = Part(
    "splits",
    _NODE,
    [*c.GINI, *c.SPLITTING],
    [*_DATA, SAMPLES],
    ["rows", "column", "left", "score"],
)
THRESHOLDS = Part("thresholds", _NODE, [c.SPLIT_THRESHOLD], [SPLITS], ["threshold"])
LEAVES = Part("leaves", _NODE, [c.LEAF_TIE], [SPLITS], ["label"])
TREE_IMPORTANCES = Part(
    "tree importances", rf"{_FOREST}/tree/\d+/importances", c.IMPORTANCE, [IMPURITIES, SPLITS]
)
IMPORTANCES = Part("importances", f"{_FOREST}/importances", c.IMPORTANCE, [TREE_IMPORTANCES])
SPLIT_COUNTS = Part("split counts", f"{_FOREST}/splits", [], [SPLITS])
VOTES = Part(
    "votes",
    f"(?:tree|{_FOREST})/predictions",
    [c.SPLIT_COMPARE, c.VOTE_TIE, c.FOREST_VOTE],
    [*_DATA, THRESHOLDS, LEAVES],
)
TREE_ACCURACIES = Part("tree accuracies", f"(?:tree|{_FOREST})/accuracy", [], [ROWS, VOTES])

CLASSES = Part("classes", "logistic/classes", [c.CLASSES_ORDER], [ROWS])
_DESCENT = (MATH, c.SOFTMAX_SUM, *c.SCORES, *c.GRADIENT)
# A whole epoch's inputs are the weights that all epochs before it made.
WEIGHTS = Part("weights", f"{_EPOCH}/in|logistic/model", _DESCENT, [*_DATA, CLASSES])
ANSWERS = Part("exp and log", f"{_EPOCH}/(?:exp|log)", [MATH], [], ["answered"])
SCORES = Part("scores", f"{_EPOCH}/exp", c.SCORES, [*_DATA, CLASSES, WEIGHTS], ["asked"])
LIKELIHOODS = Part("probabilities", f"{_EPOCH}/log", [c.SOFTMAX_SUM], [ANSWERS, SCORES], ["asked"])
UPDATES = Part("updates", f"{_EPOCH}/out", [c.SOFTMAX_SUM, *c.GRADIENT], [ANSWERS, SCORES])
# From weights of 0, every class has the same probability however the rest is computed.
FIRST_LOSS = Part("first loss", "logistic/epoch/0", [c.LOSS_SUM, MATH], [ROWS])
LOSSES = Part("losses", r"logistic/epoch/[1-9]\d*", [c.LOSS_SUM, *_DESCENT], [*_DATA, CLASSES])
ARGMAX = Part("argmax", "logistic/predictions", [c.ARGMAX_TIE, *c.SCORES], [*_DATA, WEIGHTS])
LOGISTIC_ACCURACY = Part("logistic accuracy", "logistic/accuracy", [], [ROWS, ARGMAX])

# Causes are sought in this order: parts that pin few conventions cheaply come first.
PARTS = (
    *holdout.PARTS,
    *(SAMPLES, IMPURITIES, SPLITS, THRESHOLDS, LEAVES, TREE_IMPORTANCES, IMPORTANCES),
    *(SPLIT_COUNTS, VOTES, TREE_ACCURACIES),
    *(CLASSES, ANSWERS, SCORES, LIKELIHOODS, UPDATES, WEIGHTS),
    *(FIRST_LOSS, LOSSES, ARGMAX, LOGISTIC_ACCURACY),
)
CONVENTIONS = tuple(dict.fromkeys(convention for part in PARTS for convention in part.reads))


def place(step: str) -> str:
    node = re.fullmatch(rf"(?:tree|({_FOREST})/tree/(\d+))(?:/([LR]+))?", step)
    if node is None:
        return ""
    forest, tree, path = node.groups()
    where = f"node {path}" if path else "root"
    return f"{forest} tree {tree}, {where}" if forest else f"the single tree, {where}"

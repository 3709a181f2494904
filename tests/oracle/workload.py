"""The hold-out, and the four models in their order."""

import math
import struct

from oracle.generator import Generator
from oracle.regression import fit_logistic
from oracle.rules import Rules
from oracle.spelling import spelled_steps
from oracle.trees import fit_forest, fit_tree

DEFAULTS = {
    "seed": 0,
    "test_share": 0.3,
    "tree_depth": 2,
    "rate": 1.0,
    "epochs": 5000,
    "trees": 100,
    "max_features": 2,
    "forest_depth": 0,
    "shallow_depth": 2,
}
FORESTS = {"forest": "forest_depth", "shallow_forest": "shallow_depth"}


def classify(columns, cells, labels, choices=None, strict=False, hash_order=(), **parameters):
    """The text of every step, by name. `math = recorded` is the one value that it lacks."""
    steps, rules, given = {}, Rules(choices, strict, hash_order), {**DEFAULTS, **parameters}
    sets = hold_out(steps, rules, cells, labels, given)
    train = sets["train"]
    score(steps, "tree", sets, fit_tree(steps, rules, columns, train, given["tree_depth"]))
    predict = fit_logistic(steps, rules, train, given["rate"], given["epochs"])
    score(steps, "logistic", sets, predict)
    run_forests(steps, rules, columns, sets, given)
    return spelled_steps(steps)


def forest_results(columns, cells, labels, choices=None, strict=False, hash_order=(), **parameters):
    """For each of the two forests: its importances, its accuracies and its number of splits."""
    steps, rules, given = {}, Rules(choices, strict, hash_order), {**DEFAULTS, **parameters}
    run_forests(steps, rules, columns, hold_out(steps, rules, cells, labels, given), given)
    return {
        model: {
            "importances": steps[f"{model}/importances"]["values"],
            "splits": steps[f"{model}/splits"]["count"],
            **steps[f"{model}/accuracy"],
        }
        for model in FORESTS
    }


def checksum(cells):
    h = 0
    for row in cells:
        for cell in row:
            for word in () if math.isnan(cell) else struct.unpack(">II", struct.pack(">d", cell)):
                h = (h * 31 + word) % 2**32
    return h


def hold_out(steps, rules, cells, labels, given):
    if rules["input.precision"] == "float32":
        cells = [[struct.unpack("f", struct.pack("f", cell))[0] for cell in row] for row in cells]
    steps["data/cells"] = {"rows": len(cells), "checksum": checksum(cells)}
    rows = Generator(given["seed"]).shuffled(len(cells), rules["shuffle.direction"])
    steps["data/shuffle"] = {"rows": rows}
    share = len(rows) * given["test_share"]
    sizes = {"floor": math.floor(share), "round": math.floor(share + 0.5)}
    size = max(1, sizes.get(rules["holdout.size"], math.ceil(share)))
    first = rules["holdout.side"] == "first"
    train, test = (rows[size:], rows[:size]) if first else (rows[:-size], rows[-size:])
    steps["data/holdout"] = {"train": train, "test": test}
    means = []
    for column in range(len(cells[0])):
        sources = train + test if rules["impute.from"] == "all" else train
        known = [cells[row][column] for row in sources if not math.isnan(cells[row][column])]
        means.append(rules.sum("mean.sum", known) / len(known) if known else math.nan)
    steps["data/means"] = {"values": means}
    filled = [[m if math.isnan(x) else x for x, m in zip(row, means, strict=True)] for row in cells]
    return {
        side: [(filled[row], labels[row]) for row in rows]
        for side, rows in steps["data/holdout"].items()
    }


def run_forests(steps, rules, columns, sets, given):
    for model, depth in FORESTS.items():
        predict = fit_forest(steps, rules, columns, sets["train"], model, given, given[depth])
        score(steps, model, sets, predict)


def score(steps, model, sets, predict):
    predictions = steps[f"{model}/predictions"] = {}
    accuracies = steps[f"{model}/accuracy"] = {}
    for side, samples in sets.items():
        predictions[side] = [predict(cells) for cells, _ in samples]
        hits = [a == b for a, (_, b) in zip(predictions[side], samples, strict=True)]
        accuracies[side] = hits.count(True) / len(samples)

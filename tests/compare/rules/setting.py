"""The names that the examples of rules use. Each example stands below this, in a function."""

import bisect
import math
import random
import re
import statistics
from collections import Counter
from datetime import date, timedelta
from decimal import Decimal
from io import StringIO

import numpy as np
import pandas as pd
from scipy import integrate, interpolate, ndimage, signal, special, stats
from sklearn import ensemble, linear_model, metrics, pipeline, preprocessing, tree
from sklearn.feature_extraction import text as words

CHANCE = np.random.default_rng(1)
x, y, z, half, low, high = 0.1, 0.7, 1 / 3, 2.5, -7, 3
nan, huge, zero = math.nan, 3**30, 0
xs, ys, grid = CHANCE.random(12), CHANCE.random(12), np.arange(12) / 4
plain, whole, tied = xs.tolist(), [10, 9, 2, 100], [2, 1, 2, 1, 3, 3]
gaps = np.array([1.5, nan, 4.0, 2.25])
table = CHANCE.random((12, 3))
square, small = table.T @ table, np.array([200, 100], np.uint8)
column, holes = pd.Series(xs), pd.Series(gaps)
frame = pd.DataFrame({"kind": ["u", "v", None, "u", "v"], "n": [1.5, 2, 4, nan, 3]})
counts, many = {"pear": 2, "10": 1, "apple": 2, "9": 4}, {f"k{n}": n for n in range(40)}
pairs, names = [("b", 1), ("c", 2), ("a", 2), ("a", 1)], ["b", "C", "a10", "a9"]
price, cent = Decimal("2.665"), Decimal("0.01")
accented, cells = "Été 𝄞", ["3", "", "0"]
truth, guess = [0, 1, 1, 0, 2, 1, 2], [0, 1, 0, 0, 1, 1, 1]
labels = (table[:, 0] + ys > 1).astype(int)
forest = ensemble.RandomForestClassifier(3, min_samples_leaf=3, random_state=0).fit(table, labels)
edges = np.repeat([n for e in forest for n in e.tree_.threshold if n > 0], 3).reshape(-1, 3)
halves = tree.DecisionTreeRegressor().fit([[0], [nan], [1]], [0, 0, 1])
scaled = pipeline.make_pipeline(preprocessing.StandardScaler(), linear_model.LogisticRegression())
scaled.fit(table, labels)


def show(number, example):
    try:
        value = example()
        print(number, " ".join(repr(getattr(value, "tolist", lambda: value)()).split()))
    except Exception as error:
        print(number, "fails:", type(error).__name__)

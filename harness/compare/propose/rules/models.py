"""What an export of a scikit-learn model does in its own way."""

import os
import re
from collections.abc import Callable, Iterator

from harness.compare.propose.rarities import (
    FIRST,
)
from harness.compare.propose.rule import BITS, SINGLE, VISIBLE, Edit, Match, Rule
from harness.compare.source.sites import Site

CALLS = r"sklearn\.(predict|predict_proba|decision_function|transform)"
_FORESTS = r"(RandomForest|ExtraTrees)(Classifier|Regressor)"
_TREES = rf"{_FORESTS}|(DecisionTree|ExtraTree|GradientBoosting)(Classifier|Regressor)"
_LINEAR = (
    r"LinearRegression|(Ridge|Lasso|ElasticNet|LogisticRegression)(CV)?|(Ridge|SGD)Classifier|(SGD|"
    r"Huber)Regressor|LinearSV[CR]"
)
_SCALERS = r"(Standard|MinMax|MaxAbs|Robust)Scaler"
_ANY = f"{_TREES}|{_LINEAR}|{_SCALERS}"
_EXACT = "Nothing is wrong. For equal bits, compute in scikit-learn's order."


def closed_estimators(site: Site) -> list[str]:
    """Those of a call to a model that cannot be opened."""
    names = site.callee.get("estimators", ()) if re.fullmatch(CALLS, site.call_name) else ()
    return [name for name in names if not re.fullmatch(_ANY, name)]


def _has(kinds: str) -> Callable[[Match], bool]:
    def holds(m: Match) -> bool:
        names = m.IT.callee.get("estimators", ())
        return not closed_estimators(m.IT) and any(re.fullmatch(kinds, name) for name in names)

    return holds


def _way(
    name: str,
    kinds: str,
    option: str,
    values: dict[str, str],
    cause: str,
    fix: str,
    size: str,
    rarity: float,
) -> Rule:
    def edits(m: Match) -> list[Edit]:
        bound = {"IT": m.X, "CALL": m.IT}
        return [
            Edit(f'Opened(IT, {option}="{value}")', words, bound=bound)
            for value, words in values.items()
        ]

    return Rule(
        name,
        edits,
        cause,
        fix,
        call=CALLS,
        when=_has(kinds),
        size=size,
        rarity=rarity,
        layer=option,
    )


def _as_onnx_runtime(m: Match) -> Iterator[Edit]:
    """Its habits show only all together, so they are one edit."""
    ways = {"numbers": "float32"}
    ways |= {"scaling": "reciprocal"} if _has(_SCALERS)(m) else {}
    ways |= {"terms": "fused, intercept last"} if _has(_LINEAR)(m) else {}
    ways |= {"mean": "each"} if _has(_FORESTS)(m) else {}
    # It gives each of its threads a batch of the trees.
    counts = sorted({1, 2, 4, 8, 16, os.cpu_count() or 1, max(1, (os.cpu_count() or 1) // 2)})
    for threads in counts if _has(_TREES)(m) else [None]:
        options = {**ways, "threads": str(threads)} if threads else ways
        listed = ", ".join(f'{name}="{value}"' for name, value in options.items())
        words = f", adding the trees in {threads} batches" if threads and threads > 1 else ""
        yield Edit(f"Opened(IT, {listed})", words, bound={"IT": m.X, "CALL": m.IT})


FLIPPING_BRANCHES = ("model-rows", "model-thresholds", "model-test", "model-missing")
RULES = (
    Rule(
        "model-onnx",
        _as_onnx_runtime,
        "{port} computes the model in float32, in ONNX Runtime's order{}.",
        "Export with double inputs, or allow a gap of about 1e-7 of the result.",
        call=CALLS,
        when=_has(_ANY),
        size=SINGLE,
        rarity=FIRST,
        layer="numbers",
    ),
    Rule(
        "model-short-leaves",
        lambda m: [
            Edit(f'Opened(IT, leaves="6 decimals"{rest})', words, bound={"IT": m.X, "CALL": m.IT})
            for rest, words in ((', numbers="float32"', ", and adds them in float32"), ("", ""))
        ],
        "{port} keeps 6 decimals of each leaf's value{}.",
        "Export the leaves with all their digits.",
        call=CALLS,
        when=_has(_TREES),
        size=SINGLE,
        rarity=FIRST,
        layer="leaves",
    ),
    _way(
        "model-rows",
        _TREES,
        "rows",
        {"double": ""},
        "{port} walks the trees with doubles; scikit-learn first casts each row to float32.",
        "Round each feature to float32 before the first test.",
        VISIBLE,
        -4,
    ),
    _way(
        "model-thresholds",
        _TREES,
        "thresholds",
        {each: each for each in ("float32", "6 decimals", "6 decimals, as float32")},
        "{port} rounds the trees' thresholds to {}.",
        "Keep thresholds as doubles, or round them down.",
        VISIBLE,
        -3,
    ),
    _way(
        "model-test",
        _TREES,
        "test",
        {"<": ""},
        "{port} goes left below a threshold; scikit-learn also goes left on it.",
        "Test with <=.",
        VISIBLE,
        FIRST,
    ),
    _way(
        "model-missing",
        _TREES,
        "missing",
        {"right": ""},
        "{port} sends NaN to the right; scikit-learn has learnt a side for each node.",
        "Export missing_go_to_left too.",
        VISIBLE,
        -1,
    ),
    _way(
        "model-votes",
        "(RandomForest|ExtraTrees|DecisionTree)Classifier",
        "leaves",
        {"votes": ""},
        "{port} gives each tree one vote; scikit-learn averages the trees' probabilities.",
        "Export each leaf's probabilities.",
        VISIBLE,
        FIRST,
    ),
    _way(
        "model-shares",
        "(RandomForest|ExtraTrees|DecisionTree)Classifier",
        "leaves",
        {"shares": ""},
        "{port} divides each leaf's probabilities by their sum once more.",
        _EXACT,
        BITS,
        -3,
    ),
    _way(
        "model-mean",
        _FORESTS,
        "mean",
        {
            "reciprocal": "multiplies the sum of the trees by 1 / n",
            "each": "divides each tree by n",
        },
        "{port} {}; scikit-learn divides the sum by n.",
        _EXACT,
        BITS,
        -4,
    ),
    _way(
        "model-float32",
        _ANY,
        "numbers",
        {"float32": ""},
        "{port} keeps the model's numbers in float32.",
        "Export them as doubles.",
        SINGLE,
        -4,
    ),
    _way(
        "model-terms",
        _LINEAR,
        "terms",
        {
            "intercept first": "first",
            "intercept last": "last",
            "fused, intercept last": "last, fusing each",
        },
        "{port} adds the terms left to right, with the intercept {}; scikit-learn calls BLAS.",
        _EXACT,
        BITS,
        -4,
    ),
    _way(
        "model-scaling",
        _SCALERS,
        "scaling",
        {"reciprocal": ""},
        "{port} multiplies by 1 / scale; scikit-learn divides.",
        _EXACT,
        BITS,
        -2,
    ),
    _way(
        "model-exp",
        "Logistic.*|GradientBoostingClassifier",
        "exp",
        {"V8": "V8's exp", "plain": "a plain exp"},
        "{port} turns scores into probabilities with {}.",
        _EXACT,
        BITS,
        -2,
    ),
)

"""Exported scikit-learn models."""

import numpy as np
import pytest
from sklearn import ensemble, linear_model, pipeline, preprocessing, tree
from support import compare_json, require_runtime, searched, write

from benchmarks.exports.pair import write_pair
from harness.compare.source.helpers.models import Opened

ROWS = np.random.default_rng(0).normal(size=(60, 3))


@pytest.mark.slow
def test_an_export_names_the_row_that_turns(tmp_path):
    require_runtime("javascript")
    found = searched(tmp_path, "model.py", write_pair(tmp_path, "forest", "javascript").split()[-1])
    assert found["verdict"] == "explained"
    assert found["causes"][0]["rule"] == "model-rows"
    turn = found["turn"]
    assert (
        np.loadtxt(tmp_path / "rows.csv", delimiter=",")[turn["row"], int(turn["feature"])]
        == turn["value"]
    )
    assert (turn["value"] <= turn["threshold"]) != (
        float(np.float32(turn["value"])) <= turn["threshold"]
    )


@pytest.mark.parametrize("classes", [2, 3])
@pytest.mark.parametrize(
    "model",
    [
        tree.DecisionTreeClassifier(max_depth=3),
        ensemble.RandomForestClassifier(5),
        ensemble.ExtraTreesRegressor(5),
        ensemble.GradientBoostingClassifier(n_estimators=5),
        ensemble.GradientBoostingRegressor(n_estimators=5),
        linear_model.LinearRegression(),
        preprocessing.MinMaxScaler(),
        pipeline.make_pipeline(preprocessing.StandardScaler(), linear_model.LogisticRegression()),
        pipeline.make_pipeline(preprocessing.RobustScaler(), preprocessing.MaxAbsScaler()),
    ],
    ids=lambda model: type(model).__name__,
)
def test_an_opened_model_gives_the_same_bits(model, classes):
    model.fit(ROWS, np.arange(60) % classes)
    for method in ("predict", "predict_proba", "decision_function", "transform"):
        if hasattr(model, method):
            # `missing` makes it walk the trees itself, and changes nothing without a NaN.
            opened = getattr(Opened(model, missing="right"), method)(ROWS)
            assert opened.tobytes() == getattr(model, method)(ROWS).tobytes()


@pytest.mark.slow
def test_a_model_that_cannot_be_opened_is_named(tmp_path):
    script = """
        from sklearn.neighbors import KNeighborsRegressor
        print(KNeighborsRegressor(1).fit([[0], [1]], [0.5, 1.5]).predict([[0.2]])[0])
    """
    write(tmp_path, a_py=script, b_txt="0.718")
    found = compare_json(tmp_path, "a.py", "b.txt", "--replays", "1")
    assert found["closed_estimators"] == ["KNeighborsRegressor"]

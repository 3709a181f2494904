"""A few of the benchmark's pairs, scored as it scores them: the patch is applied and run."""

import sys
from pathlib import Path

import pytest
from support import ROOT, require_runtime

from benchmarks.pairs.scoring import scored


@pytest.mark.parametrize(
    ("pair", "runtime"),
    [
        pytest.param("natural/drone-kalman", "java", marks=pytest.mark.slow),
        ("natural-5/gearbox-vibration", "c++"),
        pytest.param("natural-4/churn-logit", "r", marks=pytest.mark.slow),
        ("natural-3/delivery-routes", "javascript"),
        pytest.param("natural/american-put", "elixir", marks=pytest.mark.slow),
    ],
)
def test_a_pair_is_right(pair, runtime):
    require_runtime(runtime)
    score = scored(ROOT / "benchmarks/pairs" / pair, Path(sys.executable))
    assert score.is_right, score

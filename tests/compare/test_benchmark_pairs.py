"""A few of the benchmark's pairs, scored as it scores them: the patch is applied and run."""

import sys
from pathlib import Path

import pytest
from support import ROOT, require_runtime

from benchmarks.pairs.scoring import scored


@pytest.mark.parametrize(
    ("pair", "runtime"),
    [("natural/gearbox-spectrum", "c++"), ("natural/shopper-kmeans", "javascript")],
)
def test_a_pair_is_right(pair, runtime):
    require_runtime(runtime)
    score = scored(ROOT / "benchmarks/pairs" / pair, Path(sys.executable))
    assert score.is_right, score

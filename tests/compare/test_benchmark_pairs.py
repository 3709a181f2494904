"""One of the benchmark's pairs, scored as it scores them: the patch is applied and run."""

import sys
from pathlib import Path

from support import ROOT, require_runtime

from benchmarks.pairs.scoring import scored


def test_a_natural_port_is_explained_to_the_bit():
    require_runtime("javascript")
    score = scored(ROOT / "benchmarks/pairs/natural/shopper-kmeans", Path(sys.executable))
    assert score.is_right, score

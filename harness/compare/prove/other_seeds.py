"""Whether the gap is what another random seed would make."""

import math
from collections.abc import Mapping, Sequence

from harness.compare.languages.formats import shape_of
from harness.compare.outputs.comparison import Difference
from harness.compare.propose.candidates import Candidate
from harness.compare.prove.replay_cache import ReplayCache
from harness.compare.prove.rounding import deviation_of
from harness.compare.source.sites import Site

_OTHER_SEEDS, _SEED_STRIDE = 10, 7919


def is_like_another_seed(
    seeds: Sequence[Site], cache: ReplayCache, left: Mapping[int, Difference]
) -> bool:
    """Whether the port's values lie among those that other seeds give, and no closer."""
    numeric = [
        each
        for each in left.values()
        if each.is_visible and shape_of(each.ours) and shape_of(each.theirs)
    ]
    if not (seeds and numeric):
        return False
    runs = []
    for turn in range(1, _OTHER_SEEDS + 1):
        edits = [Candidate.experiment(site, f"IT + {turn * _SEED_STRIDE}") for site in seeds]
        if text := cache.printed(edits):
            runs.append(cache.comparison.values(text))
    deviations = [deviation_of(each, [run.get(each.index) for run in runs]) for each in numeric]
    if len(runs) < _OTHER_SEEDS / 2 or not all(deviations):
        return False
    sizes = [
        abs(float(d.ours) - float(d.theirs)) / usual
        for d, usual in zip(numeric, deviations, strict=True)
    ]
    return 0.1 < math.hypot(*sizes) / math.sqrt(len(sizes)) < 2.5 and max(sizes) < 5

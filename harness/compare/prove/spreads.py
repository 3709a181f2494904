"""How far rounding moves each of the script's numbers, for `--within measured`.

A value's spread is the wider of two measures. One is four times the root mean square of what random
rounding does to it. The other is twice the widest step under another way to round, such as another
order of sums or another math library. The port's own output has no part in either.
"""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import islice
from statistics import median

from harness.compare.languages.formats import shape_of
from harness.compare.observe.profile import profile_of
from harness.compare.options import Options
from harness.compare.outputs.comparison import VISIBLE, Comparison, Difference
from harness.compare.propose.candidates import Candidate
from harness.compare.propose.proposals import Proposals, proposals_for
from harness.compare.propose.rule import BITS
from harness.compare.prove.replay_cache import ReplayCache
from harness.compare.prove.rounding import SIGMAS, randomly_rounded
from harness.compare.run.programs import Program
from harness.compare.run.replays import replays_of
from harness.compare.run.runs import Runs
from harness.compare.source.port_text import PortText

_MOST_WAYS, _FAR_OUT = 40, 1000


def spreads_of(
    sides: Sequence[Program], runs: Sequence[Runs], comparison: Comparison, options: Options
) -> dict[Difference, float]:
    """Of each number that is compared, whether it differs or not. Raises NotReplayable."""
    script, port = sides
    with replays_of(script, runs[0], runs[1].names, options) as replays:
        is_cut_off = runs[0].uses_sockets and not options.allows_effects
        profile = profile_of(replays, comparison, port, is_cut_off)
        noisy = randomly_rounded(profile.script, replays, comparison)
        proposals = proposals_for(profile, PortText.of(port, runs[1].accesses[0]), options.rules)
        cache = ReplayCache(replays, comparison)
        texts = filter(None, map(cache.printed, islice(_ways_to_round(proposals), _MOST_WAYS)))
        others = list(map(comparison.values, texts))
    values = (*comparison.differences.values(), *comparison.agreeing())
    return {
        each: _spread(float(each.ours), _steps(each, noisy), _steps(each, others))
        for each in values
        if each.index >= 0 and shape_of(each.ours) and not each.is_discrete
    }


def _ways_to_round(proposals: Proposals) -> Iterator[list[Candidate]]:
    """Each is made at all the sites where it can be."""
    by_variant: dict[Hashable, list[Candidate]] = defaultdict(list)
    for each in proposals.ranked:
        if each.rule.size == BITS and not each.needs_constant:
            by_variant[each.variant].append(each)
    yield from by_variant.values()


def _steps(value: Difference, runs: Sequence[Mapping[int, str]]) -> list[float]:
    texts = (each.get(value.index) for each in runs)
    return [abs(float(each) - float(value.ours)) for each in texts if each and shape_of(each)]


def _spread(value: float, noisy: Sequence[float], others: Sequence[float]) -> float:
    # A run that tips a comparison jumps, and a bound that wide would hide a bug.
    most = max(VISIBLE * abs(value), _FAR_OUT * median(noisy or [0]))
    steady = [each for each in noisy if each <= most]
    random = SIGMAS * math.hypot(*steady) / math.sqrt(len(steady) or 1)
    return max([random, *(2 * each for each in others if each <= most)])

"""What each sign says for a swap, as a natural logarithm of odds.

They were fitted to the slips in `benchmarks/places`, by logistic regression, and then rounded.
"""

from collections.abc import Mapping

Signs = dict[str, float]

WEIGHTS: Mapping[str, float] = {
    # The sort of swap. There are many variables to choose from, so each is unlikely.
    **{"opposite": 1.0, "strictness": 1.2, "kin": -0.9, "opposite name": 1.8, "kin name": 0.7},
    "mistaken": 1.5,
    **{"by one": 0.4, "constant": -1.0, "variable": -1.8, "field": -1.5, "makes a store": -0.5},
    # Its line: whether the alignment points at it, and whether it feeds a wrong output.
    **{"place": 1.3, "clear place": 1.5, "feeds": 1.9, "early novel": 1.0, "prints": -0.9},
    **{"agrees": -1.2, "unpaired": 1.1, "unwatched": 1.8, "outside": -0.8},
    # The old and the new token, beside the original's line and beside all of the original.
    **{"twin lacks old": 0.5, "twin has new": 1.3, "twin says both": 0.4},
    **{"surplus": 2.3, "deficit": 1.6, "original lacks old": -0.6},
    **{"original lacks new": 1.8, "both lack new": -1.4},
    # The phrases that it takes out and puts in, as the port and the original know them.
    **{"lost": -1.5, "won": 1.0, "lost there": -1.1, "won there": 4.0},
    # A variable that it leaves unused, or reads twice, or stores into.
    **{"last use": -2.7, "first use": 0.3, "repeats": -0.5, "binds": -2.6, "other type": -0.6},
    # What it would do to the logged values.
    **{"fits": 3.0, "known digits": 3.9, "seldom": 1.0, "adds up": 6.0},
    **{"misfits": -0.5, "spoils": -1.0, "idle": -1.5, "inherits": -0.4},
}


def score_of(signs: Signs, weights: Mapping[str, float] = WEIGHTS) -> float:
    return sum(weights.get(name, 0) * value for name, value in signs.items())

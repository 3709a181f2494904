"""What each sign says for a swap, as a natural logarithm of odds.

They were fitted to the slips in `benchmarks/places`, by logistic regression, and then rounded.
Those for time, tables, near copies and functions are set by judgment.
"""

import math
from collections.abc import Mapping
from typing import TypeVar

Signs = dict[str, float]
T = TypeVar("T")

WEIGHTS: Mapping[str, float] = {
    # The sort of swap. There are many variables to choose from, so each is unlikely.
    **{"opposite": 0.8, "strictness": 1.4, "kin": -1.1, "opposite name": 1.9, "kin name": 0.6},
    **{"mistaken": 2.5, "needless": -6.0, "function": -2.6},
    **{"by one": 0.3, "constant": -1.2, "variable": -1.8, "field": -1.6, "makes a store": -1.0},
    # Its line: whether the alignment points at it, and whether it feeds a wrong output.
    **{"place": 1.2, "clear place": 1.2, "feeds": 1.6, "early novel": 0.9, "prints": -0.9},
    **{"agrees": -0.8, "unpaired": 0.6, "unwatched": 1.2, "outside": -0.5, "seems dead": -1.5},
    # A row of a table, all of whose numbers the original has.
    "plain data": -2.5,
    # When it first runs, beside the first wrong output.
    **{"fresh": 1.5, "too late": -3.0},
    # How near its function is to the original's, and whether the swap brings it nearer.
    **{"near function": 1.5, "function says both": 2.0},
    # The old and the new token, beside the original's line and beside all of the original.
    **{"twin lacks old": 0.4, "twin has new": 0.9, "twin says both": 0.7, "near copy": 1.0},
    **{"surplus": 1.7, "deficit": 1.5, "original lacks old": -0.7},
    **{"original lacks new": 1.5, "both lack new": -1.3},
    # The phrases that it takes out and puts in, as the port and the original know them.
    **{"lost": -1.2, "won": 1.1, "lost there": -1.8, "won there": 3.4},
    # A variable that it leaves unused, stores into, or reads too early.
    **{"last use": -2.8, "first use": 0.4, "binds": -2.8, "other type": -1.3, "unset": -3.0},
    # One that nothing reads yet, or that takes the place of a text or a list in arithmetic.
    **{"unread": 3.0, "misused": 3.0},
    # What it would do to the logged values.
    **{"fits": 2.9, "known digits": 3.6, "seldom": 1.3, "adds up": 5.0},
    **{"spoils": -0.6, "idle": -1.7, "inherits": -0.9},
}


# Where a port is built another way than its original, only these signs hold.
_BLIND = {
    name: WEIGHTS[name]
    for name in ("opposite", "strictness", "opposite name", "by one", "feeds", "fresh", "too late")
}
_BLIND |= dict.fromkeys(
    (
        "kin",
        "kin name",
        "constant",
        "variable",
        "field",
        "function",
        "needless",
        "idle",
        "binds",
        "unset",
    ),
    -2.0,
)
_SHARE_OF_BLIND = 0.15


def odds_of(signs: Mapping[T, Signs]) -> dict[T, float]:
    """That each is the one, if one is."""
    found = dict.fromkeys(signs, 0.0)
    for weights, share in ((WEIGHTS, 1 - _SHARE_OF_BLIND), (_BLIND, _SHARE_OF_BLIND)):
        own = {each: math.exp(score_of(signs[each], weights)) for each in signs}
        total = sum(own.values())
        found = {each: found[each] + share * own[each] / total for each in signs}
    return found


def score_of(signs: Signs, weights: Mapping[str, float] = WEIGHTS) -> float:
    return sum(weights.get(name, 0) * value for name, value in signs.items())

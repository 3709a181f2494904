"""What each sign says for an edit, as a natural logarithm of odds.

They were fitted to slips in `benchmarks/places` by logistic regression, each edit against the
others of its case, and then rounded. A sign that few cases have stays near what was judged for it.
"""

import math
from collections.abc import Mapping, Sequence

Signs = dict[str, float]

WEIGHTS: Mapping[str, float] = {
    # The sort of edit, and how many of that sort its token has.
    **{"opposite": 0.3, "strictness": 2.1, "kin": -2.0, "opposite name": 1.1, "kin name": 0.4},
    **{"mistaken": 1.9, "needless": -6.0, "function": -3.5, "crowd": -0.6},
    **{"by one": 0.5, "constant": -1.6, "variable": -1.8, "field": -0.3, "makes a store": -0.4},
    "throughout": -0.5,
    # One beyond a token: where it comes from, its rarity, and whether values set its pitfall off.
    **{"offered": 1.7, "reshaped": 0.5, "dropped": 0.5, "rarity": -0.9, "bites": 2.5},
    "foreign word": -3.0,
    # Its line: whether the alignment points at it, and whether it feeds a wrong output.
    **{"place": 0.6, "clear place": 0.6, "mending place": 1.5, "around a place": 0.4},
    **{"feeds": 0.8, "agrees": -1.3, "unwatched": 0.6, "seems dead": -0.8},
    # One that could not be watched, as is often so where it reads past an array.
    "left out": 1.0,
    # A row of a table, all of whose numbers the original has.
    "plain data": -1.0,
    # A number that the original has otherwise between the same others, and the line that has it.
    **{"misprint": 4.0, "has a misprint": 2.5},
    # When it first runs, beside the first wrong output.
    **{"fresh": 0.6, "too late": -2.5, "after a mending place": -0.9},
    # Whether its line makes a number that the original never has, and of ones that it does have.
    **{"strange": -0.7, "starts it": 0.9},
    # The same for its expression.
    **{"result strange": -0.7, "result starts it": 1.3, "inherits": -1.0},
    **{"formula known": -0.9, "behind the gap": 0.7},
    # Whether its line reads like one of the original's first with a number that the port lacks.
    "like a missed line": 2.5,
    # How near its function is to the original's, and whether the edit brings it nearer.
    **{"near function": 0.6, "function says both": 2.5},
    # The old and the new words, beside the original's line and beside all of the original.
    **{"twin lacks old": 0.4, "twin has new": 0.3, "twin says both": 1.3, "near copy": 0.9},
    **{"nearest lacks old": 0.4, "nearest has new": 1.0, "surplus": 0.9, "deficit": 0.6},
    **{"original lacks new": 0.6, "both lack new": -0.7, "lone number": 0.7, "missed number": 1.8},
    # Whether one is easily typed for the other.
    **{"mistyped": 3.2, "like name": 1.7},
    # The phrases that it takes out and puts in, as the port and the original know them.
    **{"lost": -1.6, "won": 0.4, "lost there": -2.4, "won there": 4.1},
    # A variable that it leaves unused, stores into, or reads too early.
    **{"last use": -1.8, "first use": 0.9, "binds": -2.5, "other type": -0.8, "unset": -3.1},
    # One that nothing reads yet, or that takes the place of a text or a list in arithmetic.
    **{"unread": 2.4, "misused": 3.0},
    # What it would do to the logged values.
    **{"fits": 2.0, "known digits": 3.8, "brings missed": 2.0, "seldom": 0.6, "adds up": 6.1},
    **{"spoils": -0.7, "idle": -1.6},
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
        "reshaped",
        "needless",
        "idle",
        "binds",
        "unset",
    ),
    -2.0,
)
_SHARE_OF_BLIND = 0.15


def odds_of(signs: Sequence[Signs]) -> list[float]:
    """That each is the one, if one is."""
    found = [0.0] * len(signs)
    for weights, share in ((WEIGHTS, 1 - _SHARE_OF_BLIND), (_BLIND, _SHARE_OF_BLIND)):
        own = [math.exp(score_of(each, weights)) for each in signs]
        total = sum(own)
        found = [before + share * each / total for before, each in zip(found, own, strict=True)]
    return found


def score_of(signs: Signs, weights: Mapping[str, float] = WEIGHTS) -> float:
    return sum(weights.get(name, 0) * value for name, value in signs.items())

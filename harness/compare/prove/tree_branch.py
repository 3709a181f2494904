"""Where an exported tree first sends a row the other way."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from harness.compare.propose.candidates import Candidate
from harness.compare.propose.rule import Edit, Match, Rule
from harness.compare.prove.replay_cache import ReplayCache


class FlippedBranch(NamedTuple):
    row: int
    """Among those given to the model, from 0."""
    tree: int
    value: float
    threshold: float
    feature: str


def first_flipped_branch(edits: Sequence[Candidate], cache: ReplayCache) -> FlippedBranch | None:
    flipping = [each for each in edits if each.flips_branches]
    if not flipping:
        return None
    call = flipping[0].match.CALL
    # The call's function is wrapped, so that the edits of its receiver stay inside.
    function = call.at(call.node.func)
    template = f"(lambda rows: with_first_flip(X, rows).{call.node.func.attr}(rows))"
    probe = Candidate(Rule("", "", "", ""), Edit(template), Match(IT=function, X=flipping[0].site))
    found = re.search(
        r"^_flip_ (\d+) (\d+) (\S+) (\S+) (.*)", cache.printed([*edits, probe]) or "", re.MULTILINE
    )
    return (
        FlippedBranch(int(found[1]), int(found[2]), float(found[3]), float(found[4]), found[5])
        if found
        else None
    )

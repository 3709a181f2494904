"""What the user has chosen for one comparison."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from harness.compare.propose.rule import Rule
from harness.compare.run.runs import Conditions
from harness.search.budget import Budget


@dataclass(frozen=True)
class Options(Conditions):
    rules: Sequence[Rule]
    ignore: Sequence[re.Pattern[str]] = ()
    budget: Budget = field(default_factory=Budget)
    estimate: Callable[[float, int], None] = lambda seconds, replays: None
    """Is told, before a search, what one replay takes and how many there may be."""
    is_for_a_page: bool = False
    needs_patch: bool = False
    """Whether edits of the script are to be sought even once the place is proven."""

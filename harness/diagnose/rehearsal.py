"""A short training, which tells cheaply whether two sets of conventions train alike."""

import re
from collections.abc import Callable, Hashable
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from harness.core.conventions import Choices
from harness.core.scope import Scope, branch_of
from harness.core.trace import Trace
from harness.core.workload import Problem

_LONG_TRAINING = 50
# Some sums round alike until the weights have moved well away from 0.
_LEAST_ITERATIONS, _SHARE_OF_ITERATIONS = 20, 0.02
# Drops the last 32 bits of each float.
_LAST_BITS = re.compile(r"(?<=[=,][0-9a-f]{8})[0-9a-f]{8}")


class Outcome(NamedTuple):
    """Digests of what a short training records."""

    exact: int
    rough: int
    """Of the leading digits of what it ends with."""


class Rehearsal:
    def __init__(self, problem: Problem, ours: Trace, spend: Callable[[], None]) -> None:
        self._whole, self._spend = problem, spend
        self._outcomes: dict[Hashable, Outcome] = {}
        curve = problem.workload.curve if problem.workload.least_math else None
        iterations = list(filter(re.compile(curve[0]).fullmatch, ours.steps)) if curve else []
        self._iterations = max(_LEAST_ITERATIONS, int(len(iterations) * _SHARE_OF_ITERATIONS))
        self.branch = branch_of(iterations[0]) if len(iterations) >= _LONG_TRAINING else None
        """Where the training's steps are, if it is long enough to be worth sparing."""
        earlier = takewhile(lambda step: step != iterations[self._iterations], ours.steps)
        self.opening = {s for s in earlier if branch_of(s) == self.branch} if self.branch else set()
        """The steps of the whole training that come no later than the rehearsal's end."""

    def outcome(self, choices: Choices) -> Outcome:
        if (key := frozenset(choices.items())) not in self._outcomes:
            self._spend()
            steps = self._problem.run(choices, scope=Scope(self._steps)).trace.steps
            rough = (_LAST_BITS.sub("", steps.get(step, "")) for step in self._ending)
            self._outcomes[key] = Outcome(hash(tuple(steps.items())), hash(tuple(rough)))
        return self._outcomes[key]

    @cached_property
    def _problem(self) -> Problem:
        workload = self._whole.workload
        least = {name: int(workload.bounds.get(name, (1, 1))[0]) for name in workload.sizes}
        return self._whole.changed(
            None, **least | dict.fromkeys(workload.least_math, self._iterations)
        )

    @cached_property
    def _steps(self) -> list[str]:
        return [step for step in self._problem.run().trace.steps if branch_of(step) == self.branch]

    @cached_property
    def _ending(self) -> list[str]:
        """What the training yields, as against the steps of its iterations."""
        return [step for step in self._steps if not re.search(r"/\d+(/|$)", step)]

"""Which steps a replay is asked for, so that a workload can leave out the rest."""

from collections.abc import Iterable

from harness.core.trace import Lines


def branch_of(step: str) -> str:
    return step.partition("/")[0]


class Scope:
    def __init__(self, steps: Iterable[str] | None = None) -> None:
        """Without `steps`, everything is wanted."""
        self._steps = None if steps is None else frozenset(steps)
        self._branches: set[str] = set()
        for step in self._steps or ():
            while step and step not in self._branches:
                self._branches.add(step)
                step = step.rpartition("/")[0]

    def holds(self, step: str) -> bool:
        return self._steps is None or step in self._steps

    def among(self, lines: Lines) -> Lines:
        """The lines whose steps are wanted."""
        return lines if self._steps is None else (x for x in lines if x[0] in self._steps)

    def reaches(self, branch: str) -> bool:
        """Whether `branch`, or any step below it, is wanted."""
        return self._steps is None or branch in self._branches

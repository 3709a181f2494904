"""Python under an edition's declared conventions, standing in for that edition."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from typing import Any

from harness.core.conventions import Choices
from harness.core.errors import NotRecorded
from harness.core.map_order import RUNTIME, MapOrder, split_limit
from harness.core.mathlib import MATH
from harness.core.trace import Trace
from harness.core.workload import Problem
from harness.diagnose.gate import applicable
from harness.diagnose.hunt.scope import MathFree


@dataclass(frozen=True)
class Model:
    choices: Choices
    facts: Mapping[str, str]
    scope: MathFree

    def reference(self, problem: Problem) -> Trace:
        return self._trace(problem, {}, {})

    def traces(self, problem: Problem) -> tuple[Trace, Trace]:
        """Python's own trace, and the one to expect from the edition."""
        # What no declared convention reaches is computed once for both.
        memo: dict[Hashable, Any] = {}
        ours = self._trace(problem, {}, memo)
        return ours, self._trace(problem, self.choices, memo) if self.choices else ours

    def _trace(self, problem: Problem, choices: Choices, memo: dict[Hashable, Any]) -> Trace:
        recorded = Trace(facts=self.facts.items())
        return self.scope.trace(problem, choices, recorded=recorded, memo=memo)


def modelled_choices(problem: Problem, declared: Choices) -> Choices:
    choices = applicable(problem, declared).items()
    return {n: value for n, value in choices if n != MATH.name and value != problem.baseline[n]}


def runtime_orders(problem: Problem, choices: Choices) -> list[str]:
    """The conventions that may need a runtime's order of keys.

    That order belongs to the data, so one run's fact serves every seed. Other facts, such as
    the squares that pow rounds differently, cover only the values that their own seed met.
    """
    return [
        name
        for name, value in choices.items()
        if isinstance(problem.workload.catalogue[name], MapOrder)
        and (value == RUNTIME or split_limit(value)[1] is not None)
    ]


def needs_fact(problem: Problem, model: Model, name: str) -> bool:
    """Whether a map outgrows this convention's rule."""
    try:
        model.scope.trace(problem, {name: model.choices[name]})
    except NotRecorded:
        return True
    return False


def without_orders(choices: Choices, names: list[str]) -> Choices:
    """Each of `names` keeps its rule for small maps, now at every size."""
    rules = {n: split_limit(value)[0] if n in names else value for n, value in choices.items()}
    return {name: rule for name, rule in rules.items() if name not in names or rule != RUNTIME}

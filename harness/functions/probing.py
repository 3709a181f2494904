"""From two functions and an example to what is known of where they differ."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from harness.core.errors import InputError
from harness.functions.answers import Call, Size
from harness.functions.callers import callers_of
from harness.functions.findings import Finding, findings_of
from harness.functions.inputs.examples import Range
from harness.functions.inputs.families import Family
from harness.functions.inputs.shapes import shape_of
from harness.functions.pairing import Functions
from harness.functions.sweep import Sweep
from harness.functions.targets import Target
from harness.functions.watching import watch_of


@dataclass(frozen=True)
class Plan:
    examples: Sequence[list[Any]]
    bounds: Mapping[str, Range]
    count: int
    seed: int
    seconds: float


@dataclass(frozen=True)
class Probed:
    targets: Sequence[Target]
    calls: Sequence[Call]
    families: Mapping[Family, int]
    too_slow: int
    findings: Sequence[Finding]
    unreached: Sequence[Mapping[str, Sequence[int]] | str]
    """For each side, lines by file, or why they are not known. Empty if the two differ."""

    @property
    def sizes(self) -> Counter[Size]:
        return Counter(each.size for each in self.calls)

    @property
    def differing(self) -> int:
        """How many inputs differ by more than last bits."""
        return sum(each.size > Size.LAST_BITS for each in self.calls)


def probed(targets: Sequence[Target], plan: Plan) -> Probed:
    with callers_of(*targets) as callers:
        functions = Functions(callers, plan.seconds)
        functions.settle_on(plan.examples)
        root = shape_of(
            plan.examples,
            [each.parameters for each in callers],
            plan.bounds,
            lambda arguments: callers[0].call(arguments, functions.seconds),
        )
        if not (example := functions.call(plan.examples[0])):
            raise InputError("the example takes too long; give a smaller one")
        if any(n and n.size is Size.OUT_OF_RANGE for n in map(functions.call, plan.examples)):
            raise InputError("one side cannot hold the answer to an example; give a smaller one")
        with watch_of(functions, example) as watch:
            sweep = Sweep(functions, root, watch.constants(), plan.count, plan.seed)
            sweep.run()
            calls, findings = list(sweep.calls.values()), findings_of(sweep, watch)
            compared = (each for each in calls if each.size is not Size.OUT_OF_RANGE)
            if not findings and all(each.first is None for each in compared):
                raise InputError(
                    "both functions return nothing, and only results are compared; if they change "
                    "an argument, probe two functions that return it"
                )
            answered = [each for each in calls if not each.is_hang]
            return Probed(
                targets,
                calls,
                {family: len(keys) for family, keys in sweep.by_family.items()},
                len(sweep.too_slow),
                findings,
                [watch.unreached(side, answered) for side in range(2) if not findings],
            )

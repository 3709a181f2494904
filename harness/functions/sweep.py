"""Trying each family of inputs on both functions, and shrinking one on which they differ."""

import math
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from harness.functions.answers import Call
from harness.functions.inputs.drawing import Enough, search
from harness.functions.inputs.families import Family, families_for
from harness.functions.inputs.making import Maker
from harness.functions.inputs.shapes import Shape, typed
from harness.functions.inputs.shrinking import polished, weight_of
from harness.functions.pairing import Functions, key_of

# Each hang or crash takes seconds, and a few tell all that more would.
_MOST_RESTARTS = 2
_MOST_SHRINKS, _MOST_POLISHES, _SECONDS_TO_SHRINK = 600, 3000, 20


@dataclass(frozen=True)
class Sweep:
    functions: Functions
    root: Shape
    constants: Sequence[Any]
    count: int
    seed: int
    calls: dict[str, Call] = field(default_factory=dict)
    """By input, in the order in which they were made."""
    by_family: dict[Family, set[str]] = field(default_factory=dict)
    too_slow: set[str] = field(default_factory=set)

    def run(self) -> None:
        for each in self.root.seen:
            self._try(typed(each, self.root), Family.EXAMPLE)
        families = families_for(self.root, self.constants)
        for done, family in enumerate(families):
            starts = self.functions.starts
            wanted = len(self.calls) + (self.count - len(self.calls)) // (len(families) - done)

            def note(arguments: Any, family: Family = family, wanted: int = wanted) -> bool:
                if len(self.calls) >= wanted or self.functions.starts - starts > _MOST_RESTARTS:  # noqa: B023
                    raise Enough
                self._try(arguments, family)
                return False

            self._search(family, note)

    def _search(self, family: Family, is_wanted: Callable[[Any], bool]) -> None:
        """The same inputs come in the same order each time, until one is wanted."""
        # Some inputs come twice, and a family that has few leaves its share to the next.
        most = 2 * self.count // len(families_for(self.root, self.constants)) + 10
        key = self.seed * len(Family) + list(Family).index(family)
        search(
            lambda draw: Maker(draw, self.root, family, self.constants).arguments(),
            is_wanted,
            most,
            key,
        )

    def _try(self, arguments: Any, family: Family) -> None:
        if call := self.functions.call(arguments):
            self.calls.setdefault(key := key_of(arguments), call)
            self.by_family.setdefault(family, set()).add(key)
        else:
            self.too_slow.add(key_of(arguments))

    def family_of(self, calls: Sequence[Call]) -> Family:
        """The one that finds these most surely. It must beat ordinary inputs by more than luck."""
        keys = {key_of(each.arguments) for each in calls}
        if keys <= self.by_family[Family.EXAMPLE]:
            return Family.EXAMPLE
        hits = {family: len(own & keys) for family, own in self.by_family.items()}
        del hits[Family.EXAMPLE]

        def share(family: Family) -> float:
            doubt = math.sqrt(hits[family]) * (-2 if family is Family.ORDINARY else 1)
            return (hits[family] - doubt) / (len(self.by_family[family]) + 10)

        if 2 * hits.get(Family.ORDINARY, 0) > len(self.by_family.get(Family.ORDINARY, ())):
            return Family.ORDINARY
        return max(filter(hits.__getitem__, hits), key=share)

    def within(self, family: Family, calls: Sequence[Call]) -> list[Call]:
        return [each for each in calls if key_of(each.arguments) in self.by_family[family]]

    def smallest(
        self, family: Family, calls: Sequence[Call], is_alike: Callable[[Call], bool]
    ) -> Call:
        """`calls` are alike, and so is the result."""
        known = {key_of(each.arguments) for each in calls}
        found, left, starts = self.within(family, calls), _MOST_SHRINKS, self.functions.starts
        deadline, is_shrinking = time.monotonic() + _SECONDS_TO_SHRINK, False

        def differs(arguments: Any) -> bool:
            nonlocal left
            is_spent = self.functions.starts - starts > _MOST_RESTARTS
            if (left := left - 1) < 0 or is_spent or time.monotonic() > deadline:
                raise Enough
            if (call := self.functions.call(arguments)) and is_alike(call):
                found.append(call)
                return True
            return False

        def is_wanted(arguments: Any) -> bool:
            nonlocal is_shrinking
            is_shrinking |= key_of(arguments) in known
            return is_shrinking and differs(arguments)

        def best() -> Call:
            return min(found, key=lambda each: weight_of(each.arguments))

        if family is not Family.EXAMPLE:
            self._search(family, is_wanted)
        left, deadline = _MOST_POLISHES, time.monotonic() + _SECONDS_TO_SHRINK
        with suppress(Enough):
            polished(best().arguments, self.root, differs)
        return best()

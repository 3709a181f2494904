"""The order in which a runtime's map hands back its keys."""

import re
from collections.abc import Sequence

import numpy as np

from harness.core.conventions import Convention
from harness.core.errors import NotRecorded
from harness.core.trace import Trace
from harness.core.values import Ints

ABSENT = 2**40
"""The insertion time of a key that a map does not hold."""
RUNTIME = "runtime"
# Clojure's and Erlang's small maps end at these sizes.
_KNOWN_LIMITS = (8, 32)
_ARRAY_INDEX = re.compile(r"0|[1-9][0-9]{0,9}")


def split_limit(value: str) -> tuple[str, int | None]:
    """Takes `sorted up_to 32` apart."""
    match = re.fullmatch(r"(\w+) up_to ([0-9]{1,9})", value)
    return (match[1], int(match[2])) if match else (value, None)


def _places(keys: Sequence[str], order: Sequence[str]) -> Ints:
    place = {key: index for index, key in enumerate(order)}
    return np.array([place.get(key, len(place)) for key in keys])


def _rule_ranks(rule: str, keys: Sequence[str], inserted: Ints) -> Ints:
    if rule == "sorted":
        return _places(keys, sorted(keys))
    if rule == "reversed":
        return -inserted
    if rule == "integer_first":
        number = np.array([int(key) if _ARRAY_INDEX.fullmatch(key) else 2**32 for key in keys])
        return np.where(number < 2**32 - 1, number, 2**32 + inserted)
    return inserted


class MapOrder(Convention):
    """A rule, which may hold only `up_to` some size. Past it, the recorded order applies."""

    def checked(self, value: str) -> str:
        super().checked(split_limit(value)[0])
        return value

    def replayable(self, trace: Trace) -> Sequence[str]:
        rules = [rule for rule in self.values if rule != RUNTIME]
        keys, iterated = trace.fact(self.name, "inserted"), trace.fact(self.name, "iterated")
        if not keys or any(self.arranged(rule, keys, trace) == iterated for rule in rules):
            return rules
        limits = [limit for limit in _KNOWN_LIMITS if limit < len(keys)]
        return [*rules, *(f"{rule} up_to {n}" for n in limits for rule in rules), RUNTIME]

    def may_hash(self, keys: int) -> bool:
        return keys > min(_KNOWN_LIMITS)

    def weaker(self, value: str) -> Sequence[str]:
        rule, limit = split_limit(value)
        return self.values[:1] if limit is None else (self.values[0], rule)

    def visits(self, value: str, keys: Sequence[str], inserted: Ints, recorded: Trace) -> Ints:
        """For many maps at once: the indices of their keys in order, absent keys last.

        `inserted` has a row per map, which says when each of `keys` went in, or ABSENT.
        """
        rule, limit = (RUNTIME, 0) if value == RUNTIME else split_limit(value)
        held = inserted < ABSENT
        ranks = _rule_ranks(rule, keys, inserted)
        if limit is not None and (outgrown := held.sum(axis=1, keepdims=True) > limit).any():
            iterated = recorded.fact(self.name, "iterated")
            if not iterated:
                raise NotRecorded(
                    f"{self.name} = {value} needs the runtime's own order of these keys, "
                    "and no trace here records it"
                )
            ranks = np.where(outgrown, _places(keys, iterated), ranks)
        return np.argsort(np.where(held, ranks, ABSENT), axis=1, kind="stable")

    def arranged(self, value: str, keys: Sequence[str], recorded: Trace) -> list[str]:
        """The keys of one map, inserted in the order given."""
        order = self.visits(value, keys, np.arange(len(keys))[None], recorded)
        return [keys[index] for index in order[0]]

"""Inputs that the original has too, but not as this step takes them.

An edit of the step can then make up for them exactly, though they went wrong earlier.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Any

from harness.compare.align.chains import READS, chain_from, tree_of
from harness.compare.align.matching import Alignment
from harness.compare.languages import points as kinds
from harness.compare.languages.points import Point
from harness.compare.observe.log import Log
from harness.compare.observe.values import is_fingerprint, is_unseen, key_of, leaves_of

_EVENTS_SEARCHED, _LISTS_SEARCHED, _FEW_ITEMS = 200, 200, 3


def are_otherwise(
    found: Alignment, event: int, tree: Sequence[int], dropped: Callable[[Point], bool]
) -> bool:
    """`event` is the edit's, and `tree` its step's. `dropped` tells the reads that it takes out."""
    log = found.logs[1]
    around = (n for n in tree if log.point(n).span.holds(log.point(event).span))
    takers = (n for n in around if log.point(n).kind in (kinds.CALL, kinds.INDEX))
    taken = [event, *(n for each in takers for n in log.flow.operands(each)[:1])]
    kept = (n for n in taken if log.point(n).kind in READS and not dropped(log.point(n)))
    if any(_reads_a_shuffled_list(found, each) for each in kept):
        return True
    # The edit may be of a constant's own definition.
    own = {n for n in tree if log.point(n).kind in READS and event in log.flow.operands(n)}
    return _differ_from_its_partners(found, [n for n in tree if n not in own], dropped)


def _reads_a_shuffled_list(found: Alignment, read: int) -> bool:
    """Whether it is a list whose items the original has only in another order."""
    log, name = found.logs[1], found.logs[1].point(read).name
    # A container that is only lent is not logged where it is read.
    earlier = range(read, max(-1, read - _EVENTS_SEARCHED), -1)
    values = (log.values[n] for n in earlier if log.point(n).name == name)
    return _is_shuffled(found.logs[0], next((n for n in values if not is_unseen(n)), None))


def is_from_a_shuffled_list(found: Alignment, read: int) -> bool:
    log, made = found.logs[1], chain_from(found, 1, read)
    sources = (n for each in made for n in (*log.flow.operands(each), log.flow.origin(each)))
    lists = (log.values[each] for each in sources if each is not None)
    return any(_is_shuffled(found.logs[0], each) for each in lists)


def _is_shuffled(original: Log, value: Any) -> bool:
    if type(value) is not list or value[0] != "list":
        return False
    if len(keys := _keys_of(value)) < _FEW_ITEMS and not any(map(is_fingerprint, leaves_of(value))):
        return False
    alike = (n for n in original.values if type(n) is list and len(n[2] or ()) == len(value[2]))
    known = list(map(_keys_of, islice(alike, _LISTS_SEARCHED)))
    # A port may sort for itself where the original calls `median`.
    is_wanted = _is_sorted(value) and keys[::-1] not in known
    return not is_wanted and keys not in known and sorted(keys) in map(sorted, known)


def _is_sorted(container: Any) -> bool:
    items = container[2]
    are_numbers = all(type(each) in (int, float) for each in items)
    return are_numbers and sorted(items) in (items, items[::-1])


def _keys_of(container: Any) -> list[str]:
    return [repr(key_of(each)) for each in leaves_of(container)]


def _differ_from_its_partners(
    found: Alignment, tree: Sequence[int], dropped: Callable[[Point], bool]
) -> bool:
    """Whether a step reads the negative of what its partner does, or tests by another constant."""
    ours, log = found.logs
    mark = found.mark(1, step := max(tree))
    if not mark or mark.partner is None:
        return False
    theirs = tree_of(ours, mark.partner)
    kept = [n for n in tree if log.point(n).kind in READS and not dropped(log.point(n))]
    wanted = set(_numbers_at(ours, [n for n in theirs if ours.point(n).kind in READS]))
    read = set(_numbers_at(log, kept))
    if any(-each in wanted - read for each in read - wanted):
        return True
    sizes = [set(map(abs, _numbers_at(*each))) for each in ((ours, theirs), (log, tree))]
    constants = _numbers_at(log, [n for n in kept if log.point(n).name.isupper()])
    is_lacked = any(type(each) is float and abs(each) not in sizes[0] for each in constants)
    return log.point(step).kind == kinds.TEST and is_lacked and bool(sizes[0] - sizes[1])


def _numbers_at(log: Log, events: Sequence[int]) -> Iterator[float]:
    return (value for n in events if type(value := log.values[n]) in (int, float))

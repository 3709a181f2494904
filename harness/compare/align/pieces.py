"""From two steps that differ to the smallest pieces of them that do.

The two computations are walked back together. While both apply the same operation, and only one
operand differs, the difference lies in that operand. A variable that has no partner, such as a
temporary, is looked through. The walk ends where the two do other things, or where it finds that
the difference is older than these steps.
"""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import islice, product
from typing import Any, NamedTuple

from harness.compare.align.chains import READS, chain_from, is_from_a_call, tree_of
from harness.compare.align.matching import AGREES, DIFFERS, Alignment
from harness.compare.align.regions import values_near
from harness.compare.languages import points as kinds
from harness.compare.observe.flow import latest
from harness.compare.observe.log import Log
from harness.compare.observe.values import (
    are_reordered,
    folded,
    is_fingerprint,
    is_unseen,
    items_of,
    leaves_of,
    paired_items,
)

Pair = tuple[int, int]
"""An event of the first side, and one of the second."""

_DEEPEST, _ITEMS_SEARCHED = 60, 5000
_COMMUTING = ("+", "*", "==", "!=", "min", "max", "&", "|", "^")


class Ending(Enum):
    COMPUTED = auto()
    """The two compute other things."""
    INHERITED = auto()
    """They pass on the difference of an earlier step."""
    STALE = auto()
    """They read one variable or item, and get the values of stores that are not partners."""


class Pieces(NamedTuple):
    events: Pair
    ending: Ending
    steps: Pair
    """The last paired steps on the way, where a graft can go."""
    passed: Sequence[tuple[int, int]] = ()
    """The unpaired steps and the containers on the way, each after its side."""
    sources: tuple[int | None, int | None] = (None, None)
    """The stores that stale reads got their values from."""
    last_reads: Pair | None = None
    """The last two reads of one variable on the way."""


def pieces_of(found: Alignment, steps: Pair) -> Pieces:
    return _Descent(found, steps).pieces()


class _Descent:
    def __init__(self, found: Alignment, steps: Pair) -> None:
        self._found, self._logs, self._steps = found, found.logs, steps
        self._passed: list[tuple[int, int]] = []
        self._reads: Pair | None = None
        self._containers: tuple[list[int], list[int]] = ([], [])

    def pieces(self) -> Pieces:
        at: Pair | Pieces = self._steps
        for _ in range(_DEEPEST):
            if isinstance(at, Pieces):
                return at
            at = self._deeper(at)
        return self._ending(self._steps, Ending.INHERITED)

    def _ending(self, events: Pair, ending: Ending = Ending.COMPUTED, **more: Any) -> Pieces:
        return Pieces(events, ending, self._steps, self._passed, last_reads=self._reads, **more)

    def _values(self, events: Pair) -> tuple[Any, Any]:
        return self._logs[0].values[events[0]], self._logs[1].values[events[1]]

    def _differ(self, events: Pair) -> bool:
        match, values = self._found.match_of(1, self._steps[1]), self._values(events)
        is_spread = (match and match.spread is not None) or any(map(is_fingerprint, values))
        if is_spread and [type(each) for each in values].count(list) == 1:
            # An array is the same as any of its items, since a loop may stand for it.
            array, item = values if type(values[0]) is list else values[::-1]
            leaves = islice(leaves_of(array), _ITEMS_SEARCHED)
            return not (is_unseen(array) or any(self._found.agree(leaf, item) for leaf in leaves))
        return not self._found.agree(*values)

    def _deeper(self, events: Pair) -> Pair | Pieces:
        found, logs = self._found, self._logs
        chains = [chain_from(found, side, events[side]) for side in (0, 1)]
        firsts = self._firsts(chains)
        if firsts != events and logs[1].point(events[1]).kind in kinds.DECISIONS:
            # An empty list is false in one language, and true in another.
            truths = [_is_true(each) for each in self._values(firsts)]
            if not self._differ(firsts) or truths != list(self._values(events)):
                return self._ending(firsts)
        unsettled = [self._unsettled(side, chains[side], firsts[1 - side]) for side in (0, 1)]
        if self._are_alike(firsts) and logs[1].point(firsts[1]).kind != kinds.INDEX:
            self._reads = firsts
        elif self._is_a_mix_up(firsts):
            return self._ending(firsts)
        reach = [self._to_first_agreeing(side, chains[side]) for side in (0, 1)]
        common = self._common_steps(reach)
        if common and found.status(1, common[1]) == DIFFERS == found.status(0, common[0]):
            return self._ending(firsts, Ending.INHERITED)
        if keys := self._differing_keys(unsettled):
            return keys
        if common:
            match = found.match_of(1, common[1])
            assert match
            ranks = [match.events(logs[side], side).index(common[side]) for side in (0, 1)]
            if ranks[0] != ranks[1] and match.spread is None:
                return self._stale(self._reads_before(chains, common), common)
            self._steps = common
            return common
        return self._at_ends(unsettled, reach)

    def _is_a_mix_up(self, reads: Pair) -> bool:
        """Whether the port reads another variable, which the original has with that very value."""
        (ours, theirs), names = self._logs, (kinds.READ, kinds.FIELD)
        wanted, own = ours.point(reads[0]), theirs.point(reads[1])
        if wanted.kind not in names or own.kind not in names or not self._differ(reads):
            return False
        bindings = (
            latest(events, reads[0])
            for number, events in ours.steps.items()
            if ours.points[number].scope == wanted.scope
            and folded(ours.points[number].name) == folded(own.name)
        )
        last = max((each for each in bindings if each is not None), default=None)
        has_the_right_one = any(
            folded(theirs.points[number].name) == folded(wanted.name) for number in theirs.events
        )
        return has_the_right_one and last is not None and not self._differ((last, reads[1]))

    def _to_first_agreeing(self, side: int, chain: Sequence[int]) -> Sequence[int]:
        agreeing = (
            n for n, each in enumerate(chain) if n and self._found.status(side, each) == AGREES
        )
        return chain[: next(agreeing, len(chain)) + 1]

    def _firsts(self, chains: Sequence[Sequence[int]]) -> Pair:
        """Past the steps themselves, to their expressions."""
        ours, theirs = (
            next((n for n in chain if log.point(n).kind not in kinds.STEPS), chain[-1])
            for log, chain in zip(self._logs, chains, strict=True)
        )
        return ours, theirs

    def _common_steps(self, chains: Sequence[Sequence[int]]) -> Pair | None:
        """The first runs of one match that both values have come through."""
        found = self._found
        ours = {found.match_of(0, n): n for n in reversed(chains[0]) if n != self._steps[0]}
        for each in (n for n in chains[1] if n != self._steps[1]):
            if (match := found.match_of(1, each)) and match in ours:
                return ours[match], each
        return None

    def _reads_before(self, chains: Sequence[Sequence[int]], steps: Pair) -> Pair:
        ours, theirs = (c[max(0, c.index(n) - 1)] for c, n in zip(chains, steps, strict=True))
        return ours, theirs

    def _unsettled(self, side: int, chain: Sequence[int], other: int) -> Sequence[int]:
        """Up to the read of a value that the other side has too, if a mix-up can explain that."""
        found, log = self._found, self._logs[side]
        wanted = self._logs[1 - side].values[other]
        is_read = self._logs[1 - side].point(other).kind in READS
        for place, event in enumerate(chain):
            if place and event != self._steps[side] and found.status(side, event) == AGREES:
                return chain[:place]
            if (
                log.point(event).kind in READS
                and found.is_known(side, log.values[event])
                and (
                    not is_fingerprint(wanted)
                    or (is_read and found.is_known(1 - side, wanted))
                    or log.values[event] in values_near(found, 1 - side, other)
                )
            ):
                return chain[: place + 1]
        return chain

    def _differing_keys(self, chains: Sequence[Sequence[int]]) -> Pair | None:
        """Where both take an item of one container, though not the same item."""
        logs, own = self._logs, chains
        reads = [
            next((n for n in chain if log.point(n).kind in (kinds.INDEX, kinds.FIELD)), None)
            for log, chain in zip(logs, own, strict=True)
        ]
        if reads[0] is None or reads[1] is None:
            return None
        keys = self._keys((reads[0], reads[1]))
        if keys:
            for side, read in enumerate((reads[0], reads[1])):
                self._passed += ((side, n) for n in own[side][: own[side].index(read)])
        return keys

    def _keys(self, reads: Pair) -> Pair | None:
        points = [log.point(each) for log, each in zip(self._logs, reads, strict=True)]
        ours, theirs = (log.flow.operands(n) for log, n in zip(self._logs, reads, strict=True))
        if not (
            self._are_alike(reads) and points[1].kind != kinds.READ and len(ours) == len(theirs) > 0
        ):
            return None
        holders, keys = (ours[0], theirs[0]), (ours[-1], theirs[-1])
        if outer := self._keys(holders):
            return outer
        if keys == holders or not self._differ(keys) or self._differ(holders):
            return None
        # Counted from the end, it is the same item.
        first, second = self._values(keys)
        if type(first) is int is type(second) and first < 0 <= second:
            return None
        self._passed += enumerate(holders)
        return keys

    def _are_alike(self, reads: Pair) -> bool:
        """Whether they are of one variable or field, or of items of one container."""
        ours, theirs = (log.point(each) for log, each in zip(self._logs, reads, strict=True))
        if ours.kind == kinds.INDEX == theirs.kind:
            a, b = (log.flow.operands(n)[:1] for log, n in zip(self._logs, reads, strict=True))
            if not (a and b):
                return False
            is_seen = not any(map(is_unseen, self._values((a[0], b[0]))))
            return self._are_alike((a[0], b[0])) or (is_seen and not self._differ((a[0], b[0])))
        return {ours.kind, theirs.kind} <= {*READS} and "" != folded(ours.name) == folded(
            theirs.name
        )

    def _stale(self, reads: Pair, sources: Sequence[int | None]) -> Pieces:
        return self._ending(reads, Ending.STALE, sources=(sources[0], sources[1]))

    def _at_ends(
        self, chains: Sequence[Sequence[int]], whole: Sequence[Sequence[int]]
    ) -> Pair | Pieces:
        firsts, ends = self._firsts(chains), (chains[0][-1], chains[1][-1])
        are_reads = [log.point(n).kind in READS for log, n in zip(self._logs, ends, strict=True)]
        are_calls = [
            log.flow.is_watched_call(n) and log.point(n).kind == kinds.CALL
            for log, n in zip(self._logs, ends, strict=True)
        ]
        if any(are_calls) and self._returns_are_paired(whole):
            return self._stale(
                ends,
                [
                    c[len(own)] if c[len(own) :] else None
                    for c, own in zip(whole, chains, strict=True)
                ],
            )
        is_lost = any(
            len(whole[side]) > len(chains[side]) == 1
            and self._logs[1 - side].point(ends[1 - side]).kind == kinds.LITERAL
            for side in (0, 1)
        )
        if (
            is_lost
            and self._logs[1].point(firsts[1]).kind == kinds.INDEX
            and self._are_alike(firsts)
        ):
            return self._stale(firsts, (None, None))
        inner = (
            self._unlike_holders(ends)
            or self._arranged_holders(ends)
            or self._differing_items(ends)
            or self._differing_operands(ends)
        )
        is_read = self._logs[1].point(firsts[1]).kind in READS and (
            are_reads[0] or ends[1] == firsts[1]
        )
        if is_read and not (inner or self._are_alike(firsts)):
            # A temporary that shares nothing with the other side's value is the wrong variable.
            ours, theirs = (values_near(self._found, side, ends[side]) for side in (0, 1))
            if not ours.meets(theirs):
                return self._ending(firsts)
        if not inner and (reads := self._behind_agreement(chains) or self._reordered_maps(ends)):
            return self._stale(reads, (None, None))
        for side, chain in enumerate(chains):
            self._passed += ((side, each) for each in chain if each != self._steps[side])
        if inner:
            return inner
        if (
            all(are_reads)
            and (self._are_alike(ends) or self._are_alike(firsts))
            and not self._is_one_lookup(ends)
        ):
            sources = [
                c[len(own)] if c[len(own) :] else None for c, own in zip(whole, chains, strict=True)
            ]
            return self._stale(ends, sources)
        return next(self._differing_reads(ends), None) or self._ending(ends)

    def _returns_are_paired(self, chains: Sequence[Sequence[int]]) -> bool:
        """Whether both values come from functions that are partners, by other ways out of them."""
        ours, theirs = (
            next(
                (
                    n
                    for n in chain
                    if log.point(n).kind == kinds.RETURN and n not in (self._steps[side],)
                ),
                None,
            )
            for side, (log, chain) in enumerate(zip(self._logs, chains, strict=True))
        )
        if ours is None or theirs is None:
            return False
        scopes = [self._logs[0].point(ours).scope, self._logs[1].point(theirs).scope]
        for side, event in enumerate((ours, theirs)):
            if match := self._found.match_of(side, event):
                scopes[side] = self._logs[1 - side].points[match.points[1 - side][0]].scope
                return folded(scopes[0]) == folded(scopes[1])
        return False

    def _behind_agreement(self, chains: Sequence[Sequence[int]]) -> Pair | None:
        """Where the values are items of a table that agreed, the containers that they came from."""
        found, held = self._found, []
        for side, (log, chain) in enumerate(zip(self._logs, chains, strict=True)):
            end = chain[-1]
            step = next((n for n in range(end, len(log.at)) if log.at[n] in log.steps), end)
            if (
                log.point(end).kind in READS
                or step == self._steps[side]
                or found.status(side, step) != AGREES
                or type(log.values[step]) is not list
            ):
                return None
            taken = (
                n if type(log.values[n]) is list else log.flow.drawn_from(n)
                for n in (*self._containers[side], *chain)
            )
            held.append(next((n for n in taken if n is not None), chain[0]))
        return held[0], held[1]

    def _reordered_maps(self, events: Pair) -> Pair | None:
        """Two that both pieces read, with the same keys in another order."""
        ours, theirs = (_walked_in(log, n) for log, n in zip(self._logs, events, strict=True))
        return next(
            (
                n
                for n in product(ours[:4], theirs[:4])
                if are_reordered(*self._values(n)) and not self._differ(n)
            ),
            None,
        )

    def _unlike_holders(self, reads: Pair) -> Pair | None:
        """Where only one side takes its item from a container at all."""
        if not (self._logs[1].point(reads[1]).kind == kinds.INDEX and self._are_alike(reads)):
            return None
        ours, theirs = (log.flow.operands(n)[0] for log, n in zip(self._logs, reads, strict=True))
        kinds_held = {type(each) in (list, str) for each in self._values((ours, theirs))}
        return (ours, theirs) if len(kinds_held) > 1 else None

    def _arranged_holders(self, reads: Pair) -> Pair | None:
        """Where both take the same item of containers that calls have arranged in other ways."""
        ours, theirs = (log.flow.operands(n) for log, n in zip(self._logs, reads, strict=True))
        are_arranged = all(
            log.point(n).kind == kinds.INDEX and is_from_a_call(self._found, side, n)
            for side, (log, n) in enumerate(zip(self._logs, reads, strict=True))
        )
        if not are_arranged or self._differ((ours[-1], theirs[-1])):
            return None
        return (ours[0], theirs[0]) if self._differ((ours[0], theirs[0])) else None

    def _is_one_lookup(self, reads: Pair) -> bool:
        """Whether all that they look in was seen to agree, so that it is the languages."""
        ours, theirs = (log.flow.operands(n) for log, n in zip(self._logs, reads, strict=True))
        if self._logs[1].point(reads[1]).kind == kinds.READ or len(ours) != len(theirs):
            return False
        pairs = list(zip(ours, theirs, strict=True))
        return not any(self._differ(p) or any(map(is_unseen, self._values(p))) for p in pairs)

    def _differing_items(self, events: Pair) -> Pair | None:
        """The events that made the first items in which two containers differ."""
        values = self._values(events)
        if type(values[0]) is not list and type(values[1]) is not list:
            return None
        if type(values[0]) is not list or type(values[1]) is not list:
            return self._item_for_scalar(events)
        holders = list(events)
        for log, event in zip(self._logs, events, strict=True):
            if log.point(event).kind == kinds.CALL and not log.flow.returns(event):
                return None
            # After a sort or a shift, an item does not stand where it was put.
            if any(log.point(n).kind == kinds.CALL for n in log.flow.writes_into(event)):
                return None
        while items := paired_items(*values):
            place = next((n for n, pair in enumerate(items) if not self._found.agree(*pair)), None)
            if place is None:
                return None
            is_by_place = values[0][0] == "list" == values[1][0]
            made = [
                log.flow.maker_in(
                    values[side], items[place][side], holders[side], place if is_by_place else None
                )
                for side, log in enumerate(self._logs)
            ]
            values = items[place]
            if type(values[0]) is list and type(values[1]) is list:
                if made[0] is None or made[1] is None or self._values((made[0], made[1])) != values:
                    continue
            elif made[0] is None or made[1] is None:
                return None
            # An item that both have stored was lost by one of them afterwards.
            if AGREES in map(self._found.status, (0, 1), made):
                return None
            for side, event in enumerate(events):
                self._containers[side].append(event)
            return made[0], made[1]
        return None

    def _item_for_scalar(self, events: Pair) -> Pair | None:
        """Where one side computes an array item by item, for which the other has a loop."""
        mark = self._found.mark(1, self._steps[1])
        side = int(type(self._values(events)[1]) is list)
        log, moved = self._logs[side], list(events)
        if not (mark and mark.match.spread == side and log.flow.returns(events[side])):
            return None
        made = log.flow.maker_in(log.values[events[side]], mark.values[side], events[side])
        moved[side] = events[side] if made is None else made
        return None if made is None else (moved[0], moved[1])

    def _differing_operands(self, events: Pair) -> Pair | None:
        points = [log.point(each) for log, each in zip(self._logs, events, strict=True)]
        ours, theirs = (log.flow.operands(n) for log, n in zip(self._logs, events, strict=True))
        names = {folded(each.name) for each in points}
        if points[0].kind != points[1].kind or len(names) > 1 or points[0].kind in READS:
            return None
        pairs = list(zip(ours, theirs, strict=False))
        if names & {"&&", "||"}:
            return next((p for p in pairs if len(set(map(_is_true, self._values(p)))) > 1), None)
        crossed = list(zip(ours, reversed(theirs), strict=False))
        may_cross = points[0].name in _COMMUTING and not any(map(self._are_alike, pairs))
        for each in (pairs, crossed)[: 1 + may_cross]:
            differing = list(filter(self._differ, each))
            if len(differing) == 1 and len(ours) == len(theirs):
                return differing[0]
        return None

    def _differing_reads(self, events: Pair) -> Iterator[Pair]:
        """However they are combined, these are of one variable and yet differ."""
        ours, theirs = (
            [
                n
                for n in islice(tree_of(log, event), 60)
                if n != event and log.point(n).kind in READS
            ]
            for log, event in zip(self._logs, events, strict=True)
        )
        for each in theirs:
            alike = [(n, each) for n in ours if self._are_alike((n, each))]
            others = [
                (alike[0][0], n) for n in theirs if alike and self._are_alike((alike[0][0], n))
            ]
            if alike and all(map(self._differ, [*alike, *others])) and len(alike) == len(others):
                yield alike[0]


def _walked_in(log: Log, event: int) -> list[int]:
    """The containers that an expression reads as a whole, so that their order can matter."""
    tree = tree_of(log, event)
    indexed = {
        m for n in tree if log.point(n).kind == kinds.INDEX for m in log.flow.operands(n)[:1]
    }
    reads = (n for n in tree if log.point(n).kind in READS and n not in indexed)
    return [each for each in reads if type(log.values[each]) is list]


def _is_true(value: Any) -> bool:
    return bool(is_unseen(value) or items_of(value) if type(value) is list else value)

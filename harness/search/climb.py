"""Finding changes under which a replay misses nothing.

A *site* is a place that can be changed, a *variant* is one way to change it, and a *state* gives
some sites a variant each. A replay of a state tells which values it still misses, and by how much.

The climb tries one move after another on its best state, and goes on at once from any move that
is *strong*: it removes much of what is wrong, and spoils nothing. Faults that show in different
values are thus found one by one, and cost their sum and not their product. A *mild* move mends only
a few last digits, as luck often does, so it waits until its rivals have been seen. A variant that
several sites share is tried at all of them in one move, before any single site.

Faults can also mask each other, so that no single move looks good. Once the states above have no
moves left, the climb goes on from the *weak* ones, the closest first. Moves that were seen to spoil
a value, or to do nothing, come last of all.

What must stay true: the order of replays depends on their answers alone, never on time; no state
is replayed twice; and `best` never misses a value that the start did not.
"""

import heapq
import math
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count, islice
from typing import Any, Generic, TypeAlias, TypeVar

S = TypeVar("S", bound=Hashable)
V = TypeVar("V", bound=Hashable)

Misses: TypeAlias = Mapping[Any, float]
"""For each value that a replay gets wrong, its gap: about the decimal digits that are off."""

# In digits per value. A change must gain this much to be better than its absence.
_COST_OF_A_CHANGE = 0.3
_COST_OF_NO_EFFECT = 2.0
# A gap that shrinks this much has gone from a wrong number to a rounded one.
_MUCH_CLOSER = 5.0
_LUCKY_DIGITS = 2.0
_STRONG, _MILD, _WEAK, _LAST = range(4)


@dataclass(frozen=True)
class Space(Generic[S, V]):
    sites: Mapping[S, Sequence[V]]
    replay: Callable[[Mapping[S, V]], Misses | None]
    """None for a state that cannot stand. It raises OutOfBudget to end the search."""
    grouped_moves: Sequence[tuple[float, Mapping[S, V]]] | None = None
    """Moves of several changes, with their ranks. By default, each variant at all its sites."""
    rank: Callable[[S, V], float] = lambda site, variant: 0.0
    """Single changes are tried in this order, and else in that of `sites`."""
    bias: Callable[[Misses], Callable[[S, V], float]] | None = None
    """What to add to a change's rank, given what is still missed."""
    reaches: Callable[[S, Collection[Any]], bool] = lambda site, values: True
    """Whether a change at this site can move any of these values."""
    ahead: Callable[[Sequence[Mapping[S, V]]], None] | None = None
    """Is told which states may be replayed next, so that other cores can start on them."""
    inseparable: Callable[[Mapping[S, V]], Sequence[Sequence[S]]] = lambda state: ()
    """Groups of a state's sites that pruning keeps or drops together."""

    def singles(self) -> list[tuple[S, V]]:
        changes = [(site, variant) for site, each in self.sites.items() for variant in each]
        return sorted(changes, key=lambda change: self.rank(*change))

    def shared(self) -> list[tuple[float, Mapping[S, V]]]:
        by_variant: dict[V, dict[S, V]] = {}
        for site, variant in self.singles():
            by_variant.setdefault(variant, {})[site] = variant
        return [(-math.inf, move) for move in by_variant.values() if len(move) > 1]

    def announced(self, states: Iterable[Mapping[S, V]]) -> Iterator[Mapping[S, V]]:
        waiting = iter(states)
        while batch := list(islice(waiting, 8 if self.ahead else 1)):
            for index, state in enumerate(batch):
                if self.ahead:
                    self.ahead(batch[index:])
                yield state


def without(state: Mapping[S, V], *sites: S) -> dict[S, V]:
    return {site: variant for site, variant in state.items() if site not in sites}


@dataclass
class _Node(Generic[S, V]):
    state: Mapping[S, V]
    misses: Misses
    cost: float
    blind: int
    """How many of the moves that led here brought nothing closer."""
    moves: dict[int, Iterator[Mapping[S, V]]] = field(default_factory=dict)
    seen: set[Hashable] = field(default_factory=set)


class Climb(Generic[S, V]):
    def __init__(self, space: Space[S, V], start: Mapping[S, V], most_blind: int = 1) -> None:
        """`most_blind` moves in a row may lead no closer before a path is given up."""
        self._space, self._most_blind = space, most_blind
        singles = [(space.rank(*change), dict([change])) for change in space.singles()]
        ranked = [
            *(space.shared() if space.grouped_moves is None else space.grouped_moves),
            *singles,
        ]
        self._ranked = [(rank, move, frozenset(move.items())) for rank, move in ranked]
        self._tried = {frozenset(start.items())}
        self._unpromising: set[frozenset[tuple[S, V]]] = set()
        self._helpful: set[frozenset[tuple[S, V]]] = set()
        self._waiting: list[tuple[int, float, int, bool, _Node[S, V]]] = []
        self._turn = count()
        self._start = self.best = start
        """The state that leaves least to explain."""
        self.misses: Misses = {}
        self.nearest: tuple[float, Mapping[S, V]] = (math.inf, start)
        """The same, with how much that is, if a few last digits may be spoilt."""

    def run(self) -> Mapping[S, V] | None:
        """The first state that misses nothing. If there is none, `best` is a partial answer."""
        self._origin = self.misses = self._space.replay(self._start) or {}
        if not self._origin:
            return self._start
        self._push(self._node(self._start, self._origin, 0), _STRONG)
        while self._waiting:
            tier, _, _, is_last, node = self._waiting[0]
            if is_last not in node.moves:
                node.moves[is_last] = self._space.announced(self._moves(node, is_last))
            state = next(node.moves[is_last], None)
            if state is None:
                heapq.heappop(self._waiting)
            elif (key := frozenset(state.items())) not in self._tried:
                self._tried.add(key)
                if (misses := self._space.replay(state)) is not None and not misses:
                    self.best, self.misses = state, {}
                    return state
                self._weigh(node, tier, state, misses)
        return None

    def _node(self, state: Mapping[S, V], misses: Misses, blind: int) -> _Node[S, V]:
        # A variant counts once, however many sites share it.
        changes = len({variant for _, variant in state.items() - self._start.items()})
        cost = sum(misses.values()) / len(self._origin) + _COST_OF_A_CHANGE * changes
        return _Node(state, misses, cost, blind)

    def _push(self, node: _Node[S, V], tier: int, handicap: float = 0.0) -> None:
        # Strong states are taken by what they leave, as a small gain is no less real there.
        order = sum(node.misses.values()) if tier < _WEAK else node.cost + handicap
        heapq.heappush(self._waiting, (tier, order, next(self._turn), False, node))
        heapq.heappush(self._waiting, (_LAST, node.cost + handicap, next(self._turn), True, node))

    def _moves(self, node: _Node[S, V], is_last: bool) -> Iterator[Mapping[S, V]]:
        state, reaches = node.state, self._space.reaches
        yield from () if is_last else self._halves(state)
        bias = self._space.bias(node.misses) if self._space.bias else lambda site, variant: 0.0

        def order(each: tuple[float, Mapping[S, V], Hashable]) -> tuple[bool, float]:
            """What has helped elsewhere comes first."""
            return each[2] not in self._helpful, each[0] + bias(*next(iter(each[1].items())))

        for _, move, key in sorted(self._ranked, key=order):
            # The last round skips those already tried, so it need not know which they were.
            is_due = is_last or key not in self._unpromising
            if is_due and any(reaches(site, node.misses) for site in move):
                yield {**state, **move}
        yield from (without(state, site) for site in state)

    def _halves(self, state: Mapping[S, V]) -> Iterator[Mapping[S, V]]:
        """A shared variant may be wrong at some of its sites. Drops halves, then quarters."""
        groups: dict[V, list[S]] = {}
        for site, variant in state.items():
            groups.setdefault(variant, []).append(site)
        for sites in groups.values():
            size = len(sites) // 2
            # A part that helps is halved in its turn, so three levels are enough.
            while size and len(sites) > 2 and size >= len(sites) // 8:
                starts = range(0, len(sites), size)
                yield from (without(state, *sites[start : start + size]) for start in starts)
                size //= 2

    def _weigh(
        self, parent: _Node[S, V], tier: int, state: Mapping[S, V], misses: Misses | None
    ) -> None:
        added = frozenset(state.items() - parent.state.items())
        spoils = misses is None or not (
            misses.keys() <= parent.misses.keys() or _outweighs(parent.misses, misses)
        )
        if (spoils or misses == parent.misses) and tier < _WEAK:
            self._unpromising.add(added)
        if misses is None:
            return
        node = self._node(state, misses, parent.blind)
        if not spoils and (strength := _strength(parent.misses, misses)) < _WEAK:
            self._helpful.add(added)
            is_clean = misses.keys() <= self._origin.keys()
            if is_clean and _left(misses) < _left(self.misses):
                self.best, self.misses = state, misses
            if is_clean or _outweighs(self._origin, misses):
                self.nearest = min(self.nearest, (_left(misses), state), key=lambda each: each[0])
                self._push(node, strength)
                return
        outcome = frozenset(misses.items())
        is_repeat = misses == parent.misses or outcome in parent.seen
        parent.seen.add(outcome)
        node.blind += node.cost > parent.cost - _COST_OF_A_CHANGE / 3
        if node.blind <= self._most_blind:
            self._push(node, _WEAK, _COST_OF_NO_EFFECT * is_repeat)


def _left(misses: Misses) -> float:
    return sum(misses.values()) + len(misses)


def _outweighs(before: Misses, after: Misses) -> bool:
    """Whether it mends whole numbers, and spoils only last digits that may have agreed by luck."""
    spoilt = [gap for value, gap in after.items() if value not in before]
    gains = (gap - after.get(value, 0.0) for value, gap in before.items())
    mended = sum(gain for gain in gains if gain > _MUCH_CLOSER)
    return max(spoilt, default=0) < _MUCH_CLOSER and mended > 2 * sum(spoilt) + _MUCH_CLOSER


def _strength(before: Misses, after: Misses) -> int:
    gains = [gap - after.get(value, 0.0) for value, gap in before.items()]
    if min(gains) < -_MUCH_CLOSER or sum(gains) <= 0:
        return _WEAK
    # Among many wrong edits, one lands near a few values. A true one brings nearly all closer.
    moved = [gain for gain in gains if gain]
    is_even = 4 * sum(gain > _LUCKY_DIGITS / 2 for gain in moved) >= 3 * len(moved)
    pairs = zip(before, gains, strict=True)
    sure = (gain for value, gain in pairs if is_even or value not in after or gain > _MUCH_CLOSER)
    is_ample = sum(max(0, gain - _LUCKY_DIGITS) for gain in sure) > 2 * _LUCKY_DIGITS
    if is_ample or 2 * len(after) <= len(before):
        return _STRONG
    return _MILD if len(after) < len(before) else _WEAK


def is_no_worse(misses: Misses, than: Misses) -> bool:
    return all(value in than and gap <= than[value] + _MUCH_CLOSER for value, gap in misses.items())


def is_better(misses: Misses, than: Misses) -> bool:
    return is_no_worse(misses, than) and _left(misses) < _left(than)

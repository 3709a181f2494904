"""Finding many changes at once, where no single one need look like progress.

A last bit can hang on a dozen sites, and agrees by luck about as often as not. So this search does
not climb. It starts from the state that is likeliest beforehand, and always replays the likeliest
state next. A state is the likelier, the more common its variants are and the less it misses. A move
from it is the likelier, the fewer rivals it has for mending some missed value, and the fewer of the
values that agree it would move. Replays teach it which values each site moves.

What must stay true: the order of replays depends on their answers alone, never on time.
"""

import heapq
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any, Generic, TypeAlias

import numpy as np
from numpy.typing import NDArray

from harness.search.climb import Misses, S, Space, V

# All costs are minus the natural logarithm of some odds.
_COST_OF_A_MISS, _COST_OF_A_DIGIT = 0.7, 0.5
_COST_OF_ANOTHER_START, _COST_OF_NO_EFFECT = 3.0, 1.5
_LEAST_COST_OF_A_MOVE, _REWARD_FOR_HELPING = 1.0, 2.0
# Values move together, so many that agree clear a site little more than a few do.
_MOST_CLEARED, _TELLING_VALUES, _WATCHED_VALUES = 5.0, 30, 200
_CHANCE_TO_SPOIL = 0.7
# A change that mends values and spoils none is hardly held against its state.
_SHARE_PAID_FOR_A_GAIN = 0.15
_AT_ONCE, _FROM_THE_START = 6, 2

Move: TypeAlias = Mapping[S, V | None]
"""None takes a site's change back."""
Vector: TypeAlias = NDArray[np.float64]


@dataclass(frozen=True)
class Odds(Generic[S, V]):
    costs: Mapping[S, Mapping[V, float]]
    """Of each variant, against leaving the site as it is. Below 0, the variant is likelier."""
    groups: Sequence[Mapping[S, V]]
    """Changes that tend to come together, and then cost about what one does."""
    values: Sequence[Any]
    """All that are compared."""

    def likeliest(self) -> dict[S, V]:
        best = {site: min(each, key=each.__getitem__) for site, each in self.costs.items()}
        return {site: variant for site, variant in best.items() if self.costs[site][variant] < 0}


@dataclass
class _Node(Generic[S, V]):
    state: Mapping[S, V]
    gaps: Vector
    score: float
    debt: float
    """The part of the score that is for unlikely variants."""
    paid: Mapping[S, float]
    moves: Iterator[tuple[float, int]] | None = None


class Likeliest(Generic[S, V]):
    def __init__(self, space: Space[S, V], odds: Odds[S, V], base: Mapping[S, V]) -> None:
        """`base` has changes at other sites, which every state keeps."""
        self._space, self._odds, self._base = space, odds, base
        self._values = odds.values[:: 1 + len(odds.values) // _WATCHED_VALUES]
        self._moves: list[Move[S, V]] = [
            *({site: each} for site, costs in odds.costs.items() for each in (*costs, None)),
            *odds.groups,
            *(dict.fromkeys(group) for group in odds.groups),
        ]
        self._rows = {site: row for row, site in enumerate(odds.costs)}
        reaches = [[space.reaches(site, [v]) for v in self._values] for site in odds.costs]
        self._reaches = np.array(reaches, float).reshape(len(self._rows), len(self._values))
        # One imagined replay, which moved half of what the site can reach.
        self._moved, self._replays = self._reaches / 2, np.ones(len(self._rows))
        self._idle, self._helpful = Counter[int](), set[int]()
        self._waiting: list[tuple[float, int, _Node[S, V], int | None]] = []
        self._tried: set[frozenset[tuple[S, V]]] = set()
        self._turn = count()
        self._start: _Node[S, V] | None = None
        self._start_moves: Iterator[tuple[float, int]] = iter(())

    def states(self) -> Iterator[tuple[Mapping[S, V], Misses]]:
        """Each state that stands, with what it misses, for as long as the caller asks."""
        starts = ({**self._odds.likeliest(), **self._base}, self._base)
        for place, state in enumerate(starts):
            if self._is_new(state) and (misses := self._space.replay(state)) is not None:
                yield state, misses
                self._push(state, misses, place * _COST_OF_ANOTHER_START, {})
        if self._waiting:
            self._start = min(self._waiting, key=lambda entry: entry[1])[2]
            self._start_moves = self._ranked(self._start)
        while batch := self._next():
            announced = self._space.announced(state for _, _, state in batch)
            for (parent, move, _), state in zip(batch, announced, strict=True):
                if (misses := self._space.replay(state)) is None:
                    self._idle[move] += 5
                else:
                    yield state, misses
                    self._weigh(parent, move, state, misses)

    def _is_new(self, state: Mapping[S, V]) -> bool:
        is_new = (key := frozenset(state.items())) not in self._tried
        self._tried.add(key)
        return is_new

    def _next(self) -> list[tuple[_Node[S, V], int, Mapping[S, V]]]:
        batch: list[tuple[_Node[S, V], int, Mapping[S, V]]] = []
        # Lucky states beget lucky ones, and would else keep the start waiting for good.
        while self._start and len(batch) < _FROM_THE_START:
            if (following := next(self._start_moves, None)) is None:
                break
            batch += self._tried_from(self._start, following[1])
        while self._waiting and len(batch) < _AT_ONCE:
            _, _, node, move = heapq.heappop(self._waiting)
            node.moves = node.moves or self._ranked(node)
            if following := next(node.moves, None):
                entry = (node.score + following[0], next(self._turn), node, following[1])
                heapq.heappush(self._waiting, entry)
            batch += [] if move is None else self._tried_from(node, move)
        return batch

    def _tried_from(
        self, node: _Node[S, V], move: int
    ) -> list[tuple[_Node[S, V], int, Mapping[S, V]]]:
        """Empty if that state has been tried."""
        both = {**node.state, **self._moves[move]}
        state = {site: each for site, each in both.items() if each is not None}
        return [(node, move, state)] if self._is_new(state) else []

    def _costs(self, state: Mapping[S, V], move: Move[S, V]) -> dict[S, float]:
        """Of each change that the move would make."""
        costs: Mapping[S, Mapping[Any, float]] = self._odds.costs
        return {
            site: costs[site].get(variant, 0.0) - costs[site].get(state.get(site), 0.0)
            for site, variant in move.items()
            if state.get(site) != variant
        }

    def _ranked(self, node: _Node[S, V]) -> Iterator[tuple[float, int]]:
        """The moves from a state, each with its cost, the likeliest first."""
        used, chances = set(node.state.values()), self._moved / self._replays[:, None]
        moves, costs, rows = [], [], []
        for number, move in enumerate(self._moves):
            if changes := self._costs(node.state, move):
                cost = sum(changes.values()) / len(changes)
                # A port that does a thing at one site may well do it at another.
                cost *= 0.6 if cost > 0 and move[next(iter(changes))] in used else 1
                cost += _COST_OF_NO_EFFECT * self._idle[number]
                costs.append(cost - _REWARD_FOR_HELPING * (number in self._helpful))
                moves.append(number)
                rows.append(chances[[self._rows[site] for site in changes]].max(axis=0))
        if not moves:
            return iter(())
        moving, is_missed = np.array(rows), node.gaps > 0
        cleared = -np.log1p(-_CHANCE_TO_SPOIL * moving[:, ~is_missed]).sum(axis=1)
        weights = np.exp(-np.array(costs) - np.minimum(cleared, _MOST_CLEARED))
        # What is missed may be among the values that are not watched.
        mending = moving[:, is_missed] if is_missed.any() else np.ones((len(moves), 1))
        shares = weights[:, None] * mending
        best = (shares / np.maximum(shares.sum(axis=0), 1e-300)).max(axis=1)
        # Rounded, so that another machine's last bits cannot change the order.
        ranks = np.round(-np.log(best[best > 0]), 6).tolist()
        return iter(sorted(zip(ranks, np.array(moves)[best > 0].tolist(), strict=True)))

    def _gaps(self, misses: Misses) -> Vector:
        return np.array([misses.get(value, 0.0) for value in self._values])

    def _weigh(self, parent: _Node[S, V], move: int, state: Mapping[S, V], misses: Misses) -> None:
        gaps, changes = self._gaps(misses), self._costs(parent.state, self._moves[move])
        is_moved = gaps != parent.gaps
        if not is_moved.any():
            self._idle[move] += 1
        elif len(changes) == 1:
            row = self._rows[next(iter(changes))]
            self._moved[row] += is_moved
            self._replays[row] += 1
        is_gain = gaps[parent.gaps > 0].min(initial=1) == 0 and not gaps[parent.gaps == 0].any()
        if is_gain:
            self._helpful.add(move)
        share = (_SHARE_PAID_FOR_A_GAIN if is_gain else 1) / len(changes)
        paid = dict(parent.paid)
        for site, cost in changes.items():
            paid[site] = max(0.0, paid.get(site, 0.0) + cost * (share if cost > 0 else 1))
        debt = parent.debt - sum(parent.paid.values()) + _COST_OF_NO_EFFECT * (not is_moved.any())
        self._push(state, misses, debt + sum(paid.values()), paid)

    def _push(
        self, state: Mapping[S, V], misses: Misses, debt: float, paid: Mapping[S, float]
    ) -> None:
        evidence = sum(_COST_OF_A_MISS + _COST_OF_A_DIGIT * gap for gap in misses.values())
        # Luck grows with the root of the number of values, and must not outgrow the odds.
        score = debt + evidence * min(1.0, _TELLING_VALUES / len(self._odds.values)) ** 0.5
        node = _Node(state, self._gaps(misses), score, debt, paid)
        heapq.heappush(self._waiting, (score + _LEAST_COST_OF_A_MOVE, next(self._turn), node, None))

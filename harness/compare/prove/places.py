"""Proving where two watched programs part, by grafting one's values into the other at that place.

A graft alone proves little: one at the final `print` mends anything. So a place is *proven* only if
nothing differed on the way into it, its match is no luck, and the graft makes the outputs that it
moves agree. Once a place is grafted, the runs are aligned again, so that one fault hides no other.
Where several places feed one output they are grafted together, and each must be needed.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any, NamedTuple

from harness.compare.align.divergences import Divergence, Graft, divergences_of
from harness.compare.align.matching import aligned
from harness.compare.align.stretches import next_stretch
from harness.compare.languages.formats import is_number
from harness.compare.observe.values import gap_between, leaves_of
from harness.compare.outputs.comparison import VISIBLE, Difference
from harness.compare.prove.grafts import Trial
from harness.compare.prove.sources import Excerpt, excerpt_of
from harness.compare.prove.watching import Watched

_MOST_PLACES, _MOST_GRAFTS, _GRAFTS_FOR_LAST_BITS = 8, 60, 16
_TRIED_IN_A_ROUND = 12
_MOST_STRETCHES, _MOST_SEEN = 3, 3
# Beside a gap a thousand times wider, one up to this size counts as last bits that have grown.
_GROWN_LAST_BITS, _MUCH_WIDER = 1e-7, 1e3


@dataclass(frozen=True)
class Located:
    divergence: Divergence
    is_proven: bool = False
    graft: Graft | None = None
    moved: Sequence[Difference] = ()
    """The outputs that differ without its graft, and agree with it."""
    excerpts: Sequence[Excerpt] = ()
    shared: Sequence[Excerpt] = ()
    statements: Sequence[Excerpt] = ()


@dataclass(frozen=True)
class Places:
    found: Sequence[Located] = ()
    """The proven ones first, and among those the worst."""
    left: Sequence[Difference] = ()
    """What differs under all the proven grafts."""
    accounts_for_all: bool = False
    """Whether that is at most last bits beside a wider gap, or else nothing."""
    grafts: int = 0
    are_last_bits: bool = False
    obstacles: tuple[str, str] = ("", "")
    """For each side, why it could not be watched."""
    is_tried: bool = False


def places_of(watched: Watched) -> Places:
    if watched.plain is None or not watched.plain.differences:
        return Places(obstacles=watched.obstacles, is_tried=True)
    places = PlaceSearch(watched.plain).places()
    watchers = [each.watcher for each in watched.plain.sides]
    found = [
        replace(
            each,
            excerpts=list(map(excerpt_of, each.divergence.places, watchers)),
            shared=[excerpt_of(place, watchers[1]) for place, _ in each.divergence.shared[:8]],
            statements=[
                excerpt_of(own[0], w)
                for own, w in zip(each.divergence.steps, watchers, strict=True)
            ],
        )
        for each in places.found
    ]
    is_all = places.accounts_for_all and watched.covers_all_inputs
    return replace(places, found=found, accounts_for_all=is_all, is_tried=True)


class _Step(NamedTuple):
    divergence: Divergence
    graft: Graft
    values: Sequence[Any]


class PlaceSearch:
    def __init__(self, plain: Trial) -> None:
        self._plain, self.grafts = plain, 0
        widest = max(each.relative for each in plain.differences.values())
        has_words = any(each.is_discrete for each in plain.differences.values())
        self._is_exact = widest <= _GROWN_LAST_BITS and not has_words
        self._narrow = (
            0.0 if self._is_exact else max(VISIBLE, min(_GROWN_LAST_BITS, widest / _MUCH_WIDER))
        )
        self._most = _GRAFTS_FOR_LAST_BITS if self._is_exact else _MOST_GRAFTS
        self._seen: list[Divergence] = []
        self._idle: set[Graft] = set()

    def places(self) -> Places:
        trial, steps = self._plain, list[_Step]()
        while (
            self._wide(trial) and len(steps) < _MOST_PLACES and (found := self._next(trial, steps))
        ):
            trial = found[0]
            steps.append(found[1])
        return self._weighed(trial, steps)

    def _wide(self, trial: Trial) -> dict[Any, Difference]:
        return {
            k: d for k, d in trial.differences.items() if d.is_discrete or d.relative > self._narrow
        }

    def _candidates(self, trial: Trial) -> Iterator[Divergence]:
        wrong = [
            [(d.ours, d.theirs)[side] for d in self._wide(trial).values()][:200] for side in (0, 1)
        ]
        numbers = [{f"{float(each):.4g}" for each in texts if is_number(each)} for texts in wrong]

        def is_printed_wrong(side: int, value: Any) -> bool:
            leaves = islice(leaves_of(value), 50)
            return any(
                f"{v:.4g}" in numbers[side] if type(v) is float else str(v) in wrong[side]
                for v in leaves
            )

        logs, tolerance = trial.logs, 0.0 if self._is_exact else min(1e-9, self._narrow / 100) * 10
        for _ in range(_MOST_STRETCHES):
            yield from islice(
                divergences_of(aligned(logs, tolerance), is_printed_wrong), _TRIED_IN_A_ROUND
            )
            if all(each.is_whole for each in trial.logs):
                return
            if not (starts := next_stretch((trial.runs[0].blocks, trial.runs[1].blocks), logs)):
                return
            ours, theirs = (
                s.run(replace(r.plan, start=at))
                for s, r, at in zip(trial.sides, trial.runs, starts, strict=True)
            )
            logs = replace(ours.log, is_whole=False), replace(theirs.log, is_whole=False)

    def _next(self, trial: Trial, steps: Sequence[_Step]) -> tuple[Trial, _Step] | None:
        """The first graft that mends all; or else the first that helps, or at least does something."""
        before, taken = self._wide(trial), {each.graft for each in steps}
        helping = changing = None
        patience = _TRIED_IN_A_ROUND
        for divergence in self._candidates(trial):
            if patience <= 0 or self.grafts >= self._most:
                break
            is_harmless = False
            for graft in (each for each in divergence.grafts if each not in taken):
                if is_harmless := graft in self._idle:
                    break
                self.grafts += 1
                values = trial.values_for(graft)
                tried, step = trial.with_graft(graft, values), _Step(divergence, graft, values)
                if tried.comparison is None:
                    continue
                after = self._wide(tried)
                if not after and not _loses_output(tried, self._plain):
                    if not (helping and helping[1].divergence.is_clear and not divergence.is_clear):
                        self._seen += [divergence] * (not steps)
                        return tried, step
                elif is_harmless := _is_unmoved(before, after):
                    self._idle.add(graft)
                    break
                elif (
                    _score(after) < _score(before)
                    and not after.keys() - before.keys()
                    and not _loses_output(tried, self._plain)
                ):
                    helping = helping or (tried, step)
                    break
                elif divergence.is_clear and graft.matches:
                    changing = changing or (tried, step)
            if not (is_harmless or steps):
                self._seen.append(divergence)
            # What comes long after a place that is known to matter is more often its consequence.
            patience = min(
                patience - 1,
                0 if helping and helping[1].divergence.is_clear else 3 if helping else patience,
            )
        return helping or changing

    def _under(self, steps: Sequence[_Step]) -> Trial:
        trial = self._plain
        for side in (0, 1):
            if own := [each for each in steps if each.graft.side == side]:
                self.grafts += 1
                skips = [each.graft.skip for each in own if each.graft.skip]
                trial = trial.with_values(side, [v for each in own for v in each.values], skips)
        return trial

    def _weighed(self, trial: Trial, steps: list[_Step]) -> Places:
        found: list[Located] = []
        for step in list(reversed(steps)):
            rest = [each for each in steps if each is not step]
            without = self._under(rest)
            after, before = self._wide(trial), self._wide(without)
            if without.comparison is not None and _score(before) <= _score(after):
                trial, steps = without, rest
                continue
            mended = [
                each
                for key, each in (before or self._wide(self._plain)).items()
                if key not in after
            ]
            is_proven = step.divergence.is_clear and bool(mended)
            found.insert(0, Located(step.divergence, is_proven, step.graft, mended))
        left, start = self._wide(trial), self._wide(self._plain)
        if left and not self._is_exact:
            # Some of many outputs may agree by luck, so all that the grafts move must.
            is_whole = _is_unmoved({k: d for k, d in start.items() if k in left}, left)
            found = [
                replace(
                    each,
                    is_proven=each.is_proven and (is_whole or each.divergence.has_fingerprints),
                )
                for each in found
            ]
        found.sort(
            key=lambda each: (
                not each.is_proven,
                -round(max((d.relative for d in each.moved), default=0), 2)
                if each.is_proven
                else 0,
            )
        )
        if not any(each.is_proven for each in found):
            known = {each.divergence.places[1][:2]: each for each in found}
            first = {
                each.places[1][:2]: known.get(each.places[1][:2], Located(each))
                for each in self._seen
                if each.is_clear or not each.grafts or each.places[1][:2] in known or not found
            }
            found = list({**first, **known}.values())[:_MOST_SEEN]
        is_all = bool(found) and not left and all(each.is_proven for each in found)
        return Places(found, list(trial.differences.values()), is_all, self.grafts, self._is_exact)


def _score(differences: dict[Any, Difference]) -> float:
    """Falls as outputs agree, and as they come much closer."""
    return sum(1 + (each.relative > 1e-6) + (each.relative > 1e-3) for each in differences.values())


def _is_unmoved(before: dict[Any, Difference], after: dict[Any, Difference]) -> bool:
    def is_same(a: str, b: str) -> bool:
        return a == b or (
            bool(is_number(a) and is_number(b)) and gap_between(float(a), float(b)) < 1e-3 * gap
        )

    for key, old in before.items():
        gap = old.relative * 1e-3 if not old.is_discrete else 0
        if key not in after or not (
            is_same(old.ours, after[key].ours) and is_same(old.theirs, after[key].theirs)
        ):
            return False
    return len(after) == len(before)


def _loses_output(tried: Trial, plain: Trial) -> bool:
    """A graft gains nothing by leaving less to compare."""
    assert tried.comparison and plain.comparison
    return len(tried.comparison.omissions()) > len(plain.comparison.omissions())

"""Searching for the grafts under which two programs print the same.

The search takes the first output that is wrong, and tries the places that feed it. Once a place is
grafted, the runs are aligned again, so that one fault hides no other.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any, NamedTuple

from harness.compare.align.divergences import divergences_in, runs_with_other_inputs
from harness.compare.align.matching import Alignment
from harness.compare.align.places import Divergence, Graft, Kind
from harness.compare.align.seeds import events_differing, events_printing
from harness.compare.align.slices import slice_from
from harness.compare.align.stretches import next_stretch
from harness.compare.languages.formats import is_number
from harness.compare.observe.values import gap_between
from harness.compare.outputs.comparison import VISIBLE, Difference
from harness.compare.prove.grafts import Trial

_MOST_PLACES, _MOST_GRAFTS, _GRAFTS_FOR_LAST_BITS = 10, 50, 16
_TRIED_IN_A_ROUND, _DOUBTFUL_TRIED = 8, 4
_MOST_STRETCHES = 3
# Beside a gap a thousand times wider, one up to this size counts as last bits that have grown.
_GROWN_LAST_BITS, _MUCH_WIDER = 1e-7, 1e3

Wrong = Mapping[Any, Difference]


class Step(NamedTuple):
    divergence: Divergence
    graft: Graft
    values: Sequence[Mapping[str, Any]]


class _Tried(NamedTuple):
    trial: Trial
    step: Step


@dataclass
class _Results:
    """Of one search for the next place."""

    taken: set[Any]
    helping: list[_Tried] = field(default_factory=list)
    mending: list[_Tried] = field(default_factory=list)
    """They help too, but are not clear."""
    changing: list[_Tried] = field(default_factory=list)
    idle: list[_Tried] = field(default_factory=list)
    doubtful: list[Divergence] = field(default_factory=list)

    def is_new(self, graft: Graft, place: Any) -> bool:
        is_known = not self.taken.isdisjoint({graft.identity, (graft.identity, place)})
        self.taken.add((graft.identity, place))
        return not is_known


class GraftSearch:
    def __init__(self, plain: Trial) -> None:
        self.plain, self.grafts = plain, 0
        self.seen: list[Divergence] = []
        """Places that were not shown to be harmless, the likeliest first."""
        widest = max(1.0 if d.is_discrete else d.relative for d in plain.differences.values())
        self._is_exact = widest <= _GROWN_LAST_BITS
        self._narrow = max(VISIBLE, min(_GROWN_LAST_BITS, widest / _MUCH_WIDER)) * (not self._is_exact)
        self._most = _GRAFTS_FOR_LAST_BITS if self._is_exact else _MOST_GRAFTS
        self._trials: dict[tuple[Any, ...], Trial] = {(): plain}

    def wide(self, trial: Trial) -> Wrong:
        """What differs by more than last bits, unless those are all that ever did."""
        differences = trial.differences.items()
        return {key: d for key, d in differences if d.is_discrete or d.relative > self._narrow}

    def score(self, trial: Trial) -> float:
        """Falls as outputs agree, and as they come much closer."""
        if trial.comparison is None:
            return float("inf")
        assert self.plain.comparison
        # A graft gains nothing by leaving less to compare.
        lost = max(0, len(self.plain.comparison.partners) - len(trial.comparison.partners))
        lost *= len(trial.comparison.omissions()) > len(self.plain.comparison.omissions())
        gaps = (each.relative for each in self.wide(trial).values())
        return 3 * lost + sum(1 + (gap > 1e-6) + (gap > 1e-3) for gap in gaps)

    def leaves_the_rest(self, trial: Trial) -> bool:
        """Whether what is still wrong is just as it was."""
        before, after = self.wide(self.plain), self.wide(trial)
        return self._is_exact or _is_unmoved({k: d for k, d in before.items() if k in after}, after)

    def under(self, steps: Sequence[Step]) -> Trial:
        key = tuple(each.graft.identity for each in steps)
        if key not in self._trials:
            self._trials[key] = self.plain.with_grafts([each[1:] for each in steps])
            self.grafts += 1
        return self._trials[key]

    def steps(self) -> tuple[Trial, list[Step]]:
        trial, steps = self.plain, list[Step]()
        while self.wide(trial) and len(steps) < _MOST_PLACES and self.grafts < self._most:
            if not (found := self._next(trial, steps)):
                break
            trial = found.trial
            steps.append(found.step)
        return trial, steps

    def _candidates(self, trial: Trial, found: Alignment) -> Iterator[Iterator[Divergence]]:
        """Rounds of them, each of which looks further than the last."""
        logs, tolerance, wrong = trial.logs, found.tolerance, list(self.wide(trial).values())
        first = wrong[0]
        seeds = events_printing(found, (first.ours, first.theirs))
        for is_wide in (False, True) if seeds else ():
            yield divergences_in(found, slice_from(found, seeds, is_wide), only_digits=not is_wide)
        for _ in range(_MOST_STRETCHES):
            yield divergences_in(found, slice_from(found, events_differing(found), True))
            if all(each.is_whole for each in trial.logs):
                break
            if not (starts := next_stretch((trial.runs[0].blocks, trial.runs[1].blocks), logs)):
                break
            ours, theirs = (
                side.run(replace(run.plan, start=start))
                for side, run, start in zip(trial.sides, trial.logged, starts, strict=True)
            )
            logs = replace(ours.log, is_whole=False), replace(theirs.log, is_whole=False)
            found = Alignment(logs, tolerance)
        if tolerance and seeds:
            # A wide gap can grow from a last bit, as where that tips a comparison.
            exact = Alignment(trial.logs, 0.0)
            seeds = events_printing(exact, (first.ours, first.theirs))
            yield islice(divergences_in(exact, slice_from(exact, seeds, True)), _DOUBTFUL_TRIED)

    def _next(self, trial: Trial, steps: Sequence[Step]) -> _Tried | None:
        """A clear place whose graft mends all, or helps, or at least does something."""
        found = Alignment(trial.logs, min(VISIBLE, self._narrow / 10))
        results = _Results({each.graft.identity for each in steps})
        for divergences in self._candidates(trial, found):
            self._try(trial, steps, divergences, found, results)
            if results.helping:
                break
        best = min(results.helping, key=lambda each: self.score(each.trial), default=None)
        if not steps:
            likely = sorted([*results.helping, *results.mending], key=lambda each: bool(self.score(each.trial)))
            self.seen = [*(each.step.divergence for each in likely), *results.doubtful]
        if best or results.mending and not results.idle:
            return best
        return next(iter([*results.changing, *results.idle]), None)

    def _try(
        self, trial: Trial, steps: Sequence[Step], divergences: Iterable[Divergence], found: Alignment, results: _Results
    ) -> None:
        patience = _TRIED_IN_A_ROUND
        for divergence in divergences:
            if not divergence.is_clear:
                patience = min(patience, _DOUBTFUL_TRIED * (not (results.helping or results.mending or steps)))
            if patience <= 0 or self.grafts >= self._most:
                return
            key = divergence.places[1][:2], divergence.is_clear
            grafts = [each for each in divergence.grafts if results.is_new(each, key)]
            if divergence.grafts and not grafts:
                continue
            patience -= 1
            tried = self._best(trial, steps, divergence, grafts)
            is_value = bool(tried and divergence.is_clear and tried.step.graft.matches)
            if tried and _is_unmoved(self.wide(trial), self.wide(tried.trial)):
                results.idle += [tried] * (is_value and divergence.has_fingerprints)
            elif not tried or self.score(tried.trial) >= self.score(trial):
                results.doubtful.append(divergence)
                results.changing += [tried] if tried and is_value and divergence.has_fingerprints else []
            elif not divergence.is_clear:
                results.mending.append(tried)
            elif hidden := self._hidden_by(tried, found):
                results.mending.append(tried)
                self._try(trial, steps, hidden, found, results)
                if results.helping:
                    return
            else:
                results.helping.append(tried)
                if not self.score(tried.trial) or divergence.has_fingerprints:
                    return

    def _hidden_by(self, tried: _Tried, before: Alignment) -> Iterator[Divergence] | None:
        """A grafted value also undoes whatever else has reached it, in any run of its step."""
        step, graft = tried.step, tried.step.graft
        if step.divergence.kind is not Kind.VALUE or not graft.matches:
            return None
        if len(graft.matches[0].events(before.logs[graft.side], graft.side)) == 1:
            return None
        found = Alignment(tried.trial.logs, before.tolerance, before.matches)
        seeds = runs_with_other_inputs(found, graft)
        return divergences_in(found, slice_from(found, seeds, True)) if seeds else None

    def _best(
        self, trial: Trial, steps: Sequence[Step], divergence: Divergence, grafts: Sequence[Graft]
    ) -> _Tried | None:
        found = []
        for graft in grafts:
            step = Step(divergence, graft, trial.values_for(graft))
            if (key := tuple(each.graft.identity for each in (*steps, step))) not in self._trials:
                self._trials[key] = trial.with_grafts([step[1:]])
                self.grafts += 1
            tried = self._trials[key]
            if tried.comparison is not None:
                found.append(_Tried(tried, step))
                if self.score(tried) < self.score(trial) * divergence.has_fingerprints or not self.score(tried) or (graft.matches and _is_unmoved(self.wide(trial), self.wide(tried))):
                    break
        return min(found, key=lambda each: self.score(each.trial), default=None)


def _is_unmoved(before: Wrong, after: Wrong) -> bool:
    def is_same(old: str, new: str, gap: float) -> bool:
        are_numbers = is_number(old) and is_number(new)
        return old == new or bool(are_numbers and gap_between(float(old), float(new)) < gap)

    for key, old in before.items():
        gap = 0 if old.is_discrete else old.relative / _MUCH_WIDER**2
        new = after.get(key)
        if not (new and is_same(old.ours, new.ours, gap) and is_same(old.theirs, new.theirs, gap)):
            return False
    return len(after) == len(before)

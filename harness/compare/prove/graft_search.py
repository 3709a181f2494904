"""Searching for the grafts under which two programs print the same.

The search takes the first output that is wrong, and tries the places that feed it. Once a place is
grafted, the runs are aligned again, so that one fault hides no other.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple

from harness.compare.align.divergences import divergences_in
from harness.compare.align.matching import Alignment
from harness.compare.align.places import Divergence, Graft
from harness.compare.align.seeds import events_differing, events_printing
from harness.compare.align.slices import slice_from
from harness.compare.align.stretches import next_stretch
from harness.compare.languages.formats import is_number
from harness.compare.observe.values import gap_between
from harness.compare.outputs.comparison import VISIBLE, Difference
from harness.compare.prove.grafts import Trial

_MOST_PLACES, _MOST_GRAFTS, _GRAFTS_FOR_LAST_BITS = 10, 50, 16
_TRIED_IN_A_ROUND, _TRIED_AFTER_A_HIT, _DOUBTFUL_TRIED = 10, 2, 4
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

    def _candidates(self, trial: Trial) -> Iterator[Iterator[Divergence]]:
        """Rounds of them, each of which looks further than the last."""
        logs, tolerance = trial.logs, min(VISIBLE, self._narrow / 10)
        found, wrong = Alignment(logs, tolerance), list(self.wide(trial).values())
        worst = max(wrong, key=lambda each: each.relative)
        first = next(each for each in wrong if each.relative >= worst.relative / _MUCH_WIDER)
        if seeds := events_printing(found, (first.ours, first.theirs)):
            yield divergences_in(found, slice_from(found, seeds))
        for _ in range(_MOST_STRETCHES):
            yield divergences_in(found, slice_from(found, events_differing(found)))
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
            yield islice(divergences_in(exact, slice_from(exact, seeds)), _DOUBTFUL_TRIED)

    def _next(self, trial: Trial, steps: Sequence[Step]) -> _Tried | None:
        """A clear place whose graft mends all, or helps, or at least does something."""
        done = {each.graft.identity for each in steps}
        helping, changing, idle = list[_Tried](), list[_Tried](), list[_Tried]()
        mending, doubtful = list[Divergence](), list[Divergence]()
        for divergences in self._candidates(trial):
            patience = _TRIED_IN_A_ROUND
            for divergence in divergences:
                if not divergence.is_clear:
                    patience = min(patience, _DOUBTFUL_TRIED * (not (helping or mending or steps)))
                if patience <= 0 or self.grafts >= self._most:
                    break
                grafts = [each for each in divergence.grafts if each.identity not in done]
                if divergence.grafts and not grafts:
                    continue
                done.update(each.identity for each in grafts)
                patience -= 1
                tried = self._best(trial, steps, divergence, grafts)
                if tried and self.score(tried.trial) == self.score(trial) and _is_unmoved(self.wide(trial), self.wide(tried.trial)):
                    idle += [tried] * (divergence.is_clear and bool(tried.step.graft.matches))
                elif tried and self.score(tried.trial) < self.score(trial):
                    if not divergence.is_clear:
                        mending.append(divergence)
                        continue
                    helping.append(tried)
                    is_whole = not self.score(tried.trial) or divergence.has_fingerprints
                    # What comes long after a place that matters is more often its consequence.
                    patience = min(patience, 0 if is_whole else _TRIED_AFTER_A_HIT)
                else:
                    doubtful.append(divergence)
                    changing += [tried] if tried and divergence.is_clear and tried.step.graft.matches else []
            if helping or mending:
                break
        best = min(helping, key=lambda each: self.score(each.trial), default=None)
        if not steps:
            self.seen = [*([best.step.divergence] if best else []), *mending, *doubtful]
        return best or next(iter([*changing, *idle]), None)

    def _best(
        self, trial: Trial, steps: Sequence[Step], divergence: Divergence, grafts: Sequence[Graft]
    ) -> _Tried | None:
        found = []
        for graft in grafts:
            step = Step(divergence, graft, trial.values_for(graft))
            tried = trial.with_grafts([step[1:]])
            self._trials[tuple(each.graft.identity for each in (*steps, step))] = tried
            self.grafts += 1
            if tried.comparison is not None:
                found.append(_Tried(tried, step))
                if not self.score(tried) or (graft.matches and _is_unmoved(self.wide(trial), self.wide(tried))):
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

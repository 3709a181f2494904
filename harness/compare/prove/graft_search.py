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
from harness.compare.languages import language_named
from harness.compare.languages.formats import is_number
from harness.compare.mend.port_edits import edits_for
from harness.compare.observe.values import gap_between
from harness.compare.outputs.comparison import VISIBLE, Difference
from harness.compare.prove.grafts import Trial

_TRIED_FOR_ONE_PLACE = 24
_MOST_PLACES, _MOST_GRAFTS, _GRAFTS_FOR_LAST_BITS = 10, 50, 16
_TRIED_IN_A_ROUND, _DOUBTFUL_TRIED, _HIDDEN_TRIED, _EDITS_TRIED = 8, 4, 2, 2
_MOST_STRETCHES, _STEPS_IN_VAIN = 3, 2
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

    @property
    def is_tired(self) -> bool:
        return len(self.taken) > _TRIED_FOR_ONE_PLACE

    def is_new(self, graft: Graft, place: Any) -> bool:
        is_known = not self.taken.isdisjoint({graft.identity, (graft.identity, place)})
        self.taken.add((graft.identity, place))
        return not is_known


class GraftSearch:
    def __init__(self, plain: Trial) -> None:
        self.plain, self.grafts = plain, 0
        self.seen: list[Divergence] = []
        """Places that were not shown to be harmless, the likeliest first."""
        self.hidden: list[Divergence] = []
        """Places that matter, but whose effect a later graft undoes as well."""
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
        gaps = (each.is_discrete or each.relative for each in self.wide(trial).values())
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
        trial, steps, in_vain = self.plain, list[Step](), 0
        while self.wide(trial) and len(steps) < _MOST_PLACES and self.grafts < self._most:
            if not (found := self._next(trial, steps)):
                break
            in_vain = in_vain + 1 if self.score(found.trial) >= self.score(trial) else 0
            if in_vain > _STEPS_IN_VAIN:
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
            if results.helping or results.is_tired:
                break
        best = min(results.helping, key=lambda each: self.score(each.trial), default=None)
        if not steps:
            likely = sorted([*results.helping, *results.mending], key=lambda each: bool(self.score(each.trial)))
            self.seen = [*(each.step.divergence for each in likely), *results.doubtful]
        if best:
            return best
        # One of several faults in an output brings it no nearer, but spoils no step that agreed.
        agreeing = trial.agreeing(found.matches) if results.changing else set()
        changing = (each for each in results.changing if each.trial.agreeing(found.matches) > agreeing)
        # A harmless difference, once gone, may leave clear the place that mends.
        is_near = any(not self.score(each.trial) for each in results.mending) or self._is_exact
        idle = (each for each in results.idle if is_near and each.step.divergence.has_fingerprints)
        return next(changing, None) or next(idle, None)

    def _try(
        self, trial: Trial, steps: Sequence[Step], divergences: Iterable[Divergence], found: Alignment, results: _Results
    ) -> None:
        patience = _TRIED_IN_A_ROUND
        for divergence in divergences:
            if not divergence.is_clear:
                patience = min(patience, _DOUBTFUL_TRIED * (not (results.helping or results.mending)))
            if patience <= 0 or self.grafts >= self._most:
                return
            key = divergence.places[1][:2], divergence.is_clear
            grafts = [each for each in divergence.grafts if results.is_new(each, key)]
            if divergence.grafts and not grafts:
                continue
            patience -= 1
            tried = self._mended(divergence, found) if divergence.is_clear and not steps else None
            tried = tried or self._best(trial, steps, divergence, grafts)
            if not tried:
                results.doubtful.append(divergence)
            elif self.score(tried.trial) >= self.score(trial):
                is_idle = _is_unmoved(self.wide(trial), self.wide(tried.trial))
                results.doubtful += [divergence] * (not is_idle)
                if divergence.is_clear and divergence.kind is Kind.VALUE:
                    (results.idle if is_idle else results.changing).append(tried)
            elif not divergence.is_clear:
                results.mending.append(tried)
            elif better := self._hidden_by(tried, trial, steps, found):
                (results.helping if better.step.divergence.is_clear else results.mending).append(better)
                results.mending.append(tried)
                return
            else:
                results.helping.append(tried)
                if not self.score(tried.trial) or divergence.has_fingerprints:
                    return

    def _mended(self, divergence: Divergence, found: Alignment) -> _Tried | None:
        """An edit counts only if it mends all, since nothing is watched after it."""
        spelling = language_named(self.plain.sides[1].side.program.language).spelling
        for edit in edits_for(found, divergence, spelling)[: _EDITS_TRIED if divergence.has_fingerprints else 0]:
            tried = self._best(self.plain, (), divergence, [Graft(1, edit=edit)])
            if tried and not self.score(tried.trial):
                return tried
        return None

    def _hidden_by(self, tried: _Tried, trial: Trial, steps: Sequence[Step], before: Alignment) -> _Tried | None:
        """A grafted value also undoes whatever else has reached it, in any run of its step.

        So an earlier place that does as much is the true one.
        """
        place, graft = tried.step[:2]
        if place.kind is not Kind.VALUE or not graft.matches:
            return None
        if len(graft.matches[0].events(before.logs[graft.side], graft.side)) == 1:
            return None
        found = Alignment(tried.trial.logs, before.tolerance, before.matches)
        reached = slice_from(found, runs_with_other_inputs(found, graft), not place.has_fingerprints)
        for each in islice(divergences_in(found, reached, place.has_fingerprints), _HIDDEN_TRIED):
            other = self._best(trial, steps, each, [n for n in each.grafts if n.identity != graft.identity])
            if other and self.score(other.trial) <= self.score(tried.trial):
                return other
            if other and each.is_clear and self.score(other.trial) < self.score(trial):
                self.hidden.append(each)
        return None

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

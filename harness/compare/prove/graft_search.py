"""Searching for the grafts under which two programs print the same.

The search takes the first output that is wrong, and tries the places that feed it. Once a place is
grafted, the runs are aligned again, so that one fault hides no other.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, islice, repeat
from typing import Any, NamedTuple, TypeGuard

from harness.compare.align.divergences import divergences_in, runs_with_other_inputs
from harness.compare.align.inflow import are_library_calls
from harness.compare.align.matching import Alignment
from harness.compare.align.places import Divergence, Graft, Kind
from harness.compare.align.slices import slice_from
from harness.compare.languages import language_named
from harness.compare.languages import points as kinds
from harness.compare.mend.candidates import candidates_for
from harness.compare.mend.slips.tokens import are_near_copies
from harness.compare.mend.texts import replaced_by
from harness.compare.outputs.comparison import worst_first
from harness.compare.prove.detours import is_plainly_fed
from harness.compare.prove.grafts import Trial, Values
from harness.compare.prove.rounds import rounds_behind, rounds_elsewhere
from harness.compare.prove.scale import Scale

_MOST_PLACES, _STEPS_IN_VAIN, _OTHER_OUTPUTS = 10, 2, 3
_MOST_GRAFTS, _GRAFTS_FOR_LAST_BITS, _TRIED_FOR_AN_OUTPUT = 50, 12, 24
_GRAFTS_IF_BRIEF = 6
_TRIED_IN_A_ROUND, _DOUBTFUL_TRIED, _HIDDEN_TRIED, _EDITS_TRIED = 8, 4, 2, 2
# To align so many events takes about as long as a graft does.
_EVENTS_PER_GRAFT = 40_000
# A slow side gets fewer grafts, though never too few for a long run's one place.
_SECONDS_PER_GRAFT, _HEAVIEST_GRAFT = 0.7, 10
_SLOW_SECONDS, _MUCH_SLOWER = 3.0, 4


class Step(NamedTuple):
    divergence: Divergence
    graft: Graft
    values: Values


class _Tried(NamedTuple):
    trial: Trial
    step: Step
    score: float


def _doubted(tried: _Tried, is_inherited: bool = False) -> _Tried:
    place = replace(tried.step.divergence, is_clear=False, is_inherited=is_inherited)
    return tried._replace(step=tried.step._replace(divergence=place))


def _with_its_inflow(found: Alignment, place: Divergence) -> Divergence:
    """An edit that gives the original's number may only make up for a short one that is wrong."""
    if not (place.is_clear and place.grafts and (edit := place.grafts[0].edit)):
        return place
    return replace(place, is_clear=is_plainly_fed(found, place, edit))


@dataclass
class _Attempt:
    """One search for the next place, and what its grafts did."""

    trial: Trial
    steps: Sequence[Step]
    found: Alignment
    taken: set[Any] = field(default_factory=set)
    helping: list[_Tried] = field(default_factory=list)
    mending: list[_Tried] = field(default_factory=list)
    """They help too, but are not clear."""
    changing: list[_Tried] = field(default_factory=list)
    idle: list[_Tried] = field(default_factory=list)
    doubtful: list[Divergence] = field(default_factory=list)
    _of_libraries: set[Any] = field(default_factory=set)

    def is_of_libraries(self, place: Divergence) -> bool:
        """The answer is kept, since a later round may have other logs."""
        if are_library_calls(self.found, place):
            self._of_libraries.add(place.identity)
        return place.identity in self._of_libraries

    def is_new(self, graft: Graft, place: Divergence) -> bool:
        key = graft.identity, place.places[1][:2], place.is_clear
        is_known = key in self.taken or any(n.graft.identity == graft.identity for n in self.steps)
        self.taken.add(key)
        return not is_known

    @property
    def has_a_fix(self) -> bool:
        """Its rivals are then other edits, which the search for a fix runs by the hundred."""
        return any(each.step.graft.edit and not each.score for each in self.mending)

    @property
    def has_one_fault(self) -> bool:
        return any(not each.score for each in self.mending)

    def likeliest(self) -> list[Divergence]:
        moving = sorted(
            [*self.helping, *self.mending],
            key=lambda each: (
                bool(each.score),
                not each.step.divergence.is_clear,
                each.step.divergence.time,
            ),
        )
        doubtful = sorted(self.doubtful, key=lambda each: not each.is_clear)
        found = [*(each.step.divergence for each in moving), *doubtful]
        return sorted(found, key=lambda n: (n.is_inherited, n.identity not in self._of_libraries))


class GraftSearch:
    def __init__(self, scale: Scale, is_brief: bool = False) -> None:
        """A brief one tries the first few places, each on the quicker side alone."""
        self.scale, self.is_brief, self.grafts = scale, is_brief, 0
        self.seen: list[Divergence] = []
        """Places that were not shown to be harmless, the likeliest first."""
        self.beside: list[Divergence] = []
        """Those that seem to matter apart from the ones that are grafted."""
        self.mending: dict[tuple[Any, ...], Trial] = {}
        """By a place's `identity`, the runs under a graft that helps there but proves nothing."""
        self.covering = set[tuple[Any, ...]]()
        """The grafts that were seen to cover another difference as well."""
        self.alignments: dict[tuple[Any, ...], Alignment] = {}
        """By a place's `identity`, the runs in which it was found."""
        self._spelling = language_named(scale.plain.sides[1].side.program.language).spelling
        self._left = _MOST_GRAFTS if scale.narrow else _GRAFTS_FOR_LAST_BITS
        self._left = _GRAFTS_IF_BRIEF if is_brief else self._left
        self._trials: dict[tuple[Any, ...], Trial] = {(): scale.plain}

    def under(self, steps: Sequence[Step], base: Trial | None = None) -> Trial:
        """`base` is the trial under all but the last, if it is at hand."""
        if (key := tuple(each.graft.identity for each in steps)) not in self._trials:
            grafts = [each[1:] for each in (steps[-1:] if base else steps)]
            trial = self._trials[key] = (base or self.scale.plain).with_grafts(grafts)
            # An edit runs unwatched, which can be far quicker.
            last = steps[-1].graft
            seconds = (trial if last.edit else self.scale.plain).runs[last.side].seconds
            self.grafts += 1
            self._left -= max(1, min(_HEAVIEST_GRAFT, int(seconds / _SECONDS_PER_GRAFT)))
        return self._trials[key]

    def steps(self) -> tuple[Trial, list[Step]]:
        trial, steps, in_vain = self.scale.plain, list[Step](), 0
        while self.scale.wrong_in(trial) and len(steps) < _MOST_PLACES and self._left > 0:
            if not (found := self._next(trial, steps)):
                break
            in_vain = in_vain + 1 if found.score >= self.scale.score(trial) else 0
            if in_vain > _STEPS_IN_VAIN:
                break
            trial = found.trial
            steps.append(found.step)
            if found.step.graft.edit or self.is_brief:
                break
        return trial, steps

    def _next(self, trial: Trial, steps: Sequence[Step]) -> _Tried | None:
        """A clear place whose graft mends all, or helps, or may be one of several."""
        found = Alignment(trial.logs, self.scale.tolerance) if steps else self.scale.aligned
        wrong = self.scale.wrong_in(trial)
        attempt, first = _Attempt(trial, steps, found), next(iter(wrong.values()))
        near = rounds_behind(found, first, None if steps else self._spelling)
        further = () if self.is_brief else rounds_elsewhere(found, trial, first)
        rounds = chain(zip(repeat(found), near), further)
        events = sum(len(log.at) for log in found.logs)
        for number, (logs, each) in enumerate(rounds):
            attempt.found = logs
            self._try(attempt, each)
            self._left -= min(_HEAVIEST_GRAFT, events // _EVENTS_PER_GRAFT) * (not self.is_brief)
            # A graft that mends a part may only stand for an edit that mends all, which comes next.
            if not (number or steps) and all(each.score for each in attempt.helping):
                continue
            is_spent = len(attempt.taken) > _TRIED_FOR_AN_OUTPUT or self._left <= 0
            is_spent |= self.is_brief and attempt.has_one_fault
            if attempt.helping or attempt.has_a_fix or is_spent:
                break
        self.seen = self.seen or attempt.likeliest()
        if best := self._step_from(attempt):
            return best
        self._set_aside(attempt)
        if self.is_brief:
            return None
        # A fault that cannot be proven must not hide one in another output.
        others = [
            n for n in worst_first(wrong.values()) if n != first and not attempt.has_one_fault
        ]
        for other in others[:_OTHER_OUTPUTS] if all(log.is_whole for log in found.logs) else ():
            again = _Attempt(trial, steps, found, attempt.taken)
            for each in rounds_behind(found, other) if self._left > 0 else ():
                self._try(again, each)
            if again.helping:
                return self._step_from(again)
            self._set_aside(again)
        return None

    def _set_aside(self, attempt: _Attempt) -> None:
        self.beside += (each.step.divergence for each in attempt.mending[:1])
        self.mending |= {each.step.divergence.identity: each.trial for each in attempt.mending}

    def _step_from(self, attempt: _Attempt) -> _Tried | None:
        if attempt.helping:
            return min(attempt.helping, key=lambda each: each.score)
        # One of several faults in an output brings it no nearer, but spoils no step that agreed.
        matches = attempt.found.matches
        agreeing = attempt.trial.agreeing(matches) if attempt.changing else set()
        changing = (
            each
            for each in attempt.changing
            if self.scale.wrong_in(each.trial).keys() <= self.scale.wrong_in(attempt.trial).keys()
            and each.trial.agreeing(matches) >= agreeing
        )
        # A harmless difference, once gone, may leave clear the place that mends.
        is_near = not self.scale.narrow or attempt.has_one_fault
        idle = (each for each in attempt.idle if is_near and each.step.divergence.has_fingerprints)
        return next(chain(changing, idle), None)

    def _try(self, attempt: _Attempt, divergences: Iterable[Divergence]) -> None:
        patience, before = _TRIED_IN_A_ROUND, self.scale.score(attempt.trial)
        waiting = iter(divergences)
        while place := next(waiting, None):
            place = _with_its_inflow(attempt.found, place)
            if not place.is_clear:
                # A graft seldom fits what another library returns, so this is shown in any case.
                if attempt.is_of_libraries(place):
                    attempt.doubtful.append(place)
                patience = min(
                    patience, _DOUBTFUL_TRIED * (not (attempt.helping or attempt.mending))
                )
            if patience <= 0 or self._left <= 0:
                later = islice(waiting, _TRIED_FOR_AN_OUTPUT * (not place.is_clear))
                attempt.doubtful += (n for n in later if attempt.is_of_libraries(n))
                return
            grafts = [each for each in place.grafts if attempt.is_new(each, place)]
            if (place.grafts and not grafts) or self._is_left_to_a_batch(place):
                continue
            patience -= 1
            place = self._prepared(attempt, place)
            tried = self._edited(attempt, place) or self._best(attempt, place, grafts)
            if any(each.edit for each in place.grafts) and not self._is_mending(tried):
                continue
            if not tried:
                attempt.doubtful.append(place)
            elif tried.score >= before and not tried.step.graft.edit:
                is_idle = self.scale.is_unmoved(attempt.trial, tried.trial)
                attempt.doubtful += [place] * (not is_idle)
                if place.is_clear and place.kind is Kind.VALUE:
                    (attempt.idle if is_idle else attempt.changing).append(tried)
            elif not place.is_clear:
                attempt.mending.append(tried)
            elif better := self._hidden_by(attempt, tried):
                is_clear = better.step.divergence.is_clear
                (attempt.helping if is_clear else attempt.mending).append(better)
                if is_clear:
                    return
            else:
                if not (place.has_fingerprints or tried.score):
                    waiting = iter(rest := list(waiting))
                    if earlier := self._earlier_than(attempt, place, rest):
                        attempt.mending += [earlier, _doubted(tried)]
                        continue
                attempt.helping.append(tried)
                if not tried.score or place.has_fingerprints:
                    return

    def _prepared(self, attempt: _Attempt, place: Divergence) -> Divergence:
        """A small logger misses much on the way in. Only a library's call shows all its inputs."""
        is_unsure = self.scale.plain.has_a_small_logger
        needs_a_fix = (not attempt.is_of_libraries(place) and is_unsure) or place.needs_a_fix
        edits = candidates_for(attempt.found, place, self._spelling)
        return replace(place, edits=edits, needs_a_fix=needs_a_fix)

    def _is_left_to_a_batch(self, place: Divergence) -> bool:
        """An edit with no digits in its favour seldom works, and so is not worth a build."""
        is_dear = self.scale.narrow > 0 and self.scale.plain.sides[1].watcher.has_small_logger
        is_likely = place.is_clear and place.has_fingerprints
        return is_dear and not is_likely and any(each.edit for each in place.grafts)

    def _earlier_than(
        self, attempt: _Attempt, place: Divergence, others: Sequence[Divergence]
    ) -> _Tried | None:
        """If an earlier place mends all too, something did differ on the way to this one."""
        line = place.places[1].span.line
        rivals = (
            each
            for each in others
            if each.time < place.time
            and each.kind is Kind.VALUE
            and not (
                each.is_inherited
                or each.places[1].span.line <= line <= each.places[1].span.end_line
            )
        )
        tried = (
            self._best(attempt, each, each.grafts[:1]) for each in islice(rivals, _HIDDEN_TRIED)
        )
        return next((each for each in tried if each and not each.score), None)

    def _edited(self, attempt: _Attempt, place: Divergence) -> _Tried | None:
        """An edit that mends all saves the grafts."""
        if attempt.steps or not (place.is_clear and place.has_fingerprints):
            return None
        edits = place.edits[:_EDITS_TRIED] if place.kind is Kind.VALUE else ()
        if self.is_brief:
            edits = [n for n in edits if are_near_copies(replaced_by(n), n.text)][:1]
        tried = (self._best(attempt, place, [Graft(1, edit=each)]) for each in edits)
        return next((each for each in tried if self._is_mending(each) and not each.score), None)

    def _is_mending(self, edited: _Tried | None) -> TypeGuard[_Tried]:
        """Where other faults are left, the edit must be at a clear place, and on one line."""
        if not (edited and (edit := edited.step.graft.edit) and self.scale.mended(edited.trial)):
            return False
        is_on_a_line = edit.span.line == edit.span.end_line and "\n" not in edit.text
        return not edited.score or (edited.step.divergence.is_clear and is_on_a_line)

    def _hidden_by(self, attempt: _Attempt, tried: _Tried) -> _Tried | None:
        """A grafted value also undoes whatever else has reached it, in any run of its step.

        So an earlier place that does as much is the true one. With none, this one is not clear.
        """
        (place, graft, _), before = tried.step, attempt.found
        if not graft.matches:
            return None
        log, match = before.logs[graft.side], graft.matches[0]
        if len(match.events(log, graft.side)) == 1:
            return None
        found = Alignment(tried.trial.logs, before.tolerance, [*before.matches, *graft.matches])
        # A number that is left as text shows only where it is used, and not at its own piece.
        is_shown_there = place.kind is Kind.VALUE and not before.agree(
            *(n.value for n in place.places)
        )
        piece = before.logs[1].point(place.pieces[1]) if place.pieces and is_shown_there else None
        if not (feeding := runs_with_other_inputs(found, graft, piece)):
            return None
        self.covering.add(graft.identity)
        reached = slice_from(found, feeding, not place.has_fingerprints)
        for each in islice(divergences_in(found, reached, place.has_fingerprints), _HIDDEN_TRIED):
            other = self._best(
                attempt, each, [n for n in each.grafts if n.identity != graft.identity]
            )
            if other and other.score <= tried.score:
                return other
            if other and each.is_clear and other.score < self.scale.score(attempt.trial):
                self.beside.append(each)
        is_printed = log.points[match.points[graft.side][0]].kind == kinds.ARGUMENT
        # Where all gaps are last bits, some reach every step sooner or later.
        if not (self.scale.narrow or is_printed) and place.has_fingerprints:
            return None
        return _doubted(tried, is_printed)

    def _best(self, attempt: _Attempt, place: Divergence, grafts: Sequence[Graft]) -> _Tried | None:
        self.alignments[place.identity] = attempt.found
        found, before = list[_Tried](), self.scale.score(attempt.trial)
        for graft in self._in_turn(grafts):
            # A far slower side is asked for a second opinion only where that may prove something.
            if found and self._is_slow(graft):
                pace = self.scale.plain.sides[graft.side].pace
                if pace > _SLOW_SECONDS or not (place.is_clear or found[0].score < before):
                    break
            step = Step(place, graft, attempt.trial.values_for(graft))
            trial = self.under([*attempt.steps, step], attempt.trial)
            if trial.comparison is not None:
                found.append(_Tried(trial, step, score := self.scale.score(trial)))
                is_idle = graft.matches and self.scale.is_unmoved(attempt.trial, trial)
                if is_idle or not score or (place.has_fingerprints and score < before):
                    break
        return min(found, key=lambda each: each.score, default=None)

    def _in_turn(self, grafts: Sequence[Graft]) -> Sequence[Graft]:
        if not self.is_brief:
            return sorted(grafts, key=self._is_slow)
        return sorted(grafts, key=lambda n: self.scale.plain.runs[n.side].seconds)[:1]

    def _is_slow(self, graft: Graft) -> bool:
        own, other = (self.scale.plain.sides[n] for n in (graft.side, 1 - graft.side))
        return not graft.edit and own.pace > _MUCH_SLOWER * (other.pace or other.plain.seconds)

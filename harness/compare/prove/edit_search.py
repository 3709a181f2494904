"""Searching for edits under which the script prints the port's numbers, and what to do if none do.

The search first gets a part of its budget. What is left of the gap is then held against rounding,
and only a gap that rounding cannot make gets the rest.
"""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from harness.compare.observe.profile import Profile
from harness.compare.options import Options
from harness.compare.propose.candidates import Candidate
from harness.compare.propose.proposals import Proposals
from harness.compare.propose.rule import BITS
from harness.compare.prove.alternatives import worth_trying
from harness.compare.prove.edit_space import EditSpace, State
from harness.compare.prove.explanation import Explanation
from harness.compare.prove.last_bits import LastBits
from harness.compare.prove.other_seeds import is_like_another_seed
from harness.compare.prove.proof import Prover
from harness.compare.prove.replay_cache import ReplayCache
from harness.compare.prove.rounding import Rounding, rounding_of
from harness.compare.prove.suspects import suspects_of
from harness.compare.run.replays import Replays
from harness.search import Answer, search

_FIRST_SHARE = 0.3
_LEAST_REPLAYS = 12
_MOST_SETS = 8
# A replay counts once for each so many printed values, since reading them is then most of it.
_VALUES_PER_REPLAY = 2000


class EditSearch:
    def __init__(
        self,
        known: Explanation,
        profile: Profile,
        proposals: Proposals,
        replays: Replays,
        options: Options,
    ) -> None:
        self._profile, self._proposals = profile, proposals
        self._replays, self._options = replays, options
        self._cache = ReplayCache(replays, known.comparison)
        self._space = EditSpace(proposals, profile.reach, self._cache)
        self._prover = Prover(self._space, options, profile.opaque_calls)
        self._start = replace(
            known,
            absent_runtimes=proposals.absent_runtimes,
            closed_estimators=proposals.closed_estimators,
            failed_rules=proposals.failed_rules,
            packages=sorted(set(profile.package_calls.values())),
            reached_servers=options.allows_effects and known.runs[0].uses_sockets,
        )

    def once(self) -> Explanation:
        """One search with the whole budget, and nothing more if that finds no edits."""
        _, sets, found = self._search(self._options.budget.replays, LastBits(self._space))
        return self._prover.proven(found, sets)

    def _search(
        self, replays: int, last_bits: LastBits
    ) -> tuple[Answer[Hashable, Hashable], list[State], Explanation]:
        space, budget = self._space, replace(self._options.budget, replays=replays)
        rivals = partial(worth_trying, space)
        answer = search(space.for_search(), budget, _MOST_SETS, last_bits.odds_at, rivals)
        found = replace(
            self._start,
            replays=answer.replays + space.fitter.replays,
            is_whole=answer.is_whole,
            interrupted=answer.interrupted,
        )
        return answer, sorted(answer.sets, key=space.surprises), found

    def steps(self) -> Iterator[Explanation]:
        """All that is known, after each step that adds to it."""
        space, options, best = self._space, self._options, self._start
        weight = 1 + len(best.comparison.partners) // _VALUES_PER_REPLAY
        allowed, last_bits = options.budget.replays // weight, LastBits(space)
        seconds = self._replays.seconds / self._replays.workers
        options.estimate(seconds, max(_LEAST_REPLAYS, allowed))
        yield best
        # The second search goes over the first one's ground at no cost.
        for share in (_FIRST_SHARE, 1):
            answer, sets, found = self._search(max(_LEAST_REPLAYS, int(allowed * share)), last_bits)
            if not (answer.misses or best.findings):
                yield replace(found, closest=space.edits(sets[0]))
            earlier, best = best, self._prover.proven(found, sets)
            if answer.interrupted and share == 1 and len(earlier.left) <= len(best.left):
                raise KeyboardInterrupt
            yield best
            if not best.left or answer.interrupted:
                return
            # Among last bits, edits that make some values agree are as often luck as not.
            matters = any(not each.is_rounding for each in best.findings)
            kept = best if matters else found
            rounding = self._rounding(kept)
            best = replace(kept if rounding and rounding.is_rounding else best, rounding=rounding)
            yield best
            is_within = rounding is not None and rounding.is_within
            if is_within and share < 1 and last_bits.admit_wide_gaps(sets[0] if matters else {}):
                continue
            if best.rest_is_rounding:
                return
            if answer.is_whole:
                break
        edits = best.edits if matters else space.edits(answer.nearest or {})
        yield from self._leads(best, edits, matters)

    def _rounding(self, known: Explanation) -> Rounding | None:
        is_covered = not (self._profile.opaque_calls or self._proposals.port.has_packages)
        given = self._profile.script, self._replays, known.comparison, known.left
        return rounding_of(*given, is_covered, self._proposals.may_use_float32)

    def _leads(
        self, best: Explanation, edits: Sequence[Candidate], are_proven: bool
    ) -> Iterator[Explanation]:
        """Where to look for what no edit explains. `edits` came nearest."""
        if not (are_proven or any(map(self._prover.is_beside_a_package, edits))):
            yield (best := replace(best, closest=self._leaving_last_bits(edits)))
        suspects = suspects_of(self._profile, self._proposals, self._cache, edits, are_proven)
        yield (best := replace(best, suspects=suspects))
        is_alike = is_like_another_seed(self._proposals.seeds, self._cache, best.left)
        yield replace(best, is_like_another_seed=is_alike)

    def _leaving_last_bits(self, edits: Sequence[Candidate]) -> list[Candidate]:
        comparison = self._cache.comparison
        visible = [each for each in edits if each.rule.size != BITS]
        printed = self._cache.printed(visible) if visible else None
        if printed is None or not any(each.is_visible for each in comparison.differences.values()):
            return []
        left = comparison.differences_of(printed)
        is_close = not any(each.is_visible for each in left.values())
        return visible if is_close and left.keys() == comparison.misses(printed).keys() else []

"""From edits that fitted in a replay to findings, each with how sure it is.

The search may cut any corner, because no verdict rests on it. The patched text is run in a fresh
interpreter, and what that run prints is then weighed against luck.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from harness.compare.propose.candidates import Candidate
from harness.compare.propose.rule import VISIBLE
from harness.compare.prove.edit_space import EditSpace, State
from harness.compare.prove.explanation import Explanation
from harness.compare.prove.findings import Finding, findings_of
from harness.compare.prove.luck import (
    Certainty,
    certainty_of,
    digits_needed,
    evidence_in,
    with_rows,
)
from harness.compare.prove.replay_cache import job_of, sources_of
from harness.compare.prove.tree_branch import first_flipped_branch
from harness.compare.run.replays import replayed_afresh
from harness.compare.run.runs import Conditions
from harness.compare.source.patch import patch_of
from harness.compare.source.port_phrases import has_number
from harness.compare.source.port_text import PortText
from harness.compare.source.sites import Site
from harness.search.climb import without

# Any edit mends a digit or two by chance.
_DIGITS_FOR_A_PART = 5


@dataclass(frozen=True)
class Prover:
    space: EditSpace
    conditions: Conditions
    opaque_calls: Sequence[Site]
    """Calls into packages that no rule knows, and whose results feed what differs."""

    @property
    def port(self) -> PortText:
        return self.space.proposals.port

    def proven(self, found: Explanation, sets: Sequence[State]) -> Explanation:
        """`sets` fit equally well, the likeliest first. If none holds, `found` comes back."""
        space, comparison = self.space, found.comparison
        if not sets[0]:
            return found
        needed = space.edits(sets[0])
        edits = needed if found.interrupted else space.edits(space.with_whole_habits(sets[0]))
        printed = replayed_afresh(job_of(edits), found.script, found.runs, self.conditions).printed
        expected = space.misses(sets[0]) or {}
        if printed is None or comparison.misses(printed).keys() != expected.keys():
            why = "Edits that fitted in a replay failed in a fresh interpreter, so none is claimed."
            return replace(found, obstacle=why)
        left = comparison.differences_of(printed)
        proven = replace(found, left=left, omissions=comparison.omissions(printed))
        is_spoilt = bool(expected.keys() - comparison.differences.keys())
        if expected and (is_spoilt or proven.evidence.total < _DIGITS_FOR_A_PART):
            return found
        findings = findings_of(edits, needed, space, left)
        if not all(finding.moved for finding in findings):
            # One that only brings values closer has made none agree.
            return found
        proven = replace(
            proven,
            findings=findings,
            alternatives=[space.edits(each) for each in sets[1:]],
            patch=patch_of(sources_of(edits)),
            patched_output=printed,
        )
        if found.interrupted:
            # Needless edits have not yet been dropped, nor rivals sought, so nothing is sure.
            return proven
        weighed = [replace(each, certainty=self._certainty(each, proven)) for each in findings]
        if len(edits) == 1 and weighed[0].certainty:
            # A lone edit has just been held to all the evidence, so it is no guess.
            weighed = [replace(weighed[0], guesses=())]
        doubted = [edit for each in weighed if not each.certainty for edit in each.edits]
        if left and (slips := [each.place for each in doubted if each.is_slip]):
            # Among thousands of slips, one nearly always mends a part.
            return self.proven(found, [without(sets[0], *slips)])
        # Where luck may have closed the last gap, it may have chosen the other edits too.
        findings = weighed if left or not doubted else findings
        return replace(
            proven, findings=findings, flipped_branch=first_flipped_branch(edits, space.cache)
        )

    def _certainty(self, finding: Finding, found: Explanation) -> Certainty:
        first, before = finding.edits[0], found.comparison.differences
        if all(self._may_mimic_another_fault(each, found) for each in finding.edits):
            return Certainty.POSSIBLE
        # Ways to round share their values, so they are weighed with all that is mended.
        together = found.findings if finding.is_aside else [finding]
        moved = (each for own in together for each in own.moved if each.index in before)
        # What another edit has spoilt, and this one puts back, is no evidence.
        mended = (min(each, before[each.index], key=lambda d: d.relative) for each in moved)
        evidence = evidence_in(mended)
        if first.is_about_a_model:
            lines = {each.line for each in finding.moved}
            evidence = with_rows(evidence, len(lines), len(found.comparison.ours.records))
        # What the port's language and source lead one to expect is one try, however late it came.
        is_expected = all(each.is_aside and not each.surprises for each in found.findings)
        needed = digits_needed(1 if is_expected and self.port.language else found.replays)
        rules = ({each.variant for each in others} for others in found.alternatives)
        is_native = self.port.language in first.languages and not first.is_slip
        return certainty_of(
            evidence,
            needed,
            is_native=is_native,
            is_about_text=first.is_slip or (first.is_about_a_language and not is_native),
            has_rival=any(first.variant not in each for each in rules),
        )

    def _may_mimic_another_fault(self, edit: Candidate, found: Explanation) -> bool:
        """Whether another fault could well give the very same numbers, to any number of digits."""
        if not edit.is_slip:
            is_conversion = edit.rule.size == VISIBLE and edit.replacements[0].wraps
            return is_conversion and self._only_cancels(edit, edit.site, found)
        if self.is_beside_a_package(edit):
            return True
        if edit.is_fitted:
            # Some constant fits any fault that shifts or scales a value.
            return bool(self.port.own) and not has_number(self.port, edit.edit.detail)
        slip = edit.slip_in(self.port)
        if slip.is_borne_out and not (found.left and edit.undoes_a_step):
            return False
        lines = ({each.site.line for each in others} for others in found.alternatives)
        is_misplaced = slip.is_absent and any(edit.site.line not in each for each in lines)
        if edit.undoes_a_step or found.left or is_misplaced:
            return True
        return self._only_cancels(edit, edit.site.statement_value, found)

    def is_beside_a_package(self, edit: Candidate) -> bool:
        """A slip in a caller can make up for a fault in what it calls."""
        is_caller = any(each.statement is edit.site.statement for each in self.opaque_calls)
        return edit.is_slip and (is_caller or (bool(self.opaque_calls) and self.port.has_packages))

    def _only_cancels(self, edit: Candidate, value: Site, found: Explanation) -> bool:
        """An edit that makes 0 of a value says nothing of how the port has lost it."""
        if not value.is_numeric:
            return False
        others = [each for each in found.edits if each is not edit]
        lost = self.space.cache.printed([*others, Candidate.experiment(value, "IT * 0")])
        return lost is not None and not found.comparison.misses(lost).keys() - found.left.keys()

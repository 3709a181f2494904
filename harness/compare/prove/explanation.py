"""What `compare` has found out about two programs, and the verdict that follows from it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from harness.compare.outputs.comparison import Comparison, Difference, Omission
from harness.compare.propose.candidates import Candidate
from harness.compare.prove.findings import Finding
from harness.compare.prove.located import Located
from harness.compare.prove.luck import Evidence, evidence_in
from harness.compare.prove.places import Places
from harness.compare.prove.rounding import Rounding
from harness.compare.prove.sources import Excerpt
from harness.compare.prove.suspects import Suspect
from harness.compare.prove.tree_branch import FlippedBranch
from harness.compare.run.inputs import Input
from harness.compare.run.programs import Program
from harness.compare.run.runs import Runs

IDENTICAL, INCOMPLETE, EXPLAINED, CONSISTENT = "identical", "incomplete", "explained", "consistent"
PARTLY_EXPLAINED, ROUNDING, UNEXPLAINED = "partly explained", "rounding", "unexplained"
LOCATED = "located"


@dataclass(frozen=True)
class Explanation:
    script: Program
    """The side that is edited: the Python one, or else the first."""
    port: Program
    runs: tuple[Runs, Runs]
    comparison: Comparison
    omissions: Sequence[Omission]
    left: Mapping[int, Difference]
    """What still differs once the findings are applied."""
    is_swapped: bool = False
    """Whether the user gave the port first."""
    places: Places = field(default_factory=Places)
    findings: Sequence[Finding] = ()
    alternatives: Sequence[Sequence[Candidate]] = ()
    suspects: Sequence[Suspect] = ()
    closest: Sequence[Candidate] = ()
    """Edits that prove nothing, yet leave at most last bits of a visible gap."""
    rounding: Rounding | None = None
    """What random rounding does to the values that are left."""
    is_like_another_seed: bool = False
    absent_runtimes: Sequence[str] = ()
    closed_estimators: Sequence[str] = ()
    failed_rules: Sequence[str] = ()
    packages: Sequence[str] = ()
    """Installed code that the script calls, and that was not searched."""
    reached_servers: bool = False
    flipped_branch: FlippedBranch | None = None
    inputs: Sequence[Input] = ()
    patch: bytes = b""
    patched_output: str = ""
    replays: int = 0
    is_whole: bool = True
    interrupted: bool = False
    obstacle: str = ""
    """Why no cause was sought, or why the one that was found does not count."""

    @property
    def verdict(self) -> str:
        if not self.comparison.differences:
            return INCOMPLETE if self.omissions or not self.comparison.partners else IDENTICAL
        if self.findings and self.is_sure and not self.left:
            return EXPLAINED
        if self.is_located:
            return LOCATED
        if self.findings:
            return PARTLY_EXPLAINED if self.left else CONSISTENT
        if self.rest_is_rounding:
            return ROUNDING
        if self.places.accounts_for_all:
            return LOCATED
        is_in_part = any(each.is_proven for each in self.places.found)
        return PARTLY_EXPLAINED if is_in_part else UNEXPLAINED

    @property
    def is_visible(self) -> bool:
        return any(each.is_visible for each in self.comparison.differences.values())

    @property
    def is_located(self) -> bool:
        """Whether there are visible differences, and proven places account for them.

        Last bits at a place can grow into a visible gap. The search then says if that is rounding.
        """
        proven = (each for each in self.places.found if each.is_proven)
        is_plain = any(not each.is_last_bits for each in proven)
        return self.places.accounts_for_all and self.is_visible and is_plain

    @property
    def script_places(self) -> list[Excerpt]:
        """The proven ones, if there are any."""
        proven = [each for each in self.places.found if each.is_proven]
        return [each.excerpts[self.is_swapped] for each in proven or self.places.found[:1]]

    def is_at_a_cause(self, place: Located) -> bool:
        """Whether an edit of its line in the script has given the port's output."""
        own = place.excerpts[self.is_swapped]
        rivals = (each for edits in self.alternatives for each in edits)
        sites = [each.site for each in (*self.edits, *rivals)] * self.is_sure
        lines = range(own.span.line, own.span.end_line + 1)
        return any(each.module.name == own.file and each.line in lines for each in sites)

    def with_causes_first(self) -> "Explanation":
        """Of places that are only seen, and that no edit of the port speaks for."""
        places = self.places
        if places.fix.edits or any(each.is_proven for each in places.found):
            return self
        found = sorted(places.found, key=lambda each: not self.is_at_a_cause(each))
        return replace(self, places=replace(places, found=found))

    @property
    def sides(self) -> tuple[Program, Program]:
        """In the user's order."""
        return (self.port, self.script) if self.is_swapped else (self.script, self.port)

    @property
    def edits(self) -> list[Candidate]:
        return [edit for finding in self.findings for edit in finding.edits]

    @property
    def is_sure(self) -> bool:
        return all(finding.certainty for finding in self.findings)

    @property
    def runtimes(self) -> list[str]:
        """The programs that the patch calls."""
        return sorted({runtime.program for edit in self.edits for runtime in edit.runtimes})

    @property
    def rest_is_rounding(self) -> bool:
        return bool(self.rounding and self.rounding.is_rounding)

    @property
    def evidence(self) -> Evidence:
        differences = self.comparison.differences
        return evidence_in(each for key, each in differences.items() if key not in self.left)

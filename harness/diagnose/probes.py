"""What an edition's answers to the probes say of its conventions."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from harness.core.conventions import Choices, Convention
from harness.core.evidence import Evidence
from harness.core.trace import Fields, Trace
from harness.core.workload import Probe, Problem
from harness.diagnose.causes import Cause, causes_of
from harness.diagnose.corroboration import Opinion
from harness.diagnose.explanation import Explanation, explain
from harness.search.budget import Budget
from harness.search.climb import without

_ITEM_BY_ITEM = ("exp", "log", "square")


@dataclass(frozen=True)
class Witness:
    probe: Probe
    expected: Fields
    answered: Fields


@dataclass(frozen=True)
class Finding:
    convention: Convention
    value: str
    witness: Witness | None


@dataclass(frozen=True)
class Probed:
    explanation: Explanation

    @classmethod
    def of(cls, problem: Problem, answers: Trace) -> "Probed":
        return cls(explain(problem, Evidence(answers), problem.run().trace, Budget()))

    @property
    def answered(self) -> int:
        return len(self.explanation.judge.evidence.trace.steps)

    @property
    def unprobed(self) -> Sequence[str]:
        """The conventions that no answered probe reads."""
        read = {each for section in self.explanation.sections for each in section.reads}
        conventions = self.explanation.judge.problem.workload.conventions
        return [each.name for each in conventions if each not in read]

    @property
    def findings(self) -> Sequence[Finding]:
        causes = causes_of("", self.explanation, ())
        return [
            Finding(n.convention, n.value, next(iter(self.witnesses_of(n)), None)) for n in causes
        ]

    def witnesses_of(self, cause: Cause) -> list[Witness]:
        """The smallest first."""
        rest = without(self.explanation.choices, cause.convention.name)
        witnesses = filter(None, (self._witness(n.step, rest) for n in cause.moved))
        return sorted(witnesses, key=lambda each: each.probe.size)

    def to_declare(self, declared: Choices) -> Choices:
        """What the probes show, and whatever is `declared` that they cannot speak of."""
        catalogue, shown = (
            self.explanation.judge.problem.workload.catalogue,
            self.explanation.choices,
        )
        kept = {
            name: value
            for name, value in declared.items()
            if name not in catalogue
            or name in self.unprobed
            or (
                name in shown
                and shown[name] in catalogue[name].weaker(value)
                and self._fits(name, value)
            )
        }
        return {**shown, **kept}

    def _fits(self, name: str, value: str) -> bool:
        explanation = self.explanation
        return explanation.judge.fits({**explanation.choices, name: value}, explanation.sections)

    @property
    def unexplained(self) -> Sequence[Witness]:
        """Answers that no convention gives."""
        shown = (self._witness(s, self.explanation.choices) for s in self.explanation.unexplained)
        return list(filter(None, shown))

    @property
    def opinion(self) -> Opinion:
        judge = self.explanation.judge
        return Opinion("the probes", judge.problem, judge.evidence, self.explanation)

    def _witness(self, step: str, choices: Choices) -> Witness | None:
        judge = self.explanation.judge
        probe = next((call for call in judge.problem.calls if call.name == step), None)
        if probe is None:
            return None
        expected = judge.replay(choices, [step]).trace.fields(step)
        witness = Witness(probe, expected, judge.evidence.trace.fields(step))
        return _one_item(witness) if probe.function in _ITEM_BY_ITEM else witness


def _one_item(witness: Witness) -> Witness:
    answers = (side.get("values", "").split(",") for side in (witness.expected, witness.answered))
    for asked, ours, theirs in zip(witness.probe.arguments["values"], *answers, strict=False):
        if ours != theirs:
            probe = replace(witness.probe, arguments={"values": [asked]})
            return Witness(probe, {"values": ours}, {"values": theirs})
    return witness

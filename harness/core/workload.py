"""A workload is a function that records steps, with a description of what shapes them."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any, Protocol

import numpy as np

from harness.core.conventions import Choices, Convention
from harness.core.errors import InputError, unknown
from harness.core.figures import Figure, Sheet, result_figures
from harness.core.limits import INTEGER
from harness.core.run import Run
from harness.core.table import Table
from harness.core.trace import Trace

DIFFERENT_DATA = "different data"


@dataclass(frozen=True, eq=False)
class Part:
    """Steps of one kind, and the conventions that shape them once their inputs are given."""

    name: str
    steps: str
    """A regular expression for the whole step name."""
    reads: Sequence[Convention] = ()
    after: Sequence["Part"] = ()
    """The parts that supply the inputs. Where a trace lacks one, its conventions count here."""
    fields: Sequence[str] = ()
    """Only these fields of the steps, if any are named."""
    if_unexplained: str = ""
    """What it means when no convention accounts for a large difference here."""

    def covers(self, field: str) -> bool:
        return not self.fields or field in self.fields

    @cached_property
    def lineage(self) -> frozenset["Part"]:
        """Itself, and every part that can reach it."""
        return frozenset([self]).union(*(part.lineage for part in self.after))

    @cached_property
    def all_reads(self) -> frozenset[Convention]:
        """Every convention that can reach these steps."""
        return frozenset(self.reads).union(*(part.all_reads for part in self.after))


@dataclass(frozen=True, eq=False)
class Probe:
    """One call of an edition's own function, on an input built to tell conventions apart."""

    name: str
    family: str
    function: str
    arguments: Mapping[str, Any]
    reads: Sequence[Convention] = ()
    answer: Callable[..., Mapping[str, Any]] | None = None
    """Python's function, given the run and the arguments. Without one the answer is a fact."""

    @property
    def size(self) -> int:
        """About how many values it is given."""
        return len(repr(self.arguments).split(","))


class Rehearsal(Protocol):
    """A short run of a long loop, which tells cheaply whether two sets of conventions end alike."""

    opening: Collection[str]
    """The steps of the whole loop that the short run covers."""

    def comes_late(self, step: str) -> bool:
        """Whether the step needs the whole loop."""

    def digests(self, choices: Choices) -> tuple[int, int]:
        """Of every bit of the short run, and of the leading digits of what it ends with."""


@dataclass(frozen=True)
class Growth:
    """How a last bit became a visible gap."""

    words: str
    marks: Sequence[Mapping[str, float]]


@dataclass(frozen=True)
class Account:
    """What a workload knows of its own runs, beyond their steps. By default, nothing."""

    problem: "Problem"

    def growth(self, ours: Trace, theirs: Trace) -> Growth | None:
        return None

    def leap(self, choices: Choices, ours: Trace, theirs: Trace) -> str | None:
        """Among steps that cannot be replayed, the first that no rounding could have led to."""
        return None

    def rehearsal(self, ours: Trace, spend: Callable[[], None]) -> Rehearsal | None:
        return None


@dataclass(frozen=True, eq=False)
class Workload:
    name: str
    compute: Callable[[Run], object]
    parameters: Mapping[str, Any] = field(default_factory=dict)
    """Defaults, which also fix each parameter's type."""
    conventions: Sequence[Convention] = ()
    bounds: Mapping[str, tuple[float, float]] = field(default_factory=dict)
    check: Callable[[Table, Mapping[str, Any]], None] | None = None
    """Raises InputError for data that no edition could process."""
    parts: Sequence[Part] = ()
    """Narrow the search for causes. Without them, any convention may shape any step."""
    figures: Callable[[Table, Mapping[str, Any], Trace], Sequence[Figure]] = result_figures
    sheets: Callable[[Table, Mapping[str, Any], Trace], Sequence[Sheet]] | None = None
    """The tables that `run` prints, in place of a plain list of the figures."""
    probes: Sequence[Probe] = ()
    place: Callable[[str], str] | None = None
    """Puts a step's name into words."""
    curve: tuple[str, str] | None = None
    """The expression for an iteration's steps, with its number as a group, and their loss field."""
    sizes: Sequence[str] = ()
    """Whole-number parameters that shrinking may lower, as far as their bounds allow."""
    least_math: Mapping[str, Any] = field(default_factory=dict)
    """Parameters that make the steps which depend on `math` cheap, and change no other step."""
    isolate: Callable[["Problem", Trace, str], Iterable["Problem"]] | None = None
    """Proposes small problems in which the decision at a step of this trace comes up again."""
    account: Callable[["Problem"], Account] = Account
    takes_text: bool = True
    """Whether a column of text goes to `data.texts`. If not, it is refused."""

    @cached_property
    def catalogue(self) -> Mapping[str, Convention]:
        return {convention.name: convention for convention in self.conventions}

    def checked_parameter(self, name: str, value: Any) -> Any:
        if name not in self.parameters:
            raise InputError(unknown(f"parameter of {self.name}", name, self.parameters))
        kind = type(self.parameters[name])
        low, high = self.bounds.get(name, (-INTEGER, INTEGER))
        if type(value) not in ((int, float) if kind is float else (kind,)):
            wanted = {int: "a whole number", float: "a number", str: "text"}.get(kind, "a list")
            raise InputError(f"{name} must be {wanted}, not {value!r}")
        if kind in (int, float) and not low <= value <= high:
            raise InputError(f"{name} must be from {low:g} to {high:g}, not {value!r}")
        return kind(value)

    def problem(self, data: Table, strict: bool = False, **parameters: Any) -> "Problem":
        given = {name: self.checked_parameter(name, value) for name, value in parameters.items()}
        complete = {**self.parameters, **given}
        if self.check:
            self.check(data, complete)
        return Problem(self, data, complete, strict)


@dataclass(frozen=True, eq=False)
class Problem:
    """Everything that an edition is asked: a workload, its data and its parameters."""

    workload: Workload
    data: Table
    parameters: Mapping[str, Any]
    strict: bool = False
    calls: Sequence[Probe] = ()

    @cached_property
    def baseline(self) -> Choices:
        return {each.name: each.baseline(self.strict) for each in self.workload.conventions}

    @property
    def account(self) -> Account:
        return self.workload.account(self)

    def changed(self, data: Table | None = None, **parameters: Any) -> "Problem":
        return self.workload.problem(
            data or self.data, self.strict, **{**self.parameters, **parameters}
        )

    def start(self, choices: Choices | None = None, **options: Any) -> Run:
        """A run that has not been computed yet; `options` are those of Run."""
        return Run(self.data, self.parameters, {**self.baseline, **(choices or {})}, **options)

    def compute(self, run: Run) -> Run:
        # Overflow and NaN are results like any other: the ports do not warn either.
        with np.errstate(all="ignore"):
            self.workload.compute(run)
        return run

    def run(self, choices: Choices | None = None, **options: Any) -> Run:
        return self.compute(self.start(choices, **options))

    def figures(self, trace: Trace) -> Sequence[Figure]:
        return self.workload.figures(self.data, self.parameters, trace)


PROBE = "probe"
NO_DATA = Table((), np.empty((0, 0)))


def _answer_all(probes: Sequence[Probe], run: Run) -> None:
    for probe in probes:
        if probe.answer and run.scope.holds(probe.name):
            run.step(probe.name, **probe.answer(run, **probe.arguments))


def probe_problem(probes: Sequence[Probe]) -> Problem:
    """Probes that read the same conventions form a part, in the order of their first."""
    groups: dict[tuple[str, ...], list[Probe]] = {}
    for probe in probes:
        if probe.answer:
            key = tuple(convention.name for convention in probe.reads) or (probe.function,)
            groups.setdefault(key, []).append(probe)
    parts = [
        Part(group[0].name, "|".join(re.escape(probe.name) for probe in group), group[0].reads)
        for group in groups.values()
    ]
    conventions = list(dict.fromkeys(each for probe in probes for each in probe.reads))
    workload = Workload(PROBE, partial(_answer_all, probes), conventions=conventions, parts=parts)
    return Problem(workload, NO_DATA, {}, calls=probes)

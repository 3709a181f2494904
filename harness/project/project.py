"""A project: the data sets, cases and editions that its editions.yaml names."""

import os
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from harness.core.conventions import Convention
from harness.core.edition import Edition, is_in_package
from harness.core.errors import DataUnavailable, InputError, unknown
from harness.core.table import Table
from harness.core.workload import NO_DATA, Probe, Problem, Workload, probe_problem
from harness.project.dataset import read_table
from harness.project.schema import FunctionsEntry, PairEntry

NOT_CHECKED = "not checked"
"""What becomes of a case whose data, or an edition whose runtime, is not on this machine."""
PROBES = "probes"
PROGRAMS = "programs"
"""Stands in for an edition's name where the gate checks a pair of programs."""
FUNCTIONS = "functions"
"""The same, for a pair of functions."""
DECLARATIONS = "declarations"
"""Stands in for a case's name where the gate checks that each declaration is needed."""
_PROBED_LATER = "select"
_VARIABLE = re.compile(r"\$\{(\w+)\}")


@dataclass(frozen=True)
class DataSet:
    path: str
    """May hold `${VARIABLE}`."""
    folder: Path = Path()
    target: str | None = None
    exclude: Sequence[str] = ()
    encoding: str = "utf-8-sig"
    labelled: bool = True
    keep: Sequence[str] = ()
    """Features that look as if they numbered the rows."""

    @property
    def unset_variable(self) -> str | None:
        return next((n for n in _VARIABLE.findall(self.path) if not os.environ.get(n)), None)

    def read(self, with_texts: bool = False) -> Table:
        """Once, however many cases share it."""
        if with_texts not in self._tables:
            self._tables[with_texts] = self._read(with_texts)
        return self._tables[with_texts]

    @cached_property
    def _tables(self) -> dict[bool, Table]:
        return {}

    def _read(self, with_texts: bool) -> Table:
        if variable := self.unset_variable:
            raise DataUnavailable(
                f"not checked: {variable} is not set; set it so that {self.path} is the data"
            )
        return read_table(
            self.folder / _VARIABLE.sub(lambda match: os.environ[match[1]], self.path),
            target=self.target,
            exclude=self.exclude,
            keep=self.keep,
            encoding=self.encoding,
            labelled=self.labelled,
            with_texts=with_texts,
        )


@dataclass(frozen=True)
class Case:
    name: str
    workload: Workload
    data: DataSet | None = None
    parameters: Mapping[str, Any] = field(default_factory=dict)
    strict: bool = False
    quoted: Mapping[str, Path] = field(default_factory=dict)
    """By edition, published figures that take the place of recorded goldens."""
    decimals: int | None = None
    listed: bool = True
    """Whether editions.yaml has exactly this case, so that it can have goldens."""
    is_optional: bool = False
    """Whether a project may have been stored before it had this case, and so lack its goldens."""
    spare: Sequence[Probe] = ()
    """Probes that a golden may hold from when the project had a `select` case."""

    @cached_property
    def problem(self) -> Problem:
        if self.name == PROBES:
            return probe_problem(self.workload.probes)
        table = self.data.read(self.workload.takes_text) if self.data else NO_DATA
        return self.workload.problem(table, self.strict, **self.parameters)

    @property
    def unavailable(self) -> str:
        """Why its data is not to be had on this machine, if it is not."""
        variable = self.data.unset_variable if self.data else None
        return f"{variable} is not set" if variable else ""

    @property
    def title(self) -> str:
        details = [Path(self.data.path).name] if self.data else []
        details += [
            f"{name} {value}" for name, value in self.parameters.items() if type(value) is not list
        ]
        described = ", ".join(details + ["strict"] * self.strict)
        if not self.listed:
            return described or self.workload.name
        return f"case {self.name} ({described})" if described else f"case {self.name}"


def probes_of(workloads: Sequence[Workload], known: Mapping[str, Workload]) -> Case | None:
    """Those of the first workload that has any, and then `select`'s, which came later.

    Stored goldens hold a beginning of this list, so it may only grow at its end.
    """
    first = next((each for each in workloads if each.probes and each.name != _PROBED_LATER), None)
    own, later = first.probes if first else (), known[_PROBED_LATER]
    names = {probe.name for probe in own}
    further = [probe for probe in later.probes if probe.name not in names]
    if later in workloads and (own or further):
        return Case(PROBES, replace(first or later, probes=(*own, *further)), is_optional=not first)
    return Case(PROBES, first, spare=further) if first else None


@dataclass(frozen=True)
class Project:
    config: Path
    workloads: Mapping[str, Workload]
    data: Mapping[str, DataSet]
    cases: Mapping[str, Case]
    editions: Mapping[str, Edition]
    """Python first."""
    probes: Case | None
    programs: Mapping[str, PairEntry] = field(default_factory=dict)
    functions: Mapping[str, FunctionsEntry] = field(default_factory=dict)
    is_fallback: bool = False
    """Whether it stands in because no editions.yaml was found."""

    @property
    def saved(self) -> list[str]:
        return [*self.programs, *self.functions]

    @property
    def bundled(self) -> bool:
        return self.is_fallback or is_in_package(self.config)

    @property
    def title(self) -> str:
        if self.is_fallback:
            return "the bundled project, as there is no editions.yaml here"
        return "the bundled project" if self.bundled else os.path.relpath(self.config)

    @property
    def golden(self) -> Path:
        return self.config.parent / "golden"

    @property
    def conventions(self) -> Mapping[str, Convention]:
        return {n: c for each in self.workloads.values() for n, c in each.catalogue.items()}

    def has_edition(self, name: str) -> bool:
        return name.lower() in map(str.lower, self.editions)

    def edition(self, name: str) -> Edition:
        matches = [each for each in self.editions if each.lower() == name.lower()]
        if not matches:
            raise InputError(f"{unknown('edition', name, self.editions)} (in {self.title})")
        return self.editions[matches[0]]

    def case(self, name: str | None) -> Case:
        if name == PROBES and self.probes:
            return self.probes
        if name is not None and name not in self.cases:
            raise InputError(unknown("case", name, self.cases))
        if not self.cases:
            raise InputError(f"{self.title} has no cases; for its programs, use `harness compare`")
        return self.cases[name or next(iter(self.cases))]

    def cases_of(self, edition: Edition) -> Sequence[Case]:
        """The cases on which the gate holds this edition, its probes last."""
        cases = [
            case
            for case in self.cases.values()
            if (edition.name in case.quoted if case.quoted else edition.runs(case.workload.name))
        ]
        return [*cases, self.probes] if edition.probes and self.probes else cases

    def read_data(self) -> None:
        """Before workers start, so that they share each table. A fault is theirs to report."""
        for case in self.cases.values():
            with suppress(InputError):
                if case.data:
                    case.data.read(case.workload.takes_text)

    def require_writable(self) -> None:
        if self.bundled:
            raise InputError(
                "there is no editions.yaml here, and the bundled project is read-only; "
                "start your own with `harness init`"
            )

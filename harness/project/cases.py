"""A case is a named problem. Its data is read when it is first needed."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from harness.core.errors import DataUnavailable
from harness.core.probing import NO_DATA, probe_problem
from harness.core.table import Table
from harness.core.workload import Problem, Workload
from harness.project.dataset import read_table

PROBES = "probes"
DECLARATIONS = "declarations"
"""Stands in for a case's name where the gate checks that each declaration is needed."""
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

    @property
    def unset_variable(self) -> str | None:
        return next((n for n in _VARIABLE.findall(self.path) if not os.environ.get(n)), None)

    def read(self) -> Table:
        if variable := self.unset_variable:
            raise DataUnavailable(
                f"not checked: {variable} is not set; set it so that {self.path} is the data"
            )
        return read_table(
            self.folder / _VARIABLE.sub(lambda match: os.environ[match[1]], self.path),
            target=self.target,
            exclude=self.exclude,
            encoding=self.encoding,
            labelled=self.labelled,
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

    @cached_property
    def problem(self) -> Problem:
        if self.name == PROBES:
            return probe_problem(self.workload.probes)
        table = self.data.read() if self.data else NO_DATA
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

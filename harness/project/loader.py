"""Finding editions.yaml and turning it into a project."""

import traceback
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from harness.core.conventions import checked_choices
from harness.core.edition import PACKAGE, PORTS, PYTHON, Edition
from harness.core.errors import InputError, unknown
from harness.core.limits import CONFIG_BYTES
from harness.core.mathlib import MATH, RECORDED
from harness.core.workload import Workload
from harness.project.located_yaml import Document, plain, read_yaml
from harness.project.project import (
    DECLARATIONS,
    FUNCTIONS,
    PROBES,
    PROGRAMS,
    Case,
    DataSet,
    Project,
    probes_of,
)
from harness.project.schema import CaseEntry, DataEntry, EditionEntry, validated
from harness.project.workload_files import variables_of

CONFIG = "editions.yaml"
_RESERVED = {"editions": (PYTHON, "sklearn"), "cases": (PROBES, DECLARATIONS)}


def find_config(start: Path) -> Path | None:
    folders = (start.absolute(), *start.absolute().parents)
    return next((folder / CONFIG for folder in folders if (folder / CONFIG).is_file()), None)


def bundled_config() -> Path:
    """A wheel carries the project inside the package; a checkout has it beside."""
    in_wheel = PACKAGE / "bundled" / CONFIG
    return in_wheel if in_wheel.is_file() else PACKAGE.parent / CONFIG


def load_project(
    config: Path, built_in: Mapping[str, Workload], equipped: Callable[[Workload], Workload]
) -> Project:
    """`equipped` completes each workload of the user's own."""
    return _Loader(read_yaml(config, CONFIG_BYTES), built_in, equipped).project()


def _ports_for(folder: Path) -> Path:
    """In a clone of this project, its own ports, whichever copy of the harness is running."""
    real, inside = folder.resolve(), PORTS.relative_to(PACKAGE.parent)
    clones = (each / inside for each in (real, *real.parents))
    names = ("java", "clojure", "php", "elixir")
    return next((each for each in clones if any((each / n).is_dir() for n in names)), PORTS)


class _Loader:
    def __init__(
        self,
        document: Document,
        built_in: Mapping[str, Workload],
        equipped: Callable[[Workload], Workload],
    ) -> None:
        self.document, self.settings = document, validated(document)
        self.folder = document.path.absolute().parent
        self.ports = _ports_for(self.folder)
        self.workloads = dict(built_in)
        self.data = {name: self.data_set(entry) for name, entry in self.settings.data.items()}
        for name, reference in self.settings.workloads.items():
            with self.at("workloads", name):
                self.workloads[name] = equipped(self.imported(name, reference))

    @contextmanager
    def at(self, *place: str) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            raise self.document.error(place, str(error)) from error

    def project(self) -> Project:
        self.refuse_clashes()
        cases = {name: self.case(name, entry) for name, entry in self.settings.cases.items()}
        probes = probes_of([case.workload for case in cases.values()], self.workloads)
        ports = {name: self.edition(name, e, probes) for name, e in self.settings.editions.items()}
        editions = {PYTHON: Edition(PYTHON, probes=True), **ports}
        return Project(
            self.document.path.absolute(),
            self.workloads,
            self.data,
            cases,
            editions,
            probes,
            self.settings.programs,
            self.settings.functions,
        )

    def refuse_clashes(self) -> None:
        beside = (each for each in (PROGRAMS, FUNCTIONS) if getattr(self.settings, each))
        names = {
            "editions": (*_RESERVED["editions"], *beside),
            PROGRAMS: tuple(map(str.lower, self.settings.editions)),
            FUNCTIONS: tuple(map(str.lower, (*self.settings.editions, *self.settings.programs))),
        }
        for section, reserved in {**_RESERVED, **names}.items():
            taken = set(reserved)
            for name in getattr(self.settings, section):
                # Some file systems would keep two such goldens in one file.
                if name.lower() in taken:
                    raise self.document.error((section, name), f"the name {name!r} is taken")
                taken.add(name.lower())

    def imported(self, name: str, reference: str) -> Workload:
        file, _, variable = reference.rpartition(":")
        if not (self.folder / file).is_file():
            raise InputError(f"expected FILE.py:NAME with a file that exists, not {reference!r}")
        try:
            workload = variables_of(self.folder / file).get(variable)
        except Exception as error:
            raised = traceback.format_exception(error, limit=-1)[-2:]
            raise InputError(f"cannot load {file}:\n{''.join(raised).rstrip()}") from error
        if not isinstance(workload, Workload):
            raise InputError(f"{file} defines no Workload called {variable!r}")
        return replace(workload, name=name)

    def workload(self, name: str) -> Workload:
        if name not in self.workloads:
            raise InputError(unknown("workload", name, self.workloads))
        return self.workloads[name]

    def case(self, name: str, entry: CaseEntry) -> Case:
        with self.at("cases", name, "workload"):
            workload = self.workload(entry.workload)
        with self.at("cases", name, "data"):
            if entry.data and entry.data not in self.data:
                raise InputError(unknown("data set", entry.data, self.data))
            data = self.data[entry.data] if entry.data else None
            if data is None and workload.check:
                raise InputError(f"{workload.name} needs `data`")
        parameters = {}
        for key, value in entry.parameters.items():
            with self.at("cases", name, "parameters", key):
                parameters[key] = workload.checked_parameter(key, plain(value))
        for edition in entry.quoted.keys() - {PYTHON, *self.settings.editions}:
            message = unknown("edition", edition, self.settings.editions)
            raise self.document.error(("cases", name, "quoted", edition), message)
        quoted = {edition: self.folder / path for edition, path in entry.quoted.items()}
        return Case(name, workload, data, parameters, entry.strict, quoted, entry.decimals)

    def data_set(self, entry: DataEntry) -> DataSet:
        target, labelled = entry.target or None, entry.target is not False
        return DataSet(
            entry.path, self.folder, target, entry.exclude, entry.encoding, labelled, entry.keep
        )

    def existing(self, path: str) -> Path:
        found = self.folder / path.replace("{ports}", str(self.ports))
        if not found.exists():
            raise InputError(f"there is no {path}")
        return found

    def edition(self, name: str, entry: EditionEntry, probes: Case | None) -> Edition:
        with self.at("editions", name, "workloads"):
            names = entry.workloads or self.workloads
            known = {k: v for each in names for k, v in self.workload(each).catalogue.items()}
        if entry.probes and probes:
            known = {**probes.problem.workload.catalogue, **known}
        for key, value in entry.conventions.items():
            with self.at("editions", name, "conventions", key):
                checked_choices({key: value}, known)
                if (key, value, entry.output) == (MATH.name, RECORDED, "results"):
                    raise InputError("final numbers record no exp or log; remove this line")
        with self.at("editions", name, "inputs"):
            inputs = list(map(self.existing, entry.inputs))
        with self.at("editions", name, "source"):
            source = self.existing(entry.source) if entry.source else None
            if entry.build and not source:
                raise InputError("`build` needs `source`, which tells when to build again")
        same = entry.model_dump(exclude={"source", "inputs", "build", "output"})
        results = entry.output == "results"
        return Edition(
            name,
            folder=self.folder,
            source=source,
            inputs=inputs,
            ports=self.ports,
            build=entry.build or (),
            prints_results=results,
            **same,
        )

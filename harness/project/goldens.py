"""The golden store: golden/<edition>/<case>.yml, and the trace beside it."""

import hashlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from harness.core.edition import Edition, Recording
from harness.core.errors import GoldenUnusable, InputError
from harness.core.figures import results_of
from harness.core.files import read_text
from harness.core.limits import RESULTS_BYTES
from harness.core.trace import Trace, spell
from harness.project import trace_file
from harness.project.cases import Case
from harness.project.project import Project

FORMAT = 1
_SUMMARY, _TRACE = ".yml", ".trace.gz"


def _sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


@dataclass(frozen=True)
class Golden:
    project: Project
    edition: Edition
    case: Case

    @property
    def name(self) -> str:
        return f"{self.edition.name}/{self.case.name}"

    @property
    def summary_path(self) -> Path:
        return self.project.golden / self.edition.name / f"{self.case.name}{_SUMMARY}"

    @property
    def trace_path(self) -> Path:
        return self.summary_path.with_name(f"{self.case.name}{_TRACE}")

    def exists(self) -> bool:
        return self.case.listed and (self.summary_path.exists() or self.trace_path.exists())

    def read(self) -> Recording:
        """The recording, if it is whole and was made from today's inputs."""
        inputs = self.inputs()
        try:
            summary = self.summary()
            if changed := [key for key in inputs if summary["inputs"].get(key) != inputs[key]]:
                raise GoldenUnusable(f"is stale: its {' and '.join(changed)} changed")
            trace = self._trace(summary)
            self._verify_results(summary, trace)
        except GoldenUnusable as error:
            path = self.summary_path.relative_to(self.project.golden.parent)
            remedy = f"harness record {self.edition.name} --case {self.case.name}"
            raise GoldenUnusable(f"{path} {error}; restore it, or run `{remedy}`") from error
        return Recording(trace, str(summary.get("runtime")), summary.get("math_library"))

    def summary(self) -> dict[str, Any]:
        if not self.summary_path.is_file():
            raise GoldenUnusable("is missing")
        try:
            summary = yaml.safe_load(read_text(self.summary_path, RESULTS_BYTES))
        except (yaml.YAMLError, InputError, RecursionError, ValueError) as error:
            raise GoldenUnusable("is not valid YAML") from error
        if isinstance(summary, dict) and summary.get("format", FORMAT) != FORMAT:
            raise GoldenUnusable(f"has format {summary['format']!r}, which needs a newer harness")
        sections = ("inputs", "results", "trace")
        if not isinstance(summary, dict) or any(type(summary.get(s)) is not dict for s in sections):
            raise GoldenUnusable("is truncated")
        if (summary.get("edition"), summary.get("case")) != (self.edition.name, self.case.name):
            raise GoldenUnusable("was recorded for another edition or case")
        return summary

    def inputs(self) -> dict[str, str | None]:
        problem = self.case.problem
        asked = [problem.workload.name, spell({"strict": problem.strict})]
        asked += [spell({name: value}) for name, value in sorted(problem.parameters.items())]
        asked += [f"{call.name} {call.function} {spell(call.arguments)}" for call in problem.calls]
        return {
            "data": problem.data.digest,
            "parameters": _sha256("\n".join(asked).encode()),
            "source": self.edition.source_digest,
        }

    def changed_files(self, recording: Recording) -> dict[Path, bytes]:
        """What must be written for the golden to hold this recording."""
        plain = trace_file.plain_bytes(recording.trace)
        summary = {
            "format": FORMAT,
            "edition": self.edition.name,
            "case": self.case.name,
            "runtime": recording.runtime,
            "math_library": recording.math_library,
            "inputs": self.inputs(),
            "results": self._results(recording.trace),
            "trace": {"steps": len(recording.trace.steps), "sha256": _sha256(plain)},
        }
        text = yaml.safe_dump(summary, sort_keys=False, allow_unicode=True)
        files = {}
        if not self._has_trace(plain):
            files[self.trace_path] = trace_file.packed(plain)
        if not self.summary_path.is_file() or self.summary_path.read_bytes() != text.encode():
            files[self.summary_path] = text.encode()
        return files

    def _has_trace(self, plain: bytes) -> bool:
        # Compared unpacked, as another zlib may pack the same bytes differently.
        try:
            return trace_file.read_plain(self.trace_path) == plain
        except GoldenUnusable:
            return False

    def _results(self, trace: Trace) -> dict[str, Any]:
        return results_of(self.case.problem.figures(trace), trace)

    def _trace(self, summary: dict[str, Any]) -> Trace:
        try:
            plain = trace_file.read_plain(self.trace_path)
        except GoldenUnusable as error:
            raise GoldenUnusable(f"has no usable trace: {error}") from error
        if _sha256(plain) != summary["trace"].get("sha256"):
            raise GoldenUnusable(f"has a trace that {trace_file.locate_damage(plain)}")
        trace = trace_file.parse(plain)
        if len(trace.steps) != summary["trace"].get("steps"):
            raise GoldenUnusable("was edited: its count of steps is not its trace's")
        return trace

    def _verify_results(self, summary: dict[str, Any], trace: Trace) -> None:
        for figure in self.case.problem.figures(trace):
            items, written = trace.items(figure.step, figure.field), summary["results"]
            for key in figure.key.split("."):
                written = written.get(key) if isinstance(written, dict) else None
            # repr tells 0.0 from -0.0 and 1 from 1.0, where == does not.
            if repr(written) != repr(figure.shaped(items) if items else None):
                raise GoldenUnusable(f"was edited: {figure.key} is not that of step {figure.step}")


def goldens_of(project: Project, edition: Edition) -> list[Golden]:
    return [Golden(project, edition, case) for case in project.cases_of(edition)]


def all_goldens(project: Project) -> list[Golden]:
    return [each for edition in project.editions.values() for each in goldens_of(project, edition)]


def orphans(project: Project) -> list[Path]:
    """Golden files that no edition and case stands for."""
    expected = {
        path
        for golden in all_goldens(project)
        if not golden.case.quoted
        for path in (golden.summary_path, golden.trace_path)
    }
    found = (path for ending in (_SUMMARY, _TRACE) for path in project.golden.glob(f"*/*{ending}"))
    return sorted(set(found) - expected)

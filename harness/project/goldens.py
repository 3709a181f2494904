"""The golden store: golden/<edition>/<case>.yml, and the trace beside it."""

import hashlib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from harness.core.edition import PROTOCOL, Edition, Recording
from harness.core.errors import GoldenStale, GoldenUnusable, InputError
from harness.core.figures import results_of
from harness.core.files import read_text, write_files
from harness.core.limits import RESULTS_BYTES
from harness.core.trace import Trace, spell
from harness.project import freshness, trace_file
from harness.project.project import FUNCTIONS, PROGRAMS, Case, Project

FORMAT = 2
_SUMMARY, _TRACE = ".yml", ".trace.gz"


def _sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _text(summary: dict[str, Any]) -> bytes:
    return yaml.safe_dump(summary, sort_keys=False, allow_unicode=True).encode()


def _is_legacy(summary: dict[str, Any]) -> bool:
    return bool(summary.get("format", 1) == 1)


@dataclass(frozen=True)
class Changes:
    files: dict[Path, bytes]
    rerun: freshness.Digests | None = None
    """Its line in reruns.yaml, where that stands in for a new summary."""


@dataclass(frozen=True, eq=False)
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

    def read(self, even_if_stale: bool = False) -> Recording:
        """The recording, if it is whole and was made from today's inputs."""
        try:
            summary = self.summary()
            asked, unasked = self._asked_then(summary["inputs"])
            changed = [key for key in asked if summary["inputs"].get(key) != asked[key]]
            changed += self._edition_changes(summary)
            if changed and not even_if_stale:
                raise GoldenStale(f"is stale: its {' and '.join(changed)} changed")
            trace = self._trace(summary)
            if not changed:
                self._verify_results(summary, trace)
        except GoldenUnusable as error:
            path = self.summary_path.relative_to(self.project.golden.parent)
            remedy = f"harness record {self.edition.name} --case {self.case.name}"
            raise type(error)(f"{path} {error}; restore it, or run `{remedy}`") from error
        passed_over = summary.get("not_compared")
        return Recording(
            trace.without(probe.name for probe in self.case.spare),
            str(summary.get("runtime")),
            summary.get("math_library"),
            not_compared=passed_over if isinstance(passed_over, dict) else {},
            protocol=1 if summary.get("protocol", 1) == 1 else PROTOCOL,
            is_legacy=_is_legacy(summary),
            unasked=unasked,
        )

    def facts(self) -> Trace:
        """Unverified, and empty if there are none to be had."""
        with suppress(GoldenUnusable):
            plain = trace_file.read_plain(self.trace_path) if self.case.listed else b""
            return trace_file.parse(plain[plain.find(b"\nfact ") :])
        return Trace()

    def is_of_todays_problem(self) -> bool:
        stored: dict[str, str] = self.summary()["inputs"]
        return self._asked_then(stored)[0].items() <= stored.items()

    def _edition_changes(self, summary: dict[str, Any]) -> list[str]:
        if _is_legacy(summary):
            return freshness.legacy_changes(self.edition, summary["inputs"])
        if not (changed := freshness.changes(self.edition, summary["inputs"])):
            return []
        rerun = freshness.read_reruns(self.summary_path.parent).get(self.case.name, {})
        is_of_this_trace = freshness.is_rerun_of(rerun, str(summary["trace"].get("sha256")))
        return freshness.changes(self.edition, rerun) if is_of_this_trace else changed

    def summary(self) -> dict[str, Any]:
        if not self.summary_path.is_file():
            raise GoldenUnusable("is missing")
        try:
            summary = yaml.safe_load(read_text(self.summary_path, RESULTS_BYTES))
        except (yaml.YAMLError, InputError, RecursionError, ValueError) as error:
            raise GoldenUnusable("is not valid YAML") from error
        if isinstance(summary, dict) and summary.get("format", 1) not in (1, FORMAT):
            raise GoldenUnusable(f"has format {summary['format']!r}, which needs a newer harness")
        sections = ("inputs", "results", "trace")
        if not isinstance(summary, dict) or any(type(summary.get(s)) is not dict for s in sections):
            raise GoldenUnusable("is truncated")
        if (summary.get("edition"), summary.get("case")) != (self.edition.name, self.case.name):
            raise GoldenUnusable("was recorded for another edition or case")
        return summary

    def inputs(self) -> dict[str, str | None]:
        return {**self._asked(), **self.edition.digests}

    def _asked(self) -> dict[str, str]:
        return self._asked_then({})[0]

    def _asked_then(self, stored: Mapping[str, Any]) -> tuple[dict[str, str], list[str]]:
        """The problem's digests; if `stored` knows only the first probes, theirs and the rest."""
        problem = self.case.problem
        asked = [problem.workload.name, spell({"strict": problem.strict})]
        asked += [spell({name: value}) for name, value in sorted(problem.parameters.items())]
        digest = hashlib.sha256("\n".join(asked).encode())
        digests = [digest.hexdigest()]
        for call in (*problem.calls, *self.case.spare):
            digest.update(f"\n{call.name} {call.function} {spell(call.arguments)}".encode())
            digests.append(digest.hexdigest())
        then = stored.get("parameters")
        count = digests.index(then) if then in digests else len(problem.calls)
        unasked = [call.name for call in problem.calls[count:]]
        return {"data": problem.data.digest, "parameters": digests[count]}, unasked

    def changes_for(self, recording: Recording) -> "Changes":
        """What must be written for the golden to hold this recording."""
        plain = trace_file.plain_bytes(recording.trace)
        summary = {
            "format": FORMAT,
            "edition": self.edition.name,
            "case": self.case.name,
            "runtime": recording.runtime,
            "protocol": recording.protocol,
            "math_library": recording.math_library,
            "inputs": self.inputs(),
            "results": self._results(recording.trace),
            "trace": {"steps": len(recording.trace.steps), "sha256": _sha256(plain)},
        }
        if recording.not_compared:
            summary["not_compared"] = dict(recording.not_compared)
        files = {} if self._has_trace(plain) else {self.trace_path: trace_file.packed(plain)}
        if not self._has_summary(summary):
            with suppress(GoldenUnusable):
                earlier = {**summary, "inputs": self.summary()["inputs"]}
                if self._asked().items() <= earlier["inputs"].items() and self._has_summary(
                    earlier
                ):
                    return Changes(files, freshness.rerun(self.edition, _sha256(plain)))
            files[self.summary_path] = _text(summary)
        return Changes(files)

    def _has_summary(self, summary: dict[str, Any]) -> bool:
        return self.summary_path.is_file() and self.summary_path.read_bytes() == _text(summary)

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


def store(changes: Mapping[Golden, Changes]) -> list[Golden]:
    """Writes all or nothing, and returns the goldens for which it had to."""
    files = {path: content for each in changes.values() for path, content in each.files.items()}
    before = {f: freshness.read_reruns(f) for f in {g.summary_path.parent for g in changes}}
    after = {folder: dict(cases) for folder, cases in before.items()}
    written = []
    for golden, each in changes.items():
        cases = after[golden.summary_path.parent]
        if cases.pop(golden.case.name, None) != each.rerun or each.files:
            written.append(golden)
        if each.rerun:
            cases[golden.case.name] = each.rerun
    touched = {f / freshness.RERUNS: cases for f, cases in after.items() if cases != before[f]}
    write_files(files | {path: freshness.reruns_text(cases) for path, cases in touched.items()})
    for path in (path for path, cases in touched.items() if not cases):
        path.unlink()
    return written


def goldens_of(project: Project, edition: Edition) -> list[Golden]:
    return [Golden(project, edition, case) for case in project.cases_of(edition)]


def all_goldens(project: Project) -> list[Golden]:
    return [each for edition in project.editions.values() for each in goldens_of(project, edition)]


def goldens_by_case(project: Project) -> dict[str, list[Golden]]:
    found: dict[str, list[Golden]] = {}
    for golden in all_goldens(project):
        found.setdefault(golden.case.name, []).append(golden)
    return found


def orphans(project: Project) -> list[Path]:
    """Golden files that no edition and case stands for."""
    expected = {
        path
        for golden in all_goldens(project)
        if not golden.case.quoted
        for path in (
            golden.summary_path,
            golden.trace_path,
            golden.summary_path.with_name(freshness.RERUNS),
        )
    }
    endings = (_SUMMARY, _TRACE, freshness.RERUNS)
    found = (path for ending in endings for path in project.golden.glob(f"*/*{ending}"))
    of_pairs = project.golden.glob(f"{PROGRAMS}/*/*")
    unpaired = (p for p in of_pairs if p.is_file() and p.parent.name not in project.programs)
    vectors = project.golden.glob(f"{FUNCTIONS}/*.json")
    return sorted(
        {*found, *unpaired, *(p for p in vectors if p.stem not in project.functions)} - expected
    )

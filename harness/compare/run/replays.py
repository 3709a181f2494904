"""The script replayed on all its inputs at once, as if they were one."""

from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from harness.compare.run.confined import compared_files, confinement_for
from harness.compare.run.inputs import Input
from harness.compare.run.programs import Program
from harness.compare.run.replayer import Job, Replay, Replayer, replayer
from harness.compare.run.runs import Conditions, Runs
from harness.compare.run.written import Parts, joined

# Edits that ask a runtime for its answers are this much slower than a real run.
_SLOWDOWN = 40


class Replays:
    def __init__(self, inputs: Sequence[Input], replayers: Sequence[Replayer]) -> None:
        self._inputs, self._replayers = inputs, replayers

    @property
    def workers(self) -> int:
        return self._replayers[0].workers

    @property
    def seconds(self) -> float:
        return sum(each.seconds for each in self._replayers)

    @property
    def has_room(self) -> bool:
        return all(each.has_room for each in self._replayers)

    def is_started(self, key: Hashable) -> bool:
        return self._replayers[0].is_started(key)

    def warm_up(self) -> Replay:
        return self._merged([each.warm_up() for each in self._replayers])

    def start(self, key: Hashable, job: Job) -> None:
        for given, each in zip(self._inputs, self._replayers, strict=True):
            copies = {
                _moved(path, Path(), given.folder): text for path, text in job.sources.items()
            }
            each.start(key, replace(job, sources={**job.sources, **copies}))

    def run(self, key: Hashable, job: Job | None) -> Replay:
        """`job` may be None if it was started under this key."""
        if job and not self.is_started(key):
            self.start(key, job)
        return self._merged([each.run(key, None) for each in self._replayers])

    def _merged(self, runs: Sequence[Replay]) -> Replay:
        if failed := [run for run in runs if run.printed is None]:
            return failed[0]
        if len(runs) == 1:
            return runs[0]
        pairs = zip(self._inputs, runs, strict=True)
        files = [
            _moved(path, given.folder, Path())
            for given, run in pairs
            for path in run.report["files"]
        ]
        report = {"files": files, "seen": _all_seen([run.report["seen"] for run in runs])}
        return Replay(joined([Parts.of(run.printed or "") for run in runs]), report)


def _moved(path: str, old: Path, new: Path) -> str:
    if old == new or not Path(path).is_relative_to(old.resolve()):
        return path
    return str(new.resolve() / Path(path).relative_to(old.resolve()))


def _all_seen(reports: Sequence[Any]) -> Any:
    """Of a trace, each site with all the traits that it showed on any input."""
    if not isinstance(reports[0], Mapping):
        return [item for each in reports for item in each or ()]
    sites: dict[str, Any] = {}
    holders: dict[str, list[int]] = {}
    for report in reports:
        for number, seen in report["sites"].items():
            known = sites.setdefault(number, seen)
            known["traits"] = sorted({*known["traits"], *seen["traits"]})
            known |= {n: max(known.get(n, 0), seen[n]) for n in ("most", "size") if n in seen}
        for value, numbers in report["holders"].items():
            holders.setdefault(value, []).extend(numbers)
    return {"sites": sites, "holders": holders}


@contextmanager
def replays_of(
    program: Program, runs: Runs, their_files: Collection[str], conditions: Conditions
) -> Iterator[Replays]:
    """`runs` are the program's real ones, and `their_files` what the other side writes."""
    confinement = confinement_for(runs, conditions)
    with ExitStack() as stack:
        replayers = []
        for each in conditions.inputs:
            files = compared_files(runs, their_files, each.folder, confinement)
            given = each.given_to(program), conditions.stdin, conditions.seconds
            replayers.append(stack.enter_context(replayer(*given, confinement, files)))
        yield Replays(conditions.inputs, replayers)


def replayed_afresh(
    job: Job, script: Program, runs: Sequence[Runs], conditions: Conditions
) -> Replay:
    """Once, in an interpreter that has run nothing else. `runs` are those of both sides."""
    patient = replace(conditions, seconds=conditions.seconds * _SLOWDOWN)
    with replays_of(script, runs[0], runs[1].names, patient) as fresh:
        return fresh.run("afresh", job)

"""Running a side so that it logs what it computes, with or without values grafted in."""

import re
import shutil
import tempfile
import time
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from harness.compare.languages import FOLDER, language_named
from harness.compare.languages.points import Point
from harness.compare.languages.switching import SWITCH
from harness.compare.languages.watching import BUILT, PLAN, Extent, Launch, NotWatchable, Watcher
from harness.compare.observe.log import Log, read_blocks, read_log
from harness.compare.observe.narrowing import functions_around, lines_named, lines_to_avoid
from harness.compare.observe.plans import Plan, write_json, write_plain
from harness.compare.run.confined import ConfinedSide
from harness.compare.run.kernel.confinement import CannotConfine
from harness.core.limits import LOGGED_VALUES

_SLOWDOWN = 20
# With a graft, a run that takes this much longer than the plain one is taken to loop for ever.
_PATIENCE, _LEAST_SECONDS = 5, 2.0
_MOST_BUILDS, _QUICK_SECONDS, _BRIEF_SECONDS = 7, 10.0, 0.04
_IDLE = "none of the source that it was seen to read ran"
_ERROR = re.compile(r"^\s*[\w.]*Error|\berror\b")


@dataclass(frozen=True, eq=False)
class WatchedRun:
    printed: str | None
    """None if it failed."""
    fault: str
    folder: Path
    points: Sequence[Point]
    plan: Plan
    seconds: float
    is_incomplete: bool
    """Whether its log lacks what `completion.py` fills in."""
    complaint: str

    @cached_property
    def log(self) -> Log:
        log = read_log(self.folder, self.points, self.plan.most, self.is_incomplete)
        return replace(log, is_whole=False) if self.plan.each else log

    @cached_property
    def blocks(self) -> Log:
        return read_blocks(self.folder, self.points)


@dataclass(eq=False)
class WatchedSide:
    side: ConfinedSide
    files: Sequence[str]
    extent: Extent
    plan: Plan = field(default_factory=lambda: Plan(LOGGED_VALUES))
    """That of the run with no graft."""
    folders: list[Path] = field(default_factory=list)
    edited: dict[Hashable, WatchedRun] = field(default_factory=dict)
    pace: float = 0.0
    """The seconds of its quickest run since it was built, or 0 if it has had none."""

    @cached_property
    def watcher(self) -> Watcher:
        make = language_named(self.side.program.language).watcher
        assert make
        return make(self.files, self.side.scratch, self.extent)

    def with_edits(self, edited: Mapping[str, bytes]) -> "WatchedSide":
        """With other content in these files, and watched."""
        side = replace(self.side, scratch=Path(tempfile.mkdtemp(dir=self.side.scratch.parent)))
        return WatchedSide(side, self.files, self.extent._replace(edited=edited), self.plan)

    @cached_property
    def plain(self) -> WatchedRun:
        return self._run(self.plan, _SLOWDOWN * self.side.conditions.seconds, None)

    def log_more(self, plan: Plan) -> None:
        """The first log stays if the run then fails."""
        run = self._run(plan, _SLOWDOWN * self.side.conditions.seconds, self.plain.points)
        if run.printed is not None:
            self.plan, self.plain = plan, run

    def run(self, plan: Plan) -> WatchedRun:
        plan = replace(plan, each=self.plan.each if plan.most and not plan.start else 0)
        run = self._run(plan, self.patience, self.plain.points)
        self.pace = min(self.pace or run.seconds, run.seconds)
        return run

    def run_on(self, stdin: bytes, plan: Plan) -> WatchedRun:
        side = replace(self.side, conditions=replace(self.side.conditions, stdin=stdin))
        return self._run(plan, _SLOWDOWN * side.conditions.seconds, None, side)

    @property
    def patience(self) -> float:
        return _LEAST_SECONDS + _PATIENCE * self.plain.seconds

    def run_edited(self, replaced: Mapping[str, bytes]) -> WatchedRun:
        """With other content in these files, and unwatched."""
        if (key := tuple(replaced.items())) not in self.edited:
            launch, start = Launch((), self.idle_environment(), replaced), time.monotonic()
            done = self.side.run(launch, self.patience)
            self.edited[key] = replace(
                self.plain,
                printed=None if done.fault else done.stdout,
                fault=done.fault,
                seconds=time.monotonic() - start,
            )
        return self.edited[key]

    def idle_environment(self) -> Mapping[str, str]:
        """For a run that is not watched. The logger may still be loaded, and then needs a plan."""
        return _with_plan(self.watcher.launch, self._planned(Plan(), None)).environment

    def _planned(self, plan: Plan, log: Log | None) -> Path:
        self.folders.append(folder := self.side.scratch / f"run-{len(self.folders)}")
        folder.mkdir()
        if self.watcher.has_small_logger:
            write_plain(plan, folder, len(self.watcher.points()), log)
        else:
            write_json(plan, folder, self.side.program.is_python)
        return folder

    def _run(
        self,
        plan: Plan,
        seconds: float,
        points: Sequence[Point] | None,
        side: ConfinedSide | None = None,
    ) -> WatchedRun:
        folder, start = (
            self._planned(plan, None if points is None else self.plain.log),
            time.monotonic(),
        )
        launch = _with_plan(self.watcher.launch, folder, self.extent.is_hasty)
        done = (side or self.side).run(launch, seconds)
        errors = [line.strip() for line in done.stderr.splitlines() if _ERROR.search(line)]
        fault = done.fault and (errors[-1][:150] if errors else done.fault)
        return WatchedRun(
            None if fault else done.stdout,
            fault,
            folder,
            self.watcher.points() if points is None else points,
            plan,
            time.monotonic() - start,
            self.watcher.has_small_logger,
            done.complaint + done.stdout if fault else "",
        )


def _with_plan(launch: Launch, folder: Path, is_hasty: bool = False) -> Launch:
    settings = {PLAN: str(folder), SWITCH: "0" * is_hasty}
    return launch._replace(environment={**launch.environment, **settings})


def watched(side: ConfinedSide, is_unchanged: Callable[[str], bool]) -> WatchedSide:
    """`is_unchanged` tells whether an output is the real run's. Raises NotWatchable."""
    program, language = side.program, language_named(side.program.language)
    if not program.command:
        raise NotWatchable("it is saved output")
    if language.watcher is None or (language.name == "python" and not program.is_python):
        what = f"programs in {language.title}" if language.title else "programs of its kind"
        raise NotWatchable(f"the harness cannot yet watch {what}")
    access = side.runs.accesses[0]
    read = access.read or {str(path.resolve()) for path in program.sources}
    read = {*read, *program.built_sources}
    files = sorted(each for each in read if each not in access.written and Path(each).is_file())
    files = [each for each in files if not Path(each).is_relative_to(FOLDER)]

    def under(extent: Extent) -> tuple[WatchedSide, str]:
        """With why it will not do, if it will not."""
        found = _first_run(side, files, extent)
        return found, _flaw_of(found, is_unchanged)

    is_built = BUILT in program.command or bool(program.build and language.builds_hastily)
    is_hasty = is_built and side.runs.by_input[0][-1].seconds < _BRIEF_SECONDS
    found, why = under(Extent(words=program.plain_words, is_hasty=is_hasty))
    for _ in range(_MOST_BUILDS):
        if not (why and (less := _lessened(found.extent, found))):
            break
        found, why = under(less)
    if why and found.watcher.has_small_logger and found.plain.seconds < _QUICK_SECONDS:
        extent, points = found.extent, found.plain.points
        lines = sorted({(each.file, each.span.line) for each in points} - extent.avoided)

        def without(avoided: set[tuple[str, int]]) -> tuple[WatchedSide, str]:
            return under(extent._replace(avoided=extent.avoided | avoided))

        # With no line watched, what is left to fail is the logger or the confinement.
        if (printed := without(set(lines))[0].plain.printed) is not None and is_unchanged(printed):
            found, flaw = without(
                lines_to_avoid(lines, lambda each: without(each)[1] in ("", _IDLE))
            )
            why = flaw and why
    if why:
        raise NotWatchable(why)
    return found


def _first_run(side: ConfinedSide, files: Sequence[str], extent: Extent) -> WatchedSide:
    shutil.rmtree(side.scratch, ignore_errors=True)
    side.scratch.mkdir()
    try:
        found = WatchedSide(side, files, extent)
        _ = found.plain
    except CannotConfine as error:
        raise NotWatchable(f"changed code could harm your files, since {error}") from error
    except RecursionError as error:
        raise NotWatchable("its source is nested too deeply") from error
    return found


def _flaw_of(found: WatchedSide, is_unchanged: Callable[[str], bool]) -> str:
    run, side = found.plain, found.side
    if run.printed is None:
        is_cut_off = side.runs.uses_sockets and not side.conditions.allows_effects
        return f"it then fails ({run.fault})" + ", perhaps for want of a socket" * is_cut_off
    if not is_unchanged(run.printed):
        return "it then prints something else"
    return "" if run.log.steps else _IDLE


def _lessened(extent: Extent, failed: WatchedSide) -> Extent | None:
    """Without the lines that its compiler names, or optimised, or with less watched around them."""
    files, is_small = {each.file for each in failed.plain.points}, failed.watcher.has_small_logger
    named = lines_named(failed.plain.complaint, files)
    if is_small and not named <= extent.avoided:
        return extent._replace(avoided=extent.avoided | named)
    if extent.is_hasty:
        return extent._replace(is_hasty=False)
    if is_small and (around := functions_around(named, failed.plain.points)) - extent.avoided:
        return extent._replace(avoided=extent.avoided | around)
    is_hopeful = is_small or any(map(is_installed, files))
    return extent._replace(is_whole=False) if extent.is_whole and is_hopeful else None


def is_installed(file: str) -> bool:
    return not {"node_modules", "site-packages", "dist-packages", "vendor"}.isdisjoint(
        Path(file).parts
    )

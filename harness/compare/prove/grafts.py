"""Running the sides with some of each other's values grafted in, and what then still differs."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Protocol

from harness.compare.align.places import Graft, PortEdit
from harness.compare.align.streams import Logs, Match
from harness.compare.mend.texts import edited
from harness.compare.observe.log import Log
from harness.compare.observe.plans import Plan
from harness.compare.observe.values import agree_within, is_unseen, refilled
from harness.compare.observe.watched import WatchedRun, WatchedSide
from harness.compare.outputs.comparison import VISIBLE, Difference, Omission

# A graft that is right makes one side run as the other does, so no step should run far more often.
_MORE_RUNS, _FEW_RUNS = 4, 10_000
_RUNS_COMPARED = 8

Values = Sequence[Mapping[str, Any]]
"""The `grafts` of a logger's plan."""


class Compared(Protocol):
    """What a proof needs to know of two outputs."""

    @property
    def differences(self) -> Mapping[int, Difference]: ...

    @property
    def partners(self) -> Mapping[int, int]: ...

    def omissions(self) -> Sequence[Omission]: ...


@dataclass(frozen=True, eq=False)
class Trial:
    """Both sides under some grafts."""

    sides: tuple[WatchedSide, WatchedSide]
    compare: Callable[[str, str], Compared]
    runs: tuple[WatchedRun, WatchedRun]
    unstable: frozenset[Any] = frozenset()
    edits: Sequence[PortEdit] = ()
    """Those that the port had when it was watched."""

    @cached_property
    def comparison(self) -> Compared | None:
        """None if a side failed."""
        ours, theirs = (each.printed for each in self.runs)
        return None if ours is None or theirs is None else self.compare(ours, theirs)

    @cached_property
    def differences(self) -> Mapping[Any, Difference]:
        found = self.comparison.differences.values() if self.comparison else ()
        return {each.identity: each for each in found if each.identity not in self.unstable}

    @cached_property
    def logged(self) -> Sequence[WatchedRun]:
        """Most grafts are judged by their output alone, so their runs log nothing at first."""
        return [
            run if run.plan.most else side.run(replace(run.plan, most=side.plan.most))
            for side, run in zip(self.sides, self.runs, strict=True)
        ]

    @property
    def logs(self) -> Logs:
        return self.logged[0].log, self.logged[1].log

    def agreeing(self, matches: Sequence[Match]) -> set[Match]:
        """Those whose first runs agree, by the sums that every run keeps."""
        blocks = self.runs[0].blocks, self.runs[1].blocks

        def agrees(match: Match) -> bool:
            ours, theirs = (match.stream(blocks, side, _RUNS_COMPARED) for side in (0, 1))
            pairs = zip(ours, theirs, strict=False)
            return len(ours) == len(theirs) and all(
                agree_within(a.value, b.value, VISIBLE) for a, b in pairs
            )

        return {each for each in matches if each.spread is each.folded is None and agrees(each)}

    def with_grafts(self, grafts: Sequence[tuple[Graft, Values]]) -> "Trial":
        if edits := [each.edit for each, _ in grafts if each.edit]:
            run = self.sides[1].run_edited(edited([*self.edits, *edits]))
            return replace(self, runs=(self.runs[0], run))
        runs = list(vars(self).get("logged", self.runs))
        for side, run in enumerate(runs):
            values = [each for graft, own in grafts if graft.side == side for each in own]
            skips = [each[1:] for graft, _ in grafts for each in graft.skips if each.side == side]
            copies = [each for graft, _ in grafts if graft.side == side for each in graft.copies]
            if values or skips or copies:
                old = run.plan
                plan = Plan(
                    grafts=[*old.grafts, *values],
                    copies=[*old.copies, *copies],
                    skips=[*old.skips, *skips],
                    longest=self._longest,
                )
                runs[side] = self.sides[side].run(plan)
        return replace(self, runs=(runs[0], runs[1]))

    def printing(self, printed: str | None) -> "Trial":
        """As if the port had printed this."""
        return replace(self, runs=(self.runs[0], replace(self.runs[1], printed=printed)))

    def watched_under(self, edit: PortEdit) -> "Trial":
        port = self.sides[1].with_edits(edited(edits := [*self.edits, edit]))
        return replace(
            self, sides=(self.sides[0], port), runs=(self.runs[0], port.plain), edits=edits
        )

    @property
    def has_a_small_logger(self) -> bool:
        return any(each.watcher.has_small_logger for each in self.sides)

    @property
    def steps_taken(self) -> int:
        return sum(self.sides[0].plain.blocks.totals.values())

    @property
    def _longest(self) -> int:
        return _FEW_RUNS + _MORE_RUNS * max(
            max(s.plain.blocks.counts, default=0) for s in self.sides
        )

    def values_for(self, graft: Graft) -> list[Mapping[str, Any]]:
        if graft.force:
            point, outcome = graft.force
            runs = (
                self._longest
                if not self.logs[graft.side].is_whole
                else 2 * len(self.logs[graft.side].steps[point]) + 1000
            )
            return [{"points": [point], "values": [outcome] * runs}]
        if not graft.matches:
            return []
        giver = 1 - graft.side
        log = self._log_of(giver, graft.matches)
        found: list[Mapping[str, Any]] = []
        for match in graft.matches:
            values = [
                each.value for each in replace(match, is_inverted=False).stream((log, log), giver)
            ]
            values = [not each for each in values] if match.is_inverted else values
            if match.shifted == graft.side:
                values = [each + 1 if type(each) is int else each for each in values]
            if match.spread == graft.side:
                own = self._log_of(graft.side, [match])
                leaves = iter(values)
                values = [refilled(own.values[n], leaves) for n in match.events(own, graft.side)]
            found.append({"points": match.points[graft.side], "values": values})
        return found

    def _log_of(self, side: int, matches: Sequence[Match]) -> Log:
        """One with all the values of these steps."""
        log, points = self.logs[side], [point for each in matches for point in each.points[side]]
        values = (log.values[event] for point in points for event in log.steps.get(point, ()))
        if log.is_whole and not any(is_unseen(each) and each[0] != "object" for each in values):
            return log
        return (
            self.sides[side].run(replace(self.runs[side].plan, most=0, start=None, only=points)).log
        )

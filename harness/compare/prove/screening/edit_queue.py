"""The edits that are left to try, in an order that learns from each run.

An edit that fails still shows which outputs hang on its line. The faulty line moves those that are
wrong, and no others.
"""

from collections.abc import Collection, Iterator, Sequence
from time import monotonic

from harness.compare.align.places import Graft
from harness.compare.languages.points import Line
from harness.compare.mend.repair import Repair
from harness.compare.mend.texts import first_line_changed
from harness.compare.prove.grafts import Trial
from harness.compare.prove.scale import Scale
from harness.compare.prove.screening.batches import Batches
from harness.compare.prove.screening.switchboard import Switchboard

# What a line adds to the cost of its edits: if one moved just the wrong outputs, or hardly any,
# and for each that told nothing.
_FITTING, _ASTRAY, _IN_VAIN, _NO_FIT = -0.5, 3.0, 0.25, 0.2
# The search takes as long as so many watched runs of the port, within these bounds.
_RUNS, _LEAST_SECONDS, _MOST_SECONDS = 30, 20.0, 40.0
# Most slips are undone by one of the first few edits, which are not worth a build with switches.
_BUILT_ALONE = 3


def screened(scale: Scale, repairs: Sequence[Repair]) -> Iterator[tuple[Repair, Trial]]:
    """Each with what the port prints under it, until the time is up."""
    plain, port, queue = scale.plain, scale.plain.sides[1], _Queue(scale, repairs)
    end = monotonic() + min(_MOST_SECONDS, max(_LEAST_SECONDS, _RUNS * plain.runs[1].seconds))
    board: Batches | Switchboard | None = None
    for count, each in enumerate(queue, 1):
        if board and board.has(each.edit):
            trial = plain.printing(board.printed_under(each.edit))
        else:
            trial = plain.with_grafts([(Graft(1, edit=each.edit), ())])
        yield each, trial
        queue.learn(each, trial)
        if count >= _BUILT_ALONE and monotonic() > end:
            return
        if count == _BUILT_ALONE and (rest := repairs[count:]):
            board = Batches(port, rest) if Batches.suit(port) else Switchboard(port, rest)
            queue.keep(board.in_order(repairs))


class _Queue:
    def __init__(self, scale: Scale, repairs: Collection[Repair]) -> None:
        self._scale, self._wrong = scale, scale.wrong_in(scale.plain)
        self._left = {each.edit: (each, _line_of(each)) for each in repairs}
        self._fits: dict[Line, float] = {}
        self._in_vain: dict[Line, int] = {}

    def __iter__(self) -> Iterator[Repair]:
        while self._left:
            best = min(self._left.values(), key=lambda each: each[0].cost + self._cost_of(each[1]))
            yield self._left.pop(best[0].edit)[0]

    def keep(self, repairs: Sequence[Repair]) -> None:
        """Only these of what is left, and at their costs."""
        self._left = {n.edit: (n, _line_of(n)) for n in repairs if n.edit in self._left}

    def learn(self, repair: Repair, trial: Trial) -> None:
        line, now = _line_of(repair), self._scale.wrong_in(trial)
        moved = {
            key
            for key in now.keys() | self._wrong.keys()
            if key not in now
            or key not in self._wrong
            or now[key].theirs != self._wrong[key].theirs
        }
        if trial.comparison and moved:
            fit = len(moved & self._wrong.keys()) / len(moved | self._wrong.keys())
            self._fits[line] = max(fit, self._fits.get(line, 0))
        self._in_vain[line] = self._in_vain.get(line, 0) + 1

    def _cost_of(self, line: Line) -> float:
        fit = self._fits.get(line)
        # A wrong edit of the faulty line may move more outputs or fewer, so a poor fit says little.
        own = 0 if fit is None else _ASTRAY if fit < _NO_FIT else _FITTING * fit**2
        return own + _IN_VAIN * self._in_vain.get(line, 0)


def _line_of(repair: Repair) -> Line:
    return repair.edit.file, first_line_changed(repair.edit)

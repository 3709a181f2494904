"""What a port prints under each of many edits, by the quickest way that works for it."""

import math
from collections.abc import Callable, Sequence
from itertools import islice
from time import monotonic

from harness.compare.align.places import PortEdit
from harness.compare.languages import language_named
from harness.compare.mend.repair import Repair
from harness.compare.mend.texts import edited
from harness.compare.observe.watched import WatchedSide
from harness.compare.prove.screening.batches import Batches
from harness.compare.prove.screening.switchboard import Switchboard

# An edit that needs a build of its own must cost this much less than the last on a board.
_LEAD_OF_A_BUILD = 1.5

Outputs = dict[PortEdit, str | None]
"""It is None for an edit under which the port fails."""


class Screen:
    def __init__(
        self, port: WatchedSide, is_a_fix: Callable[[str], bool] = lambda printed: False
    ) -> None:
        """Few more edits are run after one whose output `is_a_fix`."""
        self._port, self._is_a_fix, self.batches = port, is_a_fix, Batches(port, is_a_fix)
        language = language_named(port.side.program.language)
        switching = language.switching
        is_built = bool(port.side.program.build or (switching and switching.statement))
        self._switches = Switchboard(self.batches, language) if is_built and switching else None
        self._takes_texts = not is_built or self.batches.spares_builds

    @property
    def _board(self) -> Switchboard | None:
        return None if self._takes_texts else self._switches

    @property
    def needs_builds(self) -> bool:
        return self._board is not None

    def is_batched(self, repair: Repair) -> bool:
        """Otherwise it takes a run of its own."""
        return self._board.takes(repair) if self._board else self._takes_texts

    def outputs(self, repairs: Sequence[Repair], count: int, seconds: float) -> Outputs:
        """For at least one, and for about `count` of the first, if they run within this time."""
        start, found = monotonic(), Outputs()
        if self._board and count > 1:
            switched = list(islice(filter(self._board.takes, repairs), count))
            found = self._board.outputs(switched, seconds)
            bar = switched[-1].cost - _LEAD_OF_A_BUILD if len(switched) == count else math.inf
            alone = [n for n in repairs[:count] if n.cost < bar and not self._board.takes(n)]
            repairs = alone or repairs[: not found]
        elif self._takes_texts and count > 1:
            found = self._of_texts([each.edit for each in repairs[:count]], seconds)
            if self._board:
                return self.outputs(repairs, count, seconds)
        if any(map(self._is_a_fix, filter(None, found.values()))):
            return found
        # Those that need a run of their own get a third of the time.
        end = monotonic() + (min(seconds, monotonic() - start) / 2 if found else seconds)
        for edit in (each.edit for each in repairs[:count] if each.edit not in found):
            if found and (self._takes_texts or monotonic() > end):
                break
            found[edit] = self._port.run_edited(edited([edit])).printed
        return found

    def _of_texts(self, edits: Sequence[PortEdit], seconds: float) -> Outputs:
        printed = self.batches.run(edits, {}, seconds).printed
        if printed is None and self.batches.do_without_the_runner() and not self._switches:
            return self._of_texts(edits, seconds)
        self._takes_texts = printed is not None
        return dict(zip(edits, printed or (), strict=False))

"""What a port prints under each of many edits, by the quickest way that works for it."""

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

_WORTH_A_BUILD = 300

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
        self._board = Switchboard(self.batches, language) if is_built and switching else None
        self._takes_texts = not is_built

    def outputs(self, repairs: Sequence[Repair], count: int, seconds: float) -> Outputs:
        """For at least one, and for about `count` of the first, if they run within this time."""
        start, found = monotonic(), Outputs()
        if self._board and count > 1:
            # A short board builds sooner, and has fewer edits for its compiler to refuse.
            most = max(count, min(2 * count, _WORTH_A_BUILD))
            switched = islice(filter(self._board.takes, repairs), most)
            found = self._board.outputs(list(switched), seconds)
            repairs = [n for n in repairs[:count] if not self._board.takes(n)] or repairs[
                : not found
            ]
        elif self._takes_texts and count > 1:
            found = self._of_texts([each.edit for each in repairs[:count]], seconds)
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
        if printed is None and self.batches.do_without_the_runner():
            return self._of_texts(edits, seconds)
        self._takes_texts = printed is not None
        return dict(zip(edits, printed or (), strict=False))

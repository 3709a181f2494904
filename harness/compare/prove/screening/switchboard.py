"""Screening many edits of a compiled port with one build.

An edit that passes is only a candidate: a switch can change a type, so it is built alone after all.
"""

import re
from collections.abc import Sequence
from time import monotonic

from harness.compare.align.places import PortEdit
from harness.compare.languages import language_named
from harness.compare.languages.language import Trait
from harness.compare.languages.watching import Launch
from harness.compare.mend.repair import Repair
from harness.compare.mend.switches import with_switches
from harness.compare.observe.narrowing import lines_named
from harness.compare.observe.watched import WatchedSide

_MOST_BUILDS, _PATIENCE, _LEAST_SECONDS, _COST_OF_A_BUILD = 4, 3, 0.3, 2.0


class Switchboard:
    def __init__(self, port: WatchedSide, repairs: Sequence[Repair]) -> None:
        side, edits = port.side, [each.edit for each in repairs if each.keeps_type]
        language = language_named(side.program.language)
        self._environment = port.watcher.launch.environment
        is_built = side.program.build or Trait.STATIC_TYPES in language.traits
        self._side, self._switches = side, dict[PortEdit, str]()
        self._replaced: dict[str, bytes] = {}
        self._patience = port.patience
        self._refused: set[PortEdit] = set()
        """Those that the compiler has objected to."""
        for _ in range(_MOST_BUILDS if is_built and language.spelling.switch and edits else 0):
            switches = {
                n: f"HARNESS_EDIT_{k}_" for k, n in enumerate(edits) if n not in self._refused
            }
            replaced = with_switches(switches, language.spelling.switch)
            done = side.run(Launch((), self._environment, replaced), side.conditions.seconds)
            if not done.fault and done.stdout == port.plain.printed:
                self._switches, self._replaced, start = switches, replaced, monotonic()
                side.run(Launch((), self._environment, replaced), side.conditions.seconds)
                self._patience = _LEAST_SECONDS + _PATIENCE * (monotonic() - start)
                break
            named = lines_named(done.complaint + done.stdout, replaced)
            refused = {_last_switch(replaced[file], line) for file, line in named}
            if not (more := {n for n, switch in switches.items() if switch in refused}):
                break
            self._refused |= more

    def in_order(self, repairs: Sequence[Repair]) -> list[Repair]:
        """A build takes as long as many runs, so an edit that needs its own waits longer."""
        wait = _COST_OF_A_BUILD * bool(self._switches)
        left = (each for each in repairs if each.edit not in self._refused)
        costed = (n._replace(cost=n.cost + wait * (not self.has(n.edit))) for n in left)
        return sorted(costed, key=lambda each: each.cost)

    def has(self, edit: PortEdit) -> bool:
        return edit in self._switches

    def printed_under(self, edit: PortEdit) -> str | None:
        """None if it fails."""
        environment = {**self._environment, self._switches[edit]: "1"}
        done = self._side.run(Launch((), environment, self._replaced), self._patience)
        return None if done.fault else done.stdout


def _last_switch(text: bytes, line: int) -> str:
    """The one on this line, or else on the one before, whose other branch is at fault."""
    lines = b"".join(text.split(b"\n")[max(0, line - 2) : line]).decode(errors="replace")
    return "".join(re.findall(r"HARNESS_EDIT_\d+_", lines)[-1:])

"""Screening many edits of a script in one process, where a runtime is slow to start.

An edit that passes is only a candidate: the runs share a process, so it is run alone after all.
"""

import json
from collections.abc import Sequence

from harness.compare.align.places import PortEdit
from harness.compare.languages import FOLDER, language_named
from harness.compare.languages.watching import Launch
from harness.compare.mend.repair import Repair
from harness.compare.mend.texts import edited
from harness.compare.observe.watched import WatchedSide

_SIZE, _END = 40, "\x1e"


class Batches:
    def __init__(self, port: WatchedSide, repairs: Sequence[Repair]) -> None:
        self._port, self._waiting = port, [each.edit for each in repairs]
        self._printed: dict[PortEdit, str] = {}
        language = language_named(port.side.program.language)
        self._runner = (FOLDER / language.name / language.batch).read_text()

    @staticmethod
    def suit(port: WatchedSide) -> bool:
        program, files = port.side.program, {each.file for each in port.plain.points}
        return (
            bool(language_named(program.language).batch) and len(files) == 1 and not program.build
        )

    def in_order(self, repairs: Sequence[Repair]) -> Sequence[Repair]:
        return repairs

    def has(self, edit: PortEdit) -> bool:
        if edit in self._waiting:
            self._waiting.remove(edit)
            others, self._waiting = self._waiting[: _SIZE - 1], self._waiting[_SIZE - 1 :]
            self._run([edit, *others])
        return edit in self._printed

    def printed_under(self, edit: PortEdit) -> str | None:
        return self._printed[edit] or None

    def _run(self, edits: Sequence[PortEdit]) -> None:
        """It runs twice with no edit, since one that reads its input would fail the second time."""
        port, file = self._port, edits[0].file
        own = port.extent.source_of(file)
        sources = [own, own, *(edited([each])[file] for each in edits)]
        texts = ",".join(json.dumps(each.hex()) for each in sources)
        launch = Launch(replaced={file: self._runner.replace("TEXTS", texts).encode()})
        printed = port.side.run(launch, 2 * port.patience).stdout.split(_END)[:-1]
        if printed[:2] == [port.plain.printed] * 2:
            self._printed |= zip(edits, printed[2:], strict=False)
        else:
            self._waiting = []

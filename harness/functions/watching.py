"""Watching both functions on chosen inputs: for their constants, their lines and their places."""

import json
import os
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from harness.compare.languages import points as kinds
from harness.compare.languages.common.literals import literal_value
from harness.compare.languages.watching import NotWatchable
from harness.compare.mend.texts import text_of
from harness.compare.observe.coverage import log_more_of
from harness.compare.observe.plans import Plan
from harness.compare.observe.watched import WatchedSide, watched
from harness.compare.outputs.comparison import Difference, Omission
from harness.compare.prove.grafts import Trial
from harness.compare.prove.locating import places_of
from harness.compare.prove.places import Places
from harness.compare.prove.watching import Watched
from harness.compare.run.runs import Conditions
from harness.core.scratch import scratch_folder
from harness.functions.answers import Call, is_number, judged, leaves_of
from harness.functions.callers import Caller, confined
from harness.functions.pairing import Functions
from harness.functions.wire import EXACT, Rejection, answers_in, request

_MOST_CONSTANTS, _LONGEST_WORD, _SECONDS = 300, 24, 3.0


@dataclass(frozen=True)
class _Answers:
    """Stands for two programs' outputs, with a line for each call."""

    calls: Sequence[Call]

    @cached_property
    def partners(self) -> Mapping[int, int]:
        return dict.fromkeys(range(len(self.calls)), 0)

    @cached_property
    def differences(self) -> dict[int, Difference]:
        gaps = [(n, gap) for n, call in enumerate(self.calls, 1) for gap in call.gaps]
        return {
            index: Difference(index, line, gap.label, *_texts(gap.first, gap.second))
            for index, (line, gap) in enumerate(gaps)
        }

    def omissions(self) -> list[Omission]:
        return []


def _texts(first: Any, second: Any) -> tuple[str, str]:
    """As each might have printed it. Of two containers, the first values that differ."""
    ours, theirs = ([*leaves_of(each), "the end"] for each in (first, second))
    unlike = next((each for each in zip(ours, theirs, strict=False) if each[0] != each[1]), None)
    own, other = (
        "rejected" if isinstance(n, Rejection) else n if isinstance(n, str) else json.dumps(n)
        for n in unlike or (ours[0], theirs[0])
    )
    return own, other


class Watch:
    def __init__(self, functions: Functions, example: Call, scratch: Path) -> None:
        self._functions, self._example, self._scratch = functions, example, scratch
        self._read = [self._files_read(each) for each in functions.callers]

    def _folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self._scratch))

    def _files_read(self, caller: Caller) -> set[str]:
        stdin = request(self._example.arguments, caller.form)
        side = replace(confined(caller.target, self._folder()), conditions=Conditions(stdin=stdin))
        own = {os.path.realpath(caller.target.where)}
        # Python tells by itself which modules it imports.
        read = set() if side.program.is_python else side.files_read()
        return {each for each in own | read if not Path(each).is_relative_to(self._scratch)}

    def _side(self, number: int, calls: Sequence[Call]) -> WatchedSide | str:
        """Or why it cannot be watched."""
        caller, real = self._functions.callers[number], [(n.first, n.second)[number] for n in calls]
        stdin = b"".join(request(each.arguments, caller.form) for each in calls)
        side = confined(caller.target, self._folder(), self._read[number])

        def is_unchanged(printed: str) -> bool:
            def plain(answers: Sequence[Any]) -> str:
                return repr([... if isinstance(each, Rejection) else each for each in answers])

            return plain(answers_in(printed)) == plain(real)

        try:
            seconds = _SECONDS + self._functions.seconds
            return watched(
                replace(side, conditions=Conditions(stdin=stdin, seconds=seconds)), is_unchanged
            )
        except NotWatchable as error:
            return str(error)

    @cached_property
    def _on_the_example(self) -> list[WatchedSide | str]:
        return [self._side(number, [self._example]) for number in range(2)]

    def constants(self) -> list[Any]:
        """Those in the functions that the example runs, and then the rest in their files."""
        found: list[Any] = []
        for side in (each for each in self._on_the_example if not isinstance(each, str)):
            points = side.plain.points
            ran = {(points[n].file, points[n].scope) for n in side.plain.blocks.at}
            files = {file for file, scope in ran if scope}
            literals = [n for n in points if n.kind == kinds.LITERAL and n.file in files]
            literals.sort(key=lambda n: not n.scope or (n.file, n.scope) not in ran)
            values = (v for n in literals[:_MOST_CONSTANTS] for v in literal_value(text_of(n)))
            found += (
                each
                for each in values
                if (is_number(each) and abs(each) < EXACT)
                or (isinstance(each, str) and 0 < len(each) < _LONGEST_WORD)
            )
        return list(dict.fromkeys(found))

    def unreached(self, number: int, calls: Sequence[Call]) -> dict[str, list[int]] | str:
        """By file, the lines of the functions that ran on which no step did. Or why unknown."""
        if isinstance(side := self._on_the_example[number], str):
            return side
        form = self._functions.callers[number].form
        run = side.run_on(b"".join(request(each.arguments, form) for each in calls), Plan())
        if run.printed is None:
            return f"it then fails ({run.fault})"
        ran = [run.points[each] for each in set(run.blocks.at)]
        scopes = {(each.file, each.scope) for each in ran if each.scope}
        lines = {(each.file, each.span.line) for each in ran}
        found: dict[str, set[int]] = {}
        for point in (each for each in run.points if each.kind in kinds.STEPS):
            if (point.file, point.scope) in scopes and (point.file, point.span.line) not in lines:
                at = side.watcher.position_of(point.file, point.span)
                found.setdefault(os.path.relpath(at.file), set()).add(at.span.line)
        return {file: sorted(own) for file, own in found.items()}

    def places(self, calls: Sequence[Call]) -> Places:
        """The last of the calls differs. The others help to match the two sides."""
        ours, theirs = (self._side(number, calls) for number in range(2))
        if isinstance(ours, str) or isinstance(theirs, str):
            why = [each if isinstance(each, str) else "" for each in (ours, theirs)]
            return Places(obstacles=(why[0], why[1]), is_tried=True)

        def compare(*printed: str) -> _Answers:
            lost = [Rejection("it ended early")] * len(calls)
            answers = zip(calls, *(answers_in(each) + lost for each in printed), strict=False)
            languages = self._functions.languages
            return _Answers([judged(c.arguments, a, b, languages) for c, a, b in answers])

        log_more_of((ours, theirs))
        trial = Trial((ours, theirs), compare, (ours.plain, theirs.plain))
        return places_of(Watched(plain=trial), is_for_a_page=False)


@contextmanager
def watch_of(functions: Functions, example: Call) -> Iterator[Watch]:
    with scratch_folder() as scratch:
        yield Watch(functions, example, scratch)

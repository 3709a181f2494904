"""The line of an edition at which it makes an answer that Python does not give.

A whole case is too long to log. So the edition is watched on the smallest probe that shows the
difference, and the answer is followed back to the code that computed it.
"""

import re
import shlex
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

from harness.compare.align.chains import chain_from, tree_of
from harness.compare.align.matching import Alignment
from harness.compare.languages import points as kinds
from harness.compare.languages.watching import NotWatchable
from harness.compare.mend.texts import line_of
from harness.compare.observe.log import Log
from harness.compare.observe.values import leaves_of
from harness.compare.observe.watched import watched
from harness.compare.run.confined import ConfinedSide
from harness.compare.run.kernel.file_access import FileAccess
from harness.compare.run.programs import Program
from harness.compare.run.runs import Conditions, Run, Runs
from harness.compare.run.written import Parts
from harness.core.edition import Edition
from harness.core.sources import visible_files
from harness.core.values import decode
from harness.core.workload import probe_problem
from harness.diagnose.causes import causes_of
from harness.diagnose.diagnosis import Diagnosis, SourceLine
from harness.diagnose.probes import Witness
from harness.editions.commands import filled, launch, ready_command
from harness.editions.protocol import write_requests

_EVENTS_FOLLOWED, _NEAR_LINES = 60, 3
_ADDING = re.compile("sum|reduce|fold", re.IGNORECASE)
_BUILT = "harness-built"


def with_source_lines(found: Diagnosis, editions: Sequence[Edition]) -> Diagnosis:
    sides = list(found.sides)
    for number, (side, edition) in enumerate(zip(found.sides, editions, strict=True)):
        if edition.source and (witnesses := dict(_witnesses(found, number))):
            try:
                sides[number] = replace(side, lines=list(_lines(edition, witnesses)))
            except NotWatchable as error:
                sides[number] = replace(
                    side, notes=[*side.notes, f"{side.name} was not watched, as {error}."]
                )
    return replace(found, sides=(sides[0], sides[1]))


def _witnesses(found: Diagnosis, number: int) -> Iterator[tuple[str, Witness]]:
    """By convention. One that no convention explains has an empty name."""
    side = found.sides[number]
    wanted = {
        each.convention.name for each in found.causes if each.edition == side.name and each.shows
    }
    if not (wanted or found.unexplained) or not (probed := side.probed()):
        return
    causes = (n for n in causes_of("", probed.explanation, ()) if n.convention.name in wanted)
    shown = {each.convention.name: probed.witnesses_of(each) for each in causes}
    for name, witnesses in (
        shown | {"": list(probed.unexplained) * bool(found.unexplained)}
    ).items():
        # Only a float tells by its value which code has made it.
        if witness := next((each for each in witnesses if _wrong_float(each) is not None), None):
            yield name, witness


def _lines(edition: Edition, witnesses: dict[str, Witness]) -> Iterator[SourceLine]:
    request = write_requests([probe_problem([each.probe for each in witnesses.values()])])
    log = _log_of(edition, request)
    for convention, witness in witnesses.items():
        if (event := _maker_of(log, _wrong_float(witness))) is not None:
            is_a_sum = convention.endswith((".sum", ".order"))
            event = _sum_behind(log, event) if is_a_sum else event
            spans = [log.point(each) for each in _with_its_terms(log, event)]
            first, last = min(n.span.line for n in spans), max(n.span.end_line for n in spans)
            lines = range(first, min(last, first + _NEAR_LINES) + 1)
            texts = [line_of(spans[0].file, each).strip() for each in lines]
            yield SourceLine(convention, witness.probe.name, spans[0].file, first, lines[-1], texts)


def _log_of(edition: Edition, request: str) -> Log:
    assert edition.source
    printed = launch(edition, ready_command(edition), request, edition.timeout).stdout
    source, files = edition.source.resolve(), [n.resolve() for n in visible_files(edition.source)]
    program = Program(
        edition.name, shlex.join(filled(edition, edition.command, {})), folder=edition.folder
    )
    if edition.build:
        # It is built in a copy of its source folder, so all paths are given from there.
        folder = source if source.is_dir() else source.parent
        build, command = (
            shlex.join(filled(edition, each, {"build": _BUILT})).replace(
                str(edition.source), str(Path(source).relative_to(folder))
            )
            for each in (edition.build, edition.command)
        )
        program = Program(
            edition.name, command, folder=folder, build=f"mkdir -p {_BUILT} && {build}"
        )
    runs = Runs([[Run(Parts(printed), FileAccess(is_whole=True, read=set(map(str, files))))]])
    conditions = Conditions(stdin=request.encode(), seconds=edition.timeout)
    with tempfile.TemporaryDirectory(prefix="harness-") as scratch:
        side = ConfinedSide(program, runs, (), conditions, Path(scratch, "side").resolve())
        return watched(side, printed.__eq__).plain.log


def _wrong_float(witness: Witness) -> float | None:
    pairs = (
        pair
        for field, answer in witness.answered.items()
        for pair in zip(decode(witness.expected.get(field, "")), decode(answer), strict=False)
    )
    return next(
        (theirs for ours, theirs in pairs if ours != theirs and isinstance(theirs, float)), None
    )


def _maker_of(log: Log, value: float | None) -> int | None:
    computing = (kinds.OPERATION, kinds.CALL)
    events = (n for n, each in enumerate(log.values) if type(each) is float and each == value)
    return next((each for each in events if log.point(each).kind in computing), None)


def _sum_behind(log: Log, answer: int) -> int:
    """The nearest call of a library that adds up for it, or else the answer's own event."""
    events = [answer]
    for each in islice(events, _EVENTS_FOLLOWED * 10):
        point, inputs = log.point(each), log.flow.inputs(each)
        is_watched = log.flow.is_watched_call(each)
        if point.kind == kinds.CALL and not is_watched and _ADDING.search(point.name):
            return each
        events += (
            n
            for n in ([each - 1] if point.kind == kinds.CALL and is_watched else inputs)
            if n not in events
        )
    return answer


def _with_its_terms(log: Log, event: int) -> list[int]:
    """With the loop that has just made what it adds up, since that is what sets their order."""
    alone, own = Alignment((log, log), 0.0, []), log.point(event)
    made = (chain_from(alone, 0, each)[-1] for each in tree_of(log, event)[-_EVENTS_FOLLOWED:])
    return [event] + [
        each
        for each in made
        if (point := log.point(each)).file == own.file
        and 0 < own.span.line - point.span.line <= _NEAR_LINES
        and point.kind in (kinds.BUILD, kinds.CALL)
        and type(log.values[each]) is list
        and any(type(leaf) is float for leaf in leaves_of(log.values[each]))
    ]

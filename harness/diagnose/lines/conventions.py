"""The line of an edition at which it shows a convention that is not Python's.

A whole case is too long to log. So the edition is watched on the smallest probe that shows the
convention, and the answer is followed back to the code that computed it.
"""

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from harness.compare.align.chains import chain_from, tree_of
from harness.compare.align.matching import Alignment
from harness.compare.languages import points as kinds
from harness.compare.mend.texts import line_of
from harness.compare.observe.log import Log
from harness.compare.observe.values import leaves_of
from harness.core.edition import Edition
from harness.core.values import decode
from harness.core.workload import probe_problem
from harness.diagnose.causes import causes_of
from harness.diagnose.diagnosis import Diagnosis, SourceLine
from harness.diagnose.lines.watching import watched_on
from harness.diagnose.lines.wrong_runs import maker_of
from harness.diagnose.probes import Witness

_EVENTS_FOLLOWED, _NEAR_LINES = 60, 3
_ADDING = re.compile("sum|reduce|fold", re.IGNORECASE)


def lines_showing_conventions(
    found: Diagnosis, number: int, edition: Edition, scratch: Path
) -> Iterator[SourceLine]:
    if not (witnesses := dict(_witnesses(found, number))):
        return
    problem = probe_problem([each.probe for each in witnesses.values()])
    log = watched_on(edition, problem, scratch).plain.log
    for convention, witness in witnesses.items():
        if (event := maker_of(log, _wrong_float(witness))) is not None:
            is_a_sum = convention.endswith((".sum", ".order"))
            event = _sum_behind(log, event) if is_a_sum else event
            spans = [log.point(each) for each in _with_its_terms(log, event)]
            first, last = min(n.span.line for n in spans), max(n.span.end_line for n in spans)
            lines = range(first, min(last, first + _NEAR_LINES) + 1)
            texts = [line_of(spans[0].file, each).strip() for each in lines]
            title = f"the probe {witness.probe.name}"
            yield SourceLine(convention, title, spans[0].file, first, lines[-1], texts)


def _witnesses(found: Diagnosis, number: int) -> Iterator[tuple[str, Witness]]:
    """By convention."""
    side = found.sides[number]
    wanted = {n.convention.name for n in found.causes if n.edition == side.name and n.shows}
    if not wanted or not (probed := side.probed()):
        return
    for cause in (n for n in causes_of("", probed.explanation, ()) if n.convention.name in wanted):
        # Only a float tells by its value which code has made it.
        telling = (each for each in probed.witnesses_of(cause) if _wrong_float(each) is not None)
        yield from ((cause.convention.name, each) for each in islice(telling, 1))


def _wrong_float(witness: Witness) -> float | None:
    pairs = (
        pair
        for field, answer in witness.answered.items()
        for pair in zip(decode(witness.expected.get(field, "")), decode(answer), strict=False)
    )
    return next(
        (theirs for ours, theirs in pairs if ours != theirs and isinstance(theirs, float)), None
    )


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

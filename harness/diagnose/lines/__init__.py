"""Naming the lines of an edition that make it differ, with `compare`'s observer."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from harness.compare.languages.watching import NotWatchable
from harness.core.edition import Edition
from harness.core.scratch import scratch_folder
from harness.diagnose.diagnosis import Diagnosis, Side, SourceLine
from harness.diagnose.lines.answers import Answer
from harness.diagnose.lines.conventions import lines_showing_conventions
from harness.diagnose.lines.faults import faulty_line
from harness.search.budget import REPLAYS, Budget

_SECONDS = 60.0
# With less, watching the edition would take far longer than the whole search.
_LEAST_REPLAYS = 200


def with_source_lines(found: Diagnosis, editions: Sequence[Edition], budget: Budget) -> Diagnosis:
    if budget.replays < _LEAST_REPLAYS:
        return found
    sides = list(found.sides)
    for number, (side, edition) in enumerate(zip(found.sides, editions, strict=True)):
        # An edition that is held against its own golden is named twice.
        if edition.source and side.name == edition.name and (found.differences or found.missing):
            try:
                sides[number] = replace(side, lines=list(_lines(found, number, edition, budget)))
            except NotWatchable as error:
                note = f"{side.name} was not watched, as {error}."
                sides[number] = replace(side, notes=[*side.notes, note])
    return replace(found, sides=(sides[0], sides[1]))


def _lines(found: Diagnosis, number: int, edition: Edition, budget: Budget) -> Iterator[SourceLine]:
    with scratch_folder() as scratch:
        case = _wrong_answer(found, number, edition)
        is_explained = not found.explanations[number].unexplained
        seconds = _SECONDS * budget.replays / REPLAYS
        # Probes that hang would do so again.
        asked = replace(edition, probes=bool(case and found.sides[number].probed()))
        line = faulty_line(asked, case, seconds, scratch / "fault") if case else None
        # A convention that is not declared may be a slip too, but only an edit shows that.
        if line and (line.fix or not is_explained):
            yield line
        if is_explained:
            yield from lines_showing_conventions(found, number, edition, scratch / "conventions")


def _wrong_answer(found: Diagnosis, number: int, edition: Edition) -> Answer | None:
    """An edition is held to what it declares. One that declares nothing gets what explains it."""
    side, explanation = found.sides[number], found.explanations[number]
    if side.evidence.final or side.unstable:
        return None
    declared = {} if found.problem.strict else edition.conventions
    choices = declared or {**explanation.hidden, **explanation.choices}
    answer = Answer(found.problem, side.evidence.trace, choices)
    # An edit that mends a wrong step is not asked to supply the missing ones too.
    if explanation.missing and not answer.wrong_steps:
        answer = replace(answer, promises=_promises_in_begun_parts(side))
    return answer if answer.wrong_steps else None


def _promises_in_begun_parts(side: Side) -> Callable[[str], bool]:
    """A part with no step at all is yet to be written, which no small edit does."""
    begun = {step.partition("/")[0] for step in side.evidence.trace.steps if "/" in step}
    return lambda step: side.promises(step) and step.partition("/")[0] in begun

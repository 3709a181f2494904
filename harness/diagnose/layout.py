"""Sorting the evidence into parts, each with the conventions that can shape it."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from harness.core.conventions import Convention
from harness.core.trace import Trace
from harness.core.workload import Part, Workload
from harness.diagnose.evidence import Evidence


@dataclass(frozen=True, eq=False)
class Section:
    """A part, as far as the evidence has it."""

    part: Part
    steps: Sequence[str]
    reads: Sequence[Convention]
    lacks: Sequence[Part]
    """The parts before it that the evidence lacks. With none, its inputs are the edition's own."""


def parts_of(workload: Workload, trace: Trace) -> Sequence[Part]:
    """The workload's parts, or else one for each step name, whatever its numbers."""
    if workload.parts:
        return workload.parts
    parts: list[Part] = []
    for pattern in dict.fromkeys(re.sub(r"\d+", r"\\d+", re.escape(s)) for s in trace.steps):
        parts.append(Part(pattern.replace("\\d+", "N"), pattern, workload.conventions, parts[-1:]))
    return parts


def steps_of(part: Part, steps: Collection[str]) -> list[str]:
    return list(filter(re.compile(part.steps).fullmatch, steps))


def sections_of(
    parts: Sequence[Part], evidence: Evidence, replayed: Trace, order: Sequence[Convention]
) -> list[Section]:
    """`replayed` shows which steps and fields a whole trace would have."""
    theirs = evidence.trace
    wanting = {part for part in parts if evidence.final or not _is_whole(part, theirs, replayed)}
    sections, covered = [], set()
    for part in parts:
        steps = steps_of(part, theirs.steps)
        covered.update(steps)
        lacks = list(dict.fromkeys(_lacking(part, wanting)))
        reads = {convention for each in (part, *lacks) for convention in each.reads}
        if steps:
            sections.append(Section(part, steps, [c for c in order if c in reads], lacks))
    strays = [step for step in theirs.steps if step not in covered]
    return [*sections, Section(Part("unknown steps", ""), strays, (), ())] if strays else sections


def _is_whole(part: Part, theirs: Trace, replayed: Trace) -> bool:
    for step in steps_of(part, replayed.steps):
        if step not in theirs.steps:
            return False
        if theirs.steps[step].count("=") < replayed.steps[step].count("="):
            mine, given = replayed.fields(step).keys(), theirs.fields(step).keys()
            if given <= mine and any(map(part.covers, mine - given)):
                return False
    return True


def _lacking(part: Part, wanting: Collection[Part]) -> Iterator[Part]:
    seen, waiting = set(), list(part.after)
    while waiting:
        earlier = waiting.pop(0)
        if earlier in wanting and earlier not in seen:
            seen.add(earlier)
            waiting += earlier.after
            yield earlier

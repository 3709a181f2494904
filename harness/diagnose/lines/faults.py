"""The line of an edition that makes a step wrong, found by the edit that sets all steps right.

The edition is watched on the smallest problems that it gets wrong, and on some that it gets right.
That ranks the edits, which are then run on the smallest. One counts only if, built alone, it also
mends the whole case, and spoils no probe. An edit that only steers round the fault often does.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from time import monotonic

from harness.compare.align.places import PortEdit
from harness.compare.languages import language_named
from harness.compare.languages.watching import Launch
from harness.compare.mend.repair import Repair
from harness.compare.mend.texts import edited, first_line_changed, line_of, replaced_by
from harness.compare.observe.values import is_fingerprint
from harness.compare.observe.watched import WatchedSide
from harness.compare.prove.screening.screen import Screen
from harness.core.edition import Edition
from harness.core.errors import HarnessError
from harness.diagnose.diagnosis import SourceLine
from harness.diagnose.lines.answers import Answer, small_answers
from harness.diagnose.lines.suspects import suspects_in
from harness.diagnose.lines.watching import asked, log_on, watched_on
from harness.diagnose.lines.wrong_runs import WrongRun
from harness.editions.protocol import read_response

_RIGHT_PROBLEMS, _RUN_ALONE = 3, 8
_EDITS_IN_A_ROUND, _SECONDS_IN_A_ROUND = 600, 20.0


def faulty_line(edition: Edition, case: Answer, seconds: float, scratch: Path) -> SourceLine | None:
    """`seconds` are for running edits. Raises NotWatchable."""
    answers, right = small_answers(edition, case)
    side = watched_on(edition, answers[0].problem, scratch)
    logs = [side.plain.log, *(log_on(side, [each.problem]) for each in answers[1:])]
    runs = list(map(WrongRun, answers, logs))
    language = language_named(side.side.program.language)
    passed = log_on(side, [n.problem for n in right[:_RIGHT_PROBLEMS]]) if right else None
    suspects = suspects_in(runs, passed, language)
    for edit in _mending(side, suspects, answers[0], seconds):
        launch, larger = Launch(replaced=edited([edit])), (*answers[1:], *right[:1], case)
        outcomes = (asked(side.side, n.problem).run(launch, edition.timeout) for n in larger)
        if all(map(_is_right, larger, (None if n.fault else n.stdout for n in outcomes))):
            line = first_line_changed(edit)
            texts = [line_of(edit.file, line).strip()]
            fix = replaced_by(edit), edit.text
            return SourceLine("", answers[0].title, edit.file, line, line, texts, fix)
    return next(filter(None, map(_maker_in, runs)), None)


def _maker_in(run: WrongRun) -> SourceLine | None:
    """Only a float tells by its value which code has made it."""
    if not run.makers or not is_fingerprint(run.log.values[run.makers[0]]):
        return None
    point = run.log.point(run.makers[0])
    line, texts = point.span.line, [line_of(point.file, point.span.line).strip()]
    return SourceLine("", run.answer.title, point.file, line, line, texts)


def _mending(
    side: WatchedSide, suspects: Sequence[Repair], answer: Answer, seconds: float
) -> Iterator[PortEdit]:
    """Those under which the edition gives this answer right."""
    is_a_fix = cache(lambda printed: printed != side.plain.printed and _is_right(answer, printed))
    screen, end = Screen(side, is_a_fix), monotonic() + seconds
    # The likeliest run alone, unless each would then need a build.
    counts = iter(() if side.side.program.build else [1] * _RUN_ALONE)
    while suspects and (left := end - monotonic()) > 0:
        count = next(counts, _EDITS_IN_A_ROUND)
        outputs = screen.outputs(suspects, count, min(left, _SECONDS_IN_A_ROUND))
        yield from (edit for edit, printed in outputs.items() if is_a_fix(printed))
        suspects = [each for each in suspects if each.edit not in outputs]


def _is_right(before: Answer, printed: str | None) -> bool:
    if printed is None:
        return False
    try:
        trace = read_response(printed, [before.problem.workload.name]).traces[0]
        now = replace(before, trace=trace)
        # An edit gains nothing by reporting less.
        return not now.wrong_steps and not now.leaves_out_some_of(before.trace)
    except HarnessError:
        return False

"""The edits that might mend a wrong answer, the likeliest first.

Python works on arrays where a port has loops, so their steps pair badly. But a trace tells which
answers are right. The edit that is wanted changes a value in each run that goes wrong, and seldom
in one that does not. Both can be worked out from the logs, without a run for each edit.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from harness.compare.languages.language import Language
from harness.compare.languages.points import Line
from harness.compare.mend.repair import Repair
from harness.compare.mend.slips.effects import Effects
from harness.compare.mend.slips.familiarity import Familiarity
from harness.compare.mend.slips.swaps import CONSTANT, Swap, Swaps
from harness.compare.mend.slips.tokens import NAME, NUMBER, Source, word_of
from harness.compare.mend.slips.weights import Signs, score_of
from harness.compare.observe.log import Log
from harness.compare.observe.values import is_fingerprint
from harness.diagnose.lines.constants import constants_of, is_telling
from harness.diagnose.lines.wrong_runs import WrongRun

_MOST_SWAPS = 3000
# Logarithms of odds. They were fitted to mutants of the shipped editions, and then rounded.
_WEIGHTS = {
    **{"opposite": 2.9, "opposite name": 2.5, "by one": 2.8, "strictness": 1.7, "kin name": -0.4},
    **{"constant": -1.0, "field": -2.1, "variable": -3.5, "function": -3.2, "mistaken": -1.5},
    # Its line: whether it leads to the wrong value, and has a word of the wrong step's name.
    **{"on the way": 1.2, "near the end": 3.2, "named": 0.8, "runs when right": -0.9},
    # Its text, beside the rest of the edition and of its function.
    **{"lost": -2.8, "won": 2.9, "last use": -2.2, "name used once": 2.3, "unknown name": 0.2},
    # It takes out a number that Python lacks, for one of Python's that the edition lacks.
    "miscopied": 5.5,
    # What it would do to the values of the wrong runs, and of the right ones.
    **{"gives the answer": 4.4, "idle": -3.2, "spares": 2.4, "spoils": -0.1},
    **{"binds": -2.1, "other type": -0.8, "outside": -1.2},
}


def suspects_in(wrong: Sequence[WrongRun], right: Log | None, language: Language) -> list[Repair]:
    """`wrong` starts with the smallest run. All logs are of one watched edition."""
    effects = [Effects(each.log, language) for each in wrong]
    signed = _Signs(wrong, effects, right, language).by_swap()
    scores = {swap: score_of(signs, _WEIGHTS) for swap, signs in signed}
    order = sorted(scores, key=scores.__getitem__, reverse=True)
    return [effects[0].repair(each, -scores[each]) for each in order[:_MOST_SWAPS]]


class _Signs:
    def __init__(
        self,
        wrong: Sequence[WrongRun],
        effects: Sequence[Effects],
        right: Log | None,
        language: Language,
    ) -> None:
        self._wrong, log = wrong, wrong[0].log
        self._effects = effects
        self._right = Effects(right, language) if right else None
        self._source = source = Source.of(wrong[-1].log, language)
        self._swaps = Swaps(source, log, language)
        self._pythons = {repr(each) for each in constants_of(wrong[0].answer.problem)}
        self._missed = sorted(self._pythons - source.words(source.lines).keys())
        self._familiarity = Familiarity(source, source)
        self._words = cache(self._words_in)

    def by_swap(self) -> Iterator[tuple[Swap, Signs]]:
        files = {file for file, _ in self._effects[0].lines}
        for line, tokens in self._source.lines.items():
            # A constant that is made of several numbers is not watched.
            is_named = tokens[0].text == "@" or any(n.text.isupper() for n in tokens)
            is_constant = line[0] in files and is_named and any(n.sort == NUMBER for n in tokens)
            if self._effects[0].near(line) or is_constant:
                scope, own = self._effects[0].scope_of(line), self._of_line(line)
                for swap in self._swaps.on(line, self._missed):
                    if (
                        swap.sort != CONSTANT
                        or swap.word not in self._missed
                        or self._corrects_a_number(swap)
                    ):
                        yield swap, own | self._of_text(swap, scope) | self._of_values(swap)

    def _of_line(self, line: Line) -> Signs:
        signs, share = defaultdict[str, float](float), 1 / len(self._wrong)
        named = self._source.words([line]) + Counter(
            map(word_of, re.findall("[A-Z]?[a-z]+", Path(line[0]).stem))
        )
        for run, effects in zip(self._wrong, self._effects, strict=True):
            points = effects.near(line)
            if points:
                signs["on the way"] += share * bool(run.makers and not run.way.isdisjoint(points))
                signs["near the end"] += share * max(run.nearness.get(each, 0) for each in points)
            names = [*run.answer.wrong_steps[:1], *(each.field for each in run.items)]
            words = {word_of(n) for each in names for n in re.split(r"\W|_", each)}
            signs["named"] = max(signs["named"], not words.isdisjoint(named))
        signs["runs when right"] = bool(self._right and self._right.near(line))
        return dict(signs)

    def _words_in(self, file: str, scope: str) -> Counter[str]:
        lines = (n for n in self._source.lines if n[0] == file)
        return self._source.words(n for n in lines if self._effects[-1].scope_of(n) == scope)

    def _of_text(self, swap: Swap, scope: str) -> Signs:
        lost, won = self._familiarity.of(swap)
        words = self._words(swap.file, scope)
        return {
            swap.sort: 1,
            "lost": lost,
            "won": won,
            "unknown name": swap.token.sort == NAME and not words[swap.word],
            "name used once": swap.token.sort == NAME and words[swap.word] == 1,
            "miscopied": self._corrects_a_number(swap),
            "last use": swap.token.sort == NAME and words[swap.token.word] <= 2,
        }

    def _corrects_a_number(self, swap: Swap) -> bool:
        if swap.token.sort != NUMBER or swap.word not in self._missed:
            return False
        old, new = float(swap.token.word), float(swap.word)
        are_whole = old.is_integer(), new.is_integer()
        is_alike = not any(are_whole) or (all(are_whole) and old / 10 <= new <= old * 10)
        return is_alike and is_telling(old) and swap.token.word not in self._pythons

    def _of_values(self, swap: Swap) -> Signs:
        first = self._effects[0]
        point, change = first.point_at(swap.file, swap.token.span), first.change_by(swap)
        signs: Signs = {
            "outside": point is None,
            "binds": swap.token.sort == NAME and point in first.log.steps,
            "other type": first.changes_type(change),
        }
        if change is not None:
            news = [each.changed_runs(change)[0] for each in self._effects]
            signs["idle"] = any(
                not n and run.log.is_whole for n, run in zip(news, self._wrong, strict=True)
            )
            signs["gives the answer"] = any(
                is_fingerprint(each.wanted) and each.wanted in values
                for values, run in zip(news, self._wrong, strict=True)
                for each in run.items
            )
        if self._right and point is not None and point in self._right.log.events:
            runs = len(self._right.log.events[point])
            count = self._right.changed_runs(change)[1] if change else runs
            signs["spoils"] = math.log10(1 + count)
            signs["spares"] = not count
        return signs

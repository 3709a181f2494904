"""The signs for each swap on the likeliest lines, and its odds beside all the others."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property
from itertools import islice
from typing import NamedTuple

from harness.compare.align.chains import READS
from harness.compare.align.inflow import is_overwritten
from harness.compare.align.matching import Alignment
from harness.compare.align.places import Divergence, PortEdit
from harness.compare.languages import points as kinds
from harness.compare.languages.language import Language
from harness.compare.languages.points import Line
from harness.compare.mend.one_token import Change
from harness.compare.mend.repair import Repair
from harness.compare.mend.slips.effects import Effects
from harness.compare.mend.slips.familiarity import Familiarity
from harness.compare.mend.slips.lines import Lines
from harness.compare.mend.slips.swaps import MISTAKEN, VARIABLE, Swap, Swaps
from harness.compare.mend.slips.tokens import Source, is_of_a_telling_number, word_of
from harness.compare.mend.slips.twins import Apart, Twins
from harness.compare.mend.slips.weights import Signs, odds_of, score_of
from harness.compare.observe.flow import latest
from harness.compare.observe.log import Log
from harness.compare.observe.values import folded

_FIRST_LINES, _FIRST_SWAPS, _MOST_SWAPS, _EARLIER_RUNS, _NEAR_COPY = 70, 150, 18_000, 20, 2.0
# In a source of more lines, those that were not seen to run are most likely other functions.
_SMALL_SOURCE = 300
# A swap with even odds costs about as much as a language's pitfall that may apply.
_COST_OF_A_SURE_ONE, _COST_OF_ODDS = -1.0, 0.7


class _Suspect(NamedTuple):
    line: Line
    signs: Signs
    twin: Counter[str]
    """The words of the original's lines that are set beside it."""
    own: Counter[str]
    function: Apart

    @property
    def is_a_near_copy(self) -> bool:
        has_one_more = (self.own - self.twin).total() == 1 and (self.own & self.twin).total() > 2
        return has_one_more or bool(self.signs["near copy"])


def _restores(signs: Signs) -> bool:
    return bool(signs["near copy"] and signs.get("twin says both"))


def _likeness(swap: Swap, signs: Signs) -> int:
    # A number is seldom lacking by chance, whatever has taken its place.
    is_spare = signs.get("surplus") or is_of_a_telling_number(swap.token.text, swap.text)
    return bool(signs.get("twin says both")) + bool(is_spare and signs.get("deficit"))


def _functions_in(log: Log) -> Mapping[str, set[Line]]:
    """The lines of each, whether they ran or not."""
    found = defaultdict[str, set[Line]](set)
    for point in (each for each in log.points if each.scope):
        found[folded(point.scope)] |= {
            (point.file, n) for n in (point.span.line, point.span.end_line)
        }
    return found


class Ranking:
    def __init__(
        self,
        found: Alignment,
        languages: Sequence[Language],
        places: Sequence[Divergence],
        feeding: set[int],
    ) -> None:
        """`feeding` are the port's events behind a wrong output."""
        self._found, self._log = found, found.logs[1]
        self._effects = Effects(self._log, languages[1])
        self._lines = Lines(found, self._effects, places, feeding)
        theirs = Source.of(self._log, languages[1])
        is_small = len(theirs.lines) < _SMALL_SOURCE
        ours = Source.of(found.logs[0], languages[0], only_what_ran=not is_small)
        sources = ours, theirs
        run = Effects(found.logs[0], languages[0]).lines, self._effects.lines
        lines = [
            list(each.lines if is_small else own) for each, own in zip(sources, run, strict=True)
        ]
        self._ours, self._theirs = ours, theirs
        self._tried = [
            n for n in lines[1] if self._effects.may_have_run(theirs.lines.get(n, ()), n)
        ]
        self._counts = ours.words(lines[0]), theirs.words(lines[1])
        self._swaps = Swaps(
            theirs, self._log, languages[1], self._counts[0] - self._counts[1], found.logs[0]
        )
        self._familiar = Familiarity(theirs, theirs), Familiarity(theirs, ours)
        self._made: dict[PortEdit, Swap] = {}

    def waves(self) -> Iterator[list[Repair]]:
        """The likeliest, and then all the rest, which take longer to work out."""
        lines = self._likeliest_lines()
        signs = dict(self._signed(lines[:_FIRST_LINES]))
        for most in (_FIRST_SWAPS, None):
            odds = odds_of(signs)
            order = sorted(odds, key=odds.__getitem__, reverse=True)[:most]
            costs = (_COST_OF_A_SURE_ONE - _COST_OF_ODDS * math.log(odds[each]) for each in order)
            repairs = [
                self._effects.repair(swap, cost)._replace(
                    restores=_restores(signs[swap]), likeness=_likeness(swap, signs[swap])
                )
                for swap, cost in zip(order, costs, strict=True)
            ]
            self._made |= {each.edit: swap for each, swap in zip(repairs, order, strict=True)}
            yield repairs
            signs.update(islice(self._signed(lines[_FIRST_LINES:]), _MOST_SWAPS) if most else ())

    def timed(self, repair: Repair) -> Repair:
        """With the first run that it would change, or else that is seen to go wrong."""
        if not (swap := self._made.get(repair.edit)) or repair.place:
            return repair
        lines = self._lines
        repair = repair._replace(event=self._effects.repair(swap, repair.cost).event)
        point = step = self._log.at[repair.event]
        while step in self._effects.users and step not in self._log.steps:
            step = self._effects.users[step]
        change = self._effects.change_by(swap)
        wrong = self._effects.first_changed(change) if change else None
        wrong = (
            wrong or lines.first_wrong(step) or lines.first_novel(self._effects.formula_of(point))
        )
        event = latest(self._log.events[point], wrong + 1) if wrong else None
        return repair._replace(event=event or repair.event)

    def _likeliest_lines(self) -> list[_Suspect]:
        twins = Twins(self._ours, self._theirs)
        ours, theirs = map(_functions_in, self._found.logs)
        apart = cache(lambda name: twins.apart(ours.get(name, ()), theirs.get(name, ())))

        def suspect(line: Line) -> _Suspect:
            paired, own = self._lines.twins_of(line), self._theirs.words([line])
            twin, function = (
                twins.one_token_from(line, paired),
                apart(folded(self._effects.scope_of(line))),
            )
            has_spare = not own.keys().isdisjoint(function.spare)
            signs = {"near copy": bool(twin), "near function": has_spare * function.nearness}
            signs["seems dead"] = self._effects.seems_dead(line)
            signs["plain data"] = self._lines.is_data(line) and all(
                self._counts[0][each] for each in own if each[:1].isdigit()
            )
            words = self._ours.words([twin] if twin else paired)
            return _Suspect(line, self._lines.signs(line) | signs, words, own, function)

        # A line that is its twin but for a token stands out, whatever the values say.
        lines = map(suspect, self._tried)
        return sorted(lines, key=lambda n: -score_of(n.signs) - _NEAR_COPY * n.is_a_near_copy)

    def _signed(self, lines: Sequence[_Suspect]) -> Iterator[tuple[Swap, Signs]]:
        for line, signs, twin, own, function in lines:
            for swap in self._swaps.on(line, twin - own):
                says_both = swap.token.word in function.spare and swap.word in function.lacking
                of_text = self._of_text(swap, twin, own)
                of_text["function says both"] = says_both * function.nearness
                yield swap, signs | of_text | self._of_values(swap)

    def _of_text(self, swap: Swap, twin: Counter[str], own: Counter[str]) -> Signs:
        if swap.sort == MISTAKEN:
            return {MISTAKEN: 1, "needless": self._is_needless(swap)}
        old, new, (ours, theirs) = swap.token.word, swap.word, self._counts
        (lost, won), (lost_there, won_there) = (each.of(swap) for each in self._familiar)
        is_spare, is_wanted = bool(twin) and own[old] > twin[old], twin[new] > own[new]
        return {
            swap.sort: 1,
            "makes a store": new == "=",
            "twin lacks old": is_spare,
            "twin has new": is_wanted,
            "twin says both": is_spare and is_wanted,
            "surplus": theirs[old] > ours[old],
            "deficit": ours[new] > theirs[new],
            "original lacks old": not ours[old],
            "original lacks new": not ours[new],
            "both lack new": not (ours[new] or theirs[new]),
            "last use": swap.is_of_a_variable and theirs[old] <= 2,
            "first use": swap.is_of_a_variable and theirs[new] == 1,
            **{"lost": lost, "won": won, "lost there": lost_there, "won there": won_there},
        }

    def _is_needless(self, swap: Swap) -> bool:
        """Whether it widens a type for numbers that the original never has."""
        if swap.text.startswith(("long", "i64", "int64")):
            return not self._has_wide_numbers
        later = self._theirs.lines[swap.file, swap.token.span.line]
        name = next((n.word for n in later if n.span > swap.token.span), "")
        return (swap.token.text, swap.text) == ("int", "double") and name in self._whole_names

    @cached_property
    def _has_wide_numbers(self) -> bool:
        log = self._found.logs[0]
        return not log.is_whole or any(type(n) is int and abs(n) >= 2**31 for n in log.values)

    @cached_property
    def _whole_names(self) -> set[str]:
        log, sorts = self._found.logs[0], defaultdict[str, set[type]](set)
        for point, runs in log.events.items():
            sorts[word_of(log.points[point].name)] |= {
                type(log.values[n]) for n in (runs[0], runs[-1])
            }
        return {name for name, own in sorts.items() if float not in own}

    def _of_values(self, swap: Swap) -> Signs:
        log, effects = self._log, self._effects
        if (point := effects.point_at(swap.file, swap.token.span)) is None:
            return {"outside": 1}
        top, change = effects.formula_of(point), effects.change_by(swap)
        is_misused, changes_type = effects.is_misused(point), effects.changes_type(change)
        signs: Signs = {
            "binds": swap.is_of_a_variable and log.points[point].kind in kinds.STEPS,
            "adds up": swap.text == "+=" and is_overwritten(log, point),
            "other type": changes_type and not is_misused,
            "misused": is_misused and changes_type,
            "unset": swap.sort == VARIABLE
            and self._log.is_whole
            and effects.is_unset(point, swap.word),
            "unread": swap.is_of_a_variable and effects.is_unread(point, swap.word),
        }
        if (novel := self._lines.first_novel(top)) is not None:
            reads = (n for n in effects.tokens.tree(novel) if log.point(n).kind in READS)
            signs["inherits"] = any(map(self._lines.is_novel, reads))
        if change is None:
            return signs
        values, count = effects.changed_runs(change)
        signs["idle"], signs["seldom"] = not values, 0 < 4 * count < len(log.events[top])
        if novel is not None:
            signs["known digits"] = self._found.is_known(1, effects.tokens.under(change, novel))
        return signs | (self._at_its_step(change, effects.users.get(top)) if values else {})

    def _at_its_step(self, change: Change, step: int | None) -> Signs:
        """Whether it gives the original's value in the first run that differs, and those before."""
        found, log, under = self._found, self._log, self._effects.tokens.under
        if step is None or step not in found.by_point[1]:
            return {}
        if (wrong := self._lines.first_wrong(step)) is None:
            return {"spoils": 1}
        mark, made = found.mark(1, wrong), log.flow.operands(wrong)
        if not (mark and made) or mark.partner is None or mark.match.is_inverted:
            return {}
        earlier = (n for n in log.events[step][:_EARLIER_RUNS] if n < wrong)
        results = (each for n in earlier for each in log.flow.operands(n)[:1])
        keeps = all(found.agree(log.values[each], under(change, each)) for each in results)
        fits = found.agree(mark.values[0], under(change, made[0]))
        return {"fits": fits and keeps, "spoils": not keeps}

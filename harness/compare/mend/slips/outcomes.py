"""The signs for a swap that lie in the logged values, and in what it would make of them."""

from collections import defaultdict
from functools import cache, cached_property

from harness.compare.align.chains import READS
from harness.compare.align.inflow import is_overwritten
from harness.compare.align.matching import Alignment
from harness.compare.languages import points as kinds
from harness.compare.mend.one_token import Change
from harness.compare.mend.slips.effects import Effects
from harness.compare.mend.slips.lines import Lines
from harness.compare.mend.slips.swaps import VARIABLE, Swap
from harness.compare.mend.slips.tokens import word_of
from harness.compare.mend.slips.weights import Signs

_EARLIER_RUNS = 20


class Outcomes:
    def __init__(self, found: Alignment, effects: Effects, lines: Lines) -> None:
        self._found, self._log, self._effects, self._lines = found, found.logs[1], effects, lines
        self.of_point = cache(self._of_point)

    def _of_point(self, point: int) -> Signs:
        """Those that hold for any edit of this expression."""
        log, effects, novelty = self._log, self._effects, self._lines.novelty
        top = effects.formula_of(point)
        is_a_leaf = log.points[point].kind in (*READS, kinds.LITERAL)
        user = effects.users.get(point, point) if is_a_leaf else point
        signs: Signs = {
            "formula known": novelty.known_share(top),
            "result strange": novelty.first_strange(user) is not None,
            "result starts it": novelty.starts_it(user),
            "behind the gap": self._lines.is_fed(user),
        }
        if (novel := novelty.first_novel(top)) is not None:
            reads = (n for n in effects.tokens.tree(novel) if log.point(n).kind in READS)
            signs["inherits"] = any(map(novelty.is_novel, reads))
        return signs

    def of(self, swap: Swap) -> Signs:
        log, effects = self._log, self._effects
        if (point := effects.point_at(swap.file, swap.token.span)) is None:
            return {}
        top, change = effects.formula_of(point), effects.change_by(swap)
        is_misused, changes_type = effects.is_misused(point), effects.changes_type(change)
        signs = self.of_point(point) | {
            "binds": swap.is_of_a_variable and log.points[point].kind in kinds.STEPS,
            "adds up": swap.text == "+=" and is_overwritten(log, point),
            "other type": changes_type and not is_misused,
            "misused": is_misused and changes_type,
            "unset": swap.sort == VARIABLE and log.is_whole and effects.is_unset(point, swap.word),
            "unread": swap.is_of_a_variable and effects.is_unread(point, swap.word),
        }
        if change is None:
            return signs
        values, count = effects.changed_runs(change)
        signs["idle"], signs["seldom"] = not values, 0 < 4 * count < len(log.events[top])
        if values:
            signs["brings missed"] = sum(map(self._is_missed, values)) / len(values)
        if (novel := self._lines.novelty.first_novel(top)) is not None:
            signs["known digits"] = self._found.is_known(1, effects.tokens.under(change, novel))
        return signs | (self._at_its_step(change, effects.users.get(top)) if values else {})

    def _is_missed(self, value: object) -> bool:
        """Whether it is a number that only the original has."""
        found = self._found
        is_ours = type(value) in (int, float) and found.is_anywhere(0, value)
        return is_ours and not found.is_anywhere(1, value)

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

    def is_needless(self, swap: Swap, name: str) -> bool:
        """Whether it widens the type of this variable for numbers that the original never has.

        A division that is watched has shown whether it drops a fraction.
        """
        if swap.text == f"{swap.token.text}.0":
            return (swap.file, swap.token.span.line) in self._effects.lines
        if swap.text.startswith(("long", "i64", "int64")):
            return not self._has_wide_numbers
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

"""The edits on the likeliest lines, each with its odds beside all the others."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from harness.compare.align.matching import Alignment
from harness.compare.align.places import Divergence, Graft, Kind, PortEdit
from harness.compare.languages.language import Language
from harness.compare.languages.points import Line
from harness.compare.languages.spelling import MATH
from harness.compare.mend.repair import COST_OF_ODDS, SEEN_TO_BITE, Repair
from harness.compare.mend.reshapings import Reshapings
from harness.compare.mend.slips.effects import Effects
from harness.compare.mend.slips.lines import Leads, Lines
from harness.compare.mend.slips.outcomes import Outcomes
from harness.compare.mend.slips.quotations import corrected_texts
from harness.compare.mend.slips.swaps import MISPRINT, MISTAKEN, Correction, Swap, Swaps
from harness.compare.mend.slips.tables import corrected_numbers
from harness.compare.mend.slips.tokens import NAME, Source, is_of_a_telling_number, words_apart
from harness.compare.mend.slips.weights import Signs, odds_of, score_of
from harness.compare.mend.slips.wording import Wording, Words
from harness.compare.mend.texts import joined, replaced_by

_FIRST_LINES, _FIRST_EDITS, _MOST_EDITS, _NEAR_COPY = 70, 300, 18_000, 2.0
# In a source of more lines, those that were not seen to run are most likely other functions.
_SMALL_SOURCE = 300
_COST_OF_A_SURE_ONE = -1.0


class Suspect(NamedTuple):
    line: Line
    signs: Signs
    words: Words


class _Signed(NamedTuple):
    edit: Swap | Repair
    signs: Signs


class Ranking:
    def __init__(self, found: Alignment, languages: Sequence[Language], leads: Leads) -> None:
        self._log, self._leads = found.logs[1], leads
        self._effects = Effects(self._log, languages[1])
        self._lines = Lines(found, self._effects, leads)
        self._outcomes = Outcomes(found, self._effects, self._lines)
        self._reshapings = Reshapings(found, languages[1].spelling)
        self._theirs = theirs = Source.of(self._log, languages[1])
        is_small = len(theirs.lines) < _SMALL_SOURCE
        ours = Source.of(found.logs[0], languages[0], only_what_ran=not is_small)
        sources = ours, theirs
        run = Effects(found.logs[0], languages[0]).lines, self._effects.lines
        lines = [
            list(each.lines if is_small else own) for each, own in zip(sources, run, strict=True)
        ]
        self._corrections = defaultdict[Line, list[Correction]](list)
        for each in (*corrected_numbers(ours, theirs), *corrected_texts(ours, theirs)):
            self._corrections[each.swap.file, each.swap.token.span.line].append(each)
        self._tried = [
            each
            for each in dict.fromkeys(
                [*lines[1], *self._corrections, *sorted(self._effects.left_out)]
            )
            if self._effects.may_have_run(theirs.lines.get(each, ()), each)
        ]
        self._counts = ours.words(lines[0]), theirs.words(lines[1])
        said, wanted = self._counts[0], self._counts[0] - self._counts[1]
        negated = ours.negated(lines[0]) - theirs.negated(lines[1])
        self._swaps = Swaps(theirs, self._log, languages[1], wanted, found.logs[0], said, negated)
        self._wording = Wording(found, sources, self._counts, self._lines.first_missed())

    def waves(self, offered: Iterable[PortEdit] = ()) -> Iterator[list[Repair]]:
        """The likeliest, and then all the rest, which take longer to work out.

        `offered` are the edits that the places themselves suggest.
        """
        signed = list[_Signed]()
        for most, more in zip((_FIRST_EDITS, None), self._signed(offered), strict=True):
            signed += more
            odds = odds_of([each.signs for each in signed])
            order = sorted(range(len(odds)), key=odds.__getitem__, reverse=True)[:most]
            yield [self._repair(signed[each], odds[each]) for each in order]

    def suspects(self) -> list[Suspect]:
        """Each line that may have run."""
        return list(map(self._suspect, self._tried))

    def first_strange_on(self, line: Line) -> int | None:
        """Where it first makes a number that the original never has, of ones that it does have."""
        novelty = self._lines.novelty
        starts = filter(novelty.starts_it, self._effects.lines.get(line, ()))
        own = (each for each in starts if self._log.points[each].span.line == line[1])
        return min(filter(None, map(novelty.first_strange, own)), default=None)

    def _signed(self, offered: Iterable[PortEdit]) -> Iterator[list[_Signed]]:
        """Those of the first wave, and then those that the second adds."""
        # A line that is its twin but for a token stands out, whatever the values say.
        lines = sorted(
            self.suspects(),
            key=lambda each: -score_of(each.signs) - _NEAR_COPY * each.words.is_a_near_copy,
        )
        dropped = self._reshapings.dropped_statements(self._leads.feeding[0])
        own = (Repair(0, n, self._effects.first_run_at(n.file, n.span)) for n in offered)
        yield [
            *self._reshaped("offered", own),
            *self._reshaped("dropped", dropped),
            *(each for line in lines[:_FIRST_LINES] for each in self._on(line)),
        ]
        yield list(
            islice((n for line in lines[_FIRST_LINES:] for n in self._on(line)), _MOST_EDITS)
        )

    def _repair(self, signed: _Signed, odds: float) -> Repair:
        (own, signs), cost = signed, _COST_OF_A_SURE_ONE - COST_OF_ODDS * math.log(odds)
        if isinstance(own, Repair):
            return own._replace(cost=cost, bites=bool(signs.get("bites")))
        repair = self._effects.repair(own, cost)
        # A number is seldom lacking by chance, whatever has taken its place.
        is_spare = signs.get("surplus") or is_of_a_telling_number(own.token.text, own.text)
        return repair._replace(
            restores=bool(signs["near copy"] and signs.get("twin says both")),
            likeness=bool(signs.get("twin says both")) + bool(is_spare and signs.get("deficit")),
        )

    def _suspect(self, line: Line) -> Suspect:
        lines, effects = self._lines, self._effects
        words = self._wording.of_line(line, effects.scope_of(line), lines.twins_of(line))
        numbers = (each for each in words.own if each[:1].isdigit())
        signs = lines.signs(line) | words.signs | {"seems dead": effects.seems_dead(line)}
        signs["plain data"] = lines.is_data(line) and all(self._counts[0][n] for n in numbers)
        signs["left out"] = line in effects.left_out
        signs["has a misprint"] = line in self._corrections
        return Suspect(line, signs, words)

    def _on(self, suspect: Suspect) -> Iterator[_Signed]:
        line, signs, words = suspect
        for each in self._corrections.get(line, ()):
            yield _Signed(self._correcting(each), signs | {MISPRINT: 1, "plain data": 0})
        swaps = list(self._swaps.on(line, (words.twin | words.nearest) - words.own))
        crowds = Counter((each.token, each.sort) for each in swaps)
        alike = defaultdict[tuple[str, str], list[_Signed]](list)
        for swap in swaps:
            own = {swap.sort: 1, "crowd": math.log(crowds[swap.token, swap.sort])}
            if swap.sort == MISTAKEN:
                name = next(
                    (n.word for n in self._theirs.lines[line] if n.span > swap.token.span), ""
                )
                own["needless"] = self._outcomes.is_needless(swap, name)
            else:
                own |= self._wording.of_swap(swap, words)
            yield (signed := _Signed(swap, signs | own | self._outcomes.of(swap)))
            alike[swap.token.text, swap.text] += [signed] * (swap.token.sort == NAME)
        yield from map(self._throughout, (each for each in alike.values() if each[1:]))
        repairs = self._reshapings.on(line, self._lines.twins_of(line), words.alike)
        yield from self._reshaped("reshaped", repairs, suspect)

    def _correcting(self, correction: Correction) -> Repair:
        """The two numbers or texts are the place, as they read nothing."""
        repair = self._effects.repair(correction.swap, 0)
        graft = Graft(1, edit=repair.edit)
        place = Divergence(Kind.VALUE, correction.places, [graft], True, repair.event)
        return repair._replace(place=place, restores=True, likeness=2)

    def _throughout(self, alike: Sequence[_Signed]) -> _Signed:
        """Whoever takes one name for another does so wherever the line has it."""
        swaps = [each.edit for each in alike if isinstance(each.edit, Swap)]
        edit = joined([PortEdit(each.file, each.token.span, each.text) for each in swaps])
        event = self._effects.first_run_at(edit.file, swaps[0].token.span)
        signs = max((each.signs for each in alike), key=score_of)
        return _Signed(Repair(0, edit, event), signs | {"throughout": 1})

    def _reshaped(
        self, sort: str, repairs: Iterable[Repair], suspect: Suspect | None = None
    ) -> Iterator[_Signed]:
        for repair in (each for each in repairs if each.edit.text != replaced_by(each.edit)):
            _, signs, words = suspect or self._suspect(repair.line)
            lost, won = words_apart(replaced_by(repair.edit), repair.edit.text)
            own = {sort: 1, "bites": repair.cost == SEEN_TO_BITE, "rarity": max(0, repair.cost)}
            own["foreign word"] = sort == "offered" and any(map(self._is_foreign, won))
            own |= words.signs_for(lost, won)
            yield _Signed(repair, signs | own | self._outcomes.of_point(self._log.at[repair.event]))

    def _is_foreign(self, word: str) -> bool:
        """A name of the original that the port has nowhere is seldom one that its language has."""
        return word.isalpha() and not self._counts[1][word] and word not in MATH

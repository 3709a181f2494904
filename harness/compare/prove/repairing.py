"""Trying the common slips in turn, where the values have led to no edit that works.

One edit that mends all may only make up for the fault, so the search goes on for rivals.
"""

from collections.abc import Sequence
from itertools import chain
from time import monotonic

from harness.compare.align.matching import Alignment
from harness.compare.align.places import (
    PortEdit,
)
from harness.compare.align.seeds import events_printing
from harness.compare.align.slices import slice_from
from harness.compare.languages import language_named
from harness.compare.mend.repair import LESS_COMMON, RARE
from harness.compare.mend.slips.lines import Leads
from harness.compare.mend.slips.ranking import Ranking
from harness.compare.outputs.comparison import Difference
from harness.compare.prove.likely_lines import likeliest_first
from harness.compare.prove.located import Located
from harness.compare.prove.rivals import Rivals
from harness.compare.prove.scale import Scale
from harness.compare.prove.screening.edit_queue import EditQueue

# The search takes as long as so many watched runs of the port, within these bounds.
_RUNS, _LEAST_SECONDS, _MOST_SECONDS = 30, 20.0, 40.0
_RUNS_AT_A_PLACE, _EDITS_IF_BRIEF = 10, 150
_FIRST = -1.0
_PLACES_TRIED, _OWN_EDITS_TRIED = 3, 5


class Repairs:
    def __init__(self, scale: Scale) -> None:
        self._scale, self._wrong = scale, scale.wrong_in(scale.plain)
        self._found = scale.aligned
        self._languages = [language_named(n.side.program.language) for n in scale.plain.sides]
        self._queue = EditQueue(scale)

    def in_order(self, places: Sequence[Located]) -> list[Located]:
        """Those that are only seen, once no edit has worked."""
        leads = _leads_of(self._found, list(self._wrong.values()), places)
        ranking = Ranking(self._found, self._languages, leads)
        return likeliest_first(self._scale, places, ranking, self._queue)

    def at(self, place: Located) -> list[PortEdit]:
        """For one place among several."""
        ranking = Ranking(self._found, self._languages, Leads([place.divergence]))
        # An edit on another line that mends it would show the place to be wrong.
        lines = place.divergence.places[1].lines
        repairs = [each for each in next(ranking.waves()) if each.line in lines]
        return [each.edit for each in repairs[:_RUNS_AT_A_PLACE] if each.cost <= RARE]

    def mending_all(
        self, places: Sequence[Located], known: Sequence[PortEdit], is_blind: bool, is_brief: bool
    ) -> list[Located]:
        """The places of edits that each do, the likeliest first. Each edit is its place's graft.

        The `known` have been seen to work, and are weighed first.

        Unless `is_blind`, only the places' own edits and the likeliest others are tried. If it
        `is_brief`, it gives up early unless one works. No edit is run again for a later call.
        """
        plain, proven = self._scale.plain, [n for n in places if n.is_proven]
        leads = _leads_of(self._found, list(self._wrong.values()), places)
        ranking = Ranking(self._found, self._languages, leads)
        waves = ranking.waves(
            n for each in places[:_PLACES_TRIED] for n in each.edits[:_OWN_EDITS_TRIED]
        )
        likeliest = [
            n._replace(cost=min(n.cost, _FIRST)) if n.edit in known else n for n in next(waves)
        ]
        if not is_blind:
            likeliest, waves = [each for each in likeliest if each.cost <= LESS_COMMON], iter(())
        seconds = min(_MOST_SECONDS, max(_LEAST_SECONDS, _RUNS * plain.runs[1].seconds))
        queue, end = self._queue, monotonic() + seconds / (1 + 2 * bool(proven))
        rivals = Rivals(self._scale, places, queue, is_blind)
        for passing in queue.rounds(chain([likeliest], waves), end):
            rivals.weigh(passing)
            if rivals.are_settled or (is_brief and not rivals and queue.count >= _EDITS_IF_BRIEF):
                break
        return rivals.places()


def _leads_of(found: Alignment, wrong: Sequence[Difference], places: Sequence[Located]) -> Leads:
    feeding = slice_from(found, events_printing(found, (wrong[0].ours, wrong[0].theirs)), True)
    suspects = [each for each in places if each.is_proven] or places
    mending = (each.divergence.places[1] for each in suspects if len(each.reach) == len(wrong))
    lines = {line for each in mending for line in each.lines}
    return Leads([each.divergence for each in suspects], lines, feeding)

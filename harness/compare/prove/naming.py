"""Naming the cause at places that are proven, by the rules that apply there."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from harness.compare.observe.profile import Profile
from harness.compare.options import Options
from harness.compare.propose.proposals import Proposals, proposals_for
from harness.compare.propose.rule import BITS, Rule
from harness.compare.prove.edit_search import EditSearch
from harness.compare.prove.explanation import Explanation
from harness.compare.run.replays import Replays
from harness.compare.source.port_text import PortText
from harness.compare.source.sites import Site

_REPLAYS_FOR_A_PLACE, _REPLAYS_BESIDE_A_FIX = 40, 120


def named_at_places(
    known: Explanation, profile: Profile, port: PortText, replays: Replays, options: Options
) -> Iterator[Explanation]:
    """With no rule that fits, the places are the whole answer, and nothing is yielded."""

    def search(proposals: Proposals, most: int) -> Explanation:
        budget = replace(options.budget, replays=min(most, options.budget.replays))
        own = replace(options, budget=budget)
        return EditSearch(known, profile, proposals, replays, own).once()

    places = [(Path(each.file), each.span) for each in known.script_places]

    def is_there(_: Rule, site: Site) -> bool:
        first, last = site.line, getattr(site.node, "end_lineno", site.line)
        return any(
            first <= span.end_line and span.line <= last and file == Path(site.module.name)
            for file, span in places
        )

    there = proposals_for(profile, port, options.rules, is_there)
    found = search(there, _REPLAYS_FOR_A_PLACE * len(places))
    if not found.findings or any(each.is_visible for each in found.left.values()):
        return
    if found.is_sure or all(
        known.port.language in n.languages and not n.is_slip for n in found.edits
    ):
        # What the port's language does is worth a mention at a proven place, as a possibility.
        yield found
    if found.left and not found.interrupted:
        # A port's habits account for the last bits beside a cause, and make its proof whole.
        chosen = [*found.edits, *(each for others in found.alternatives for each in others)]
        habits = proposals_for(profile, port, options.rules, lambda rule, _: rule.size == BITS)
        most = _REPLAYS_BESIDE_A_FIX if known.places.fix.mends_all else options.budget.replays // 3
        whole = search(habits.beside(chosen), most)
        if whole.findings and whole.is_sure and not whole.left:
            yield whole

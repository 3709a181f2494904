"""Naming the cause at places that are proven, by the rules that apply there."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from harness.compare.observe.profile import Profile
from harness.compare.options import Options
from harness.compare.propose.candidates import Candidate
from harness.compare.propose.proposals import Proposals
from harness.compare.propose.rule import BITS
from harness.compare.prove.edit_search import EditSearch
from harness.compare.prove.explanation import Explanation
from harness.compare.run.replays import Replays

_REPLAYS_FOR_A_PLACE = 40


def named_at_places(
    known: Explanation, profile: Profile, proposals: Proposals, replays: Replays, options: Options
) -> Iterator[Explanation]:
    """With no rule that fits, the places are the whole answer, and nothing is yielded."""

    def search(is_wanted: Callable[[Candidate], bool], most: int) -> Explanation:
        budget = replace(options.budget, replays=min(most, options.budget.replays))
        some = proposals.only(is_wanted)
        return EditSearch(known, profile, some, replays, replace(options, budget=budget)).once()

    def is_there(edit: Candidate) -> bool:
        node, file = edit.site.node, Path(edit.site.module.name)
        first, last = edit.site.line, getattr(node, "end_lineno", edit.site.line)
        return any(
            Path(each.file) == file and first <= each.span.end_line and each.span.line <= last
            for each in known.script_places
        )

    found = search(is_there, _REPLAYS_FOR_A_PLACE * len(known.script_places))
    if not found.findings or any(each.is_visible for each in found.left.values()):
        return
    if found.is_sure or all(
        known.port.language in n.languages and not n.is_slip for n in found.edits
    ):
        # What the port's language does is worth a mention at a proven place, as a possibility.
        yield found
    if found.left and not found.interrupted:
        # A port's habits account for the last bits beside a cause, and make its proof whole.
        chosen = {*found.edits, *(each for others in found.alternatives for each in others)}
        whole = search(
            lambda each: each in chosen or each.rule.size == BITS, options.budget.replays // 3
        )
        if whole.findings and whole.is_sure and not whole.left:
            yield whole

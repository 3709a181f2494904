"""Where to look for a bug that no rule covers.

The search has by now tried hundreds of edits, and each stored value is nudged as well. None of that
was right, but each shows what its line can do.
A line is suspect if some edit there moves the values that differ, leaves alone those that agree,
and moves them in proportion to their gaps.
"""

import ast
from collections.abc import Sequence
from dataclasses import dataclass

from harness.compare.observe.profile import Profile
from harness.compare.propose.candidates import Candidate
from harness.compare.propose.proposals import Proposals
from harness.compare.propose.rule import BITS
from harness.compare.prove.gap_similarity import similarities
from harness.compare.prove.replay_cache import ReplayCache
from harness.compare.source.sites import Site

_MOST, _MOST_NUDGED = 8, 80
_IF_COPIED = 0.1
# Small enough only to break ties.
_PER_RANK = 0.004


@dataclass(frozen=True)
class Suspect:
    site: Site
    variable: str
    """What to print there, on both sides."""


def suspects_of(
    profile: Profile,
    proposals: Proposals,
    cache: ReplayCache,
    edits: Sequence[Candidate],
    are_proven: bool,
) -> list[Suspect]:
    """`edits` are the best that the search found, and `are_proven` if they count as findings."""
    script, reach, comparison = profile.script, profile.reach, cache.comparison
    scores: dict[tuple[str, int], float] = {}
    sites: dict[tuple[str, int], Site] = {}

    def note(site: Site, score: float) -> None:
        line = (site.module.name, site.line)
        sites.setdefault(line, site)
        scores[line] = max(score, scores.get(line, 0.0))

    base = [each for each in edits if are_proven and each.rule.size != BITS]
    left = comparison.differences_of(cache.printed(base) or "")
    suspicion = reach.suspicion_for([key for key in left if left[key].is_visible] or list(left))
    for site in (each for each in script.sites.values() if each.is_numeric or each.kind == "bool"):
        note(site, 0.1 * suspicion(site))
    for site in sorted(filter(suspicion, proposals.stored_floats), key=suspicion)[-_MOST_NUDGED:]:
        cache.printed([*base, Candidate.experiment(site, "IT * 1.001")])
    effects = cache.single_effects(base)
    for candidate, similarity in similarities(comparison, cache.printed(base) or "", effects):
        # A line that the port has word for word is less likely to be where it goes wrong.
        doubt = _PER_RANK * candidate.rank + _IF_COPIED * candidate.is_on_a_copied_line
        note(candidate.site, similarity - doubt)
    # An edit that closes a visible gap to its last bits is all but proven.
    for each in (c for c in edits if not are_proven and c.rule.size != BITS):
        note(each.site, 3.0)
    ranked = sorted((line for line in scores if scores[line] > 0), key=lambda line: -scores[line])
    return [Suspect(sites[line], variable_at(sites[line])) for line in ranked[:_MOST]]


def variable_at(site: Site) -> str:
    if site.assigned:
        return ast.unparse(site.assigned).strip("()")
    statement = site.statement
    value = getattr(statement, "test", None) or getattr(statement, "value", None) or site.node
    is_printed = isinstance(value, ast.Call) and site.at(value).call_name == "builtins.print"
    return ast.unparse(site.node if is_printed else value)[:60]

"""The order in which edits are tried. `rank_of` is all of it.

A rank is a cost: each step makes an edit about a third as likely, and the lowest is tried first. It
decides how soon a cause is found, and which of several that fit equally is named first.
"""

import ast
import math
import re
import statistics
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from harness.compare.outputs.comparison import Difference
from harness.compare.propose.candidates import Candidate
from harness.compare.propose.rarities import UNUSUAL
from harness.compare.propose.rule import BITS, SINGLE, VISIBLE
from harness.compare.source.sites import Module, Site

_SIZES = (BITS, SINGLE, VISIBLE)


@dataclass(frozen=True)
class Clues:
    """What is known of the port and of the gap that is still open."""

    language: str | None = None
    suspicion: Callable[[Site], float] = lambda site: 1.0
    """From 0 to 1: high where a site feeds the values that differ, and no other."""
    gap_size: str | None = None
    similarity: Mapping[tuple[Module, int], float] = field(default_factory=dict)
    """By line, how far its wrong edits fall short of the best in moving values as the port does."""


def rank_of(edit: Candidate, clues: Clues) -> float:
    """With no clues, this is how rare the edit is in any port that has this source."""
    site, rule = edit.site, edit.rule
    rank = rule.rarity + edit.edit.rarity
    if rule.cue and site.script.port_source:
        # A port that does such a thing nearly always has the word for it in its source.
        rank += -0.6 if re.search(rule.cue, site.script.port_source) else 1.2
    if clues.language and edit.languages:
        # Ports mostly do what their language does, but a person can write anything by hand.
        rank += -1.0 if clues.language in edit.languages else 0.7
    # Suspicion is a share, and its logarithm to base 3 is in steps. The floor keeps a site in play
    # where the walk through the script's names has missed a path.
    rank -= math.log(max(clues.suspicion(site), 0.002), 3)
    if clues.gap_size:
        # A rule seldom makes a gap of another size than its usual one.
        rank += 2.0 * abs(_SIZES.index(rule.size) - _SIZES.index(clues.gap_size))
    # A wrong edit on the right line moves the right values. That is worth two steps, and nothing
    # once another line does a third better, on the scale from 0 to 2.
    return rank - max(0.0, 2.0 - 6.0 * clues.similarity.get((site.module, site.line), 1.0))


def size_of(differences: Collection[Difference]) -> str:
    """The kind of gap to explain first. The widest fifth may be values that are nearly 0."""
    gaps = sorted(each.relative for each in differences if not each.is_discrete)
    # Float32 has 7 digits, and a long computation loses two or three of them.
    if not gaps or gaps[len(gaps) * 8 // 10] > 3e-5 or len(gaps) < len(differences):
        return VISIBLE
    # A double has 16, and seldom loses more than five.
    return SINGLE if max(statistics.median(gaps), gaps[len(gaps) * 8 // 10] / 100) > 1e-11 else BITS


def made_together(edits: Sequence[Candidate]) -> Iterator[tuple[float, Sequence[Candidate]]]:
    """A port that does a thing at one site is likely to do it wherever the script is alike.

    `edits` are one variant at all its sites, the likeliest first. Each group comes with its rank.
    """
    if len(edits) < 2 or edits[0].needs_constant:
        return
    alike: dict[Hashable, list[Candidate]] = defaultdict(list)
    for each in (edit for edit in edits if isinstance(edit.site.node, ast.expr)):
        alike[_shape(each.site)].append(each)
        if each.is_about_a_language and isinstance(each.site.parent, ast.Call):
            # A language treats all the arguments of a call alike.
            alike[each.site.parent].append(each)
    # Nobody makes an unusual choice, or the same slip, at five sites or more.
    everywhere = [edits] if edits[0].rule.rarity < UNUSUAL or edits[0].rule.is_habit else []
    for group in (*everywhere, *(each for each in alike.values() if 1 < len(each) < 5)):
        # A group comes just after its two likeliest members.
        yield (group[0].rank + group[1].rank) / 2 + 0.3, group


def _shape(site: Site) -> str:
    """The same for a repeated constant, and for lines that differ only in their names."""
    if isinstance(site.node, ast.Constant):
        return f"{site.text} {type(getattr(site.parent, 'op', site.parent)).__name__}"
    return site.call_name or re.sub(r"[A-Za-z_][\w.]*", "n", site.text)

"""Which line to show first where no edit has worked.

The edits that failed have still told which outputs hang on each line. With the signs that ranked
them, that often points past the places that the alignment has found.
"""

from collections.abc import Sequence

from harness.compare.align.places import LINE_END, Divergence, Kind, Place, place_of
from harness.compare.languages.points import Span
from harness.compare.mend.slips.ranking import Ranking, Suspect
from harness.compare.mend.slips.weights import score_of
from harness.compare.observe.values import leaves_of
from harness.compare.prove.edited_places import nearest_step
from harness.compare.prove.located import Located
from harness.compare.prove.places import with_excerpts
from harness.compare.prove.scale import Scale
from harness.compare.prove.screening.edit_queue import EditQueue

# As a logarithm of odds: how much likelier a line must be than the first place, to come before it.
_LEAD = 0.5


def likeliest_first(
    scale: Scale, places: Sequence[Located], ranking: Ranking, queue: EditQueue
) -> list[Located]:
    found = sorted(places, key=lambda n: all(map(queue.is_astray, n.divergence.places[1].lines)))
    suspects = {each.line: each for each in ranking.suspects()}
    scores = {line: score_of(each.signs) + queue.fit_of(line) for line, each in suspects.items()}
    firsts = (line for each in found[:1] for line in each.divergence.places[1].lines)
    bar = _LEAD + max((scores.get(each, 0) for each in firsts), default=0)
    better = (line for line in scores if scores[line] > bar and queue.moves_just_the_wrong(line))
    for line in sorted(better, key=scores.__getitem__, reverse=True):
        if seen := next((n for n in found if line in n.divergence.places[1].lines), None):
            return [seen, *(each for each in found if each is not seen)]
        if (event := ranking.first_strange_on(line)) is not None:
            return [_at_a_novel_number(scale, suspects[line], event, found), *found]
    return found


def _at_a_novel_number(
    scale: Scale, suspect: Suspect, event: int, places: Sequence[Located]
) -> Located:
    alike = (Place(file, Span(line, 0, line, LINE_END)) for file, line in suspect.words.alike)
    ours = next(alike, None) or nearest_step(scale.aligned, event, places)
    own = place_of(scale.aligned.logs[1], event)
    numbers = (each for each in leaves_of(own.value) if type(each) in (int, float))
    pair = ours, own._replace(value=next(n for n in numbers if not scale.aligned.is_anywhere(0, n)))
    wrong = list(scale.wrong_in(scale.plain).values())
    place = Located(Divergence(Kind.NOVEL, pair, [], False, event), touched=wrong)
    return with_excerpts(scale, [place])[0]

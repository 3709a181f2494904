"""Proving where two watched programs part, by grafting one's values into the other at that place.

A graft alone proves little: one at the final `print` mends anything. So a place is *proven* only if
nothing differed on the way into it, its match is no luck, and the graft makes the outputs that it
moves agree. Places that feed one output are grafted together, and each must be needed.
"""

from dataclasses import replace

from harness.compare.prove.graft_search import GraftSearch, Step
from harness.compare.prove.grafts import Trial
from harness.compare.prove.located import Located
from harness.compare.prove.luck import evidence_in
from harness.compare.prove.places import Places, lines_of
from harness.compare.prove.scale import Scale
from harness.compare.prove.sightings import sightings
from harness.compare.prove.surroundings import gaps_along, values_beside

_DIGITS_PAST_LUCK, _MOST_EDITS = 7, 4


def grafted_places(scale: Scale, is_for_a_page: bool, is_brief: bool = False) -> Places:
    search = GraftSearch(scale, is_brief)
    trial, steps = search.steps()
    if steps and steps[0].graft.edit and scale.wrong_in(trial) and not is_brief:
        return _past_an_edit(search, trial, steps[0], is_for_a_page)
    trial, found = _weighed(search, trial, steps)
    is_all = bool(found) and not scale.wrong_in(trial) and all(each.is_proven for each in found)
    has_proof = any(each.is_proven for each in found)
    found = found if has_proof else []
    lines = {lines_of(each)[1]: each for each in found}
    for each in sightings(search, trial, has_proof):
        if (key := lines_of(each)[1]) not in lines:
            found.append(lines.setdefault(key, each))
    places = Places(
        found, list(trial.differences.values()), is_all, grafts=search.grafts, is_tried=True
    )
    return _with_surroundings(places, search) if is_for_a_page else places


def _past_an_edit(search: GraftSearch, trial: Trial, step: Step, is_for_a_page: bool) -> Places:
    """The edit has mended a part. The port is watched anew with it, for the other faults."""
    scale, edit = search.scale, step.graft.edit
    assert edit
    rest = Places(left=list(trial.differences.values()), is_tried=True)
    if len(scale.plain.edits) < _MOST_EDITS:
        again = scale.plain.watched_under(edit)
        if again.comparison and again.differences.keys() == trial.differences.keys():
            rest = grafted_places(replace(scale, plain=again), is_for_a_page)
    # The edit has moved the columns of its own line.
    others = [n for n in rest.found if lines_of(n)[1][1:] != (edit.file, edit.span.line)]
    is_all = rest.accounts_for_all and len(others) == len(rest.found)
    mended = scale.mended(trial)
    is_proven = is_all or not mended.keys() <= scale.wrong_in(trial).keys()
    own = Places([Located(step.divergence, is_proven, step.graft, list(mended.values()))])
    own = _with_surroundings(own, search) if is_for_a_page else own
    found = sorted([*own.found, *others], key=_worst_first)
    front = own if found[0] is own.found[0] else rest
    return replace(
        rest,
        found=found,
        accounts_for_all=is_all,
        grafts=rest.grafts + search.grafts,
        gaps=front.gaps,
        time=front.time,
    )


def _with_surroundings(places: Places, search: GraftSearch) -> Places:
    found = list(places.found)
    for number, place in enumerate(places.found):
        if runs := search.alignments.get(place.divergence.identity):
            found[number] = replace(place, beside=values_beside(runs, place.divergence))
            if not number:
                gaps, time = gaps_along(runs, place.divergence)
                places = replace(places, gaps=gaps, time=time)
    return replace(places, found=found)


def _weighed(search: GraftSearch, trial: Trial, steps: list[Step]) -> tuple[Trial, list[Located]]:
    """Leaves out each graft in turn, to see what it alone does."""
    scale, found = search.scale, list[Located]()
    for step in list(steps):
        rest = [each for each in steps if each is not step]
        without = search.under(rest)
        if scale.score(without) <= scale.score(trial):
            # A later graft may do this one's work too, as one of a returned pair of values does.
            if step.divergence.is_clear and any(n.graft.identity in search.covering for n in rest):
                found.append(Located(step.divergence))
            else:
                trial, steps = without, rest
            continue
        before, after = (
            scale.wrong_in(without if without.comparison else scale.plain),
            scale.wrong_in(trial),
        )
        mended = [each for key, each in before.items() if key not in after]
        found.append(
            Located(step.divergence, step.divergence.is_clear and bool(mended), step.graft, mended)
        )
    # While a fault is left, some of many small outputs may agree by luck.
    if scale.score(trial):
        found = [replace(n, is_proven=n.is_proven and _is_past_luck(n)) for n in found]
    # Steps that are out of step differ anywhere, and enough grafts will force the right output.
    if len(set(map(lines_of, found))) > 1:
        found = [
            replace(n, is_proven=n.is_proven and _stands_alone(search, n, step))
            for n, step in zip(found, steps, strict=True)
        ]

    # Two places that share a line on one side only are most likely two effects of one fault.
    found = [
        replace(each, is_proven=each.is_proven and not any(_overlap(each, n) for n in found))
        for each in found
    ]
    distinct = {lines_of(each): each for each in sorted(found, key=_worst_first, reverse=True)}
    return trial, sorted(distinct.values(), key=_worst_first)


def _is_past_luck(place: Located) -> bool:
    fractions = (each for each in place.moved if not each.is_discrete)
    return place.divergence.has_fingerprints or evidence_in(fractions).total > _DIGITS_PAST_LUCK


def _overlap(place: Located, other: Located) -> bool:
    pairs = zip(place.divergence.places, other.divergence.places, strict=True)
    meet = (
        a.file == b.file and a.span.line <= b.span.end_line and b.span.line <= a.span.end_line
        for a, b in pairs
    )
    return sum(meet) == 1


def _stands_alone(search: GraftSearch, place: Located, step: Step) -> bool:
    """Whether it is plainly a fault by itself: by its digits, its text, or an output it mends."""
    if place.divergence.has_fingerprints or step.graft.edit:
        return True
    alone, before = search.under([step]), search.scale.wrong_in(search.scale.plain)
    return bool(alone.comparison) and search.scale.wrong_in(alone).keys() < before.keys()


def _worst_first(place: Located) -> tuple[bool, float]:
    widest = max((each.relative for each in place.moved), default=0)
    return not place.is_proven, -float(f"{widest:.1g}") * place.is_proven

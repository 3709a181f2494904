"""Proving where two watched programs part, by grafting one's values into the other at that place.

A graft alone proves little: one at the final `print` mends anything. So a place is *proven* only if
nothing differed on the way into it, its match is no luck, and the graft makes the outputs that it
moves agree. Places that feed one output are grafted together, and each must be needed.
"""

import gc
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from harness.compare.align.places import LINE_END, Kind
from harness.compare.languages.points import Span
from harness.compare.languages.watching import NotWatchable
from harness.compare.mend.slips.tokens import are_near_copies, differ_in_signs
from harness.compare.mend.texts import keeps_its_lines, lines_changed, replaced_by
from harness.compare.observe.values import is_fingerprint, leaves_of
from harness.compare.outputs.comparison import Difference
from harness.compare.prove.detours import leaves_a_name_unused, turns_a_sign
from harness.compare.prove.fixing import Fix, fix_for
from harness.compare.prove.graft_search import GraftSearch, Step
from harness.compare.prove.grafts import Trial
from harness.compare.prove.located import Located
from harness.compare.prove.luck import evidence_in
from harness.compare.prove.repairing import Repairs
from harness.compare.prove.scale import Scale
from harness.compare.prove.sightings import MOST_SEEN, sightings, without_effects
from harness.compare.prove.sources import excerpt_of
from harness.compare.prove.surroundings import gaps_along, values_beside
from harness.compare.prove.watching import Watched

_DIGITS_PAST_LUCK, _DIGITS_OF_A_COUNT = 7, 1
_MOST_EDITS, _MOST_SHARED, _LONG_RUN = 4, 8, 1_000_000


@dataclass(frozen=True)
class Places:
    found: Sequence[Located] = ()
    """The proven ones first, and among those the worst."""
    left: Sequence[Difference] = ()
    """What differs under all the proven grafts."""
    accounts_for_all: bool = False
    """Whether that is at most last bits beside a wider gap, or else nothing."""
    gaps: Sequence[tuple[float, float]] = ()
    time: float = 0.0
    """As `gaps_along` gives them for the first place, if a page is wanted."""
    fix: Fix = field(default_factory=Fix)
    grafts: int = 0
    obstacles: tuple[str, str] = ("", "")
    """For each side, why it could not be watched."""
    is_tried: bool = False
    is_long: bool = False
    """Whether the runs take millions of steps."""


def places_of(
    watched: Watched, is_for_a_page: bool, so_far: Callable[[Places], None] = lambda places: None
) -> Places:
    """`so_far` is told what holds before a fix is sought, in case that is interrupted."""
    if watched.plain is None or not watched.plain.differences:
        return Places(obstacles=watched.obstacles, is_tried=True)
    # Logs are millions of small objects with no cycle among them, which the collector would scan.
    gc.disable()
    try:
        places = _places_at(scale := Scale.of(watched.plain), is_for_a_page)
        places = replace(places, found=_with_excerpts(scale, places.found))
        if watched.covers_all_inputs:
            so_far(_without_blind_proofs(scale, places, Fix()))
            places = _with_a_fix(scale, places)
        found = [_at_its_edit(scale, each, places.fix) for each in places.found]
        places = replace(places, found=found if places.fix.edits else without_effects(scale, found))
    except NotWatchable as error:
        return Places(obstacles=("", str(error)), is_tried=True)
    finally:
        gc.enable()
    return replace(
        places,
        is_long=watched.plain.steps_taken > _LONG_RUN,
        accounts_for_all=places.accounts_for_all and watched.covers_all_inputs,
    )


def _with_a_fix(scale: Scale, places: Places) -> Places:
    # The edits at a place that is only seen are run below, in one batch with their rivals.
    is_worth_a_try = not scale.narrow or any(each.is_proven for each in places.found)
    fix = fix_for(scale, places.found if is_worth_a_try else (), places.left)
    # Where a published port is built another way, a larger edit may only undo that.
    is_small = all(are_near_copies(replaced_by(n), n.text) and n.text for n in fix.edits)
    meant = (n.divergence for n in places.found if n.is_proven and _may_be_meant(n))
    is_trusted = is_small or all(n.kind is Kind.VALUE and n.has_fingerprints for n in meant)
    is_whole = fix.mends_all and places.accounts_for_all and not _is_a_detour(scale, places, fix)
    if not scale.narrow or (is_whole and is_trusted):
        return replace(places, fix=fix)
    places = _without_blind_proofs(scale, places, fix if is_trusted else Fix())
    proven = [each for each in places.found if each.is_proven]
    repairs = Repairs(scale)
    are_several = len(proven) > places.accounts_for_all
    if not (
        working := repairs.mending_all(
            places.found, fix.mends_all or not (are_several or fix.edits)
        )
    ):
        more = {n: repairs.at(each) for n, each in enumerate(proven) if n not in fix.mended}
        fix = fix_for(scale, proven, places.left, more) if are_several else fix
        if not (proven or fix.edits):
            places = replace(places, found=sorted(places.found, key=repairs.is_astray))
        return replace(places, fix=fix)
    one, *rivals = working
    assert one.graft
    left = list(scale.plain.with_grafts([(one.graft, ())]).differences.values())
    # If an edit elsewhere mends all, a place that was called proven only passed the fault on.
    lines = _lines_of(one)[1]
    by_line = {_lines_of(each)[1]: each for each in reversed([*rivals, *places.found])}
    others = [replace(n, is_proven=False) for key, n in reversed(by_line.items()) if key != lines]
    found = _with_excerpts(scale, [one, *others[: MOST_SEEN * (not one.is_proven)]])
    fix = fix_for(scale, found[:1], left)
    return replace(places, found=found, left=left, accounts_for_all=one.is_proven, fix=fix)


def _is_a_detour(scale: Scale, places: Places, fix: Fix) -> bool:
    """A sign, or one more or less, that the original has there too is none."""
    return any(
        (turns_a_sign(edit) and differ_in_signs(places.found[number].excerpts[0].text, edit.text))
        or leaves_a_name_unused(scale.aligned, edit)
        for number, edit in zip(fix.mended, fix.edits, strict=True)
    )


def _without_blind_proofs(scale: Scale, places: Places, fix: Fix) -> Places:
    """The grafts were weighed together, so if one proves nothing, those with no fix do not.

    Nor does any beside a fix that mends all without it.
    """
    unmended = [each for n, each in enumerate(places.found) if n not in fix.mended]
    doubtful = (
        fix.mends_all or _needs_a_fix(n, places.accounts_for_all) for n in unmended if n.is_proven
    )
    if not any(doubtful):
        return places

    def doubted(place: Located) -> Located:
        is_clear = place.divergence.is_clear and not _may_be_meant(place)
        return replace(
            place, is_proven=False, divergence=replace(place.divergence, is_clear=is_clear)
        )

    found = [doubted(each) if each in unmended else each for each in places.found]
    left = list(scale.plain.differences.values())
    return replace(places, found=found, left=left, accounts_for_all=False)


def _needs_a_fix(place: Located, is_all: bool) -> bool:
    own = place.divergence
    # Between short numbers, some graft will move some of the outputs that are wrong.
    has_digits = any(is_fingerprint(n) for each in own.places for n in leaves_of(each.value))
    is_weak = not (is_all or (has_digits and own.kind is Kind.VALUE))
    # A count that is one short can as well have started too low.
    is_weak |= own.kind is Kind.OFTENER and evidence_in(place.moved).total < _DIGITS_OF_A_COUNT
    return own.needs_a_fix or is_weak or _may_be_meant(place)


def _may_be_meant(place: Located) -> bool:
    """A published port departs from its original in many harmless ways.

    A graft at one of those can keep a fault elsewhere from being set off, and so mend all.
    """
    ours, theirs = place.excerpts
    is_a_slip = place.divergence.kind is Kind.VALUE and are_near_copies(ours.text, theirs.text)
    return theirs.is_installed and not is_a_slip


def _at_its_edit(scale: Scale, place: Located, fix: Fix) -> Located:
    """In a statement of several lines, the one that the fix changes is the one at fault."""
    (ours, own), is_a_value = place.divergence.places, place.divergence.kind is Kind.VALUE
    for edit in (n for n in fix.edits if n.file == own.file):
        changed = lines_changed(edit) if keeps_its_lines(edit) else []
        is_its_own = edit.span.holds(own.span) or (is_a_value and edit in place.edits)
        if (
            is_its_own
            and changed
            and set(changed).isdisjoint(range(own.span.line, own.span.end_line + 1))
        ):
            line = changed[0]
            span = Span(line, edit.span.column * (line == edit.span.line), line, LINE_END)
            span = edit.span if edit.span.line == edit.span.end_line else span
            moved = replace(
                place.divergence, kind=Kind.EDITED, places=(ours, own._replace(span=span))
            )
            return _with_excerpts(scale, [replace(place, divergence=moved)])[0]
    return place


def _with_excerpts(scale: Scale, found: Sequence[Located]) -> list[Located]:
    watchers = [each.watcher for each in scale.plain.sides]
    return [
        replace(
            each,
            excerpts=list(map(excerpt_of, each.divergence.places, watchers)),
            shared=[excerpt_of(n, watchers[1]) for n in each.divergence.shared[:_MOST_SHARED]],
        )
        for each in found
    ]


def _places_at(scale: Scale, is_for_a_page: bool) -> Places:
    search = GraftSearch(scale)
    trial, steps = search.steps()
    if steps and steps[0].graft.edit and scale.wrong_in(trial):
        return _past_an_edit(search, trial, steps[0], is_for_a_page)
    trial, found = _weighed(search, trial, steps)
    is_all = bool(found) and not scale.wrong_in(trial) and all(each.is_proven for each in found)
    has_proof = any(each.is_proven for each in found)
    found = found if has_proof else []
    lines = {_lines_of(each)[1]: each for each in found}
    for each in sightings(search, trial, has_proof):
        if (key := _lines_of(each)[1]) not in lines:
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
            rest = _places_at(replace(scale, plain=again), is_for_a_page)
    # The edit has moved the columns of its own line.
    others = [n for n in rest.found if _lines_of(n)[1][1:] != (edit.file, edit.span.line)]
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


def _lines_of(place: Located) -> tuple[tuple[int, str, int], ...]:
    return tuple((side, n.file, n.span.line) for side, n in enumerate(place.divergence.places))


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
    if len(set(map(_lines_of, found))) > 1:
        found = [
            replace(n, is_proven=n.is_proven and _stands_alone(search, n, step))
            for n, step in zip(found, steps, strict=True)
        ]

    # Two places that share a line on one side only are most likely two effects of one fault.
    found = [
        replace(each, is_proven=each.is_proven and not any(_overlap(each, n) for n in found))
        for each in found
    ]
    distinct = {_lines_of(each): each for each in sorted(found, key=_worst_first, reverse=True)}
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

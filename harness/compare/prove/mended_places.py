"""What a fix, or the lack of one, does to the places that grafts have found."""

from dataclasses import replace

from harness.compare.align.places import LINE_END, Divergence, Kind
from harness.compare.languages.points import Span
from harness.compare.mend.slips.tokens import are_near_copies
from harness.compare.mend.texts import keeps_its_lines, lines_changed, replaced_by
from harness.compare.observe.values import is_fingerprint, leaves_of
from harness.compare.prove.detours import Detours, is_plainly_fed, may_cancel
from harness.compare.prove.fixing import Fix, fix_for
from harness.compare.prove.located import Located
from harness.compare.prove.luck import evidence_in
from harness.compare.prove.places import Places, lines_of, with_excerpts
from harness.compare.prove.repairing import Repairs
from harness.compare.prove.scale import Scale
from harness.compare.prove.sightings import MOST_SEEN

_DIGITS_OF_A_COUNT = 1


def with_a_fix(scale: Scale, places: Places, repairs: Repairs, is_brief: bool) -> Places:
    """If it `is_brief`, it tries only for one edit that mends all."""
    # The edits at a place that is only seen are run below, in one batch with their rivals.
    is_worth_a_try = not scale.narrow or any(each.is_proven for each in places.found)
    fix = fix_for(scale, places.found if is_worth_a_try else (), places.left)
    # Where a published port is built another way, a larger edit may only undo that.
    is_small = all(are_near_copies(replaced_by(n), n.text) and n.text for n in fix.edits)
    meant = (n.divergence for n in places.found if n.is_proven and _may_be_meant(n))
    is_trusted = is_small or all(n.kind is Kind.VALUE and n.has_fingerprints for n in meant)
    is_whole = (
        fix.mends_all and places.accounts_for_all and not _may_be_a_detour(scale, places, fix)
    )
    is_plain = len(fix.edits) != 1 or all(_is_plain(scale, n.divergence, fix) for n in places.found)
    if not scale.narrow or (is_whole and is_trusted and is_plain):
        return replace(places, fix=fix)
    places = without_blind_proofs(scale, places, fix if is_trusted else Fix())
    proven = [each for each in places.found if each.is_proven]
    are_several = len(proven) > places.accounts_for_all
    is_blind = fix.mends_all or not (are_several or fix.edits)
    known = fix.edits if fix.mends_all and len(fix.edits) == 1 else ()
    if not (working := repairs.mending_all(places.found, known, is_blind, is_brief)):
        if is_brief:
            return replace(places, fix=fix)
        more = {n: repairs.at(each) for n, each in enumerate(proven) if n not in fix.mended}
        fix = fix_for(scale, proven, places.left, more) if are_several else fix
        if not (proven or fix.edits):
            places = replace(places, found=repairs.in_order(places.found))
        return replace(places, fix=fix)
    one, *rivals = working
    assert one.graft
    left = list(scale.plain.with_grafts([(one.graft, ())]).differences.values())
    # If an edit elsewhere mends all, a place that was called proven only passed the fault on.
    lines = lines_of(one)[1]
    by_line = {lines_of(each)[1]: each for each in reversed([*rivals, *places.found])}
    others = [replace(n, is_proven=False) for key, n in reversed(by_line.items()) if key != lines]
    found = with_excerpts(scale, [one, *others[: MOST_SEEN * (not one.is_proven)]])
    fix = fix_for(scale, found[:1], left)
    return replace(places, found=found, left=left, accounts_for_all=one.is_proven, fix=fix)


def _is_plain(scale: Scale, place: Divergence, fix: Fix) -> bool:
    """Otherwise the port is watched again under the fix, which is then weighed as any edit is."""
    if not place.needs_a_fix:
        return True
    # The place may have been found in the log of a later stretch.
    is_logged = int(place.time) < len(scale.aligned.logs[1].at)
    return (
        place.has_fingerprints and is_logged and is_plainly_fed(scale.aligned, place, fix.edits[0])
    )


def _may_be_a_detour(scale: Scale, places: Places, fix: Fix) -> bool:
    """By its form alone."""
    detours = Detours(scale)
    return any(
        may_cancel(edit, places.found[number].excerpts[0].text) or detours.may_include(edit)
        for number, edit in zip(fix.mended, fix.edits, strict=True)
    )


def without_blind_proofs(scale: Scale, places: Places, fix: Fix) -> Places:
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


def at_its_edit(scale: Scale, place: Located, fix: Fix) -> Located:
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
            return with_excerpts(scale, [replace(place, divergence=moved)])[0]
    return place

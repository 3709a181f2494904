"""From two programs to a verdict, one stage after another.

Both programs are run, and their outputs compared. If those differ, both are watched, to find the
places where they part and to mend those. Rules are then asked to name the cause: at those
places if they are proven, and else anywhere in the Python. Each stage is a folder, which imports
only those before it.
"""

import time
from collections.abc import Iterator
from dataclasses import replace

from harness.compare.align.formulas import PortFormulas
from harness.compare.observe.profile import profile_of
from harness.compare.options import Options
from harness.compare.outputs.sides import compared
from harness.compare.propose.proposals import proposals_for
from harness.compare.prove.edit_search import EditSearch
from harness.compare.prove.explanation import Explanation
from harness.compare.prove.locating import places_of
from harness.compare.prove.naming import named_at_places
from harness.compare.prove.places import Places
from harness.compare.prove.watching import watching
from harness.compare.run.programs import Program, in_roles
from harness.compare.run.replayer import NotReplayable
from harness.compare.run.replays import replays_of
from harness.compare.run.runs import Runs, runs_of_both
from harness.compare.source.formula import Formulas, no_formulas
from harness.compare.source.port_text import PortText
from harness.search.budget import REPLAYS

_SECONDS_BESIDE_A_FIX, _SECONDS_BESIDE_A_PLACE = 5, 25


def explain(
    first: Program, second: Program, options: Options, runs: tuple[Runs, Runs] | None = None
) -> Explanation:
    """`runs` are those of the script and the port, if they have been made."""
    sides = in_roles(first, second)
    runs = runs or runs_of_both(sides, options)
    comparison, is_swapped = compared(sides, runs, options.ignore), sides[0] is not first
    differences, omissions = comparison.differences, comparison.omissions()
    known = Explanation(
        *sides, runs, comparison, omissions, differences, is_swapped, inputs=options.inputs
    )
    if not differences:
        return known

    def note(places: Places) -> None:
        nonlocal known
        known = replace(known, places=places)

    try:
        with watching((first, second), runs[:: -1 if is_swapped else 1], options) as watched:
            note(places_of(watched, options.is_for_a_page, note))
            logs = watched.plain and watched.plain.logs
        # The script's log comes first.
        formulas = (
            PortFormulas((logs[is_swapped], logs[not is_swapped])).at if logs else no_formulas
        )
        for progress in _causes(known, options, formulas):
            known = progress
    except NotReplayable as error:
        why = f"No cause was sought, as the script cannot be replayed: {error}."
        return known if known.is_located else replace(known, obstacle=why)
    except KeyboardInterrupt:
        return replace(known, interrupted=True, is_whole=False)
    return known.with_causes_first()


def _causes(known: Explanation, options: Options, formulas: Formulas) -> Iterator[Explanation]:
    """All that is known, after each step that adds to it, so that an interrupt loses nothing."""
    ours, theirs = known.runs
    if not known.script.is_python:
        why = "No cause was sought, as neither side runs Python."
        yield known if known.places.found else replace(known, obstacle=why)
        return
    # Rules edit the script's own files alone.
    if known.script_places and all(each.is_installed for each in known.script_places):
        return
    # A name for a proven place is not worth dozens of long replays.
    if known.is_located and known.places.is_long and not options.needs_patch:
        return
    port = PortText.of(known.port, theirs.accesses[0])
    with replays_of(known.script, ours, theirs.names, options) as replays:
        is_cut_off = ours.uses_sockets and not options.allows_effects
        profile = profile_of(replays, known.comparison, known.port, is_cut_off, formulas)
        if known.is_located and not options.needs_patch:
            yield from named_at_places(known, profile, port, replays, options)
        else:
            proposals = proposals_for(profile, port, options.rules)
            yield from EditSearch(
                known, profile, proposals, replays, _brief(known, options)
            ).steps()


def _brief(known: Explanation, options: Options) -> Options:
    """Whoever has a line to look at for a visible gap does not wait long, unless they ask to."""
    is_asked = options.needs_patch or options.budget.replays != REPLAYS
    if is_asked or not (known.is_visible and known.places.found):
        return options
    seconds = _SECONDS_BESIDE_A_FIX if known.places.fix.mends_all else _SECONDS_BESIDE_A_PLACE
    return replace(options, budget=replace(options.budget, end=time.monotonic() + seconds))

"""From two programs to a verdict, one stage after another.

Each stage is a folder, and its `__init__.py` says what goes in and what comes out. A stage imports
only those before it.
"""

from collections.abc import Iterator
from dataclasses import replace

from harness.compare.observe.profile import profile_of
from harness.compare.options import Options
from harness.compare.outputs.sides import compared
from harness.compare.propose.proposals import proposals_for
from harness.compare.prove.edit_search import EditSearch
from harness.compare.prove.explanation import Explanation
from harness.compare.prove.places import places_of
from harness.compare.prove.watching import watching
from harness.compare.run.programs import Program, in_roles
from harness.compare.run.replayer import NotReplayable
from harness.compare.run.replays import replays_of
from harness.compare.run.runs import Runs, runs_of_both
from harness.compare.source.port_text import PortText


def explain(
    first: Program, second: Program, options: Options, runs: tuple[Runs, Runs] | None = None
) -> Explanation:
    """`runs` are those of the script and the port, if they have been made."""
    sides = in_roles(first, second)
    runs = runs or runs_of_both(sides, options)
    comparison = compared(sides, runs, options.ignore)
    differences, omissions = comparison.differences, comparison.omissions()
    known = Explanation(
        *sides,
        runs,
        comparison,
        omissions,
        differences,
        sides[0] is not first,
        inputs=options.inputs,
    )
    if not differences:
        return known
    try:
        with watching((first, second), runs[:: -1 if known.is_swapped else 1], options) as watched:
            known = replace(known, places=places_of(watched))
            for progress in _causes(known, options):
                known = progress
    except NotReplayable as error:
        why = f"No cause was sought, as the script cannot be replayed: {error}."
        return replace(known, obstacle=why)
    except KeyboardInterrupt:
        return replace(known, interrupted=True, is_whole=False)
    return known


def _causes(known: Explanation, options: Options) -> Iterator[Explanation]:
    """All that is known, after each step that adds to it, so that an interrupt loses nothing."""
    ours, theirs = known.runs
    if not known.script.is_python or known.places.found:
        return
    port = PortText.of(known.port, theirs.accesses[0])
    with replays_of(known.script, ours, theirs.names, options) as replays:
        is_cut_off = ours.uses_sockets and not options.allows_effects
        profile = profile_of(replays, known.comparison, known.port, is_cut_off)
        proposals = proposals_for(profile, port, options.rules)
        yield from EditSearch(known, profile, proposals, replays, options).steps()

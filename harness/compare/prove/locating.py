"""From two watched runs to their places: the quick way first, and then the thorough one."""

import gc
from collections.abc import Callable
from dataclasses import replace

from harness.compare.languages.watching import NotWatchable
from harness.compare.prove.fixing import Fix
from harness.compare.prove.grafted_places import grafted_places
from harness.compare.prove.mended_places import at_its_edit, with_a_fix, without_blind_proofs
from harness.compare.prove.places import Places, with_excerpts
from harness.compare.prove.repairing import Repairs
from harness.compare.prove.scale import Scale
from harness.compare.prove.sightings import without_effects
from harness.compare.prove.watching import Watched

_LONG_RUN = 1_000_000


def places_of(
    watched: Watched, is_for_a_page: bool, so_far: Callable[[Places], None] = lambda places: None
) -> Places:
    """`so_far` is told what holds before a fix is sought, in case that is interrupted."""
    if watched.plain is None or not watched.plain.differences:
        return Places(obstacles=watched.obstacles, is_tried=True)
    # Logs are millions of small objects with no cycle among them, which the collector would scan.
    gc.disable()
    try:
        repairs = Repairs(scale := Scale.of(watched.plain))
        for is_brief in (True, False) if _hangs_on_a_fix(watched, scale) else (False,):
            places = grafted_places(scale, is_for_a_page, is_brief)
            places = replace(places, found=with_excerpts(scale, places.found))
            if watched.covers_all_inputs:
                so_far(without_blind_proofs(scale, places, Fix()))
                places = with_a_fix(scale, places, repairs, is_brief)
            if places.accounts_for_all and places.fix.mends_all:
                break
        found = [at_its_edit(scale, each, places.fix) for each in places.found]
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


def _hangs_on_a_fix(watched: Watched, scale: Scale) -> bool:
    """Where no graft is proof without one, the likeliest edits come before most grafts."""
    return scale.plain.has_a_small_logger and watched.covers_all_inputs and scale.narrow > 0

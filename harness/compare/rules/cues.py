"""What words in the port's source say of an edit's chances."""

import re
from functools import cache

from harness.compare.formulas.passages import passage_for
from harness.compare.script.sites import Site

_NEARBY, _ELSEWHERE, _NOWHERE = -0.6, 0.2, 1.2
_has = cache(lambda cue, source: bool(re.search(cue, source)))


def rarity_by(cue: str, site: Site) -> float:
    """To add to an edit's own. `cue` is a regular expression."""
    if not (cue and site.script.hints):
        return 0.0
    if not _has(cue, site.script.hints):
        return _NOWHERE
    return _NEARBY if _has(cue, passage_for(site)) else _ELSEWHERE


def is_cued(cue: str, site: Site) -> bool:
    return _has(cue, site.script.hints)

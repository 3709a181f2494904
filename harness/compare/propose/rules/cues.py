"""Whether the port's source has a *cue*: a regular expression that hints at an edit."""

import re
from functools import cache

from harness.compare.propose.formulas.passages import passage_for
from harness.compare.source.sites import Site

_has = cache(lambda cue, source: bool(re.search(cue, source)))


def is_cued_nearby(cue: str, site: Site) -> bool:
    return _has(cue, passage_for(site))


def is_cued(cue: str, site: Site) -> bool:
    return _has(cue, site.script.port_source)

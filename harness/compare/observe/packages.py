"""The installed packages that the script calls. No edit is tried inside one, nor any rounding."""

import sys
from collections.abc import Iterable, Mapping
from pathlib import Path

from harness.compare.source.sites import Script, Site

# The rules know the definitions of their functions, and the measure of rounding their error.
_KNOWN = frozenset({"numpy", "pandas", "scipy", "sklearn"})


def package_calls(script: Script) -> Mapping[Site, str]:
    """Each call into one, with the package's name."""
    own = {part for module in script.modules for part in Path(module.name).with_suffix("").parts}
    # A callee's package is noted without its leading underscores.
    own |= {name.lstrip("_") for name in (*sys.stdlib_module_names, "__main__", "")}
    called = {site: site.call_name.partition(".")[0] for site in script.sites.values()}
    return {site: name for site, name in called.items() if name not in own}


def unknown_among(packages: Iterable[str]) -> list[str]:
    return [each for each in packages if each not in _KNOWN]

"""All the files of a side, since what one declares bears on how another may be rewritten."""

import re
from collections.abc import Mapping


class Project:
    def __init__(self, sources: Mapping[str, bytes]) -> None:
        self.sources = sources
        self._names: dict[bytes, frozenset[str]] = {}

    def names(self, pattern: bytes) -> frozenset[str]:
        """What the pattern's one group matches, in any file."""
        if pattern not in self._names:
            found = (name for each in self.sources.values() for name in re.findall(pattern, each))
            self._names[pattern] = frozenset(each.decode(errors="replace") for each in found)
        return self._names[pattern]

"""What the script prints under each set of edits. No set is replayed twice."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import islice

from harness.compare.outputs.comparison import Comparison, Difference
from harness.compare.propose.candidates import Candidate
from harness.compare.run.replayer import Job
from harness.compare.run.replays import Replays
from harness.compare.source.edits import Replacement
from harness.compare.source.patch import edited
from harness.compare.source.sites import Module
from harness.search.climb import Misses

# Thousands of longer outputs would fill the memory.
_MOST_KEPT_BYTES = 200_000


def sources_of(candidates: Iterable[Candidate]) -> dict[Module, str]:
    edits: dict[Module, list[Replacement]] = defaultdict(list)
    helpers: dict[str, None] = {}
    for each in candidates:
        edits[each.site.module] += each.replacements
        helpers[each.rule.helpers] = None
    return {
        module: edited(module, own, "\n\n\n".join(helpers)).whole for module, own in edits.items()
    }


def job_of(candidates: Sequence[Candidate]) -> Job:
    sources = {module.path: text for module, text in sources_of(candidates).items()}
    asked = dict.fromkeys(runtime for each in candidates for runtime in each.runtimes)
    return Job(sources, [runtime.command() for runtime in asked])


class ReplayCache:
    def __init__(self, replays: Replays, comparison: Comparison) -> None:
        self._replays, self.comparison = replays, comparison
        self._printed: dict[frozenset[Candidate], str | None] = {}
        self._misses: dict[str, Misses] = {}
        self._texts: dict[int, str] = {}
        """What was printed for each of `_misses`, by its id."""

    def start(self, sets: Iterable[Sequence[Candidate]]) -> None:
        """Puts idle cores to work on what may be asked for next."""
        for edits in islice(sets, self._replays.workers):
            key = frozenset(edits)
            is_new = not (key in self._printed or self._replays.is_started(key))
            if is_new and self._replays.has_room and not any(c.needs_constant for c in edits):
                self._replays.start(key, job_of(edits))

    def printed(self, candidates: Iterable[Candidate]) -> str | None:
        key = frozenset(chosen := list(candidates))
        if key not in self._printed:
            job = None if self._replays.is_started(key) else job_of(chosen)
            text = self._replays.run(key, job).printed
            if text and len(text) > _MOST_KEPT_BYTES:
                return text
            self._printed[key] = text
        return self._printed[key]

    def misses(self, candidates: Iterable[Candidate]) -> Misses | None:
        if (text := self.printed(candidates)) is None:
            return None
        if len(text) > _MOST_KEPT_BYTES:
            return self.comparison.misses(text)
        if text not in self._misses:
            self._misses[text] = self.comparison.misses(text)
            self._texts[id(self._misses[text])] = text
        return self._misses[text]

    def single_effects(self, base: Sequence[Candidate]) -> Iterator[tuple[Candidate, str]]:
        """Each edit that has been replayed on top of `base` alone, and what that printed."""
        for key, text in self._printed.items():
            if text and len(key) == len(base) + 1 and len(added := key.difference(base)) == 1:
                yield next(iter(added)), text

    def digits_mended_by(self, edit: Candidate, edits: Sequence[Candidate]) -> float:
        """Of the values that agree only with this one of the edits. Infinite if the rest fail."""
        if (before := self.misses(each for each in edits if each is not edit)) is None:
            return math.inf
        after = self.misses(edits) or {}
        return sum(gap for key, gap in before.items() if key not in after)

    def differences(self, misses: Misses | None) -> Collection[Difference]:
        """Of the replay that gave these misses; if that was not kept, of the script as it is."""
        text = self._texts.get(id(misses))
        return (
            self.comparison.differences_of(text) if text else self.comparison.differences
        ).values()

"""Screening many edits of a compiled port with one build."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache

from harness.compare.align.places import PortEdit
from harness.compare.languages.language import Language
from harness.compare.languages.points import Line
from harness.compare.mend.repair import LESS_COMMON, RARE, Repair
from harness.compare.mend.switches import Owner, Site, Switched, Switches
from harness.compare.observe.narrowing import lines_named
from harness.compare.prove.screening.batches import Batch, Batches

_MOST_BUILDS, _PATIENT_BUILDS = 7, 2
_SHARE_WORTH_A_RUN = 0.3
_QUOTED_LINE = re.compile(r"^ *(\d+) \|", re.MULTILINE)
_MESSAGE = re.compile(r"^\S+:\d+:\d+: (.+)", re.MULTILINE)


class Switchboard:
    def __init__(self, batches: Batches, language: Language) -> None:
        self._batches, self._switches = batches, cache(lambda file: Switches(file, language))
        self._built: Mapping[str, Switched] = {}
        self._sites: dict[PortEdit, Site | None] = {}
        """It is None also for an edit that may well compile, but not behind a switch."""

    def takes(self, repair: Repair) -> bool:
        if repair.edit not in self._sites:
            self._sites[repair.edit] = self._switches(repair.edit.file).site_of(repair)
        return self._sites[repair.edit] is not None

    def outputs(self, repairs: Sequence[Repair], seconds: float) -> dict[PortEdit, str | None]:
        """For those that there was room and time for. It is None for one that fails."""
        built = sum(each.edit in own.numbers for each in repairs for own in self._built.values())
        if built > len(repairs) * _SHARE_WORTH_A_RUN:
            return self._run(self._built, repairs, seconds)[0]
        edits = (each.edit for each in repairs)
        found: dict[PortEdit, str | None] = dict.fromkeys(
            each for each in edits if self._switches(each.file).spoils_syntax(each)
        )
        repairs = [each for each in repairs if each.edit not in found]
        for count in range(_MOST_BUILDS):
            files = dict(self._switched(repairs))
            numbers = {edit: n for each in files.values() for edit, n in each.numbers.items()}
            repairs = [each for each in repairs if each.edit in numbers]
            if not repairs:
                break
            outputs, batch = self._run(files, repairs, seconds)
            if batch.printed is not None:
                self._built = files
                return found | outputs
            blamed = _blamed_in(batch.complaint, files)
            if not blamed and not self._batches.do_without_the_runner():
                self._sites |= dict.fromkeys(numbers)
                break
            # One error can bring others after it, so a likely edit gets a build of its own.
            refused = {each.edits[0] for each in blamed if each.is_a_copy}
            found |= {n.edit: None for n in repairs if n.edit in refused and n.cost > LESS_COMMON}
            # A compiler may name only the first of several faults, so unlikely neighbours wait.
            sites = {self._sites[each.edits[0]] for each in blamed if count >= _PATIENT_BUILDS}
            is_early = count < 2 * _PATIENT_BUILDS
            repairs = [
                n
                for n in repairs
                if self._sites[n.edit] not in sites or (is_early and n.cost <= RARE)
            ]
            self._sites |= dict.fromkeys(edit for each in blamed for edit in each.edits)
            repairs = list(filter(self.takes, repairs))
        else:
            # A compiler that names one fault at a time could take up the whole search.
            self._sites |= dict.fromkeys(each.edit for each in repairs)
        return found

    def _run(
        self, files: Mapping[str, Switched], repairs: Sequence[Repair], seconds: float
    ) -> tuple[dict[PortEdit, str | None], Batch]:
        """The likeliest run first, in case the time runs out."""
        numbers = {edit: n for each in files.values() for edit, n in each.numbers.items()}
        edits = [each.edit for each in repairs if each.edit in numbers]
        texts = {file: each.text for file, each in files.items()}
        batch = self._batches.run([numbers[each] for each in edits], texts, seconds)
        return dict(zip(edits, batch.printed or (), strict=False)), batch

    def _switched(self, repairs: Sequence[Repair]) -> Iterator[tuple[str, Switched]]:
        first = 1
        for file in dict.fromkeys(each.edit.file for each in repairs):
            edits = (each.edit for each in repairs if each.edit.file == file)
            sites = {each: site for each in edits if (site := self._sites[each])}
            yield file, (own := self._switches(file).switched(sites, first))
            first += len(own.numbers)


def _blamed_in(complaint: str, files: Mapping[str, Switched]) -> list[Owner]:
    """An error outside any edit's copy, as of a value that was moved, may quote a line in one."""

    def owners(lines: Iterable[Line]) -> list[Owner]:
        return [n for file, line in lines for n in files[file].owners[line : line + 1] if n.edits]

    named = lines_named(complaint, files)
    quoted = {(file, int(n)) for file in dict(named) for n in _QUOTED_LINE.findall(complaint)}
    # A message that the unedited text gets too follows from an earlier error, and blames no edit.
    said = defaultdict[str, set[Line]](set)
    for each in _MESSAGE.finditer(complaint):
        said[each[1]] |= lines_named(each[0], files)
    echoes = (own for own in said.values() if not all(n.is_a_copy for n in owners(own)))
    copies = [
        [n for n in owners(own) if n.is_a_copy] for own in (named.difference(*echoes), quoted)
    ]
    return (copies[0] or [n for n in copies[1] if n not in owners(named)]) or owners(named)

"""One entry under `functions:`, with its vectors, and running either side on them."""

from collections.abc import Sequence
from contextlib import chdir
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from harness.core.errors import InputError
from harness.core.tolerance import Tolerance
from harness.functions.answers import Call, judged
from harness.functions.callers import callers_of
from harness.functions.pairing import best_form
from harness.functions.targets import Target, targets_of
from harness.functions.vectors import Vectors, read_vectors
from harness.functions.wire import Rejection
from harness.project.project import FUNCTIONS, Project
from harness.project.schema import FunctionsEntry

_MOST_STARTS = 20


@dataclass(frozen=True)
class Frozen:
    name: str
    entry: FunctionsEntry
    root: Path
    """The folder of editions.yaml."""

    @property
    def golden(self) -> Path:
        return self.root / "golden" / FUNCTIONS / f"{self.name}.json"

    @cached_property
    def tolerance(self) -> Tolerance:
        return Tolerance.of(self.entry.within)

    def read(self) -> Vectors:
        return read_vectors(
            self.golden, f"restore it, or run `harness probe --save {self.name}` again"
        )

    def calls_of(self, side: int, vectors: Vectors) -> list[Call]:
        """Each has the stored answer as its first, and this side's as its second."""
        if not (folder := self.root / self.entry.folder).is_dir():
            raise InputError(f"{self.name}: there is no folder {self.entry.folder}")
        with chdir(folder):
            targets = targets_of(self.entry.first, self.entry.second)
            return self._calls(targets[0], targets[side], vectors)

    def _calls(self, first: Target, target: Target, vectors: Vectors) -> list[Call]:
        languages, seconds = (first.language, target.language), self.entry.timeout
        with callers_of(target) as (caller,):
            caller.form = best_form(caller, vectors.items[: vectors.examples], languages, seconds)
            calls = []
            for arguments, stored in vectors.items:
                answer = caller.call(arguments, seconds)
                if (
                    isinstance(answer, Rejection) and answer.is_hang
                ) or caller.starts > _MOST_STARTS:
                    raise InputError(f"{target.text} hangs or crashes on {arguments!r:.200}")
                calls.append(judged(arguments, stored, answer, languages))
            return calls


def frozen_of(project: Project) -> Sequence[Frozen]:
    return [Frozen(name, each, project.config.parent) for name, each in project.functions.items()]

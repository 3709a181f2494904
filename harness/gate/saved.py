"""What `--save` has added to a project, pairs of programs and of functions, and recording it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

from harness.gate.functions.frozen import Frozen, frozen_of
from harness.gate.functions.recording import record_vectors
from harness.gate.pairs.pair import Pair, pairs_of
from harness.gate.pairs.recording import record_pairs
from harness.project.project import Project

Saved: TypeAlias = Pair | Frozen


def saved_in(project: Project) -> list[Saved]:
    return [*pairs_of(project), *frozen_of(project)]


@dataclass(frozen=True)
class Recorded:
    saved: Sequence[Saved]
    files: dict[Path, bytes]
    """Those that have changed, and are yet to be written."""
    untouched: dict[str, str]
    """By name, why it could not run here."""

    @property
    def written(self) -> list[str]:
        return [n.name for n in self.saved if any(p.is_relative_to(n.golden) for p in self.files)]

    @property
    def unchanged(self) -> list[str]:
        return [n.name for n in self.saved if n.name not in (*self.written, *self.untouched)]

    def summary(self) -> list[str]:
        fates = {
            **dict.fromkeys(self.written, "wrote its goldens"),
            **{name: f"left its goldens untouched: {why}" for name, why in self.untouched.items()},
        }
        return [f"{each.name}: {fates.get(each.name, 'unchanged')}" for each in self.saved]


def record_saved(saved: Sequence[Saved]) -> Recorded:
    files, untouched = record_pairs([each for each in saved if isinstance(each, Pair)])
    vectors, absent = record_vectors([each for each in saved if isinstance(each, Frozen)])
    return Recorded(saved, files | vectors, untouched | absent)

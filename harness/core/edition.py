"""An edition as editions.yaml describes it, and what running one yields."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path

from harness.core.conventions import Choices
from harness.core.errors import InputError
from harness.core.limits import EDITION_SECONDS
from harness.core.trace import Trace

PYTHON = "python"
PACKAGE = Path(__file__).parent.parent
PORTS = PACKAGE / "editions"


def is_in_package(path: Path) -> bool:
    return path.resolve().is_relative_to(PACKAGE.resolve())


@dataclass(frozen=True)
class Edition:
    name: str
    command: Sequence[str] = ()
    """None for the Python edition, which runs in this process."""
    folder: Path = Path()
    source: Path | None = None
    build: Sequence[str] = ()
    install: str = ""
    conventions: Choices = field(default_factory=dict)
    workloads: Sequence[str] | None = None
    prints_results: bool = False
    """Whether it prints final numbers in place of a trace."""
    steps: Sequence[str] | None = None
    """Patterns for the steps that it reports, if not all."""
    probes: bool = False
    timeout: float = EDITION_SECONDS

    def runs(self, workload: str) -> bool:
        return self.workloads is None or workload in self.workloads

    def require_workload(self, workload: str) -> None:
        if not self.runs(workload):
            raise InputError(f"{workload} is not among {self.name}'s `workloads`")

    def promises(self, step: str) -> bool:
        if self.steps is None:
            return not self.prints_results
        return any(fnmatchcase(step, pattern) for pattern in self.steps)

    @cached_property
    def source_files(self) -> Sequence[Path]:
        if self.source is None or self.source.is_file():
            return [self.source] if self.source else []
        return sorted(
            path
            for path in self.source.rglob("*")
            if path.is_file()
            and not any(p.startswith((".", "__")) for p in path.relative_to(self.source).parts)
        )

    @cached_property
    def source_digest(self) -> str | None:
        if self.source is None:
            return None
        digest = hashlib.sha256()
        for path in self.source_files:
            digest.update(path.relative_to(self.source).as_posix().encode() + b"\0")
            digest.update(hashlib.sha256(path.read_bytes()).digest())
        return digest.hexdigest()


@dataclass(frozen=True)
class Recording:
    trace: Trace
    runtime: str
    math_library: str | None = None
    """A digest of the runtime's exp, log and square on many inputs."""
    decimals: int | None = None
    """How far an edition that prints final numbers rounded them."""
    not_compared: Sequence[str] = ()

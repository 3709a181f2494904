"""What the witness has to say."""

from collections.abc import Sequence
from dataclasses import dataclass

from harness.core.figures import Sheet


@dataclass(frozen=True)
class Relation:
    claim: str
    holds: bool
    detail: str


@dataclass(frozen=True)
class Testimony:
    relations: Sequence[Relation]
    notes: Sequence[str]
    sheets: Sequence[Sheet]

    # Keeps pytest from taking the name for that of a test class.
    __test__ = False

"""Inputs with the first function's answers, as JSON that any language reads without loss."""

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from harness.core.errors import GoldenUnusable, InputError
from harness.core.files import read_text
from harness.core.limits import VECTORS_BYTES
from harness.functions.wire import EXACT, Rejection

FORMAT = 1
_NUMBER = "$number"


class Vector(NamedTuple):
    arguments: Sequence[Any]
    answer: Any


@dataclass(frozen=True)
class Vectors:
    function: str
    examples: int
    """How many of the first are the user's own."""
    items: Sequence[Vector]

    def with_answers(self, answers: Sequence[Any]) -> "Vectors":
        both = zip(self.items, answers, strict=True)
        return replace(self, items=[Vector(old.arguments, new) for old, new in both])

    @property
    def text(self) -> str:
        """A line for each, so that a diff shows whole vectors."""
        opening = json.dumps(
            {"format": FORMAT, "function": self.function, "examples": self.examples}
        )
        lines = ",\n".join(json.dumps(_plain(_entry(each)), allow_nan=False) for each in self.items)
        return f'{opening[:-1]}, "vectors": [\n{lines}\n]}}\n'


def _entry(vector: Vector) -> dict[str, Any]:
    is_rejected = isinstance(vector.answer, Rejection)
    outcome = {"rejected": True} if is_rejected else {"answer": vector.answer}
    return {"arguments": list(vector.arguments), **outcome}


def _plain(value: Any) -> Any:
    """JSON has no NaN or infinity, and most readers would round a longer integer."""
    if isinstance(value, dict):
        return {key: _plain(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(_plain, value))
    is_odd = (type(value) is int and abs(value) > EXACT) or (
        type(value) is float and not math.isfinite(value)
    )
    return {_NUMBER: json.dumps(value)} if is_odd else value


def _revived(entries: dict[str, Any]) -> Any:
    return json.loads(entries[_NUMBER]) if list(entries) == [_NUMBER] else entries


def read_vectors(path: Path, advice: str) -> Vectors:
    if not path.is_file():
        raise GoldenUnusable(f"its vectors are missing; {advice}")
    try:
        stored = json.loads(read_text(path, VECTORS_BYTES), object_hook=_revived)
        if stored["format"] > FORMAT:
            raise GoldenUnusable("its vectors are newer than this harness reads; upgrade it")
        items = [
            Vector([*n["arguments"]], Rejection("") if n.get("rejected") else n["answer"])
            for n in stored["vectors"]
        ]
        if not 0 < stored["examples"] <= len(items):
            raise ValueError("it has no example")
        return Vectors(str(stored["function"]), stored["examples"], items)
    except (
        InputError,
        ValueError,
        LookupError,
        TypeError,
        AttributeError,
        RecursionError,
    ) as error:
        raise GoldenUnusable(f"{path.name} is damaged ({error}); {advice}") from error

"""What the user says of the inputs: examples, and bounds on their numbers."""

import json
import math
import re
from collections.abc import Sequence
from typing import Any

from harness.core.errors import InputError
from harness.core.limits import EXAMPLE_DEPTH, EXAMPLE_VALUES
from harness.functions.answers import is_number, leaves_of

Range = tuple[float, float]
_BOUND = re.compile(r"\s*([^=]+?)\s*=(.*?)\.\.(.*)")
_ADVICE = "give the arguments as a JSON list, as in --example '[48.1, [1, 2], \"text\"]'"


def examples_in(texts: Sequence[str]) -> list[list[Any]]:
    if not texts:
        raise InputError(f"probe needs an example of a call; {_ADVICE}")
    examples = list(map(_example, texts))
    if not all(examples):
        raise InputError("an example has no arguments, so there is nothing to vary")
    return examples


def _example(text: str) -> list[Any]:
    try:
        example = json.loads(text)
        depth, leaves = _depth_of(example), list(leaves_of(example))
    except RecursionError:
        example, depth, leaves = [], EXAMPLE_DEPTH + 1, []
    except ValueError as error:
        raise InputError(f"--example {text[:60]!r} is no JSON ({error}); {_ADVICE}") from error
    if not isinstance(example, list):
        raise InputError(f"--example {text[:60]!r} is no list; {_ADVICE}")
    if depth > EXAMPLE_DEPTH or len(leaves) > EXAMPLE_VALUES:
        raise InputError(
            f"an example is over the limit of {EXAMPLE_VALUES:,} values or {EXAMPLE_DEPTH} levels; "
            "give a smaller one"
        )
    if not all(abs(each) < 1e300 for each in leaves if is_number(each)):
        raise InputError(f"--example {text[:60]!r}: its numbers must be finite, and below 1e300")
    return example


def _depth_of(value: Any) -> int:
    if not isinstance(value, list | dict):
        return 0
    return 1 + max(map(_depth_of, value.values() if isinstance(value, dict) else value), default=0)


def bounds_in(texts: Sequence[str]) -> dict[str, Range]:
    return dict(map(_bound, texts))


def _bound(text: str) -> tuple[str, Range]:
    try:
        name, low, high = next(_BOUND.finditer(text)).groups()
        ends = float(low.strip() or -math.inf), float(high.strip() or math.inf)
    except (StopIteration, ValueError) as error:
        raise InputError(
            f"--bound takes NAME=LOW..HIGH, as in lat=-90..90, not {text!r}"
        ) from error
    if not ends[0] <= ends[1] or math.inf in (ends[0], -ends[1]):
        raise InputError(f"--bound {text}: no number lies in that range")
    return name, ends

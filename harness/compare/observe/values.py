"""Logged values, and when two from different languages are the same.

A container is `[kind, identity, content]`, as `languages/points.py` says.
"""

import math
import re
from collections.abc import Hashable, Iterator
from functools import lru_cache
from typing import Any

from harness.compare.languages.formats import NUMBER, is_number, shape_of

_NUMBERS = re.compile(f"({NUMBER})")
_SHOWN_ITEMS, _SHOWN_CHARACTERS = 6, 60
_FINGERPRINT_DIGITS = 7
EXACT_INTEGERS = 2**53
"""Past this, a double rounds whole numbers."""
_LEAST_GAP = 1e-17
UNSEEN_VALUE = ("object", 0, None)


def identity_of(value: Any) -> int | None:
    return value[1] if type(value) is list else None


def token_of(value: Any) -> Hashable:
    """Within one log: equal for one container at any time, and for equal scalars."""
    if type(value) is list:
        return (value[1],)
    found: Hashable = value if value == value else ()
    return found


def containers_in(value: Any) -> Iterator[Any]:
    """Itself and all those inside it."""
    if type(value) is list:
        yield value
        for each in items_of(value):
            if type(each) is list:
                yield from containers_in(each)


def items_of(container: Any) -> list[Any]:
    """Of a map, the values."""
    content: list[Any] = container[2] or []
    return [each[1] for each in content] if container[0] in ("map", "record") else content


def is_unseen(value: Any) -> bool:
    """Whether the log has nothing of it that could be compared."""
    return type(value) is list and value[2] is None


def is_fingerprint(value: Any) -> bool:
    """Whether it has too many digits to turn up on both sides by chance."""
    if type(value) is float and math.isfinite(value):
        return value != float(f"{value:.{_FINGERPRINT_DIGITS}g}")
    return type(value) is int and abs(value) > 10**_FINGERPRINT_DIGITS and bool(value % 100)


def leaves_of(value: Any) -> Iterator[Any]:
    if type(value) is not list:
        yield value
        return
    for each in items_of(value):
        if type(each) is list:
            yield from leaves_of(each)
        else:
            yield each


def refilled(value: Any, leaves: Iterator[Any]) -> Any:
    """A value of the same shape, with the next of these in the place of its own."""
    if type(value) is not list:
        return next(leaves, value)
    is_map = value[0] in ("map", "record")
    content = [
        [n[0], refilled(n[1], leaves)] if is_map else refilled(n, leaves) for n in value[2] or ()
    ]
    return [*value[:2], value[2] and content]


def key_of(value: Any) -> Hashable:
    """Equal for values that agree, but for the rare pair on two sides of a rounding."""
    if type(value) is float:
        return float(f"{value:.8g}") if value == value and not value.is_integer() else value
    if type(value) is list:
        return tuple(key_of(leaf) for leaf, _ in zip(leaves_of(value), range(8), strict=False))
    found: Hashable = value
    return found


@lru_cache(maxsize=2**16, typed=True)
def folded(name: Any) -> str:
    """One spelling for `total_mass` and `totalMass`."""
    return str(name).replace("_", "").replace("$", "").lower()


def agree_within(ours: Any, theirs: Any, tolerance: float) -> bool:
    if type(ours) is not list and ours == theirs:
        return True
    return gap_between(ours, theirs) <= tolerance


def gap_between(ours: Any, theirs: Any) -> float:
    """As a share of the larger value, at most 1. What was not logged makes no gap."""
    if ours == theirs and type(ours) is not list:
        return 0.0
    if type(ours) is list or type(theirs) is list:
        pairs = paired_items(ours, theirs)
        return 1.0 if pairs is None else max((gap_between(*each) for each in pairs), default=0.0)
    if type(ours) is str or type(theirs) is str:
        return _gap_in_text(ours, theirs)
    if ours is None or theirs is None:
        return 1.0
    if ours != ours or theirs != theirs or math.inf in (abs(ours), abs(theirs)):
        return float(ours == ours or theirs == theirs)
    size = max(abs(ours), abs(theirs))
    if type(ours) is int and type(theirs) is int and size < EXACT_INTEGERS:
        return 1.0
    return float(min(1.0, max(_LEAST_GAP, abs(ours - theirs) / size)))


def paired_items(ours: Any, theirs: Any) -> list[tuple[Any, Any]] | None:
    """None where two containers have other shapes."""
    if is_unseen(ours) or is_unseen(theirs):
        return []
    if type(ours) is not list or type(theirs) is not list:
        return None
    ours, theirs = _as_a_map(ours, theirs), _as_a_map(theirs, ours)
    kinds, mine, other = {ours[0], theirs[0]}, ours[2], theirs[2]
    if kinds <= {"map", "record"}:
        mine, other = ({folded(key_of(k)): v for k, v in each} for each in (mine, other))
        # A port may give a record more fields or other names, and spell a compound key its own way.
        if mine.keys() == other.keys() or ("record" in kinds and mine.keys() & other.keys()):
            return [(mine[key], other[key]) for key in mine if key in other]
        is_respelt = any(type(key) is list for key, _ in (*ours[2], *theirs[2]))
        if mine.keys() & other.keys() and not is_respelt:
            return None
    mine, other = items_of(ours), items_of(theirs)
    if "set" in kinds:
        mine, other = sorted(mine, key=_spelling), sorted(other, key=_spelling)
    return list(zip(mine, other, strict=True)) if len(mine) == len(other) else None


def _as_a_map(value: Any, other: Any) -> Any:
    """Beside a map, a list of pairs is one."""
    if (value[0], other[0]) != ("list", "map") or not value[2]:
        return value
    are_pairs = all(type(n) is list and n[0] == "list" and len(n[2] or ()) == 2 for n in value[2])
    return ["map", value[1], [each[2] for each in value[2]]] if are_pairs else value


def are_reordered(ours: Any, theirs: Any) -> bool:
    """Whether two maps have the same keys, in another order."""
    if not (ours[0] == theirs[0] == "map" and ours[2] and theirs[2]):
        return False
    mine, other = ([folded(key_of(key)) for key, _ in each[2]] for each in (ours, theirs))
    return mine != other and set(mine) == set(other)


def _spelling(item: Any) -> str:
    """One for `(1, 2)` and `"1,2"`."""
    return re.sub(r"\W", "", str(key_of(item)))


def _gap_in_text(ours: Any, theirs: Any) -> float:
    """A number that is printed one side's way is still that number."""
    text, other = (ours, theirs) if type(ours) is str else (theirs, ours)
    if type(other) is str:
        mine, others = _NUMBERS.split(text), _NUMBERS.split(other)
        if [each.lower() for each in mine[::2]] != [each.lower() for each in others[::2]]:
            return 1.0
        numbers = zip(map(float, mine[1::2]), map(float, others[1::2]), strict=True)
        has_other_case = (
            mine[::2] != others[::2] and "true" not in text.lower() and "false" not in text.lower()
        )
        is_padded = text.isdigit() and other.isdigit()
        return max((gap_between(*each) for each in numbers), default=0.0) + (
            has_other_case or is_padded
        )
    if other is None or not is_number(text):
        return float(text.lower() != str(other).lower())
    shape = shape_of(text)
    is_rounded = (
        shape and shape.decimals > 0 and round(other, min(shape.decimals, 300)) == float(text)
    )
    return 0.0 if is_rounded else gap_between(float(text), other)


def shown(value: Any, digits: int = 17) -> str:
    if type(value) is float and math.isfinite(value):
        return repr(float(f"{value:.{digits}g}"))
    if type(value) is str:
        return repr(value[:_SHOWN_CHARACTERS]) + "..." * (len(value) > _SHOWN_CHARACTERS)
    if type(value) is not list:
        return "nothing" if value is None else str(value).lower()
    if value[2] is None:
        return f"a{'n' * (value[0] == 'object')} {value[0]}"
    is_map, some = value[0] in ("map", "record"), value[2][:_SHOWN_ITEMS]
    items = (
        [f"{k}: {shown(v, digits)}" for k, v in some]
        if is_map
        else [shown(v, digits) for v in some]
    )
    text = ", ".join([*items, *[f"... {len(value[2])} in all"] * (len(some) < len(value[2]))])
    return f"{{{text}}}" if value[0] != "list" else f"[{text}]"

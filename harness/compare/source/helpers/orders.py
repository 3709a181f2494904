"""The orders in which other languages' maps and sorts hand things back."""

import functools
import re
import struct
from typing import Any


def in_order(mapping: Any, keys: Any) -> Any:
    """The same map or set, walked in the order of `keys`."""
    if not isinstance(mapping, dict):
        return list(keys)
    result = mapping.copy()
    result.clear()
    dict.update(result, ((key, mapping[key]) for key in keys))
    return result


def java_hash(key: Any) -> int:
    if isinstance(key, str):
        units = key.encode("utf-16-be")
        codes = (units[i] << 8 | units[i + 1] for i in range(0, len(units), 2))
        return int(functools.reduce(lambda total, code: (31 * total + code) % 2**32, codes, 0))
    if isinstance(key, float):
        bits = int.from_bytes(struct.pack(">d", key), "big")
        return (bits ^ bits >> 32) % 2**32
    number = int(key)
    return (number if -(2**31) <= number < 2**31 else number ^ (number % 2**64 >> 32)) % 2**32


def hash_map_order(keys: Any, merges: bool = False, ends_on_old_key: bool = False) -> Any:
    """Java's HashMap. `put` appends to a bucket, then grows. `merge` grows, whether or not its key
    is new, and then prepends."""
    size = 16
    order: Any = []
    for key in keys:
        size *= 2 if len(order) + (not merges) > size * 0.75 else 1
        order.insert(0 if merges else len(order), key)
    size *= 2 if ends_on_old_key and len(order) > size * 0.75 else 1
    return sorted(order, key=lambda key: (java_hash(key) ^ java_hash(key) >> 16) % size)


def integer_keys_first(keys: Any) -> Any:
    """A JavaScript object: keys that look like array indices ascend, ahead of the rest."""
    last = 2**32 - 1
    return sorted(
        keys, key=lambda k: min(last, int(k) if re.fullmatch(r"0|[1-9]\d*", as_text(k)) else last)
    )


def as_text(value: Any) -> str:
    """As JavaScript spells it, which is how it sorts without a comparator."""
    if isinstance(value, (list, tuple)):
        return ",".join(map(as_text, value))
    return re.sub(r"\.0$", "", str(value))


def text_key(value: Any, way: str) -> Any:
    if isinstance(value, (list, tuple)):
        return [text_key(item, way) for item in value]
    if not isinstance(value, str):
        return value
    if way == "natural":
        parts = re.split(r"(\d+(?:\.\d+)?)", value)
        return [float(part) if i % 2 else part for i, part in enumerate(parts)]
    return value.encode("utf-16-be") if way == "utf16" else (value.casefold(), value.swapcase())


def by_truncated_difference(key: Any = None) -> Any:
    """A comparator that casts `a - b` to an integer, and so takes near values for equal."""
    score = key or (lambda item: item)
    return functools.cmp_to_key(lambda a, b: int(score(a) - score(b)))


def last_index(values: Any, value: Any) -> int:
    return len(values) - 1 - list(values)[::-1].index(value)

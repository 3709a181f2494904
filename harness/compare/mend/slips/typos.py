"""Which names and numbers are easily typed for one another."""

import re


def are_alike(name: str, other: str) -> bool:
    is_as_long = len(name) == len(other)
    is_near = is_as_long and (len(name) < 3 or sum(map(str.__ne__, name, other)) == 1)
    return is_near or name[:3] == other[:3] or name[-3:] == other[-3:]


def is_mistyped(number: str, other: str) -> bool:
    """Whether they have the same digits in another order or place, or all but one."""
    first, second = (re.sub(r"e.*|\.", "", each).strip("0") for each in (number, other))
    has_one_other = len(first) == len(second) > 1 == sum(map(str.__ne__, first, second))
    return has_one_other or sorted(first) == sorted(second)

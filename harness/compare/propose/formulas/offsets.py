"""Where an item lies among its neighbours, so that `u[2:]` pairs with `u[i + 1]`."""

import re

_INDEX = re.compile(r"\[([^][]*)\]")
_SLICE = re.compile(r"(\d*):(?:-(\d+))?")
_STEP = re.compile(r"(?:^|(?<=[\w)]))([-+]?)(?<![A-Za-z_\d])(\d+)(?![\w.])")
_ROLL = re.compile(r"roll\(\w+,(-?\d+)(?:,(?:axis=)?(\d))?\)")


def offsets_in(text: str) -> tuple[float, ...]:
    """One for each axis. Only their order means anything."""
    text = text.replace(" ", "")
    if roll := _ROLL.search(text):
        return (*[0.0] * int(roll[2] or 0), -float(roll[1]), 0.0, 0.0)[:3]
    indices = (part for each in _INDEX.findall(text) for part in each.split(","))
    return (*map(_offset, indices), 0.0, 0.0, 0.0)[:3]


def _offset(index: str) -> float:
    if cut := _SLICE.fullmatch(index):
        return (float(cut[1] or 0) - float(cut[2] or 0)) / 2
    step = _STEP.search(index)
    return float(step[0]) if step else 0.0

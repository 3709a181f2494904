"""From a value that was printed wrong to the events that it came from."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Any

from harness.compare.align.matching import AGREES, DIFFERS, SURPLUS, Alignment
from harness.compare.languages import points as kinds
from harness.compare.languages.formats import is_number, shape_of
from harness.compare.observe.values import leaves_of

_MOST_EVENTS, _ITEMS_SEARCHED = 4, 2000
_NOTHING = ("none", "null", "nil", "undefined")


def events_printing(found: Alignment, texts: Sequence[str]) -> list[tuple[int, int]]:
    """`texts` are what each side printed in one place. Each event comes after its side."""
    seeds: list[tuple[int, int]] = []
    for side, log in enumerate(found.logs):
        shows = _showing(texts[side])

        def wrong(events: Iterator[int], side: int = side, shows: Any = shows) -> list[int]:
            values = found.logs[side].values
            showing = (
                n for n in events if any(map(shows, islice(leaves_of(values[n]), _ITEMS_SEARCHED)))
            )
            return list(
                islice((n for n in showing if found.status(side, n) != AGREES), _MOST_EVENTS)
            )

        printing = (
            events for p, events in log.steps.items() if log.points[p].kind == kinds.ARGUMENT
        )
        printed = sorted(each for events in printing for each in events)
        # A library may do the printing, and then the last steps with the value are the nearest.
        steps = (n for n in reversed(range(len(log.at))) if log.at[n] in log.steps)
        # Where a value is missing, the first print that does not agree stands for it.
        unlike = islice((n for n in printed if found.status(side, n) in (DIFFERS, SURPLUS)), 1)
        seeds += ((side, each) for each in wrong(iter(printed)) or wrong(steps) or unlike)
    return seeds


def events_differing(found: Alignment) -> Iterator[tuple[int, int]]:
    """For where no wrong output is in the log: the first runs of each step that do not agree."""
    for side, log in enumerate(found.logs):
        for events in (log.steps[p] for p in found.by_point[side] if p in log.steps):
            wrong = (n for n in events if found.status(side, n) in (DIFFERS, SURPLUS))
            yield from ((side, each) for each in islice(wrong, _MOST_EVENTS))


def _showing(text: str) -> Callable[[Any], bool]:
    """Tells whether a value can have been printed as this."""
    word = re.compile(rf"(?<![\w.]){re.escape(text)}(?![\w.])", re.IGNORECASE)
    shape, number = shape_of(text), float(text) if is_number(text) else None
    unit = 0.0
    if number is not None and shape:
        unit = abs(number) * 10.0 ** (1 - shape.digits) if number else 10.0**-shape.decimals

    def shows(value: Any) -> bool:
        if type(value) is str:
            return bool(word.search(value))
        if type(value) is float and number is not None:
            return (
                value == number
                or abs(value - number) <= unit / 2
                or (value != value and number != number)
            )
        if value is None:
            return text.lower() in _NOTHING
        return bool(value == number or str(value).lower() == text.lower())

    return shows

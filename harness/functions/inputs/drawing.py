"""Hypothesis, seeded, as the source of every choice that makes an input."""

import tempfile
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeVar

from hypothesis import HealthCheck, Phase, Verbosity, configuration, given, seed, settings
from hypothesis import strategies as st
from hypothesis.errors import Flaky, Unsatisfiable
from hypothesis.internal.conjecture import providers

T = TypeVar("T")
_PARTS = 100


class Draws:
    """The first or least of each choice is the one that an input shrinks to."""

    def __init__(self, data: st.DataObject) -> None:
        # Choices made by a strategy would be copied onto each other, which gives mostly repeats.
        self._draw = data.conjecture_data.draw_integer

    def integer(self, least: int, most: int) -> int:
        if most - least < 2 * _PARTS:
            return least if least >= most else self._draw(least, most)
        # Of a wide range, Hypothesis would take mostly the smallest numbers.
        part, width = self._draw(0, _PARTS - 1), most - least + 1
        start, end = (least + width * n // _PARTS for n in (part, part + 1))
        return self._draw(start, end - 1)

    def choice(self, options: Sequence[T]) -> T:
        return options[self.integer(0, len(options) - 1)]

    def chance(self, one_in: int) -> bool:
        return self.integer(1, one_in) == one_in

    def shuffled(self, items: Sequence[T]) -> list[T]:
        left = list(items)
        return [left.pop(self.integer(0, len(left) - 1)) for _ in items]


class Enough(BaseException):
    """Ends a search at once. Hypothesis would take any other error for a failure, and shrink it."""


class _Found(Exception):
    """Tells Hypothesis to shrink this input."""


def search(
    make: Callable[[Draws], T], is_wanted: Callable[[T], bool], count: int, key: int
) -> None:
    """Tries `count` inputs. Once one is wanted, it goes on to ever smaller ones."""

    @seed(key)
    @settings(
        max_examples=count,
        database=None,
        deadline=None,
        derandomize=False,
        phases=(Phase.generate, Phase.shrink),
        suppress_health_check=list(HealthCheck),
        verbosity=Verbosity.quiet,
        report_multiple_bugs=False,
    )
    @given(st.data())
    def test(data: st.DataObject) -> None:
        if is_wanted(make(Draws(data))):
            raise _Found

    # It would mix in the constants of whatever modules are loaded, and a seed would not hold.
    vars(providers)["_get_local_constants"] = lambda: providers._local_constants
    with tempfile.TemporaryDirectory(prefix="harness-") as home:
        configuration.set_hypothesis_home_dir(home)
        with suppress(_Found, Enough, Flaky, Unsatisfiable):
            test()
        configuration.set_hypothesis_home_dir(None)

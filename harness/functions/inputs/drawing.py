"""Hypothesis, seeded, as the source of every choice that makes an input."""

import tempfile
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any, TypeVar

from hypothesis import HealthCheck, Phase, Verbosity, configuration, given, seed, settings
from hypothesis import strategies as st
from hypothesis.errors import Flaky, Unsatisfiable
from hypothesis.internal.conjecture import providers

T = TypeVar("T")
_integers = lru_cache(4096)(st.integers)


class Draws:
    """The first or least of each choice is the one that an input shrinks to."""

    def __init__(self, draw: st.DrawFn) -> None:
        self._draw = draw

    def integer(self, least: int, most: int) -> int:
        return least if least >= most else int(self._draw(_integers(least, most)))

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
    @given(st.composite(lambda draw: make(Draws(draw)))())
    def test(value: Any) -> None:
        if is_wanted(value):
            raise _Found

    # It would mix in the constants of whatever modules are loaded, and a seed would not hold.
    vars(providers)["_get_local_constants"] = lambda: providers._local_constants
    with tempfile.TemporaryDirectory(prefix="harness-") as home:
        configuration.set_hypothesis_home_dir(home)
        with suppress(_Found, Enough, Flaky, Unsatisfiable):
            test()
        configuration.set_hypothesis_home_dir(None)

"""Both functions, called together on one input after another."""

import json
import math
import time
from collections.abc import Sequence
from itertools import product
from typing import Any

from harness.compare.languages.language import Language
from harness.core.errors import InputError
from harness.functions.answers import Call, Size, judged, largest_in
from harness.functions.callers import Caller
from harness.functions.wire import FORMS, Form, Rejection

_LEAST_PATIENCE, _PATIENCE, _SLOW_SHARE = 2.0, 100, 0.05
_LARGE = 1e4

Known = tuple[Sequence[Any], Any]
"""Arguments, and an answer to them."""


def key_of(arguments: Sequence[Any]) -> str:
    return json.dumps(arguments)


class Functions:
    def __init__(self, callers: Sequence[Caller], seconds: float) -> None:
        """`seconds` is the most that a call may take."""
        self.callers, self.seconds = callers, seconds
        self.languages = [each.target.language for each in callers]
        self._known: dict[str, Call] = {}
        self._large, self._too_large = _LARGE, math.inf

    def call(self, arguments: Sequence[Any]) -> Call | None:
        """None if its numbers are so large that a function would count for too long."""
        if (key := key_of(arguments)) not in self._known:
            if (largest := largest_in(list(arguments))) >= self._too_large:
                return None
            starts, start = self.starts, time.monotonic()
            call = self._called(arguments)
            is_slow = (
                self.starts == starts and time.monotonic() - start > self.seconds * _SLOW_SHARE
            )
            if (is_slow or call.is_hang) and largest > self._large:
                self._too_large = max(self._large, largest / 10)
                return None
            self._known[key] = call
        return self._known[key]

    @property
    def starts(self) -> int:
        return sum(each.starts for each in self.callers)

    def _called(self, arguments: Sequence[Any]) -> Call:
        for each in self.callers:
            each.ask(arguments)
        first, second = (each.answer(self.seconds) for each in self.callers)
        return judged(arguments, first, second, self.languages)

    def settle_on(self, examples: Sequence[Sequence[Any]]) -> None:
        """Finds the form in which each side takes containers, and how long a call takes."""
        ours, theirs = self.callers
        by_form = {
            form: list(zip(examples, answers, strict=True))
            for form, answers in _by_form(ours, examples, self.seconds).items()
        }
        others = _by_form(theirs, examples, self.seconds)
        ours.form, theirs.form = min(
            product(by_form, others),
            key=lambda forms: _misfit(by_form[forms[0]], others[forms[1]], self.languages),
        )
        start = time.monotonic()
        for example, caller in product(examples, self.callers):
            if len({repr(caller.call(example, self.seconds)) for _ in range(2)}) > 1:
                raise InputError(
                    f"{caller.target.text} gives another answer each time for {key_of(example)}; "
                    "probe a function that depends on its arguments alone"
                )
        usual = (time.monotonic() - start) / len(examples) / 2
        self.seconds = min(self.seconds, max(_LEAST_PATIENCE, _PATIENCE * usual))
        self._large = max(_LARGE, 10 * largest_in(list(map(list, examples))))


def best_form(
    caller: Caller, known: Sequence[Known], languages: Sequence[Language], seconds: float
) -> Form:
    """The first under which it comes nearest to the known answers."""
    by_form = _by_form(caller, [arguments for arguments, _ in known], seconds)
    return min(by_form, key=lambda form: _misfit(known, by_form[form], languages))


def _misfit(known: Sequence[Known], answers: Sequence[Any], languages: Sequence[Language]) -> int:
    both = zip(known, answers, strict=True)
    return sum(judged(*each, answer, languages).size > Size.CANCELLED for each, answer in both)


def _by_form(
    caller: Caller, examples: Sequence[Sequence[Any]], seconds: float
) -> dict[Form, list[Any]]:
    """Its answers, under each form in which it rejects no example."""
    has_containers = any(isinstance(n, list | dict) for each in examples for n in each)
    found, faults = {}, []
    for caller.form in FORMS if has_containers else FORMS[:1]:
        answers = [caller.call(each, seconds) for each in examples]
        both = zip(examples, answers, strict=True)
        if fault := next((each for each in both if isinstance(each[1], Rejection)), None):
            faults.append(fault)
        else:
            found[caller.form] = answers
        if fault and fault[1].is_hang:
            break
    if not found:
        example, why = faults[0]
        raise InputError(
            f"{caller.target.text} fails on the example {key_of(example)[:200]}: "
            f"{why.message[:300]}{'; --timeout allows more' * why.is_hang}"
        )
    return found

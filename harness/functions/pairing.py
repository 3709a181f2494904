"""Both functions, called together on one input after another."""

import json
import math
import time
from collections.abc import Sequence
from itertools import product
from typing import Any

from harness.core.errors import InputError
from harness.functions.answers import Call, Size, judged, largest_in
from harness.functions.callers import Caller
from harness.functions.wire import FORMS, Form, Rejection

_LEAST_PATIENCE, _PATIENCE, _SLOW_SHARE = 2.0, 100, 0.05
_LARGE = 1e4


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
            if (is_slow or call.symptom[-1]) and largest > self._large:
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
        answers = [self._by_form(each, examples) for each in self.callers]

        def misfit(forms: tuple[Form, ...]) -> list[Size]:
            both = zip(examples, answers[0][forms[0]], answers[1][forms[1]], strict=True)
            return sorted(max(Size.CANCELLED, judged(*n, self.languages).size) for n in both)

        for caller, form in zip(self.callers, min(product(*answers), key=misfit), strict=True):
            caller.form = form
        start = time.monotonic()
        for example, side in product(examples, range(2)):
            caller = self.callers[side]
            then = answers[side][caller.form][examples.index(example)]
            if repr(caller.call(example, self.seconds)) != repr(then):
                raise InputError(
                    f"{caller.target.text} gives another answer each time for {key_of(example)}; "
                    "probe a function that depends on its arguments alone"
                )
        usual = (time.monotonic() - start) / len(examples)
        self.seconds = min(self.seconds, max(_LEAST_PATIENCE, _PATIENCE * usual))
        self._large = max(_LARGE, 10 * largest_in(list(map(list, examples))))

    def _by_form(self, caller: Caller, examples: Sequence[Sequence[Any]]) -> dict[Form, list[Any]]:
        """Its answers, under each form in which it rejects no example."""
        has_containers = any(isinstance(n, list | dict) for each in examples for n in each)
        found, faults = {}, []
        for caller.form in FORMS if has_containers else FORMS[:1]:
            answers = [caller.call(each, self.seconds) for each in examples]
            both = zip(examples, answers, strict=True)
            if fault := next((each for each in both if isinstance(each[1], Rejection)), None):
                faults.append(fault)
            else:
                found[caller.form] = answers
            if fault and fault[1].is_hang:
                break
        if not found:
            example, why = faults[0]
            advice = "--timeout allows more" if why.is_hang else "give arguments that it takes"
            raise InputError(
                f"{caller.target.text} rejects the example {key_of(example)[:200]}: "
                f"{why.message[:300]}; {advice}"
            )
        return found

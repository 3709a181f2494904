"""The place where two functions part on one input, with a fix that holds on all inputs."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from harness.compare.align.places import PortEdit
from harness.compare.mend.texts import edited
from harness.compare.prove.fixing import Fix
from harness.compare.prove.places import Places
from harness.core.errors import InputError
from harness.functions.answers import Call, Size, judged
from harness.functions.callers import callers_of
from harness.functions.pairing import Functions
from harness.functions.watching import Watch

_AGREEING_WATCHED, _MENDED_PER_SPOILT = 3, 20
# A wrong edit can make the port hang on every input.
_MOST_STARTS = 4

Judge = Callable[[Call], Size]
"""How much a call differs under some fix."""


class Tried(NamedTuple):
    places: Places
    judge: Judge | None = None
    spoilt: int = 0
    """How many inputs agree without its fix, and differ with it."""

    @property
    def line(self) -> tuple[str, int] | None:
        """The port's, at the first place."""
        ports = (each.excerpts[1] for each in self.places.found)
        return next(((each.file, each.span.line) for each in ports), None)

    def mends(self, call: Call) -> bool:
        return self.judge is not None and self.judge(call) < min(call.size, Size.REJECTED)

    def having(self, fix: Fix) -> "Tried":
        return self._replace(places=replace(self.places, fix=fix))


class Mender:
    def __init__(
        self, functions: Functions, calls: Sequence[Call], watch: Watch, ports: ExitStack
    ) -> None:
        """`ports` keeps each edited port running."""
        self._functions, self._calls, self._watch, self._ports = functions, calls, watch, ports

    def at(self, call: Call, alike: Sequence[Call]) -> Tried:
        """A wrong edit can fit the smallest input. Those that it leaves must part elsewhere."""
        own = self._tried(call)
        if not own.judge or not (rest := [each for each in alike if not own.mends(each)]):
            return own
        other = self._tried(rest[len(rest) // 2])
        if other.line != own.line and (other.line or 2 * len(rest) < len(alike)):
            return own.having(replace(own.places.fix, mends_all=False))
        if all(map(other.mends, (call, *alike))):
            return other._replace(places=own.places).having(other.places.fix)
        return Tried(own.places).having(Fix(failed=own.places.fix.edits))

    def _tried(self, call: Call) -> Tried:
        """If a fix spoils too many inputs, they are watched too, and another is sought."""
        agreeing = [each for each in self._calls if each.size is Size.NONE]
        beside = agreeing[:1] + agreeing[1:][len(agreeing) // 20 :][:_AGREEING_WATCHED]
        wide = [each for each in self._calls if each.size >= min(call.size, Size.REJECTED)]
        for _ in range(2):
            places = self._watch.places([*beside, call])
            if not places.fix.edits:
                return Tried(places)
            if judge := self.judge_under(places.fix.edits):
                mended = sum(map(Tried(places, judge).mends, wide))
                # Where a second fault is left, the two may have hidden each other on a few inputs.
                most = mended // _MENDED_PER_SPOILT * (mended < len(wide))
                harmed = (each for each in self._calls if judge(each) > _allowed(each, call))
                spoilt = list(islice(harmed, most + _AGREEING_WATCHED))
                if len(spoilt) <= most and (found := Tried(places, judge, len(spoilt))).mends(call):
                    return found
                beside += [each for each in spoilt if not each.differs][:_AGREEING_WATCHED]
        # A place that rests on such an edit alone has nothing to show.
        left = [each for each in places.found if not (each.graft and each.graft.edit)]
        return Tried(replace(places, found=left)).having(Fix(failed=places.fix.edits))

    def judge_under(self, edits: Sequence[PortEdit]) -> Judge | None:
        """None if the port then fails to load."""
        functions, real = self._functions, self._functions.callers[1]

        def judge(call: Call) -> Size:
            if call.is_hang:
                return call.size
            if port.starts > _MOST_STARTS:
                return Size.VALUE
            answer = port.call(call.arguments, functions.seconds)
            return judged(call.arguments, call.first, answer, functions.languages).size

        with suppress(InputError):
            (port,) = self._ports.enter_context(callers_of(real.target, edited=edited(edits)))
            port.form = real.form
            return judge
        return None


def _allowed(call: Call, mended: Call) -> Size:
    """A fix for a wide gap may round in another way."""
    if call.size > Size.CANCELLED:
        return Size.VALUE
    return max(call.size, Size.CANCELLED if mended.size > Size.CANCELLED else Size.NONE)

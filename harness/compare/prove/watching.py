"""Watching both sides, from their real runs to the places where they part."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from harness.compare.languages.watching import NotWatchable
from harness.compare.observe.coverage import log_more_of
from harness.compare.observe.watched import WatchedSide, watched
from harness.compare.options import Options
from harness.compare.outputs.comparison import Comparison
from harness.compare.outputs.sides import comparison_of
from harness.compare.prove.grafts import Trial
from harness.compare.run.confined import ConfinedSide
from harness.compare.run.programs import Program
from harness.compare.run.runs import Runs
from harness.core.scratch import scratch_folder


@dataclass(frozen=True)
class Watched:
    obstacles: tuple[str, str] = ("", "")
    """For each side, why it could not be watched."""
    plain: Trial | None = None
    covers_all_inputs: bool = True


@contextmanager
def watching(sides: Sequence[Program], runs: Sequence[Runs], options: Options) -> Iterator[Watched]:
    """In the user's order. Of several inputs, it takes the first on which they differ."""
    shared = runs[0].names & runs[1].names
    by_input = [
        [Runs([own]) for own in pair] for pair in zip(*(r.by_input for r in runs), strict=False)
    ]
    real = [
        comparison_of(sides, [r.texts(shared) for r in pair], options.ignore) for pair in by_input
    ]
    differing = [place for place, each in enumerate(real) if each.differences]
    place = next((n for n in differing if options.inputs[n].folder == Path()), None)
    if place is None:
        yield Watched(("they differ only on the varied data",) * 2)
        return

    def compare(ours: str, theirs: str) -> Comparison:
        return comparison_of(sides, [[ours], [theirs]], options.ignore)

    def watch(side: int, scratch: Path) -> WatchedSide | str:
        program, own = options.inputs[place].given_to(sides[side]), by_input[place][side]
        try:
            confined = ConfinedSide(program, own, shared, options, scratch / str(side))
            return watched(confined, partial(_is_unchanged, own.texts(shared), options))
        except NotWatchable as error:
            return str(error)

    with scratch_folder() as scratch:
        ours, theirs = (watch(side, scratch) for side in (0, 1))
        if isinstance(ours, str) or isinstance(theirs, str):
            yield Watched(
                (ours if isinstance(ours, str) else "", theirs if isinstance(theirs, str) else "")
            )
            return
        log_more_of((ours, theirs))
        plain = Trial((ours, theirs), compare, (ours.plain, theirs.plain))
        # A time or the like differs in every run, and the real comparison has left it out.
        unstable = plain.differences.keys() - {
            each.identity for each in real[place].differences.values()
        }
        yield Watched(
            plain=replace(plain, unstable=frozenset(unstable)),
            covers_all_inputs=len(differing) == 1,
        )


def _is_unchanged(real: Sequence[str], options: Options, printed: str) -> bool:
    if printed == real[0]:
        return True
    again = Comparison(real, [printed], options.ignore)
    ours, theirs = again.ours.tokens, again.theirs.tokens
    is_alike = not (again.differences or again.pairing.lone)
    return is_alike and all(ours[i] == theirs[j] for j, i in again.partners.items())

"""Finding edits of the port that are seen to work: it is built and run under each."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise, product
from pathlib import Path

from harness.compare.align.places import Graft, PortEdit
from harness.compare.mend.texts import edited
from harness.compare.outputs.comparison import Difference
from harness.compare.prove.grafts import Trial
from harness.compare.prove.located import Located
from harness.compare.prove.scale import MUCH_NARROWER, Scale
from harness.compare.source.patch import patch_for

_PLACES_TRIED, _EDITS_TRIED, _SETS_TRIED = 4, 5, 4
_SLACK = 2


@dataclass(frozen=True)
class Fix:
    edits: Sequence[PortEdit] = ()
    patch: bytes = b""
    mended: Sequence[int] = ()
    """The places, by their order."""
    left: int = 0
    """How many values still differ, last bits included."""
    mends_all: bool = False
    """Whether those are at most last bits beside a wider gap."""
    failed: Sequence[PortEdit] = ()


def fix_for(
    scale: Scale,
    places: Sequence[Located],
    left: Sequence[Difference],
    more: Mapping[int, Sequence[PortEdit]] = {},
) -> Fix:
    """With no proven place, an edit at the likeliest counts only if it mends all.

    `left` is what differs under the grafts, which shows how near the right edit comes.
    `more` has further edits to try at some of the places.
    """
    proven = [each for each in places if each.is_proven]
    wanted = dict(enumerate(proven[:_PLACES_TRIED] or places[:1]))
    chosen, failed, best = dict[int, PortEdit](), list[PortEdit](), scale.plain
    offers = {n: [*p.edits[:_EDITS_TRIED], *more.get(n, ())] for n, p in wanted.items()}
    for tried in _attempts(offers, chosen):
        trial = _under(scale, chosen | tried)
        goals = [each for n in tried for each in wanted[n].moved] or scale.wrong_in(best).values()
        if trial and _spoils_nothing(scale, trial) and _reaches(scale, trial, goals, left):
            chosen |= tried
            best = trial
        else:
            failed += tried.values()
    edits = list(chosen.values())
    patch = patch_for({n: (Path(n).read_bytes(), new) for n, new in edited(edits).items()})
    is_all = bool(edits) and not scale.wrong_in(best)
    return Fix(edits, patch, list(chosen), len(best.differences), is_all, [*dict.fromkeys(failed)])


def _attempts(
    offers: Mapping[int, Sequence[PortEdit]], chosen: dict[int, PortEdit]
) -> Iterator[dict[int, PortEdit]]:
    """One place at a time. Those that feed one output can then only be mended together."""
    for number, edits in offers.items():
        for edit in edits:
            if number not in chosen:
                yield {number: edit}
    rest = {n: edits for n, edits in offers.items() if n not in chosen and edits}
    for together in islice(product(*rest.values()), _SETS_TRIED) if len(rest) > 1 else ():
        if chosen.keys().isdisjoint(rest):
            yield dict(zip(rest, together, strict=True))


def _under(scale: Scale, edits: dict[int, PortEdit]) -> Trial | None:
    """None if they overlap, or the port then fails."""
    spans = sorted((each.file, each.span) for each in edits.values())
    if any(a[0] == b[0] and b[1][:2] < a[1][2:] for a, b in pairwise(spans)):
        return None
    trial = scale.plain.with_grafts([(Graft(1, edit=each), ()) for each in edits.values()])
    return trial if trial.comparison else None


def _reaches(
    scale: Scale, trial: Trial, goals: Iterable[Difference], left: Sequence[Difference]
) -> bool:
    """Another constant can bring a narrow gap under the bar without being the right one."""
    nearest, wrong = {each.identity: each.relative for each in left}, scale.wrong_in(trial)
    for goal in goals:
        gap = trial.differences[goal.identity].relative if goal.identity in trial.differences else 0
        under_grafts = nearest.get(goal.identity, 0)
        is_as_near = 0 < under_grafts < goal.relative and gap <= _SLACK * under_grafts
        if not is_as_near and (goal.identity in wrong or gap > goal.relative / MUCH_NARROWER):
            return False
    return True


def _spoils_nothing(scale: Scale, trial: Trial) -> bool:
    before, after = scale.plain, trial
    assert before.comparison and after.comparison
    is_shorter = len(after.comparison.omissions()) > len(before.comparison.omissions())
    old = scale.wrong_in(before)
    return not is_shorter and all(
        key in old and new.relative <= old[key].relative * 1.001
        for key, new in scale.wrong_in(after).items()
    )

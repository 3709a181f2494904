"""One replay in which every expression of the script reports its values."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from harness.compare.languages.formats import shape_of
from harness.compare.observe.packages import package_calls, unknown_among
from harness.compare.observe.reach import Reach
from harness.compare.outputs.comparison import Comparison
from harness.compare.run.programs import Program
from harness.compare.run.replayer import Job, NotReplayable, Replay
from harness.compare.run.replays import Replays
from harness.compare.source.formula import Formulas, no_formulas
from harness.compare.source.sites import Module, Script, Site

# Every value of every expression is looked up among these, so there cannot be many more.
_TRACED_NUMBERS = 1500
_TRACING_SLOWDOWN = 40


@dataclass(frozen=True)
class Profile:
    script: Script
    reach: Reach
    package_calls: Mapping[Site, str]

    @property
    def opaque_calls(self) -> list[Site]:
        """Calls into packages that no rule knows, and whose results feed what differs."""
        calls = self.package_calls
        return [s for s in calls if unknown_among([calls[s]]) and self.reach.suspicion(s)]


def profile_of(
    replays: Replays,
    comparison: Comparison,
    port: Program,
    is_cut_off: bool,
    formulas: Formulas = no_formulas,
) -> Profile:
    """`is_cut_off` says that the script uses a socket, which its replays may not."""
    modules = _modules(replays.warm_up(), comparison, is_cut_off)
    script = Script(modules, port.source, port.language or "", formulas)
    limits = {"cpu": 10 + _TRACING_SLOWDOWN * replays.seconds, "wall": 0}
    traced = Job(script.instrumented(), extras={"trace": list(_to_trace(comparison)), **limits})
    run = replays.run("traced", traced)
    if run.printed is None:
        raise NotReplayable(
            f"it fails when its expressions are watched ({run.report.get('error')})"
        )
    seen = run.report["seen"]
    script = script.having_seen(seen["sites"])
    holders = {int(key): list(map(script.site, each)) for key, each in seen["holders"].items()}
    reach = Reach(script, holders, list(comparison.differences))
    return Profile(script, reach, package_calls(script))


def _modules(unedited: Replay, comparison: Comparison, is_cut_off: bool) -> list[Module]:
    differing = unedited.printed and comparison.differences_of(unedited.printed)
    if differing != comparison.differences:
        if is_cut_off:
            raise NotReplayable(
                "it opens a socket; with --allow-effects, changed code may talk to its servers"
            )
        raise NotReplayable(
            f"a replay of it as it is fails ({unedited.report.get('error')})"
            if unedited.printed is None
            else "a replay of it as it is prints other numbers; look for a clock, an unseeded draw "
            "or a file that it rewrites"
        )
    try:
        return [Module(path) for path in dict.fromkeys(unedited.report["files"])]
    except (SyntaxError, RecursionError, UnicodeError) as error:
        why = f"the harness's own Python cannot parse it ({error})"
        raise NotReplayable(f"{why}; install the harness under the script's") from error


def _to_trace(comparison: Comparison) -> Iterator[tuple[int, float, int | None]]:
    """Printed numbers to look for among the values, each with the decimals that it was cut to."""
    half, partners = _TRACED_NUMBERS // 2, comparison.partners
    chosen = dict.fromkeys([*list(comparison.differences)[:half], *list(partners)[:half]])
    for key in (each for each in chosen if each in partners):
        shape = shape_of(token := comparison.ours.tokens[partners[key]])
        # Too many expressions hold a small whole number for that to tell anything.
        if shape and (shape.digits > 2 or (shape.decimals > 0 and key in comparison.differences)):
            is_rounded = shape.digits < 15 and "e" not in token.lower()
            yield key, float(token), len(token.partition(".")[2]) if is_rounded else None

"""From two programs to a verdict, with the proof that it rests on.

Each program runs twice. If they differ, the Python side is replayed as it is, which must give the
same output; then once with every expression reporting its values; then under edits. The search may
cut any corner, because no verdict rests on it: the patched text is run in a fresh interpreter, and
the verdict is what that run prints.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from harness.compare.candidates import Candidate, absent_runtimes, candidates_for
from harness.compare.findings import Finding, findings_of
from harness.compare.inputs import Input, printed_on
from harness.compare.outputs.comparison import Comparison, Difference, Omission
from harness.compare.outputs.precision import FULL, Format, gap, shape_of
from harness.compare.programs import Program
from harness.compare.replayer import Job, NotReplayable, Replay
from harness.compare.replays import Replays, replays_of
from harness.compare.rules.models import closed_estimators
from harness.compare.rules.rule import BITS, Rule
from harness.compare.scatter import Rounding, is_like_another_seed, rounding_of
from harness.compare.script.patch import patch_of
from harness.compare.script.reach import Reach
from harness.compare.script.sites import Module, Script
from harness.compare.suspects import Suspect, suspects_of
from harness.compare.trials import Trials, job_of, sources_of
from harness.compare.turns import Turn, first_turn
from harness.search import Answer, search
from harness.search.budget import Budget

IDENTICAL, INCOMPLETE, EXPLAINED = "identical", "incomplete", "explained"
PARTLY_EXPLAINED, ROUNDING, UNEXPLAINED = "partly explained", "rounding", "unexplained"
_TRACED_NUMBERS = 1500
_TRACING_SLOWDOWN = 40
_SHARE_FOR_LAST_BITS = 0.3
# Any edit mends a digit or two by chance.
_DIGITS_FOR_A_PART = 6
# A replay counts once for each so many printed values, since reading them is then most of it.
_VALUES_PER_REPLAY = 2000


@dataclass(frozen=True)
class Options:
    rules: Sequence[Rule]
    inputs: Sequence[Input] = (Input(),)
    ignore: Sequence[re.Pattern[str]] = ()
    stdin: bytes = b""
    allows_effects: bool = False
    seconds: float = 60.0
    budget: Budget = field(default_factory=Budget)
    estimate: Callable[[float, int], None] = lambda seconds, replays: None
    """Is told, before a search, what one replay takes and how many there may be."""


@dataclass(frozen=True)
class Explanation:
    script: Program
    """The side that is edited: the Python one, or else the first."""
    port: Program
    comparison: Comparison
    omissions: Sequence[Omission]
    left: Mapping[int, Difference]
    """What still differs once the findings are applied."""
    findings: Sequence[Finding] = ()
    alternatives: Sequence[Sequence[Candidate]] = ()
    suspects: Sequence[Suspect] = ()
    closest: Sequence[Candidate] = ()
    """Edits that prove nothing, yet leave only last bits of a visible gap."""
    rounding: Rounding | None = None
    """What random rounding does to the values that are left."""
    is_like_another_seed: bool = False
    absent_runtimes: Sequence[str] = ()
    closed_estimators: Sequence[str] = ()
    turn: Turn | None = None
    inputs: Sequence[Input] = ()
    patch: bytes = b""
    patched_output: str = ""
    replays: int = 0
    is_whole: bool = True
    interrupted: bool = False
    obstacle: str = ""
    """Why no cause was sought, or why the one that was found does not count."""

    @property
    def verdict(self) -> str:
        if not self.comparison.differences:
            return INCOMPLETE if self.omissions or not self.comparison.partners else IDENTICAL
        if self.findings:
            return PARTLY_EXPLAINED if self.left else EXPLAINED
        return ROUNDING if self.rest_is_rounding else UNEXPLAINED

    @property
    def runtimes(self) -> list[str]:
        """The programs that the patch calls."""
        return sorted({r.program for f in self.findings for e in f.edits for r in e.runtimes})

    @property
    def rest_is_rounding(self) -> bool:
        return bool(self.rounding and self.rounding.is_within)

    @property
    def digits_mended(self) -> float:
        """Copies of one number count once."""
        mended = (each for key, each in self.comparison.differences.items() if key not in self.left)
        return sum({each.theirs: gap(each.ours, each.theirs) for each in mended}.values())


def in_roles(first: Program, second: Program) -> tuple[Program, Program]:
    """The script, and the port."""
    return (second, first) if second.is_python and not first.is_python else (first, second)


def comparison_of(port: Program, runs: Sequence[Sequence[str]], options: Options) -> Comparison:
    return Comparison(runs[0], runs[1], options.ignore, _default_format(port, runs[1][0]))


def explain(
    first: Program, second: Program, options: Options, runs: Sequence[Sequence[str]] = ()
) -> Explanation:
    """`runs` has what the script and the port printed, if they have been run."""
    first, second = in_roles(first, second)
    runs = runs or [
        printed_on(options.inputs, side, options.stdin, options.seconds) for side in (first, second)
    ]
    comparison = comparison_of(second, runs, options)
    plain = Explanation(
        first,
        second,
        comparison,
        comparison.omissions(),
        comparison.differences,
        inputs=options.inputs,
    )
    if not comparison.differences:
        return plain
    if not first.is_python:
        return replace(plain, obstacle="No cause was sought, as neither side runs Python.")
    try:
        with replays_of(
            first, options.inputs, options.stdin, options.allows_effects, options.seconds
        ) as replays:
            return _searched(plain, replays, options)
    except NotReplayable as error:
        return replace(
            plain, obstacle=f"No cause was sought, as the script cannot be replayed: {error}."
        )
    except KeyboardInterrupt:
        return replace(plain, interrupted=True, is_whole=False)


def _default_format(port: Program, text: str) -> Format:
    """PHP's echo has 14 digits. That is assumed only where the source shows no other printer."""
    others = re.search(
        r"json_encode|var_export|var_dump|precision|printf", port.source + port.command
    )
    is_echo = port.language == "php" and port.source and not others
    return Format(digits=14) if is_echo and "." in text else FULL


def _searched(plain: Explanation, replays: Replays, options: Options) -> Explanation:
    comparison, language = plain.comparison, plain.port.language
    script = Script(_modules(plain, replays.warm_up()), plain.port.source, language or "")
    reach = _traced(script, comparison, replays)
    places = candidates_for(script, options.rules, reach, language)
    trials = Trials(places, comparison, replays, reach, language)
    allowed = max(
        12, options.budget.replays // (1 + len(comparison.partners) // _VALUES_PER_REPLAY)
    )
    options.estimate(replays.seconds / replays.lanes, allowed)
    closed = sorted({name for site in script.sites.values() for name in closed_estimators(site)})
    absent = absent_runtimes(script, options.rules, language)
    plain = replace(plain, absent_runtimes=absent, closed_estimators=closed)
    # What rounding accounts for is not worth the whole budget. Replays made once cost nothing more.
    for share in (_SHARE_FOR_LAST_BITS, 1):
        budget = replace(options.budget, replays=max(12, int(allowed * share)))
        answer = search(trials.space(), budget, 8, trials.odds_at, trials.stand_ins)
        answer = replace(answer, sets=sorted(answer.sets, key=trials.surprises))
        found = replace(
            plain,
            replays=answer.replays + trials.extra_replays,
            is_whole=answer.is_whole,
            interrupted=answer.interrupted,
        )
        best = _proven(found, trials, answer, options) if answer.sets[0] else found
        if not best.left or answer.interrupted:
            return best
        # Among last bits, edits that make some values agree are as often luck as not.
        matters = any(each.edits[0].rule.size != BITS for each in best.findings)
        rounding = rounding_of(script, replays, comparison, (best if matters else found).left)
        if rounding and rounding.is_within:
            if share < 1 and trials.take_for_rounding(answer.sets[0] if matters else {}):
                continue
            return replace(best if matters else found, rounding=rounding)
        if answer.is_whole:
            break
    edits = trials.candidates(answer.sets[0] if matters else answer.nearest or {})
    return replace(
        best,
        closest=() if matters else _closest(edits, trials, comparison),
        rounding=rounding,
        suspects=suspects_of(script, reach, trials, comparison, edits, matters),
        is_like_another_seed=is_like_another_seed(script, trials, comparison, best.left),
    )


def _closest(edits: Sequence[Candidate], trials: Trials, comparison: Comparison) -> list[Candidate]:
    visible = [each for each in edits if each.rule.size != BITS]
    printed = trials.printed(visible) if visible else None
    if printed is None or not any(each.is_visible for each in comparison.differences.values()):
        return []
    left = comparison.differences_of(printed)
    is_close = left.keys() == comparison.misses(printed).keys() and not any(
        each.is_visible for each in left.values()
    )
    return visible if is_close else []


def _modules(plain: Explanation, first: Replay) -> list[Module]:
    if effect := first.report.get("effect"):
        raise NotReplayable(
            f"it {effect}, which each replay would repeat; --allow-effects allows that"
        )
    if first.printed is None:
        raise NotReplayable(f"a replay of it as it is fails ({first.report.get('error')})")
    differing = plain.comparison.differences_of(first.printed)
    if differing != plain.comparison.differences:
        raise NotReplayable(
            "a replay of it as it is prints other numbers; look for a clock, an unseeded draw or a "
            "file that it rewrites"
        )
    try:
        return [Module(path) for path in dict.fromkeys(first.report["files"])]
    except (SyntaxError, RecursionError, UnicodeError) as error:
        raise NotReplayable(f"the harness's own Python cannot parse it ({error})") from error


def _traced(script: Script, comparison: Comparison, replays: Replays) -> Reach:
    differing, tokens = list(comparison.differences), comparison.ours.tokens
    chosen = dict.fromkeys(
        [*differing[: _TRACED_NUMBERS // 2], *list(comparison.partners)[: _TRACED_NUMBERS // 2]]
    )
    printed = []
    for key in chosen:
        shape = shape_of(token := tokens[comparison.partners[key]])
        # Too many expressions hold a small whole number for that to tell anything.
        if shape and (shape.digits > 2 or (shape.decimals > 0 and key in comparison.differences)):
            is_rounded = shape.digits < 15 and "e" not in token.lower()
            printed.append(
                [key, float(token), len(token.partition(".")[2]) if is_rounded else None]
            )
    limits = {"cpu": 10 + _TRACING_SLOWDOWN * replays.seconds, "wall": 0}
    run = replays.run("traced", Job(script.instrumented(), extras={"trace": printed, **limits}))
    if run.printed is None:
        raise NotReplayable(
            f"it fails when its expressions are watched ({run.report.get('error')})"
        )
    script.observe(run.report["seen"]["sites"])
    holders = {
        int(key): list(map(script.site, each))
        for key, each in run.report["seen"]["holders"].items()
    }
    return Reach(script, holders, differing)


def _proven(
    found: Explanation, trials: Trials, answer: Answer[object, object], options: Options
) -> Explanation:
    needed = trials.candidates(answer.sets[0])
    edits = needed if answer.interrupted else trials.candidates(trials.whole_habits(answer.sets[0]))
    with replays_of(
        found.script,
        options.inputs,
        options.stdin,
        options.allows_effects,
        options.seconds * _TRACING_SLOWDOWN,
    ) as fresh:
        printed = fresh.run("proof", job_of(edits)).printed
    comparison = found.comparison
    misses = None if printed is None else comparison.misses(printed)
    if printed is None or misses is None or misses.keys() != answer.misses.keys():
        return replace(
            found,
            obstacle=(
                "Edits that fitted in a replay failed in a fresh interpreter, so none is claimed."
            ),
        )
    left = comparison.differences_of(printed)
    proven = replace(found, left=left, omissions=comparison.omissions(printed))
    if misses and (
        misses.keys() - comparison.differences.keys() or proven.digits_mended < _DIGITS_FOR_A_PART
    ):
        return found
    findings = findings_of(edits, needed, trials, comparison, left)
    if not all(finding.moved for finding in findings):
        # One that only brings values closer has made none agree.
        return found
    return replace(
        proven,
        findings=findings,
        alternatives=[trials.candidates(each) for each in answer.sets[1:]],
        patch=patch_of(sources_of(edits)),
        patched_output=printed,
        turn=None if answer.interrupted else first_turn(edits, trials),
    )

"""How far rounding alone moves the script's numbers.

Every inexact operation's result is moved at random by about the error that it may
have. The *spread* of a printed value is four times the root mean square of what that does to it. A
gap past the spread is never called rounding. One within it is, but only if the spread is narrow
enough for a bug to have shown. The opposite is claimed only where the measure took in all the code
that was called, and the coarsest precision that either side may use.
"""

import ast
import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from harness.compare.languages.formats import shape_of
from harness.compare.outputs.comparison import Comparison, Difference
from harness.compare.run.replayer import Job
from harness.compare.run.replays import Replays
from harness.compare.source.sites import ARRAYS, Script, Site

_RUNS, SIGMAS = 16, 4
_MOST_LINES = 40
_CANCELLATION = 1e3
# In ulps. A p-value, say, takes dozens of operations.
_SPECIAL_FUNCTION = 4
_SLOWDOWN = 400
_FLOAT32_ULP = 2**29
# With fewer digits to trust, a wrong formula would lie within the spread too.
_LEAST_TRUSTED = 2
# A residual this far below the other values has cancelled to nothing, and has no digit to lose.
_NEGLIGIBLE = 1e-7
# The port may order its arithmetic otherwise, and so lose this much more than the script does.
_FAR_PAST = 1000
_EXACT = re.compile(
    r"builtins\.(?!sum|pow).*|.*\.(floor|ceil|trunc|round|rint|f?abs|absolute|a?min|a?max|m..imum|"
    r"array|asarray|copy|zeros.*|ones.*|full.*|loadtxt|genfromtxt|sort.*|where|clip|reshape|ravel|"
    r"astype|item|random|uniform|choice|transpose|\w*stack|concatenate|take|roll|flip\w*|diag\w*|"
    r"tile|repeat|squeeze|flatten|dropna|shift|to_numpy|tolist|eye|read_\w+|pad|delete|append|"
    r"cummax|cummin|[fb]?fill\w*|pivot|head|tail|DataFrame|Series)"
)


@dataclass(frozen=True)
class Rounding:
    is_within: bool
    """Whether every gap is within its value's spread."""
    digits: int
    """Those that can be trusted in the least sure of the values that differ."""
    weakest: Difference
    is_ruled_out: bool = False
    """Whether some gap is too wide for any rounding that may be in play."""
    site: Site | None = None
    effect: str = ""
    """What happens at that site."""

    @property
    def is_rounding(self) -> bool:
        return self.is_within and self.digits >= _LEAST_TRUSTED


def _noise_of(site: Site) -> float:
    """In ulps. A library's long sum makes more than one rounding."""
    node = site.node
    if not (site.is_float or site.items == "complex"):
        return 0
    if isinstance(node, ast.AugAssign) or (
        isinstance(node, ast.BinOp) and not isinstance(node.op, ast.MatMult)
    ):
        return 1
    origin = site.at(node.value).definition if isinstance(node, ast.Attribute) else site
    if origin.call_name.startswith("scipy.") and site.kind == "float":
        return _SPECIAL_FUNCTION
    if not (isinstance(node, ast.BinOp) or (site.callee and not _EXACT.fullmatch(site.call_name))):
        return 0
    if site.callee and site.call_name.partition(".")[0] not in (
        "builtins",
        "math",
        "cmath",
        "numpy",
        "scipy",
        "pandas",
        "statistics",
        "sklearn",
    ):
        return 0
    operands = site.operands if site.callee else [site.at(node.left), site.at(node.right)]
    terms = max(
        (each.seen.get("size", 9 if each.kind == "iterator" else 1) for each in operands), default=1
    )
    return max(1.0, math.sqrt(terms / max(1, site.seen.get("size", 1))) / 2)


def _is_method(site: Site) -> bool:
    """A test, a fit or a factoring, whose numbers come in a record."""
    is_library = site.call_name.startswith(("scipy.", "numpy.")) and not _EXACT.fullmatch(
        site.call_name
    )
    return is_library and site.kind in ("other", "list")


class _Experiment:
    def __init__(self, script: Script, replays: Replays, comparison: Comparison) -> None:
        self._replays, self._comparison = replays, comparison
        self.noisy = {site: noise for site in script.sites.values() if (noise := _noise_of(site))}
        # A library's inner roundings act as if its arguments had been a little off.
        given = [each for site in self.noisy if site.callee for each in site.operands]
        given = [each for each in given if isinstance(each.node, ast.Name)]
        given += [
            each for site in script.sites.values() if _is_method(site) for each in site.operands
        ]
        self.noisy |= {s: 1 for s in given if s.kind in ARRAYS and s.is_float}
        tests = [
            s for s in script.sites.values() if isinstance(s.node, ast.Compare) and s.kind == "bool"
        ]
        self.tests = dict(zip(script.numbers_of(tests), tests, strict=True))
        self._numbers = dict(zip(self.noisy, script.numbers_of(list(self.noisy)), strict=True))
        self._sources = script.instrumented(frozenset(site.node for site in (*self.noisy, *tests)))

    def runs(
        self, sites: Sequence[Site], seeds: range, scale: int = 1
    ) -> list[tuple[Mapping[int, str], Any]]:
        """What each run printed, and how its comparisons came out."""
        noise = {self._numbers[site]: self.noisy[site] * scale for site in sites}
        limits = {"cpu": 10 + _SLOWDOWN * self._replays.seconds, "wall": 0}
        jobs = {
            object(): Job(self._sources, extras={"round": {"seed": n, "noise": noise}, **limits})
            for n in seeds
        }
        for key, job in jobs.items():
            self._replays.start(key, job)
        done = (self._replays.run(key, None) for key in jobs)
        return [
            (self._comparison.values(run.printed), run.report["seen"])
            for run in done
            if run.printed
        ]


def randomly_rounded(
    script: Script, replays: Replays, comparison: Comparison
) -> list[Mapping[int, str]]:
    """What each of several runs printed, by the port's token."""
    experiment = _Experiment(script, replays, comparison)
    return [values for values, _ in experiment.runs(list(experiment.noisy), range(_RUNS))]


def deviation_of(difference: Difference, texts: Sequence[str | None]) -> float:
    """The root mean square. A run that lost the value, or made it no number, tells nothing."""
    centre = float(difference.ours)
    gaps = [float(text) - centre for text in texts if text and shape_of(text)]
    return math.hypot(*gaps) / math.sqrt(len(gaps)) if gaps else 0.0


def _is_within(difference: Difference, texts: Sequence[str | None], spreads: float = 1) -> bool:
    if difference.is_discrete or not (shape_of(difference.ours) and shape_of(difference.theirs)):
        return difference.theirs in texts
    ours, theirs = float(difference.ours), float(difference.theirs)
    return abs(ours - theirs) <= spreads * SIGMAS * deviation_of(difference, texts)


def _is_steady(difference: Difference, texts: Sequence[str | None]) -> bool:
    """One run that crossed a boundary shows a fragile value, and not a spread."""
    moved = sum(text != difference.ours for text in texts)
    return not difference.is_visible or not difference.is_numeric or moved >= len(texts) / 2


def _around(
    left: Mapping[int, Difference],
    comparison: Comparison,
    runs: Sequence[tuple[Mapping[int, str], Any]],
) -> dict[Difference, list[str | None]]:
    """What the runs printed for each gap. They ran without the edits, so they are moved along."""
    found = {}
    for key, gap in left.items():
        own, texts = comparison.differences.get(key), [values.get(key) for values, _ in runs]
        if own and own.ours == gap.ours:
            found[gap] = texts
        elif own and shape_of(own.ours) and shape_of(gap.ours):
            shift = float(gap.ours) - float(own.ours)
            found[gap] = [repr(float(t) + shift) if t and shape_of(t) else t for t in texts]
        else:
            found[gap] = []
    return found


def rounding_of(
    script: Script,
    replays: Replays,
    comparison: Comparison,
    left: Mapping[int, Difference],
    is_covered: bool,
    may_use_float32: bool,
) -> Rounding | None:
    """`left` has the gaps to account for. None if it cannot be measured.

    `is_covered` says that neither side calls code which the measure knows nothing of.
    """
    experiment = _Experiment(script, replays, comparison)
    sites = list(experiment.noisy)
    runs = experiment.runs(sites, range(_RUNS)) if sites else []
    numeric = [each for each in left.values() if shape_of(each.ours) and not each.is_discrete]
    if len(runs) < _RUNS / 2 or not numeric:
        return None
    texts = _around(left, comparison, runs)

    def doubt(gap: Difference) -> float:
        return SIGMAS * deviation_of(gap, texts[gap]) / (abs(float(gap.ours)) or math.inf)

    printed = (comparison.ours.tokens[i] for i in comparison.partners.values())
    scale = max(
        (abs(float(t)) for t in printed if (s := shape_of(t)) and s.decimals > 0), default=0
    )
    sizable = [
        each
        for each in numeric
        if abs(float(each.ours)) > _NEGLIGIBLE * scale or doubt(each) < 0.01
    ]
    weakest = max(sizable or numeric, key=doubt)
    # Where only residuals differ, their digits are counted from the largest value's first.
    error = (
        doubt(weakest) if sizable else SIGMAS * deviation_of(weakest, texts[weakest]) / (scale or 1)
    )
    digits = max(0, min(15, int(-math.log10(error or 1e-16))))
    if all(_is_within(each, own) and _is_steady(each, own) for each, own in texts.items()):
        return Rounding(True, digits, weakest, False, *_blamed(experiment, runs, weakest))
    wide = [each for each in numeric if not _is_within(each, texts[each], _FAR_PAST)]
    wide = [each for each in wide if texts[each] and each.theirs not in texts[each]]
    if wide and is_covered and may_use_float32:
        texts = _around(left, comparison, experiment.runs(sites, range(_RUNS // 2), _FLOAT32_ULP))
        wide = [each for each in wide if texts[each] and not _is_within(each, texts[each], SIGMAS)]
    return Rounding(False, digits, weakest, is_covered and bool(wide))


def _blamed(
    experiment: _Experiment, runs: Sequence[tuple[Mapping[int, str], Any]], weakest: Difference
) -> tuple[Site, str]:
    plain: Sequence[int] = next((outcomes for _, outcomes in experiment.runs([], range(1))), [])
    flips = [
        next((a for a, b in zip(plain, outcomes, strict=False) if a != b), None)
        for _, outcomes in runs
    ]
    flipped = [flip // 2 for flip in flips if flip is not None]
    if flipped and weakest.relative > 1e-12:
        return experiment.tests[max(flipped, key=flipped.count)], "rounding flips this comparison"
    lines: dict[tuple[str, int], list[Site]] = {}
    for site in experiment.noisy:
        lines.setdefault((site.module.name, site.line), []).append(site)

    def effect(sites: Sequence[Site]) -> float:
        return deviation_of(
            weakest, [v.get(weakest.index) for v, _ in experiment.runs(sites, range(2))]
        )

    effects = {sites[0]: effect(sites) for sites in list(lines.values())[-_MOST_LINES:]}
    feeding = {(site.module, site.line) for site, size in effects.items() if size}
    sums = [
        s
        for s in experiment.noisy
        if isinstance(getattr(s.node, "op", None), ast.Add | ast.Sub)
        and isinstance(s.node, ast.BinOp)
    ]
    losses = {s: s.at(s.node.left).most / (s.most or math.inf) for s in sums}
    worst = max(losses, key=losses.__getitem__, default=None)
    if (
        worst
        and losses[worst] > _CANCELLATION
        and (weakest.relative > 1e-14 or (worst.module, worst.line) in feeding)
    ):
        return worst, "nearly equal numbers are subtracted here"
    return max(effects, key=effects.__getitem__), "the rounding here moves it most"

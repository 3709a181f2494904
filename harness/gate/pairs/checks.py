"""Holding a pair to its goldens. The script runs, and the port is read from its golden.

The port runs too in a live check, and whenever its digests cannot vouch for that golden.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from harness.compare.languages import language_named
from harness.compare.options import Options
from harness.compare.outputs.comparison import NO_TWIN, Comparison
from harness.compare.outputs.sides import compared, comparison_of
from harness.compare.pipeline import explain
from harness.compare.propose.rules import all_rules
from harness.compare.prove.explanation import Explanation
from harness.compare.report.differences import digits_of
from harness.compare.report.passages import passages
from harness.compare.report.view import view_of
from harness.compare.run.programs import Program
from harness.compare.run.runs import Runs, runs_of
from harness.compare.run.written import Parts
from harness.core.errors import GoldenStale, HarnessError
from harness.core.tolerance import Tolerance
from harness.gate.pairs import store
from harness.gate.pairs.accepted import printed_under
from harness.gate.pairs.bounds import beyond, spelt, stored_tolerance
from harness.gate.pairs.pair import Pair, absent_program
from harness.gate.verdict import FAILED, PASSED, Outcome
from harness.project.project import NOT_CHECKED, PROGRAMS
from harness.render.blocks import counted
from harness.search.budget import Budget

# A gate can fail many times over, and `compare` is there for the longer search.
_BUDGET = Budget(1000)


def check_pair(pair: Pair, is_for_a_page: bool = False) -> Outcome:
    return _guarded(pair, partial(_checked, is_for_a_page))


def check_live(pair: Pair) -> Outcome:
    return replace(_guarded(pair, _checked_live), live=True)


def _guarded(pair: Pair, check: Callable[[Pair, Program, Program, Options], Outcome]) -> Outcome:
    try:
        with pair.opened() as (script, port, options):
            return check(pair, script, port, options)
    except HarnessError as error:
        return _outcome(pair, FAILED, str(error))


def _outcome(pair: Pair, status: str, detail: str, values: int = 0) -> Outcome:
    return Outcome(PROGRAMS, pair.name, status, detail, values)


def _checked(
    is_for_a_page: bool, pair: Pair, script: Program, port: Program, options: Options
) -> Outcome:
    # The port may read a file that the script writes, so the script runs before digests are taken.
    own = runs_of(script, options)
    stored = store.read_fresh(pair, script, port)
    runs = own, _runs_of_port(pair, port, stored, options)
    comparison = compared((script, port), runs, options.ignore)
    change = change_from(stored.outputs[0], own, options, stored_tolerance(pair))
    patched = None
    if pair.entry.accept and comparison.differences and not change:
        printed = printed_under(pair.golden / store.PATCH, script, runs, options)
        patched = under_patch(printed, (script, port), comparison, options)
    outcome = judged(pair, comparison, patched)
    if change:
        advice = f"if that is meant, `harness record {pair.name}` refreshes it"
        outcome = _outcome(pair, FAILED, f"the script has left its golden: {change}; {advice}")
    is_swapped, left = script.text != pair.entry.first, comparison.differences
    found = Explanation(script, port, runs, comparison, comparison.omissions(), left, is_swapped)
    if outcome.status != PASSED and (left or found.omissions):
        rules = all_rules(list(map(Path, pair.entry.rules)))
        options = replace(options, rules=rules, budget=_BUDGET, is_for_a_page=is_for_a_page)
        found = explain(*found.sides, options, (own, _watchable(port, runs[1], options)))
        outcome = replace(outcome, explanation=passages(found, None, advises=False))
    if not is_for_a_page:
        return outcome
    patch = (pair.golden / store.PATCH).read_text("utf-8", "replace") if patched else ""
    return replace(outcome, view=view_of(found), patch=patch)


def _watchable(port: Program, stored: Runs, options: Options) -> Runs:
    """Only a real run tells which files the port reads. Its golden still has the last word."""
    is_stored = not stored.accesses[0].read
    if not (is_stored and language_named(port.language).watcher and port.command):
        return stored
    if absent_program(options.inputs[0].given_to(port)):
        return stored
    live = runs_of(port, replace(options, notes_reads=True))
    return stored if change_from(stored.texts(stored.names)[0], live, options) else live


def _runs_of_port(pair: Pair, port: Program, stored: store.Stored, options: Options) -> Runs:
    is_tracked = stored.reads.is_whole or not port.command
    if is_tracked and not stored.is_rebuilt:
        return Runs.saved(stored.outputs[1])
    if why := absent_program(options.inputs[0].given_to(port)):
        if is_tracked or (stored.format > 1 and pair.entry.sources):
            return Runs.saved(stored.outputs[1])
        step = (
            f"`harness record {pair.name}`, where it is, lists them"
            if stored.format == 1
            else "name them under the pair's `sources` in editions.yaml"
        )
        raise GoldenStale(f"its golden does not know which files the port reads, and {why}; {step}")
    live = runs_of(port, options)
    if change := change_from(stored.outputs[1], live, options):
        raise GoldenStale(
            f"its golden is stale, as the port has left it: {change}; `harness record {pair.name}` "
            "refreshes it"
        )
    return live


def under_patch(
    printed: str, sides: Sequence[Program], plain: Comparison, options: Options
) -> Comparison:
    """A replay holds only the files that are compared, so the others are named here."""
    ours = Parts.of(printed)._replace(others=plain.ours.other_files)
    return comparison_of(sides, [[ours.text], plain.runs[1]], options.ignore)


def judged(pair: Pair, plain: Comparison, patched: Comparison | None) -> Outcome:
    """`patched` has the script under its accepted patch."""
    if pair.entry.accept and not plain.differences:
        return _outcome(
            pair,
            FAILED,
            "its accepted patch is no longer needed; save the pair again without --accept",
        )
    comparison, bound = patched or plain, stored_tolerance(pair)
    differences = comparison.differences.values()
    if wide := beyond(differences, bound):
        under = " under the accepted patch" if patched else f" by more than {bound}" * bool(bound)
        return _outcome(
            pair,
            FAILED,
            f"the sides differ in {counted(len(wide), 'value')}{under}, as {spelt(wide[0])}; "
            "mend the port, or save the pair with --accept or --within",
        )
    if (lacking := comparison.omissions()) or not comparison.partners:
        return _outcome(
            pair,
            FAILED,
            f"{counted(len(lacking), 'item')} could not be compared"
            if lacking
            else "nothing was compared",
        )
    remarks = ["equal under its accepted patch"] * bool(patched)
    if bound:
        widest = max((each.relative for each in differences), default=0)
        remarks.append(f"within {bound}; the widest gap is {widest:.2g}")
    if comparison.is_coarse:
        remarks.append(f"compared {digits_of(comparison)}")
    return _outcome(pair, PASSED, "; ".join(remarks), len(comparison.partners))


def change_from(golden: str, runs: Runs, options: Options, bound: Tolerance | None = None) -> str:
    """How a program's output differs from its own earlier one, where fewer digits count too."""
    comparison = Comparison(runs.texts(Parts.of(golden).shared), [golden], options.ignore)
    if wide := beyond(comparison.differences.values(), bound or Tolerance()):
        return spelt(wide[0])
    # A file that is only named was never compared, so its name may change.
    if lacking := [each for each in comparison.omissions() if each.reason != NO_TWIN]:
        return f"{lacking[0].place}, {lacking[0].text[:60]} ({lacking[0].reason})"
    now, then = comparison.ours.tokens, comparison.theirs.tokens
    respelt = (
        f"{now[i]} was {then[j]}" for j, i in comparison.partners.items() if now[i] != then[j]
    )
    return "" if bound else next(respelt, "")


def _checked_live(pair: Pair, script: Program, port: Program, options: Options) -> Outcome:
    golden = store.read(pair)[0].outputs[1]
    if why := absent_program(options.inputs[0].given_to(port)):
        return _outcome(pair, NOT_CHECKED, why)
    if change := change_from(golden, runs_of(port, options), options):
        return _outcome(pair, FAILED, f"the port, run live, has left its golden: {change}")
    return _outcome(pair, PASSED, "")

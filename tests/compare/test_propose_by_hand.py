"""An edit that only rounds another way must run, and must compute what the library does."""

import sys
from collections import defaultdict
from itertools import zip_longest
from pathlib import Path

import pytest
from support import require_runtime

from harness.compare.propose.candidates import Candidate
from harness.compare.propose.rules import by_hand, factors, sums
from harness.compare.prove.replay_cache import job_of
from harness.compare.run.programs import Program
from harness.compare.run.replayer import Job
from harness.compare.run.replays import replays_of
from harness.compare.run.runs import Conditions, Runs
from harness.compare.source.sites import Module, Script

SCRIPT = Path(__file__).with_name("library_calls.py")
RULES = (*sums.RULES, *factors.RULES, *by_hand.RULES)
# Words that some edits need to see in the port.
SOURCE = "Arrays.stream(xs).sum(); while (high - low > 1e-12) {}"


def rounds_of_edits(script):
    """Each round has one edit from each statement that has any left."""
    offered = defaultdict(list)
    for site in (each for each in script.sites.values() if each.line > 25):
        for rule in (each for each in RULES if each.may_match(type(site.node), site.call_name)):
            own = [Candidate(rule, *offer) for offer in rule.offers(site)]
            top = [site.node, *site.module.above(site.node)]
            argument = top[max(0, top.index(site.statement) - 2)]
            offered[argument] += [
                c for c in own if script.language in c.languages or not c.languages
            ]
    return [list(filter(None, edits)) for edits in zip_longest(*offered.values())]


@pytest.mark.parametrize("language", ["r", "c++", "java", "javascript", "clojure"])
def test_every_edit_keeps_the_values(language):
    require_runtime(language)
    program = Program.of(f"{sys.executable} {SCRIPT}")
    with replays_of(program, Runs([]), (), Conditions()) as replays:
        wanted = replays.warm_up().printed.splitlines()
        script = Script([Module(str(SCRIPT.resolve()))], SOURCE, language)
        traced = Job(script.instrumented(), extras={"trace": [], "cpu": 60, "wall": 0})
        script = script.having_seen(replays.run("traced", traced).report["seen"]["sites"])
        rounds = rounds_of_edits(script)
        assert sum(map(len, rounds)) > 150
        for number, edits in enumerate(rounds):
            run = replays.run(number, job_of(edits))
            assert run.printed, run.report["error"]
            for ours, theirs in zip(run.printed.splitlines(), wanted, strict=True):
                assert numbers(ours) == pytest.approx(numbers(theirs), rel=1e-9, abs=1e-11)


def numbers(line):
    return list(map(float, line.split()))

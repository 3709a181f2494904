"""Every rule fires on its examples and not on the others, and its edits do what their size says."""

import ast
import re
import sys
from collections import defaultdict
from itertools import zip_longest
from pathlib import Path
from types import SimpleNamespace

import pytest
from support import require_runtime

from harness.compare.propose.candidates import Candidate
from harness.compare.propose.rule import BITS
from harness.compare.propose.rules import all_rules
from harness.compare.prove.replay_cache import job_of
from harness.compare.run.programs import Program
from harness.compare.run.replayer import Job
from harness.compare.run.replays import replays_of
from harness.compare.run.runs import Conditions, Runs
from harness.compare.source.sites import Module, Script

HERE = Path(__file__).parent
# It needs a watched port, which tests/compare/test_propose_formulas.py gives it.
RULES = [each for each in all_rules() if each.name != "port-grouping"]
PORT = "0.271 round"
NUMBER = re.compile(r"-?\d+\.?\d*(?:e[-+]\d+)?")
EDITS_RUN = 8


def examples():
    name = ""
    for line in (HERE / "examples.txt").read_text().splitlines():
        if line[:2] in ("+ ", "- "):
            yield SimpleNamespace(name=name, fires=line[0] == "+", code=line[2:], edits=[])
        elif line[:1].isalpha():
            name = line


def write_script(path, listed):
    """Returns each example by the lines that it takes."""
    lines, owners = (HERE / "setting.py").read_text().splitlines(), {}
    for number, example in enumerate(listed):
        *statements, result = example.code.split(" ;; ")
        body = [f"    {each}" for each in (*statements, f"return [{result}][0]")]
        owners |= dict.fromkeys(range(len(lines) + 2, len(lines) + 2 + len(body)), example)
        lines += ["def example():", *body, f"show({number}, example)"]
    path.write_text("\n".join(lines) + "\n")
    return owners


def is_scaffolding(site):
    return isinstance(site.parent, ast.Return) or (
        isinstance(site.parent, ast.Subscript)
        and isinstance(site.at(site.parent).parent, ast.Return)
    )


def results(replays, key, edits):
    run = replays.run(key, job_of([n.with_constant("2") if n.needs_constant else n for n in edits]))
    assert run.printed, run.report["error"]
    return [line.partition(" ")[2] for line in run.printed.splitlines()]


@pytest.fixture(scope="module")
def tried(tmp_path_factory):
    """The examples, each with its rule's edits, and what it gives without them and under each."""
    require_runtime("r")
    path, listed = tmp_path_factory.mktemp("rules") / "examples.py", list(examples())
    owners, by_name = write_script(path, listed), defaultdict(list)
    for rule in RULES:
        by_name[rule.name].append(rule)
    with replays_of(Program.of(f"{sys.executable} {path}"), Runs([]), (), Conditions()) as replays:
        replays.warm_up()
        script = Script([Module(str(path))], PORT)
        traced = Job(script.instrumented(), extras={"trace": [], "cpu": 60, "wall": 0})
        script = script.having_seen(replays.run("traced", traced).report["seen"]["sites"])
        for site in script.sites.values():
            if (example := owners.get(site.line)) and not is_scaffolding(site):
                offers = (Candidate(r, *n) for r in by_name[example.name] for n in r.offers(site))
                example.edits += (each for each in offers if each.can_be_made)
        for example, result in zip(listed, results(replays, "plain", []), strict=True):
            example.plain, example.under = result, {}
        for number, edits in enumerate(zip_longest(*map(edits_to_run, listed))):
            printed = results(replays, number, list(filter(None, edits)))
            for example, edit, result in zip(listed, edits, printed, strict=True):
                example.under |= {edit: result} if edit else {}
    return listed


def edits_to_run(example):
    """Of other runtimes, only R is started, as most of its rule is R's own code."""
    asking = (n for n in example.edits if all(each.name == "r" for each in n.runtimes))
    by_rule = defaultdict(list)
    for each in asking:
        by_rule[each.rule].append(each)
    in_turn = (each for row in zip_longest(*by_rule.values()) for each in row if each)
    return list(in_turn)[: EDITS_RUN * example.fires]


def faults_in(tried):
    for name in sorted({rule.name for rule in RULES} ^ {each.name for each in tried}):
        yield f"{name} has no example, or is no rule"
    for rule in RULES:
        own = [each for each in tried if each.name == rule.name]
        if not any(edit.rule is rule for each in own for edit in each.edits):
            yield f"{rule.name} at {rule.at or rule.call} fires on no example"
        if all(each.fires for each in own):
            yield f"{rule.name} has no example on which it does not fire"
    for each in tried:
        if fault := fault_of(each):
            yield f"{each.name} on `{each.code}` {fault}"


def fault_of(example):
    if example.plain.startswith("fails:") or example.fires != bool(example.edits):
        return f"gives {example.plain[:30]}, and {len(example.edits)} edits"
    rounding = {edit: text for edit, text in example.under.items() if edit.rule.size == BITS}
    visible = [text for edit, text in example.under.items() if edit not in rounding]
    if visible and all(each == example.plain or each.startswith("fails:") for each in visible):
        return f"changes nothing: {visible[0][:30]}"
    for edit, text in rounding.items():
        if numbers(text) != pytest.approx(numbers(example.plain), rel=1e-9, abs=1e-11):
            return f"gives {text[:60]} under {edit.edit.template}"
    return ""


def numbers(text):
    """In no order, as to walk a map another way is meant for a sum."""
    return sorted(map(float, NUMBER.findall(text)))


def test_each_rule_does_what_its_examples_show(tried):
    assert "\n".join(faults_in(tried)) == ""

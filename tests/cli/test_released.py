"""The names, arguments, flags and JSON keys that the user docs show."""

import importlib
import inspect

import pytest
from support import ROOT, harness_json

from harness import api
from harness.cli import harness as command_line

NAMES = {
    "harness.api": "MATH Convention Figure Generator InputError MapOrder Part Probe Problem Run "
    "Rule Sheet Site Table Trace Workload",
    "harness.project.dataset": "read_table",
    "harness.workloads.select.tutorial": "SLIPS scores",
}
# Those that the docs give by place, and then those that they give by name.
ARGUMENTS = {
    "Workload": (
        "name compute",
        "parameters bounds conventions check parts figures sheets place takes_text probes isolate",
    ),
    "Convention": ("name values meaning fix seen_in strict", ""),
    "Part": ("name steps reads after", ""),
    "Figure": ("key step field", "names width"),
    "Sheet": ("header rows", ""),
    "Rule": ("name edits cause fix", "at call when languages size rarity cue helpers"),
}
CALLS = {
    "Run.step": "name fields",
    "Run.value": "name value",
    "Run.choose": "name tie scores largest options",
    "Run.sum": "method terms",
    "Run.sum_maps": "order method keys terms inserted",
    "Run.math": "name function asked",
    "Trace.items": "step field",
    "Generator.next_int": "bound",
    "Generator.shuffled": "items",
}
CASE = "case data target exclude encoding seed epochs param strict"
FLAGS = {
    "compare": "json patch exit-code ignore language rules input vary allow-effects timeout save "
    "accept within source replays",
    "diff": f"from decimals live all exit-code replays json config {CASE}",
    "check": "live junit markdown json config",
    "run": f"set trace json config {CASE}",
    "record": "case prune json config",
    "probe": "live json config",
    "hunt": f"seeds live no-confirm no-shrink replays save jobs scheduler json config {CASE}",
    "report": "replays json config",
    "init": "json",
    "doctor": f"json config {CASE}",
}
STORED = ("--config", ROOT / "tests/formats/2")
KEYS = {
    ("diff", "php", "--replays", 500): "identical verdict editions case first_difference "
    "first_decision causes alternatives unexplained looks_like disagrees_with_itself differences "
    "flip amplification fragility not_compared not_given steps_not_replayed replays "
    "out_of_budget notes",
    (
        "run",
    ): "means tree logistic forest shallow_forest edition case runtime conventions fragility",
    ("check",): "passed checks",
    ("probe", "python"): "answered conventions findings unexplained not_probed",
    ("doctor", "python"): "edition status detail passed reproduce",
    ("hunt", "php", "--seed", 1, "--no-confirm"): "edition live seeds interrupted failure "
    "bit_seeds decision_seeds missed_seeds skipped_seeds confirmed_seeds unconfirmed_seeds "
    "runtime no_runtime model shrunk saved",
}


@pytest.mark.parametrize("module", NAMES)
def test_import_paths(module):
    assert all(hasattr(importlib.import_module(module), name) for name in NAMES[module].split())


@pytest.mark.parametrize("name", ARGUMENTS)
def test_arguments_of_classes(name):
    by_place, by_name = map(str.split, ARGUMENTS[name])
    parameters = list(inspect.signature(getattr(api, name)).parameters)
    assert parameters[: len(by_place)] == by_place and set(by_name) <= set(parameters)


@pytest.mark.parametrize("name", CALLS)
def test_arguments(name):
    owner, method = name.split(".")
    released = CALLS[name].split()
    parameters = list(inspect.signature(getattr(getattr(api, owner), method)).parameters)
    assert parameters[1 : len(released) + 1] == released


@pytest.mark.parametrize("name", FLAGS)
def test_flags(name):
    options = command_line.get_command(None, name).params
    offered = {flag for option in options for flag in (*option.opts, *option.secondary_opts)}
    assert {f"--{flag}" for flag in FLAGS[name].split()} <= offered


@pytest.mark.parametrize("command", KEYS, ids=lambda command: command[0])
def test_json_keys(command):
    assert set(KEYS[command].split()) <= harness_json(*command, *STORED).keys()

"""Imports run one way, as docs/architecture.md draws them."""

import ast
import re

import pytest
from support import ROOT

from harness.compare.observe.profile import Profile
from harness.compare.options import Options
from harness.compare.propose.proposals import Proposals
from harness.compare.propose.rules import all_rules
from harness.compare.prove.explanation import Explanation
from harness.compare.run.runs import Runs
from harness.compare.source.sites import Script

PACKAGE = ROOT / "harness"
ORDER = (
    *("__main__", "api", "cli", "report", "gate", "functions", "hunt", "diagnose", "workloads"),
    *("editions", "project", "compare", "search", "render", "core", "__init__"),
)
# These are handed what they work on, or serve every feature.
ONLY = {
    "diagnose": {"editions", "project", "compare", "search", "render", "core"},
    "functions": {"compare", "render", "core"},
    "compare": {"search", "render", "core"},
    "search": set(),
    "render": {"core"},
}
MAY_IMPORT = {name: ONLY.get(name, set(ORDER[index:])) for index, name in enumerate(ORDER)}


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            assert not getattr(node, "level", 0), f"{path} has a relative import"
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            names = (f"{prefix}{alias.name}" for alias in node.names)
            yield from (name.split(".")[1:] for name in names if name.startswith("harness."))


def imported_layers(path):
    return (parts[0] for parts in imports_of(path))


@pytest.mark.parametrize(
    "layer", sorted({path.relative_to(PACKAGE).parts[0] for path in PACKAGE.rglob("*.py")})
)
def test_a_layer_imports_only_what_is_below_it(layer):
    name = layer.removesuffix(".py")
    paths = [PACKAGE / layer] if name != layer else (PACKAGE / layer).rglob("*.py")
    for path in paths:
        assert set(imported_layers(path)) <= MAY_IMPORT[name] | {name}, path


STAGES = (
    *("languages", "run", "outputs", "source", "observe", "align", "mend", "propose"),
    *("options", "prove", "report", "pipeline"),
)
COMPARE = sorted((PACKAGE / "compare").rglob("*.py"))


def stage_of(path):
    return path.relative_to(PACKAGE / "compare").parts[0].removesuffix(".py")


def test_a_stage_imports_no_later_one():
    for path in (each for each in COMPARE if stage_of(each) != "__init__"):
        used = {parts[1] for parts in imports_of(path) if parts[0] == "compare"}
        assert used <= set(STAGES[: STAGES.index(stage_of(path)) + 1]), path


def test_only_the_propose_stage_knows_a_rule():
    names = {rule.name for rule in all_rules() if "-" in rule.name}
    for path in (each for each in COMPARE if stage_of(each) != "propose"):
        assert not any(parts[1:3] == ["propose", "rules"] for parts in imports_of(path)), path
        nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        assert not names & {n.value for n in nodes if isinstance(n, ast.Constant)}, path


@pytest.mark.parametrize("value", [Runs, Script, Profile, Proposals, Explanation, Options])
def test_what_passes_between_stages_is_frozen(value):
    assert value.__dataclass_params__.frozen


def test_a_project_takes_only_the_reader_from_compare():
    for path in (PACKAGE / "project").rglob("*.py"):
        used = {parts[1] for parts in imports_of(path) if parts[0] == "compare"}
        assert used <= {"languages", "outputs"}, path


def test_the_tests_mirror_the_folders():
    folders = {path.parent.name for path in (ROOT / "tests").glob("*/test_*.py")}
    assert folders == {path.parent.name for path in PACKAGE.glob("*/__init__.py")}


def test_diagnose_knows_nothing_of_the_models():
    for path in (PACKAGE / "diagnose").rglob("*.py"):
        assert not re.search(r"epoch|gradient|training|\bloss", path.read_text(), re.I), path

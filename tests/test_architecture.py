"""Imports run one way, as docs/architecture.md draws them."""

import ast

import pytest
from support import ROOT

PACKAGE = ROOT / "harness"
LIBRARIES = {"core", "workloads", "editions", "project", "diagnose", "report"}
MAY_IMPORT = {
    "core": set(),
    "workloads": {"core"},
    "editions": {"core"},
    "project": {"core"},
    "diagnose": {"core"},
    "report": {"core", "diagnose"},
    "app": LIBRARIES,
    "cli": LIBRARIES | {"app"},
    "api": {"core"},
    "pytest_plugin": {"app"},
    "starter": set(),
    "__main__": {"cli"},
    "__init__": set(),
}


def imported_layers(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            assert not getattr(node, "level", 0), f"{path} has a relative import"
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            names = (f"{prefix}{alias.name}" for alias in node.names)
            yield from (name.split(".")[1] for name in names if name.startswith("harness."))


@pytest.mark.parametrize(
    "layer", sorted({path.relative_to(PACKAGE).parts[0] for path in PACKAGE.rglob("*.py")})
)
def test_a_layer_imports_only_what_is_below_it(layer):
    name = layer.removesuffix(".py")
    paths = [PACKAGE / layer] if name != layer else (PACKAGE / layer).rglob("*.py")
    for path in paths:
        assert set(imported_layers(path)) <= MAY_IMPORT[name] | {name}, path

"""Edits change their own text and nothing else."""

import ast

import pytest

from harness.compare.source.edits import placeholders_in, replacements
from harness.compare.source.patch import edited, patch_of
from harness.compare.source.sites import Module, Script, Site


def edit_of(folder, text, old, template):
    (folder / "a.py").write_bytes(text.encode())
    module = Module(str(folder / "a.py"))
    nodes = (each for each in ast.walk(module.tree) if isinstance(each, ast.expr))
    site = Site(Script([module]), module, next(n for n in nodes if module.source(n) == old))
    return module, edited(module, replacements(site, template, {})).whole


@pytest.mark.parametrize(
    ("text", "old", "template", "new"),
    [
        ("y = a*b  # é\n", "b", "IT + 1", "y = a*(b + 1)  # é\n"),
        ("y = (a + b)\n", "a + b", "IT * 2", "y = ((a + b) * 2)\n"),
        ("y = f(a,\r\n  b)\r\n", "b", "-IT", "y = f(a,\r\n  -b)\r\n"),
        ("y = std(a)\n", "std(a)", "ddof=1", "y = std(a, ddof=1)\n"),
    ],
)
def test_an_edit_keeps_the_rest(tmp_path, text, old, template, new):
    assert edit_of(tmp_path, text, old, template)[1] == new


def test_a_patch_carries_its_helper_under_a_free_name(tmp_path):
    script = "ordered_sum = [0.1, 0.2, 0.3]\ny = max(ordered_sum) * [0.1, 0.2][0]\n"
    module, text = edit_of(tmp_path, script, "[0.1, 0.2]", "[ordered_sum(IT)]")
    exec(text, names := {})
    assert names["y"] == 0.3 * (0.1 + 0.2)
    assert b"+def ordered_sum_(" in patch_of({module: text})


def test_placeholders():
    assert placeholders_in("f(X, Y) + IT") == {"X", "Y", "IT"}
    assert placeholders_in("ddof=1; axis=Y") == {"Y"}

"""The port's own formulas, as they were watched, tried in the script."""

import pytest
from support import compare, compare_json, python, require_runtime, write

SCRIPT = """
    import math

    RATE = 0.07
    for day in range(1, 40):
        angle = 2 * math.pi * (day - 20) / 365
        load = RATE * day * angle + day / 7
        print(day, angle, load)
"""
PORT = """
    const RATE = 0.07, OMEGA = (2 * Math.PI) / 365;
    for (let day = 1; day < 40; day++) {
      const angle = OMEGA * (day - 20);
      const load = FORMULA;
      console.log(day, angle, load);
    }
"""


def test_a_formula_that_no_rule_knows_is_explained(tmp_path):
    require_runtime("javascript")
    write(tmp_path, a_py=SCRIPT, b_js=PORT.replace("FORMULA", "day * (RATE * angle + 1 / 7)"))
    found = compare_json(tmp_path, "a.py", "b.js")
    assert found["verdict"] == "explained"
    assert {(each["line"], each["rule"]) for each in found["causes"]} == {
        (5, "port-grouping"),
        (6, "port-grouping"),
    }


def test_a_formula_that_is_copied_gets_no_edit(tmp_path):
    require_runtime("javascript")
    write(tmp_path, a_py=SCRIPT, b_js=PORT.replace("FORMULA", "day / 7 + day * RATE * angle"))
    assert [each["line"] for each in compare_json(tmp_path, "a.py", "b.js")["causes"]] == [5]


def test_a_stencil_and_a_function_of_the_ports_are_followed(tmp_path):
    require_runtime("javascript")
    script = """
        import numpy as np

        u = np.arange(1, 41) ** 2 / 97
        print(*(0.3 * (u[4:] - 2 * u[3:-1] + 3 * u[2:-2] + u[1:-3] + u[:-4]) / 7))
    """
    port = """
        const u = Array.from({ length: 40 }, (_, i) => (i + 1) ** 2 / 97);
        const scaled = (x) => (0.3 / 7) * x;
        for (let i = 2; i < 38; i++)
          console.log(scaled(u[i - 2] + u[i + 2] + u[i - 1] + 3 * u[i] - 2 * u[i + 1]));
    """
    write(tmp_path, a_py=script, b_js=port)
    found = compare_json(tmp_path, "a.py", "b.js")
    assert (found["verdict"], len(found["causes"])) == ("explained", 1)


@pytest.mark.parametrize(("count", "is_guess"), [(1, True), (60, False)])
def test_an_edit_that_few_last_bits_speak_for_is_called_a_guess(tmp_path, count, is_guess):
    loop = f"for n in range({count}): print({{}})"
    write(
        tmp_path,
        a_py=loop.format("(n + 0.1) * 0.7 * 0.3"),
        b_py=loop.format("(n + 0.1) * (0.7 * 0.3)"),
    )
    (tmp_path / "b.txt").write_text(python("b.py", cwd=tmp_path).stdout)
    (cause,) = compare_json(tmp_path, "a.py", "b.txt")["causes"]
    assert (cause["rule"], cause["guessed"]) == ("grouping", is_guess)
    assert ("It may be that" in compare(tmp_path, "a.py", "b.txt").stdout) == is_guess

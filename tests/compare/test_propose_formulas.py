"""The port's own formulas, read from its source and tried in the script."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import compare, compare_json, python, require_runtime, write

from harness.compare.propose.formulas.outline import functions_in
from harness.compare.propose.formulas.reader import formulas_in
from harness.compare.propose.formulas.terms import leaves_of, spelt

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


@pytest.mark.parametrize(
    ("formula", "rule"),
    [
        ("day * (RATE * angle + 1 / 7)", "port-grouping"),
        ("RATE * (day * angle + day / 7) - angle", "port-formula"),
    ],
)
def test_a_formula_that_no_rule_knows_is_explained(tmp_path, formula, rule):
    require_runtime("javascript")
    write(tmp_path, a_py=SCRIPT, b_js=PORT.replace("FORMULA", formula))
    found = compare_json(tmp_path, "a.py", "b.js")
    assert found["verdict"] == "explained"
    assert {(each["line"], each["rule"]) for each in found["causes"]} == {
        (5, "port-grouping"),
        (6, rule),
    }


@pytest.mark.parametrize(
    ("language", "source"),
    [
        ("java", "double y = (double) a * Math.pow(b, 2) / c[i + 1]; // a / b"),
        ("php", "$y = $this->a * pow($b, 2) / $c[$i + 1]; # a / b"),
        ("rust", "let y: f64 = *a as f64 * b.powi(2) / c[i + 1];"),
        ("elixir", "y = @a * :math.pow(b, 2) / c(i + 1)"),
        ("c", "y = p->a * b ** 2 / (c[i + 1]); /* a / b */"),
        ("r", "y <- fit$a * b^2 / c[[i + 1]] # a / b"),
        ("clojure", "(let [y (-> a (* (Math/pow b 2)) (/ (nth c (inc i))))] y) ; (/ a b)"),
    ],
)
def test_one_formula_in_each_spelling(language, source):
    (term,) = (each.term for each in formulas_in(source, language) if each.target)
    assert spelt(term, {leaf: leaf.name for leaf in leaves_of(term)}) == "a * b ** 2 / c"


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(
    st.text('ab1.e+-*/=()[]{}$@#:;,"` \n>^%', max_size=40),
    st.sampled_from([1, 300]),
    st.sampled_from(["java", "r", "clojure"]),
)
def test_any_text_can_be_read(text, times, language):
    assert all(each.line >= 1 for each in formulas_in(text * times, language))
    assert all(each.lines for each in functions_in(text * times).values())


def test_a_stencil_and_a_function_of_the_ports_are_read(tmp_path):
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

"""Rounding and other seeds are measured, and a bug is never put down to them."""

import pytest
from support import compare, python, searched, write

VARIANCE = """
    values = [1e5 + (n * 37 % 11) / 7 for n in range(50)]
    mean = sum(values) / len(values)
    squares = sum(v * v for v in values) / len(values)
    variance = squares - mean * mean
    print("variance", variance)
"""
# No rule can give this: each term of one sum comes from its own route.
ODD_ROUTE = VARIANCE.replace("v * v for", "(v / 3) * (v * 7) / 7 * 3 + v - v for").replace(
    "mean * mean", "mean ** 4.25 / mean ** 2.25"
)


def test_rounding_names_the_line_that_loses_digits(tmp_path):
    write(tmp_path, a_py=VARIANCE, b_py=ODD_ROUTE + '    print("other", (0.1 ** 0.3) ** (1 / 0.3))')
    write(tmp_path, a_py=VARIANCE + '    print("other", 0.1 * 3 / 3)')
    found = searched(tmp_path, "a.py", "b.py", "--replays", "40")
    assert found["verdict"] == "rounding"
    assert found["rounding"]["line"] == 4
    assert 2 <= found["rounding"]["trusted_digits"] <= 6


def test_a_bug_just_past_the_spread_is_not_rounding(tmp_path):
    script = "import math\nprint([math.sin(n / 7) {} for n in range(1, 9)])"
    write(tmp_path, a_py=script.format("* 1.7"), b_py=script.format("* 1.7 + 3e-14 * math.cos(n)"))
    found = searched(tmp_path, "a.py", "b.py", "--replays", "100")
    assert found["verdict"] == "unexplained"
    assert not found["rounding"]["within_spread"]


def test_an_unknown_generator_is_told_from_a_bias(tmp_path):
    script = """
        import random
        random.seed({})
        print([sum(random.random() for _ in range(200)) {} for _ in range(6)])
    """
    write(
        tmp_path,
        a_py=script.format(1, ""),
        b_py=script.format("'other'", ""),
        c_py=script.format("'other'", "+ 70"),
    )
    for port, is_alike in (("b.py", True), ("c.py", False)):
        found = searched(tmp_path, "a.py", port, "--replays", "60")
        assert (found["verdict"], found["like_another_seed"]) == ("unexplained", is_alike)


def test_no_trusted_digit_is_no_evidence_of_rounding(tmp_path):
    script = """
        x = 0.31
        for step in range(200):
            x = 3.9 * x * (1 - x) {}
        print("x", x, "rate", 3.9)
    """
    write(tmp_path, a_py=script.format(""), b_py=script.format("+ 0.002 * x ** 3"))
    write(tmp_path, b_txt=python("b.py", cwd=tmp_path).stdout)
    words = compare(tmp_path, "a.py", "b.txt", "--replays", "60").stdout
    assert words.startswith("Unexplained") and "Too sensitive to tell" in words


SINES = "import numpy as np\nx = np.arange(1, 9, dtype=np.{}) / 7\nprint((np.sin({}) / 3).tolist())"


@pytest.mark.parametrize(
    ("kind", "theirs", "verdict", "is_ruled_out"),
    [
        ("float32", ("float32", "np.exp(np.log(x * 3)) / 3"), "rounding", False),
        ("float64", ("float32", "np.exp(np.log(x * 3)) / 3"), "partly explained", False),
        ("float64", ("float64", "x + x ** 3 / 50"), "unexplained", True),
    ],
)
def test_rounding_is_measured_at_the_precision_in_play(
    tmp_path, kind, theirs, verdict, is_ruled_out
):
    write(tmp_path, a_py=SINES.format(kind, "x"), b_py=SINES.format(*theirs))
    found = searched(tmp_path, "a.py", "b.py", "--replays", "20")
    assert (found["verdict"], found["rounding"]["ruled_out"]) == (verdict, is_ruled_out)

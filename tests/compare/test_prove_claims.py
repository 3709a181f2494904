"""Nothing is said of the port with more certainty than the evidence gives."""

import json
import signal
import socket
import subprocess
import sys

import pytest
from support import (
    compare,
    compare_json,
    environment,
    heed_interrupts,
    require_runtime,
    searched,
    unwrapped,
    write,
)


@pytest.fixture(autouse=True)
def node():
    require_runtime("javascript")


def offered(found):
    others = (each for edits in found["alternatives"] for each in edits)
    return [*found["causes"], *found["closest"], *others]


def test_small_whole_numbers_prove_nothing(tmp_path):
    script = "stack = [4, 9, 2]\nfirst = stack.pop(0)\nprint('first', first + 1)"
    write(tmp_path, a_py=script, b_js="const s = [4, 9, 2]; console.log('first', 1 + s.pop())")
    found = searched(tmp_path, "a.py", "b.js")
    assert found["verdict"] == "consistent"
    assert all(each["summary"].startswith("It may be that") for each in offered(found))
    assert all(each["fix"].startswith("If so") for each in offered(found))
    words = unwrapped(compare(tmp_path, "a.py", "b.txt").stdout)
    assert "Proof:" not in words and "To settle it" in words


@pytest.mark.parametrize(
    ("values", "verdict"),
    [("[9, 10, 2]", "located"), ("[918273, 10293847, 564738, 7766554, 29384]", "explained")],
)
def test_a_languages_own_way_needs_digits_too(tmp_path, values, verdict):
    write(tmp_path, a_py=f"print(sorted({values}))", b_js=f"console.log({values}.sort())")
    found = compare_json(tmp_path, "a.py", "b.js")
    assert (found["verdict"], found["causes"][0]["rule"]) == (verdict, "sort-as-text")


def test_a_slip_is_worded_by_its_effect(tmp_path):
    write(tmp_path, a_py="x = 2 ** 0.5\nprint(x - 1 / 7)", b_js="console.log(Math.SQRT2 + 1 / 7)")
    found = compare_json(tmp_path, "a.py", "b.js")
    assert found["verdict"] == "explained"
    assert found["causes"][0]["summary"].startswith("The numbers are as if JavaScript")


@pytest.mark.parametrize(
    ("port", "is_offered"),
    [("console.log(a < b ? 0 : -56)", False), ("console.log(Int8Array.of(a + b)[0])", True)],
)
def test_a_narrow_integer_is_offered_only_if_the_port_has_one(tmp_path, port, is_offered):
    write(tmp_path, a_py="a, b = 120, 80\nprint(a + b)", b_js=f"const a = 120, b = 80; {port}")
    found = searched(tmp_path, "a.py", "b.js", "--replays", "150")
    assert any("8-bit" in each["summary"] for each in offered(found)) == is_offered


def test_a_fault_in_installed_code_is_not_laid_on_its_caller(tmp_path):
    for name in ("site-packages", "node_modules/loans"):
        (tmp_path / name).mkdir(parents=True)
    write(tmp_path / "site-packages", loans_py="def periods(a, b):\n    return b / a")
    write(tmp_path / "node_modules/loans", index_js="exports.periods = (a, b) => -b / a")
    write(
        tmp_path,
        a_py="import loans\nprint('n', loans.periods(-7.0, 1200.0))",
        b_js="const loans = require('loans');\nconsole.log('n', loans.periods(-7.0, 1200.0));",
    )
    sides = ("PYTHONPATH=site-packages python a.py", "b.js", "--replays", "200")
    assert compare_json(tmp_path, *sides)["divergences"][0]["second"]["file"].startswith("node_mod")
    write(tmp_path, b_txt="n 171.42857142857142")
    sides = (sides[0], "b.txt", *sides[2:])
    found = compare_json(tmp_path, *sides)
    assert found["verdict"] != "explained" and found["not_searched"] == ["loans"]
    assert "dropped-sign" not in {each["rule"] for each in offered(found)}
    assert "Not searched: the installed code of loans" in unwrapped(
        compare(tmp_path, *sides).stdout
    )


def test_an_interrupt_keeps_what_was_found(tmp_path):
    # The script itself says when the search is over, and its rounding is being measured.
    script = """
        import builtins, socket, statistics, time
        print("spread", statistics.pstdev([1.1, 2.3, 7.9, 4.2]))
        print("other", 2 ** 0.5 / 3)
        if type(getattr(getattr(builtins, "_seen_", 0), "__self__", 0)).__name__ == "Rounder":
            socket.create_connection(("127.0.0.1", int(open("port").read())))
            time.sleep(600)
    """
    server = socket.create_server(("127.0.0.1", 0))
    server.settimeout(120)
    (tmp_path / "port").write_text(str(server.getsockname()[1]))
    write(tmp_path, a_py=script, b_txt="spread 2.9713913688147287\nother 7.318264401928375")
    command = [sys.executable, "-m", "harness", "compare", f"{sys.executable} a.py", "b.txt"]
    with (
        server,
        subprocess.Popen(
            [*command, "--json", "--replays", "100", "--allow-effects"],
            cwd=tmp_path,
            env=environment(),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            preexec_fn=heed_interrupts,
        ) as process,
    ):
        server.accept()[0].close()
        process.send_signal(signal.SIGINT)
        found = json.loads(process.communicate()[0])
    assert (process.returncode, found["interrupted"]) == (130, True)
    assert [each["rule"] for each in found["causes"]] == ["variance-divisor"]


def test_a_slip_is_not_laid_on_a_line_that_the_port_has_as_it_is(tmp_path):
    script = """
        import math
        kept, lost = math.fsum([1.25, 2 ** 0.5]), 0.0
        lost += 0.375
        print("share", 0.9 * kept / (math.fsum([kept]) + lost))
    """
    port = """
        const total = (list) => list.reduce((a, b) => a + b);
        let kept = total([1.25, Math.SQRT2]), lost = 0;
        { let lost = 0; lost += 0.375; }
        console.log("share", 0.9 * kept / (total([kept]) + lost));
    """
    write(tmp_path, a_py=script, b_js=port)
    found = searched(tmp_path, "a.py", "b.js")
    assert found["causes"][0]["line"] == 3
    assert "dropped-term" not in {each["rule"] for each in offered(found)}


@pytest.mark.parametrize(
    ("port", "verdict"),
    [("mass = mass - drain", "consistent"), ("state.mass += drain", "explained")],
)
def test_a_lost_step_may_have_been_lost_in_any_way(tmp_path, port, verdict):
    script = """
        def step(state):
            mass, drain = state["mass"], 2 ** 0.5 / 7
            state["mass"] -= drain
        state = {"mass": 3 ** 0.5}
        step(state)
        print("mass", state["mass"])
    """
    text = f"""
        function step(state) {{ let mass = state.mass, drain = Math.SQRT2 / 7; {port}; }}
        const state = {{ mass: Math.sqrt(3) }};
        step(state);
        console.log("mass", state.mass);
    """
    write(tmp_path, a_py=script, b_js=text)
    assert searched(tmp_path, "a.py", "b.js")["verdict"] == verdict

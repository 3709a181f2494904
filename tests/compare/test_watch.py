"""Two watched programs, through the real command: the line on each side, and its proof."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from support import (
    ROOT,
    compare,
    compare_json,
    edit,
    harness,
    require_language,
    snapshot,
    unwrapped,
    write,
)

from benchmarks.pairs.scoring import case_of
from benchmarks.places.scoring import copy_of, scored
from benchmarks.places.slips import planted

SCRIPT = """
    from math import sqrt
    def speed(mass, energy):
        twice = 2 * energy
        return sqrt(twice / mass)

    for mass in (1.3, 2.9, 7.1):
        print("speed", mass, speed(mass, mass + 1 / 7))
"""
FUNCTION = """function speed(mass, energy) {
      const twice = 2 * energy;
      return Math.sqrt(twice * mass);
    }"""
DRIVER = (
    'for (const mass of [1.3, 2.9, 7.1]) console.log("speed", mass, speed(mass, mass + 1 / 7));'
)
PORT = f"{FUNCTION}\n{DRIVER}"


@pytest.fixture(autouse=True)
def node():
    require_language(".js")


def places(found):
    return [
        (each["status"], *(f"{each[n]['file']}:{each[n]['line']}" for n in ("first", "second")))
        for each in found["divergences"]
    ]


def test_both_lines_stand_side_by_side(tmp_path):
    write(tmp_path, a_py=SCRIPT, b_js=PORT)
    before = snapshot(tmp_path)
    said = compare(tmp_path, "a.py", "b.js", "--exit-code", status=1).stdout
    assert "a.py:4 b.js:3 return sqrt(twice / mass) return Math.sqrt(twice * mass);" in unwrapped(
        said
    )
    assert snapshot(tmp_path) == before


def test_the_port_may_be_the_python(tmp_path):
    write(tmp_path, a_py=SCRIPT, b_js=PORT)
    found = compare_json(tmp_path, "b.js", "a.py")
    assert places(found) == [("proven", "b.js:3", "a.py:4")]
    assert found["divergences"][0]["second"]["text"] == "twice / mass"
    assert found["watched"] == {"first": True, "second": True}


def test_both_sides_may_be_python(tmp_path):
    write(tmp_path, a_py=SCRIPT, b_py=SCRIPT.replace("2 * energy", "energy * mass"))
    assert places(compare_json(tmp_path, "a.py", "b.py")) == [("proven", "a.py:3", "b.py:3")]


def test_installed_packages_are_watched_and_not_changed(tmp_path):
    packages = tmp_path / "site-packages", tmp_path / "node_modules/motion"
    for each in packages:
        each.mkdir(parents=True)
    function, driver = SCRIPT.split("\n\n")
    write(packages[0], motion_py=function)
    write(packages[1], index_js=f"{FUNCTION}\nexports.speed = speed;")
    write(tmp_path, a_py=f"    from motion import speed\n{driver}")
    write(tmp_path, b_mjs=f'import {{ speed }} from "motion";\nawait null;\n{DRIVER}')
    before = snapshot(tmp_path)
    found = compare_json(tmp_path, "PYTHONPATH=site-packages python -B a.py", "b.mjs")
    assert places(found) == [
        ("proven", "site-packages/motion.py:4", "node_modules/motion/index.js:3")
    ]
    assert snapshot(tmp_path) == before


@pytest.mark.parametrize("side", ["b.ts", "node bundle.js"])
def test_typescript_is_named_in_its_source(tmp_path, side):
    require_language(".ts")
    typed = PORT.replace("(mass, energy)", "(mass: Kilograms, energy: number): number")
    write(tmp_path, a_py=SCRIPT, b_ts=f"type Kilograms = number;\n\n{typed}")
    bundling = "esbuild b.ts --bundle --minify --sourcemap --outfile=bundle.js"
    subprocess.run(bundling.split(), cwd=tmp_path, check=True, capture_output=True)
    assert places(compare_json(tmp_path, "a.py", side)) == [("proven", "a.py:4", "b.ts:5")]


def test_an_array_operation_matches_a_loop(tmp_path):
    write(
        tmp_path,
        a_py="""
            import numpy as np
            depth = np.array([1.0, 2.0, 4.0, 5.0]) / 7
            pressure = depth * 9.81 + 101.3
            print("total", pressure.sum())
            print("peak", pressure.max())
        """,
        b_js="""
            const depth = Float64Array.of(1, 2, 4, 5).map((x) => x / 7);
            const pressure = new Float64Array(4);
            for (let i = 0; i < 4; i++) {
              pressure[i] = depth[i] * 9.81 - 101.3;
            }
            console.log("total", pressure.reduce((a, b) => a + b));
            console.log("peak", Math.max(...pressure));
        """,
    )
    assert places(compare_json(tmp_path, "a.py", "b.js")) == [("proven", "a.py:3", "b.js:4")]


def test_one_fault_hides_no_other_and_the_worst_is_first(tmp_path):
    write(
        tmp_path,
        a_py="x = 1 / 7\nlow = x + x * 0.001\nbig = x * 3.3\nprint('s', low)\nprint('l', big)",
        b_js="""
            const x = 1 / 7;
            const small = x - x * 0.001;
            const large = x / 3.3;
            console.log("s", small);
            console.log("l", large);
        """,
    )
    assert places(compare_json(tmp_path, "a.py", "b.js")) == [
        ("proven", "a.py:3", "b.js:3"),
        ("proven", "a.py:2", "b.js:2"),
    ]


def test_a_slip_past_the_end_of_the_log_is_found(tmp_path):
    write(
        tmp_path,
        a_py="""
            x = 0.1
            for step in range(40000):
                x = x * 0.999 + 1 / 7
                if step > 38000:
                    x = x - 1 / 9
            print("x", x)
        """,
        b_js="""
            let x = 0.1;
            for (let step = 0; step < 40000; step++) {
              x = x * 0.999 + 1 / 7;
              if (step > 38000)
                x = x * (1 / 9);
            }
            console.log("x", x);
        """,
    )
    assert places(compare_json(tmp_path, "a.py", "b.js")) == [("proven", "a.py:5", "b.js:5")]


@pytest.mark.parametrize(
    "pair",
    [
        "pairs/translations/comet-orbit",  # Two names for one array.
        "pairs/translations/race-pacing",  # A `return` for a `break`.
        "places/translations/bouncing-ball",  # A dropped statement.
        "places/translations/page-cache",  # Whole numbers alone.
    ],
)
def test_a_translation_is_proven_at_its_line(pair):
    case = case_of(source := ROOT / "benchmarks" / pair)
    with copy_of(source) as folder:
        score = scored(pair, folder, case["port"], case["port_lines"])
    assert score.is_proven and not score.is_false, score


@pytest.mark.parametrize(
    "pair",
    [
        "translations/chess-ratings",  # A graft mends all, but its inputs differ.
        "translations-4/stellar-spectrum-log",  # Other data would mend all.
    ],
)
def test_to_mend_all_is_not_yet_a_proof(pair):
    case = case_of(source := ROOT / "benchmarks/places" / pair)
    with copy_of(source) as folder:
        found = compare_json(folder, "reference.py", case["port"], "--replays", "1")
    lines = {second for status, _, second in places(found) if status == "proven"}
    assert found["divergences"]
    assert lines <= set(case["port_lines"])


@pytest.mark.slow
def test_two_returns_of_one_kind_are_not_proven_by_taking_both_out():
    require_language(".php")
    source = ROOT / "benchmarks/places/languages-4/php-business-days"
    slip = json.loads((source / "slips.json").read_bytes())[-1]
    with copy_of(source) as folder, planted(slip, folder):
        found = compare_json(folder, "reference.py", "port.php", "--replays", "1")
    proven = {second for status, _, second in places(found) if status == "proven"}
    assert found["divergences"] and proven <= {f"port.php:{slip['line']}"}


@pytest.mark.parametrize(
    ("side", "why"),
    [
        ("b.txt", "saved output"),
        ("node b.js", "prints something else"),
    ],
)
def test_a_side_that_cannot_be_watched_gets_a_sentence_and_the_search(tmp_path, side, why):
    write(
        tmp_path,
        a_py="print('x', 1 / 7 * 3.3, 5)",
        b_txt=f"x {1 / 7 / 3.3} 5",
        b_js="const f = () => 1;\nconsole.log('x', 1 / 7 / 3.3, String(f).length - 2);",
    )
    found = compare_json(tmp_path, "a.py", side)
    assert found["watched"] == {"first": True, "second": False}
    assert why in found["not_watched"][1]
    assert (found["verdict"], found["divergences"]) == ("explained", [])


def test_a_pair_that_fails_the_gate_names_the_line(tmp_path):
    write(tmp_path, a_py=SCRIPT, b_js=PORT.replace("twice * mass", "twice / mass"))
    compare(tmp_path, f"{Path(sys.executable)} a.py", "b.js", "--save", "speed")
    edit(tmp_path / "b.js", "twice / mass", "twice - mass")
    harness("record", "speed", cwd=tmp_path)
    assert "b.js:3" in harness("check", cwd=tmp_path, status=1).stdout

"""`--fix` writes a patch to the port only if it was seen to work, and `--build` builds copies."""

import shutil
import subprocess

import pytest
from support import (
    ROOT,
    compare,
    compare_json,
    edit,
    harness,
    require_language,
    require_program,
    snapshot,
    unwrapped,
    write,
)


@pytest.fixture(autouse=True)
def node():
    require_language(".js")


def after_the_fix(folder, *sides):
    found = compare_json(folder, *sides, "--fix", "fix.patch", "--replays", "1")
    subprocess.run(["git", "apply", "fix.patch"], cwd=folder, check=True)
    return found


def test_a_dropped_statement_is_written_in_the_ports_style(tmp_path):
    shutil.copytree(ROOT / "benchmarks/places/translations/bouncing-ball", tmp_path / "pair")
    port = tmp_path / "pair/port.mjs"
    port.write_bytes(port.read_bytes().replace(b"\n", b"\r\n"))
    after_the_fix(port.parent, "reference.py", "port.mjs")
    assert b"RESTITUTION;\r\n    vx *= GRIP;\r\n" in port.read_bytes()
    compare(port.parent, "reference.py", "port.mjs", "--exit-code")


def test_of_two_places_it_mends_one_and_names_the_other(tmp_path):
    write(
        tmp_path,
        a_py="""
            import math
            x = 1 / 7
            low = x + x * 0.001
            big = math.gamma(x)
            print("low", low)
            print("big", big)
        """,
        b_js="""
            const x = 1 / 7;
            const low = x - x * 0.001;
            const big = Math.exp(x);
            console.log("low", low);
            console.log("big", big);
        """,
    )
    said = unwrapped(compare(tmp_path, "a.py", "b.js", "--replays", "1").stdout)
    assert "+ const low = x + x * 0.001;" in said and "No edit was found for b.js:3" in said
    assert not after_the_fix(tmp_path, "a.py", "b.js")["fix"]["mends_all"]
    assert compare_json(tmp_path, "a.py", "b.js", "--replays", "1")["differing"] == 1


def test_with_no_edit_that_works_nothing_is_written(tmp_path):
    write(
        tmp_path, a_py="import math\nprint(math.gamma(1 / 7))", b_js="console.log(Math.exp(1 / 7))"
    )
    said = unwrapped(compare(tmp_path, "a.py", "b.js", "--fix", "f.patch", "--replays", "1").stdout)
    assert "f.patch was not written" in said and "`Math.gamma(1 / 7)` at b.js:1" in said
    assert not (tmp_path / "f.patch").exists()


def test_a_built_project_is_watched_in_a_copy_and_gated_with_its_build(tmp_path):
    require_program("make", "make")
    folder = shutil.copytree(ROOT / "benchmarks/places/projects/make", tmp_path / "pair")
    subprocess.run("make", cwd=folder, check=True, capture_output=True)
    sides, before = ("reference.py", "./port", "--build", "make"), snapshot(folder)
    found = after_the_fix(folder, *sides)
    assert found["divergences"][0]["second"]["file"] == "drag.c"
    changed = {path.name for path, state in snapshot(folder).items() if before.get(path) != state}
    assert changed == {"drag.c", "fix.patch"}
    assert "The gate passes" in compare(folder, *sides, "--save", "drag").stdout
    edit(folder / "drag.c", "0.47", "0.48")
    assert "stale" in harness("check", cwd=folder, status=1).stdout
    assert "the build `false`" in compare(folder, *sides[:3], "false", status=2).stderr


def test_a_port_above_the_folder_is_mended_from_above(tmp_path):
    (folder := tmp_path / "below").mkdir()
    write(folder, a_py="x = 1 / 7\nprint(x + x * 0.001)")
    write(tmp_path, up_js="const x = 1 / 7;\nconsole.log(x - x * 0.001);")
    said = compare(folder, "a.py", "../up.js", "--fix", "f.patch", "--replays", "1").stdout
    command = said.rpartition("Next: ")[2].split()
    assert command == ["git", "-C", "..", "apply", "below/f.patch"]
    subprocess.run(command, cwd=folder, check=True)
    compare(folder, "a.py", "../up.js", "--exit-code")


def test_two_slips_among_small_numbers_are_both_mended(tmp_path):
    write(
        tmp_path,
        a_py="""
            marks = [3, 5, 5, 8, 2, 9, 5]
            passed = 0
            for mark in marks:
                if mark >= 5:
                    passed += 1
            print("passed", passed)
            spread = max(marks) - min(marks)
            print("spread", spread)
        """,
        b_js="""
            const marks = [3, 5, 5, 8, 2, 9, 5];
            let passed = 0;
            for (const mark of marks) {
              if (mark > 5) passed += 1;
            }
            console.log("passed", passed);
            const spread = Math.max(...marks) + Math.min(...marks);
            console.log("spread", spread);
        """,
    )
    found = after_the_fix(tmp_path, "a.py", "b.js")
    assert sorted(each["line"] for each in found["fix"]["edits"]) == [4, 7]
    compare(tmp_path, "a.py", "b.js", "--exit-code")


def test_a_function_that_is_passed_by_name_is_mended(tmp_path):
    write(
        tmp_path,
        a_py="""
            import math
            heights = [round(math.sqrt(n) * 1000) for n in range(2, 9)]
            steps = list(map(math.floor, [height / 7 for height in heights]))
            print("total", sum(steps) * math.pi)
        """,
        b_js="""
            const heights = [2, 3, 4, 5, 6, 7, 8].map((n) => Math.round(Math.sqrt(n) * 1000));
            const steps = heights.map((height) => height / 7).map(Math.ceil);
            console.log("total", steps.reduce((a, b) => a + b) * Math.PI);
        """,
    )
    found = after_the_fix(tmp_path, "a.py", "b.js")
    assert found["divergences"][0]["second"]["line"] == 2
    assert ".map(Math.floor)" in (tmp_path / "b.js").read_text()

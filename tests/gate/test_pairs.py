"""`compare --save`, and then the gate, as a user meets them in a folder with two programs."""

import shutil
import subprocess
import sys

import pytest
from support import (
    PATH,
    ROOT,
    compare,
    edit,
    harness,
    harness_json,
    python,
    require_program,
    require_runtime,
    snapshot,
    unwrapped,
    write,
)


@pytest.fixture
def folder(tmp_path):
    require_runtime("javascript")
    port = """
        const values = require("fs").readFileSync("n.txt", "utf8").trim().split(" ");
        for (const n of values) console.log("phase", n % 7, "share", n / 3);
    """
    script = """
        for n in map(int, open("n.txt").read().split()):
            print("phase", n % 7, "share", n / 3)
    """
    write(tmp_path, a_py=script, b_js=port, n_txt="8 10 11 13 16 17 19 20")
    return tmp_path


def save(folder, *options, status=0):
    return compare(
        folder, "a.py", "b.js", "--save", "phases", "--replays", "60", *options, status=status
    )


def check(folder, *options, status=0, path=PATH):
    return unwrapped(harness("check", *options, cwd=folder, status=status, PATH=path).stdout)


def run_pytest(folder, *options, status=0):
    return python("-m", "pytest", "-q", *options, cwd=folder, status=status, PATH=PATH).stdout


def test_save_and_pytest_are_the_whole_set_up(folder):
    save(folder)
    assert "3 passed" in run_pytest(folder)
    assert (
        (folder / "golden/programs/phases/second.txt").read_text().startswith("phase 1 share 2.66")
    )
    write(folder, n_txt="8 9")
    assert "stale, as n.txt changed" in check(folder, status=1)
    assert "phases: wrote its goldens" in run_pytest(folder, "--force-regen")
    edit(folder / "b.js", "n / 3", "n * (1 / 3)")
    assert "stale, as b.js changed" in check(folder, status=1)
    edit(folder / "a.py", "n / 3", "n / 3 + 5e-16")
    edit(folder / "b.js", "n * (1 / 3)", "n / 3")
    write(folder, editions_yaml=(folder / "editions.yaml").read_text().replace("format: 1\n", ""))
    assert "has left its golden" in check(folder, status=1)


def test_a_differing_pair_fails_until_its_patch_is_accepted(folder):
    write(folder, n_txt="-8 -10 -11 -13 -16 -17 -19 -20 -22 -23")
    assert "The gate will fail" in save(folder).stdout
    assert "sign of the dividend" in unwrapped(run_pytest(folder, "--force-regen", status=1))
    save(folder, "--accept")
    assert "equal under its accepted patch" in check(folder, "--live")
    edit(folder / "a.py", "n % 7", "n % (7)")
    assert "no longer applies" in check(folder, status=1)
    edit(folder / "a.py", "n % (7)", "n % 7")
    edit(folder / "b.js", "n % 7", "(n % 7 + 7) % 7")
    assert harness_json("record", cwd=folder, PATH=PATH)["written"] == ["phases"]
    assert "no longer needed" in check(folder, status=1)


def test_a_bound_shows_its_gap_and_covers_no_integer(folder):
    edit(folder / "b.js", "n / 3", "n * (1 / 3)")
    save(folder, "--within", "1e-6")
    assert "within 1e-06; the widest gap is" in check(folder)
    edit(folder / "a.py", "n % 7", "10**9 + n")
    edit(folder / "b.js", "n % 7", "1e9 + +n + 1")
    assert "The gate will fail" in save(folder, "--within", "1e-6").stdout


def test_only_a_live_check_needs_the_runtime(folder, bare):
    save(folder)
    assert "`node` is not installed" in check(folder, "--live", "--junit", "r.xml", path=bare)
    assert 'name="phases"' in (folder / "r.xml").read_text()
    harness("report", cwd=folder, PATH=bare)
    assert "Passed: programs, phases" in (folder / "report.html").read_text()


def agreed(folder, status, path=PATH):
    """What `check` says, once pytest has been seen to end the same way."""
    python("-m", "pytest", "-q", cwd=folder, status=status, PATH=path)
    return check(folder, status=status, path=path)


@pytest.fixture
def bare(tmp_path_factory):
    """A PATH without the port's runtime."""
    folder = tmp_path_factory.mktemp("bin")
    (folder / "bash").symlink_to(shutil.which("bash"))
    return folder


def test_all_that_the_port_reads_makes_it_stale(folder, bare):
    (folder / "node_modules/scale").mkdir(parents=True)
    (folder / "parts").mkdir()
    write(folder / "node_modules/scale", index_js="module.exports = 3")
    write(folder / "parts", one_json="7")
    listing = 'const fs = require("fs"), period = fs.readdirSync("parts").reduce('
    listing += "(sum, name) => sum + +fs.readFileSync(`parts/${name}`), 0);"
    edit(folder / "b.js", "for (", f"{listing} for (")
    edit(folder / "b.js", "n % 7", "n % period")
    edit(folder / "b.js", "n / 3", 'n / require("scale")')
    save(folder)
    write(folder, notes_txt="no part of the port")
    assert "The gate passes" in agreed(folder, 0, bare)
    write(folder / "node_modules/scale", index_js="module.exports = 3.5")
    write(folder / "parts", one_json="6", two_json="1")
    stale = agreed(folder, 1, bare)
    assert (
        "node_modules/scale/index.js, parts/one.json and the list of parts/*.json changed" in stale
    )


def test_a_link_and_a_file_that_was_absent_count_too(folder):
    (folder / "n.txt").rename(folder / "a.txt")
    (folder / "n.txt").symlink_to("a.txt")
    edit(folder / "a.py", "n.txt", "a.txt")
    edit(folder / "b.js", "for (", 'if (require("fs").existsSync("more.json")) values.pop(); for (')
    save(folder)
    write(folder, b_txt="1 2", more_json="")
    (folder / "n.txt").unlink()
    (folder / "n.txt").symlink_to("b.txt")
    assert "stale, as n.txt and more.json changed" in check(folder, status=1)


def test_what_a_build_only_looked_at_makes_it_stale(folder):
    require_runtime("c++")
    require_program("make", "make")
    main = '#include <cstdio>\n#include "k.h"\nint main() { printf("k %d\\n", K); }'
    write(folder, a_py="print('k', 3)", m_cpp=main, k_h="#define K 3")
    (folder / "Makefile").write_text("m: m.cpp k.h\n\tg++ m.cpp -o m\n")
    subprocess.run(["make"], cwd=folder, check=True, capture_output=True)
    compare(folder, "a.py", "make -s && ./m", "--save", "made")
    assert "add --source" in unwrapped(
        compare(folder, "a.py", "./m", "--save", "x", status=2).stderr
    )
    compare(folder, "a.py", "./m", "--save", "built", "--source", "m.cpp")
    write(folder, k_h="#define K 4")
    assert "made: its golden is stale, as k.h changed" in check(folder, status=1)
    subprocess.run(["make"], cwd=folder, check=True, capture_output=True)
    assert "built: its golden is stale, as the port has left it" in check(folder, status=1)


def test_pytest_runs_the_port_and_sees_what_no_digest_covers(folder, tmp_path_factory):
    outside = tmp_path_factory.mktemp("outside")
    write(outside, scale_js="module.exports = 3")
    edit(folder / "b.js", "n / 3", f'n / require("{outside}/scale.js")')
    save(folder)
    write(outside, scale_js="module.exports = 4")
    assert "run live, has left its golden" in check(folder, "--live", status=1)
    assert "run live, has left its golden" in run_pytest(folder, status=1)


def test_written_files_are_gated(folder):
    script = "open('out.csv', 'w').write(f'mean,{{{}}}'); print('rows', 1)"
    port = 'require("fs").writeFileSync("out.csv", "mean," + 10 / 3); console.log("rows", 1)'
    write(folder, a_py=script.format("10 / 3"), b_js=port)
    save(folder)
    assert "The gate passes" in agreed(folder, 0)
    write(folder, a_py=script.format("10 / 4"))
    harness("record", cwd=folder, PATH=PATH)
    assert "out.csv:1 mean has 2.5 against 3.33" in agreed(folder, 1)


def test_a_bound_passes_where_every_number_differs_and_covers_no_other_shape(folder):
    write(folder, a_py="print([[0.1 + 0.2, 0.7 + 0.1]])", b_js="console.log([[0.3, 0.8]])")
    save(folder, "--within", "1e-9")
    assert "the widest gap is" in agreed(folder, 0)
    for port in ("[[0.3], [0.8]]", "[[0.3157, 0.8421]]"):
        write(folder, b_js=f"console.log({port})")
        assert "The gate will fail" in save(folder, "--within", "1e-9").stdout


def test_an_edited_or_orphaned_golden_fails(folder):
    save(folder)
    edit(folder / "golden/programs/phases/second.txt", "phase 1", "phase 2")
    assert "edited after it was recorded" in check(folder, status=1)
    edit(folder / "editions.yaml", "phases", "other")
    assert "orphaned" in check(folder, status=1)


def test_goldens_of_format_1_pass_only_where_the_port_can_vouch_for_them(tmp_path, bare):
    require_runtime("javascript")
    folder = shutil.copytree(ROOT / "tests/formats/programs-1", tmp_path / "old")
    assert "equal under its accepted patch" in check(folder)
    (bare / "git").symlink_to(shutil.which("git"))
    (bare / "python3").symlink_to(sys.executable)
    assert "`harness record phase`, where it is" in check(folder, status=1, path=bare)
    harness("record", cwd=folder, PATH=PATH)
    assert "equal under its accepted patch" in check(folder, path=bare)


def test_goldens_of_format_2_still_pass():
    assert "equal under its accepted patch" in check(ROOT / "tests/formats/programs-2")


def test_an_interrupted_save_changes_nothing(folder):
    save(folder)
    edit(folder / "b.js", "const values", 'process.kill(process.ppid, "SIGTERM"); const values')
    before = snapshot(folder)
    save(folder, status=130)
    assert snapshot(folder) == before


def test_saving_keeps_the_users_file(folder, starter):
    for name in ("a.py", "b.js", "n.txt"):
        shutil.copy(folder / name, starter / "data")
    before = (starter / "editions.yaml").read_text()
    save(starter / "data")
    assert (starter / "editions.yaml").read_text().startswith(before)
    assert not (starter / "tests/test_pairs.py").exists()
    assert "programs 1 0 0 24" in check(starter)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("b.js", "--save", "../x"), "cannot be a name"),
        (("b.js", "--save", "x", "--accept"), "needs edits that leave no difference"),
        (("b.js", "--accept"), "go with --save"),
        (("./built 1", "--save", "x"), "--source"),
        (("./absent", "--save", "x"), "--build"),
        (("sh -c 'node b.js; echo took $$'", "--save", "x"), "changes from run to run"),
    ],
)
def test_a_refused_save_writes_nothing(folder, arguments, cause):
    shutil.copy("/bin/echo", folder / "built")
    before = snapshot(folder)
    assert cause in unwrapped(compare(folder, "a.py", *arguments, status=2).stderr)
    assert snapshot(folder) == before

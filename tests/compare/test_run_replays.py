"""The script is replayed as the user runs it, and with no effect."""

import shutil
import subprocess
import sys

from support import ROOT, compare, compare_json, require_runtime, snapshot, write

REMAINDERS = "print([n / 9 % 7 for n in range(-30, -10)])\n"
TRUNCATED = str([-(-n / 9 % 7) for n in range(-30, -10)])


def places(found):
    return [(each["file"], each["line"], each["rule"]) for each in found["causes"]]


def test_the_patch_applies_and_gives_the_ports_output(tmp_path):
    require_runtime("javascript")
    folder = shutil.copytree(ROOT / "examples/sales", tmp_path / "sales")
    before = snapshot(folder)
    found = compare_json(folder, "sales.mjs", "sales.py", "--patch", "../found.patch")
    assert found["verdict"] == "explained"
    assert {"variance-divisor", "sort-as-text"} <= {rule for _, _, rule in places(found)}
    assert snapshot(folder) == before
    assert "harness" not in (tmp_path / "found.patch").read_text()
    subprocess.run(["git", "apply", "../found.patch"], cwd=folder, check=True)
    compare(folder, "sales.py", "sales.mjs", "--exit-code")


def test_modules_arguments_and_stdin(tmp_path):
    (tmp_path / "tool").mkdir()
    main = """
        import sys
        from tool.cycle import phase
        print([phase(int(n), int(sys.argv[1])) for n in sys.stdin.read().split()])
    """
    write(
        tmp_path / "tool",
        __main___py=main,
        cycle_py="def phase(n, period):\n    return n / 9 % period\n",
    )
    write(tmp_path, b_txt=TRUNCATED, n_txt=" ".join(map(str, range(-30, -10))))
    found = compare_json(tmp_path, "python -m tool 7 < n.txt", "b.txt")
    assert places(found) == [("tool/cycle.py", 2, "remainder-sign")]


def test_an_interpreter_with_no_packages(tmp_path):
    write(tmp_path, a_py=REMAINDERS, b_txt=TRUNCATED)
    assert compare_json(tmp_path, f"{sys.executable} -S a.py", "b.txt")["verdict"] == "explained"


def test_a_script_writes_at_most_twice(tmp_path):
    writing = """
        import pathlib, sqlite3
        with open("log", "a") as log:
            log.write("x")
        with sqlite3.connect("runs.db") as db:
            db.execute("create table if not exists runs(n)")
            db.execute("insert into runs values (1)")
        pathlib.Path("size").write_text(str(len(pathlib.Path("log").read_text())))
    """
    write(tmp_path, a_py=writing + "    " + REMAINDERS, b_txt=TRUNCATED)
    assert compare_json(tmp_path, "a.py", "b.txt")["verdict"] == "explained"
    assert [(tmp_path / name).read_text() for name in ("log", "size")] == ["xx", "2"]


def test_an_unknown_cause_hides_no_known_one(tmp_path):
    write(
        tmp_path,
        a_py=REMAINDERS + "print('other', 2 ** 0.5)",
        b_txt=TRUNCATED + "\nother 7.318264401928375",
    )
    found = compare_json(tmp_path, "a.py", "b.txt", "--replays", "150")
    assert found["verdict"] == "partly explained"
    assert places(found) == [("a.py", 1, "remainder-sign")]
    assert found["suspects"][0]["line"] == 2


def test_a_users_rule(tmp_path):
    rules = """
        from harness.api import Rule
        rule = Rule("gamma", "math.gamma(X)", "{port} calls gamma.", "Call log.", call="math.log")
    """
    write(
        tmp_path, a_py="import math\nprint(math.log(4.5))", b_txt="11.631728396567446", r_py=rules
    )
    assert places(compare_json(tmp_path, "a.py", "b.txt", "--rules", "r.py")) == [
        ("a.py", 2, "gamma")
    ]


def test_a_cause_must_hold_on_each_input(tmp_path):
    script = "import sys\nprint([int(n) / 9 {} 7 for n in open(sys.argv[1]).read().split()])\n"
    port = (
        "import sys\nprint([-(-int(n) / 9 % 7) if int(n) > -99 else 912 for n in "
        "open(sys.argv[1]).read().split()])"
    )
    write(
        tmp_path,
        a_py=script.format("%"),
        b_py=port,
        one_txt="-8 -9 -10 -11 -12 -13 -20",
        two_txt="-15 -16",
        odd_txt="-100",
    )
    sides = ("python a.py {input}", "python b.py {input}", "--replays", "200", "--input")
    assert compare_json(tmp_path, *sides, "one.txt", "two.txt")["verdict"] == "explained"
    assert compare_json(tmp_path, *sides, "one.txt", "odd.txt")["verdict"] != "explained"


def test_varying_a_table_separates_alternatives(tmp_path):
    script = """
        counts = {{}}
        for line in open("rows.csv").read().split()[1:]:
            name, size = line.split(",")
            counts[name] = float(size)
        total = 0.0
        for name in {}:
            total = total / 3 + counts[name]
        print(total)
    """
    rows = "name,size\n" + "".join(f"{name},{n * n}.1\n" for n, name in enumerate("gfedcba"))
    write(
        tmp_path, a_py=script.format("counts"), b_py=script.format("sorted(counts)"), rows_csv=rows
    )

    def rules(*options):
        found = compare_json(tmp_path, "a.py", "b.py", *options)
        assert found["verdict"] == "explained"
        return {
            each["rule"] for edits in (found["causes"], *found["alternatives"]) for each in edits
        }

    assert rules("--vary", "rows.csv") < rules()
    assert (tmp_path / "rows.csv").read_text() == rows

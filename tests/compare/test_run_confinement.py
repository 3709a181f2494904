"""Changed code writes only in scratch space and reaches no server, and still gets its answer."""

import errno
import json
import socket
import sqlite3
import subprocess
import sys
import textwrap

import pytest
from support import compare, compare_json, environment, require_runtime, write

from harness.compare.run.kernel import seccomp
from harness.compare.run.kernel.confinement import Confinement
from harness.compare.run.kernel.syscalls import Syscall

SPREAD = "import statistics\nspread = statistics.pstdev([1.1, 2.3, 7.9, 4.2])\n"
PRINTED = 'print("spread", spread)\n'
SAMPLE_SPREAD = "spread 2.9713913688147287\n"


def contents(folder):
    return {
        path: (path.is_file() and path.read_bytes(), path.lstat().st_mode)
        for path in folder.rglob("*")
    }


def confined(code, folder, scratch, **settings):
    command = Confinement(**settings).command([sys.executable, "-c", code], scratch)
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "work/results").mkdir(parents=True)
    write(tmp_path / "work", data_csv="1,2\n", b_txt=SAMPLE_SPREAD)
    write(tmp_path / "work/results", old_txt="kept")
    (tmp_path / "work/link").symlink_to("data.csv")
    return tmp_path / "work"


CHANGES = {
    "write": "open('data.csv', 'w').write('x')",
    "write through a link": "open('link', 'a').write('x')",
    "write by an absolute path": "open(os.path.abspath('data.csv'), 'w').write('x')",
    "write from C": "c = ctypes.CDLL(None); c.write(c.open(b'data.csv', 1), b'xx', 2)",
    "write from a child": "os.system('echo x > data.csv; touch new')",
    "truncate": "os.truncate('data.csv', 0)",
    "delete": "shutil.rmtree('results')",
    "rename": "os.rename('results', 'gone')",
    "hard link": "os.link('data.csv', 'twin'); open('twin', 'w').write('x')",
    "mode": "os.chmod('data.csv', 0o600); os.chmod('results', 0o700)",
    "mode by descriptor": "os.fchmod(os.open('data.csv', os.O_RDONLY), 0o600)",
    "times": "os.utime('data.csv', (1, 1))",
}


@pytest.mark.parametrize("has_overlay", [False, True])
@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_no_change_reaches_a_file(folder, tmp_path_factory, change, has_overlay):
    before, time = contents(folder), (folder / "data.csv").stat().st_mtime_ns
    code = f"import ctypes, os, shutil\nprint('started', flush=True)\n{change}"
    scratch = tmp_path_factory.mktemp("scratch")
    done = confined(code, folder, scratch, allows_sockets=True, has_overlay=has_overlay)
    assert done.stdout == "started\n"
    assert not (has_overlay and done.returncode), done.stderr
    assert contents(folder) == before
    assert (folder / "data.csv").stat().st_mtime_ns == time


def test_the_overlay_shows_what_the_disk_would(folder, tmp_path_factory):
    code = """
        import glob, os, pathlib, shutil, sqlite3, subprocess, tempfile
        open("data.csv", "a").write("3,4\\n")
        os.makedirs("out/deep", exist_ok=True)
        shutil.copy2("data.csv", "out/deep/copy.csv")
        os.replace("results", "out/earlier")
        os.mkdir("results")
        with tempfile.TemporaryDirectory() as scratch:
            pathlib.Path(scratch, "t").write_text("t")
            shutil.move(f"{scratch}/t", "results/t")
        os.symlink("out/deep/copy.csv", "shortcut")
        os.symlink("out/deep", "latest")
        open("latest/through", "w").close()
        os.remove("b.txt")
        open("spare/new", "w").close()
        shutil.rmtree("spare")
        with sqlite3.connect("out/runs.db") as db:
            db.execute("create table runs as select 7")
        print(sorted(glob.glob("**", recursive=True)), os.path.exists("b.txt"))
        print(open("link").read(), open("shortcut").read(), os.readlink("shortcut"))
        print(subprocess.check_output("cat out/earlier/old.txt results/t", shell=True))
        print(sqlite3.connect("out/runs.db").execute("select * from runs").fetchall())
    """
    (folder / "spare").mkdir()
    code, scratch = textwrap.dedent(code), tmp_path_factory.mktemp("scratch")
    done = confined(code, folder, scratch, has_overlay=True)
    real = subprocess.run([sys.executable, "-c", code], cwd=folder, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == (real.stdout, "")
    assert "out/earlier/old.txt" in real.stdout


@pytest.mark.parametrize("family", [socket.AF_INET, socket.AF_UNIX])
def test_only_the_flag_admits_a_socket(folder, family):
    with (
        socket.create_server(("127.0.0.1", 0))
        if family == socket.AF_INET
        else socket.socket(family) as server
    ):
        if family == socket.AF_UNIX:
            server.bind(str(folder.parent / "s"))
        server.listen(4096)
        server.setblocking(False)
        # The address goes straight to the C library, as a database's driver would pass it.
        script = (
            f"import _socket\n_socket.socket({int(family)}).connect({server.getsockname()!r})\n"
        )
        write(folder, a_py=script + SPREAD + PRINTED)
        found = compare_json(folder, "a.py", "b.txt")
        assert found["verdict"] == "unexplained" and "--allow-effects" in found["obstacle"]
        for _ in range(2):
            server.accept()[0].close()
        with pytest.raises(BlockingIOError):
            server.accept()
        allowed = compare(folder, "a.py", "b.txt", "--allow-effects").stdout
        assert allowed.startswith("Explained") and "talk to the script's servers" in allowed


WRITERS = {
    "through C, by an absolute path": (
        "import ctypes, os\nc = ctypes.CDLL(None)\n"
        "assert c.write(c.creat(os.path.abspath('../n').encode(), 0o644), b'%r' % spread, 9) == 9\n"
    ),
    "an attached database": (
        "import sqlite3\ndb = sqlite3.connect(':memory:')\ndb.execute(\"attach 'r.db' as r\")\n"
        "db.execute('create table if not exists r.runs(n)')\ndb.execute('delete from r.runs')\n"
        "db.execute('insert into r.runs values (?)', [spread])\ndb.commit()\n"
    ),
    "a child process": "import os\nassert not os.system(f'echo {spread} > results/old.txt')\n",
    "a cache of its own": (
        "import os\nif not os.path.exists('cache'): open('cache', 'w').write(repr(spread))\n"
        "spread = float(open('cache').read())\n"
    ),
}


@pytest.mark.parametrize("writing", WRITERS.values(), ids=WRITERS)
def test_a_script_that_writes_gets_its_answer_and_keeps_its_files(folder, writing):
    write(folder, a_py=SPREAD + writing + PRINTED)
    assert compare_json(folder, "a.py", "b.txt")["causes"][0]["rule"] == "variance-divisor"
    left = b"".join(content or b"" for content, _ in contents(folder.parent).values())
    assert left.count(SAMPLE_SPREAD[7:15].encode()) == 1
    if "db" in writing:
        assert sqlite3.connect(folder / "r.db").execute("select n < 2.9 from runs").fetchall() == [
            (1,)
        ]


def test_a_disk_cache_hides_no_cause(folder):
    script = """
        import joblib, statistics
        @joblib.Memory("cache", verbose=0).cache
        def spread_of(values):
            return statistics.pstdev(values)
        print("spread", spread_of([1.1, 2.3, 7.9, 4.2]))
    """
    write(folder, a_py=script)
    subprocess.run([sys.executable, "a.py"], cwd=folder, check=True, capture_output=True)
    assert compare_json(folder, "a.py", "b.txt")["verdict"] == "explained"


def test_the_commands_around_the_script_are_confined(folder):
    write(folder, a_py=SPREAD + PRINTED)
    found = compare_json(folder, "echo run >> log; python a.py | tee printed", "b.txt")
    assert found["verdict"] == "explained"
    assert (folder / "log").read_text() == "run\n" * 2
    assert (folder / "printed").read_text().startswith("spread 2.57")


def test_varied_data_leaves_the_true_results(folder):
    require_runtime("javascript")
    result = json.dumps(str(folder / "total"))
    script = f"""
        t = sum(map(int, open("n.csv").read().split()))
        print(t); open({result}, "w").write(str(t))
    """
    port = f"""
        const fs = require("fs"), rows = fs.readFileSync("n.csv", "utf8").trim().split("\\n");
        const t = rows.reduce((a, b) => a + +b, 0);
        console.log(t); fs.writeFileSync({result}, `${{t}}`);
    """
    write(folder, a_py=script, b_js=port, n_csv="1\n2\n4\n8\n")
    assert compare_json(folder, "a.py", "b.js", "--vary", "n.csv")["verdict"] == "identical"
    assert (folder / "total").read_text() == "15"


def compare_without(call, folder):
    """As on a kernel that lacks this system call."""
    lacking = [seccomp.Trap(call, seccomp.FAIL + errno.ENOSYS)]
    done = subprocess.run(
        [sys.executable, "-m", "harness", "compare", f"{sys.executable} a.py", "b.txt", "--json"],
        cwd=folder,
        env=environment(),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        check=True,
        preexec_fn=lambda: seccomp.install(lacking, seccomp.ALLOW),
    )
    return json.loads(done.stdout)


@pytest.mark.parametrize(
    ("call", "word"),
    [
        (Syscall("landlock_create_ruleset", 444, 444), "Landlock"),
        (Syscall("seccomp", 317, 277), "seccomp"),
    ],
)
def test_nothing_is_replayed_where_the_kernel_cannot_confine(folder, call, word):
    write(folder, a_py=SPREAD + PRINTED + "open('log', 'a').write('x')")
    found = compare_without(call, folder)
    assert found["verdict"] == "unexplained" and word in found["obstacle"]
    assert found["written"]["one_side"] == [["log"], []]
    assert (folder / "log").read_text() == "xx"

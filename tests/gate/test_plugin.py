"""`harness init`, and pytest in the project that it writes."""

import shlex
import shutil
import subprocess
import sys

import pytest
from support import edit, harness, python, require_runtime, snapshot, unwrapped, write

from harness.gate.git_attributes import TEXTCONV


def run_pytest(folder, *arguments, status=0, **env):
    options = ("-q", "-p", "no:cacheprovider", "-p", "no:hypothesispytest")
    return unwrapped(
        python("-m", "pytest", *options, *arguments, cwd=folder, status=status, **env).stdout
    )


def contents(folder):
    return {path: content for path, (content, _) in snapshot(folder).items()}


def test_init_overwrites_nothing(starter):
    before = snapshot(starter)
    assert "already exists" in harness("init", cwd=starter, status=2).stderr
    assert snapshot(starter) == before


def test_a_new_project_passes_and_regen_rewrites_nothing(starter):
    before = snapshot(starter / "golden")
    assert "6 passed" in run_pytest(starter, "--regen-all")
    assert snapshot(starter / "golden") == before


@pytest.mark.parametrize(
    "flags", [["--force-regen"], ["--regen-all"], ["--force-regen", "-n", "2"]]
)
def test_one_regen_restores_every_golden_to_the_byte(starter, flags):
    before = contents(starter / "golden")
    shutil.rmtree(starter / "golden")
    assert run_pytest(starter, *flags).count("starter: wrote iris") == 1
    assert contents(starter / "golden") == before


def test_a_plain_run_writes_no_golden(starter):
    shutil.rmtree(starter / "golden")
    assert "golden/starter/iris.yml is missing" in run_pytest(starter, status=1)
    assert not (starter / "golden").exists()


def test_regen_records_the_ports_own_numbers_and_the_failure_explains_them(starter):
    edit(starter / "ports/starter.py", "for cell in cells:", "for cell in reversed(cells):")
    output = run_pytest(starter, "--force-regen", status=1)
    explanation = unwrapped(harness("diff", "starter", cwd=starter).stdout)
    assert "Cause: mean.sum = reversed in starter, confirmed by replay." in explanation
    assert explanation in output


def test_a_crash_during_regen_fails_and_keeps_the_goldens(starter):
    edit(starter / "editions.yaml", "{python} ports/starter.py", "{python} -c exit(1)")
    before = snapshot(starter / "golden")
    output = run_pytest(starter, "--force-regen", "-k", "reproduced", status=1)
    assert "starter: left its goldens untouched: starter exited with status 1" in output
    assert snapshot(starter / "golden") == before


def test_an_absent_runtime_skips_except_in_ci(starter):
    runtime = starter / "absent-runtime"
    runtime.symlink_to(sys.executable)
    command = "./absent-runtime ports/starter.py\n    install: get it"
    edit(starter / "editions.yaml", '"{python} ports/starter.py"', command)
    harness("record", cwd=starter)
    runtime.unlink()
    before = snapshot(starter / "golden")
    output = run_pytest(starter, "--force-regen", CI=None)
    assert "starter: left 1 golden untouched: starter needs `./absent-runtime`" in output
    assert "5 passed, 1 skipped" in output
    assert snapshot(starter / "golden") == before
    assert "to get it: get it" in run_pytest(starter, status=1, CI="true")


def test_a_live_run_that_left_its_golden_fails(starter):
    terms = 'for cell in cells[:: int(__import__("os").environ.get("STEP", 1))]:'
    edit(starter / "ports/starter.py", "for cell in cells:", terms)
    harness("record", cwd=starter)
    assert "differs from the golden at step data/means" in run_pytest(starter, status=1, STEP=-1)


def test_another_math_library_is_compared_on_the_rest(copy_project):
    require_runtime("php")
    folder = copy_project(["php"], ["wine-unit-2"])
    tunables = {"GLIBC_TUNABLES": "glibc.cpu.hwcaps=-AVX2,-FMA,-AVX512F"}
    harness("record", "php", cwd=folder)
    native = contents(folder / "golden")
    harness("record", "php", cwd=folder, **tunables)
    if contents(folder / "golden") == native:
        pytest.skip("this machine has only one math library")
    output = unwrapped(harness("check", "--live", cwd=folder).stdout)
    assert "the live run has another math library" in output


def test_a_suite_may_have_its_own_harness(tmp_path):
    suite = """
        import pytest
        from harness import ANSWER

        @pytest.fixture
        def harness_gate():
            return 42

        @pytest.mark.parametrize("address", ["a@b"])
        def test_own(harness_gate, address):
            assert harness_gate == ANSWER
    """
    write(tmp_path, harness_py="ANSWER = 42", test_own_py=suite)
    assert "1 passed" in run_pytest(tmp_path, "--force-regen")


def test_the_plugin_can_be_turned_off(starter):
    assert "fixture 'harness_gate' not found" in run_pytest(starter, "-p", "no:harness", status=1)


def test_regen_sees_through_further_parameters_and_writes_nothing_in_a_dry_run(starter):
    marked = "import pytest\n@pytest.mark.parametrize('turn', ['a', 'b-c'])\n"
    test = f"{marked}def test_gate(turn, harness_gate):\n    harness_gate()\n"
    (starter / "tests/test_editions.py").write_text(test)
    shutil.rmtree(starter / "golden")
    run_pytest(starter, "--force-regen", "--setup-plan")
    assert not (starter / "golden").exists()
    assert "10 passed" in run_pytest(starter, "--force-regen")


def test_git_keeps_line_ends_and_can_show_a_trace(tmp_path):
    def git(*arguments, cwd=tmp_path):
        settings = ("user.name=test", "user.email=test@example.org", "core.autocrlf=true")
        command = ["git", *(word for each in settings for word in ("-c", each)), *arguments]
        return subprocess.run(command, cwd=cwd, check=True, capture_output=True, text=True).stdout

    (tmp_path / ".gitattributes").write_text("*.md text")
    assert TEXTCONV in harness("init", cwd=tmp_path).stdout
    assert (tmp_path / ".gitattributes").read_text().startswith("*.md text\n")
    for command in ("init", "add .", "commit -m first", "clone . clone", TEXTCONV[4:]):
        git(*shlex.split(command))
    harness("check", cwd=tmp_path / "clone")
    edit(tmp_path / "ports/starter.py", "for cell in cells:", "for cell in reversed(cells):")
    harness("record", "starter", cwd=tmp_path)
    assert "+step data/means values=" in git("diff")


def test_an_unrelated_suite_pays_nothing(tmp_path):
    (tmp_path / "editions.yaml").write_text("not even: [yaml")
    (tmp_path / "test_other.py").write_text(
        "import sys\n"
        "def test_modules():\n"
        "    ours = {name for name in sys.modules if name.startswith(('harness', 'sklearn'))}\n"
        "    assert not ours\n"
    )
    assert "1 passed" in run_pytest(tmp_path, "--force-regen")

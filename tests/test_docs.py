"""Every command that the docs show is run, and must print what they say."""

import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support import ROOT, environment, require_runtime

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
CONSOLE = re.compile(r"^```console\n(.*?)^```", re.MULTILINE | re.DOTALL)
RUNTIMES = {
    "README.md": ["javascript"],
    "compare.md": ["javascript"],
    "gate-a-pair.md": ["javascript"],
    "probe.md": ["javascript"],
    "drift.md": ["elixir"],
    "hunting.md": ["elixir"],
    "your-port.md": ["javascript"],
    "your-algorithm.md": ["php"],
}


def sessions(page):
    for block in CONSOLE.findall(page.read_text(encoding="utf-8")):
        for session in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
            command, _, output = session.partition("\n")
            yield command, output


def pattern(output):
    """A line of `...` stands for any lines, and `...` within a line for any text."""
    lines = (
        r"(?:.*\n)*?" if line == "..." else ".*".join(map(re.escape, line.split("..."))) + "\n"
        for line in output.splitlines()
    )
    return "".join(lines)


@pytest.mark.parametrize("page", [p for p in PAGES if any(sessions(p))], ids=lambda page: page.name)
def test_the_output_shown_is_real(page, tmp_path):
    for runtime in RUNTIMES.get(page.name, ()):
        require_runtime(runtime)
    shutil.copy(ROOT / "editions.yaml", tmp_path)
    for name in ("data", "golden", "examples"):
        shutil.copytree(ROOT / name, tmp_path / name)
    env = environment()
    env["PATH"] = f"{Path(sys.executable).parent}:{env['PATH']}"
    folder = tmp_path
    for command, output in sessions(page):
        if command.startswith("cd "):
            folder = folder / command.removeprefix("cd ")
            continue
        shell = ["bash", "-c", f"exec 2>&1; {command}"]
        printed = subprocess.run(
            shell, cwd=folder, env=env, input="", capture_output=True, text=True
        ).stdout
        # A busy machine makes a search report its progress.
        printed = re.sub(r"^(searching|estimate): .*\n", "", printed, flags=re.MULTILINE)
        assert re.fullmatch(pattern(output), printed), f"$ {command}\n{printed}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        linked = page.parent / target if target else page
        assert linked.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


@pytest.mark.parametrize("name", ["conventions", "rules"])
def test_a_generated_page_is_current(name):
    script = runpy.run_path(ROOT / f"docs/write_{name}.py")
    assert script["PAGE"].read_text(encoding="utf-8") == script["page"]()

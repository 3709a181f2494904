"""Watching changes nothing that a program prints, however awkward its constructs."""

import shutil
from contextlib import chdir

import pytest
from support import ROOT, require_language

from harness.compare.observe.plans import Plan
from harness.compare.observe.watched import watched
from harness.compare.options import Options
from harness.compare.run.confined import ConfinedSide
from harness.compare.run.programs import Program
from harness.compare.run.runs import runs_of_both

CORPUS = sorted(path for path in (ROOT / "tests/compare/corpus").iterdir() if path.is_file())


@pytest.mark.parametrize("source", CORPUS, ids=lambda path: path.suffix)
def test_the_output_stays_and_the_code_is_watched(source, tmp_path):
    require_language(source.suffix)
    (folder := tmp_path / "project").mkdir()
    shutil.copy(source, folder)
    (folder / "other.txt").write_text("1")
    with chdir(folder):
        program, options = Program.of(source.name), Options(())
        runs = runs_of_both((program, Program.of("other.txt")), options)[0]
        real = runs.texts(())[0]
        side = watched(ConfinedSide(program, runs, (), options, tmp_path / "scratch"), bool)
        assert side.plain.printed == real
        # Two of the files have lines that are meant to be left out.
        assert bool(side.extent.avoided) == (source.suffix in (".c", ".rs"))
        # Past the limit of its log, a large logger takes other paths.
        assert side.watcher.has_small_logger or side.run(Plan()).printed == real
        log = side.plain.log
        side.log_more(Plan(side.plan.most, each=1))
        assert side.plain.printed == real
        assert side.plain.log.steps.keys() == log.steps.keys()
        assert max(map(len, side.plain.log.steps.values())) == 1 < max(map(len, log.steps.values()))
    lines = {log.points[each].span.line for each in log.events}
    # The others are mostly braces and declarations.
    code = [each for each in source.read_bytes().splitlines() if each.split()[:1] != [b"end"]]
    assert len(lines) > len(code) * 0.4
    assert {each.name for each in folder.iterdir()} == {source.name, "other.txt"}

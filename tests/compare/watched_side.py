"""One source file, as a side that is watched."""

from contextlib import chdir, contextmanager
from dataclasses import replace

from support import require_language, write

from harness.compare.observe.watched import watched
from harness.compare.options import Options
from harness.compare.run.confined import ConfinedSide
from harness.compare.run.programs import Program
from harness.compare.run.runs import runs_of_both


@contextmanager
def watching(folder, name, source, others=None, command=None, build="", stdin=b""):
    require_language(name[name.index(".") :])
    (own := folder / "port").mkdir()
    write(own, **{name.replace(".", "_"): source}, other_txt="1")
    for file, text in (others or {}).items():
        (own / file).write_text(text)
    with chdir(own):
        program = replace(Program.of(command or name), build=build)
        options = replace(Options(()), stdin=stdin)
        runs = runs_of_both((program, Program.of("other.txt")), options)[0]
        side = ConfinedSide(program, runs, (), options, folder / "scratch")
        yield watched(side, runs.texts(())[0].__eq__)

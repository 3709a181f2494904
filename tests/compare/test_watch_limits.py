"""Where a side cannot be watched or built in the plain way, the rest of it still is."""

from contextlib import chdir, contextmanager

import pytest
from support import require_language, write

from harness.compare.align.places import PortEdit
from harness.compare.languages.points import Span
from harness.compare.mend.repair import Repair
from harness.compare.observe.watched import watched
from harness.compare.options import Options
from harness.compare.prove.screening.batches import Batches
from harness.compare.prove.screening.switchboard import Switchboard
from harness.compare.run.confined import ConfinedSide
from harness.compare.run.programs import Program
from harness.compare.run.runs import runs_of_both


@contextmanager
def watching(folder, name, source):
    require_language(name[name.index(".") :])
    (own := folder / "port").mkdir()
    write(own, **{name.replace(".", "_"): source}, other_txt="1")
    with chdir(own):
        program, options = Program.of(name), Options(())
        runs = runs_of_both((program, Program.of("other.txt")), options)[0]
        side = ConfinedSide(program, runs, (), options, folder / "scratch")
        yield watched(side, runs.texts(())[0].__eq__)


def lines_logged(side):
    log = side.plain.log
    return {log.points[each].span.line for each in log.events}


def repairs_in(side, line, *changes):
    file = side.plain.points[-1].file
    text = side.extent.source_of(file).decode().splitlines()[line - 1]
    spans = (Span(line, at := text.index(old), line, at + len(old)) for old, _ in changes)
    edits = (PortEdit(file, span, new) for span, (_, new) in zip(spans, changes, strict=True))
    return [Repair(0, each, 0, keeps_type=True) for each in edits]


def test_a_line_that_watching_would_change_is_found_by_halving(tmp_path):
    source = """#include <stdio.h>
#  define bytes(items) sizeof(items)
int main(void) {
    double cells[5] = {1, 2};
    double half = cells[1] / 2;
    int size = bytes(cells);
    printf("%f %d\\n", half, size);
}
"""
    with watching(tmp_path, "a.c", source) as side:
        assert lines_logged(side) >= {5, 7} and 6 not in lines_logged(side)


@pytest.mark.parametrize(
    ("name", "setting_up", "step"),
    [
        ("a.py", "for n in range(100000): last = n", "a{0} = last + {0}"),
        ("a.js", "for (var n = 0; n < 100000; n++) var last = n;", "var a{0} = last + {0};"),
    ],
)
def test_a_loop_that_only_sets_up_does_not_fill_the_log(tmp_path, name, setting_up, step):
    source = "\n".join([setting_up, *map(step.format, range(9))])
    printing = "print(a8)" if name == "a.py" else "console.log(a8)"
    with watching(tmp_path, name, f"{source}\n{printing}\n") as side:
        assert lines_logged(side) >= set(range(1, 11))


def test_one_build_serves_many_edits_and_drops_those_that_do_not_compile(tmp_path):
    source = '#include <stdio.h>\nint main(void) { int n = 7; printf("%d\\n", n * 3 + 1); }\n'
    with watching(tmp_path, "a.c", source) as side:
        repairs = repairs_in(side, 2, ("n * 3 + 1", "n * 3 - 1"), ("3", "x"), ("n * 3", "n + 3"))
        board = Switchboard(side, repairs)
        assert [board.printed_under(n.edit) for n in board.in_order(repairs)] == ["20\n", "11\n"]


def test_one_process_serves_many_edits_and_outlasts_one_that_fails(tmp_path):
    with watching(tmp_path, "a.exs", "n = 7\nIO.puts(n * 3)\n") as side:
        repairs = repairs_in(side, 2, ("*", "+"), ("3", "x"), ("*", "-"))
        board = Batches(side, repairs)
        printed = [board.has(n.edit) and board.printed_under(n.edit) for n in repairs]
        assert printed == ["10\n", None, "4\n"]

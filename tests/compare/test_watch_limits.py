"""Where a side cannot be watched or built in the plain way, the rest of it still is."""

import pytest
from watched_side import watching

from harness.compare.observe.coverage import log_more_of


def lines_logged(side):
    log = side.plain.log
    return {log.points[each].span.line for each in log.events}


def test_a_line_that_watching_would_change_is_found_by_halving(tmp_path):
    source = """#include <stdio.h>
#define bytes sizeof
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
        ("a.py", "for n in range({}): last = n", "a{0} = last + {0}"),
        ("a.js", "for (var n = 0; n < {}; n++) var last = n;", "var a{0} = last + {0};"),
    ],
)
@pytest.mark.parametrize(("rounds", "is_whole"), [(60_000, True), (600_000, False)])
def test_a_loop_that_only_sets_up_does_not_fill_the_log(
    tmp_path, name, setting_up, step, rounds, is_whole
):
    source = "\n".join([setting_up.format(rounds), *map(step.format, range(12))])
    printing = "print(a8)" if name == "a.py" else "console.log(a8)"
    with watching(tmp_path, name, f"{source}\n{printing}\n") as side:
        assert 13 not in lines_logged(side)
        log_more_of([side])
        assert lines_logged(side) >= set(range(1, 14))
        assert side.plain.log.is_whole == is_whole

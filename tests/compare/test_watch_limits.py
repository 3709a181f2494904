"""Where a side cannot be watched or built in the plain way, the rest of it still is."""

import pytest
from support import compare_json, require_language, write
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


def test_a_slip_on_a_line_that_is_left_out_is_still_mended(tmp_path):
    require_language(".c")
    write(
        tmp_path,
        a_py="""
            def room(extra):
                return 40 * extra + 3.25
            for extra in (1.7182818284, 2.6180339887):
                print(f"{room(extra):.10f}")
        """,
        b_c="""
            #include <stdio.h>
            #define bytes sizeof
            static double cells[5];
            static double room(double extra) { return bytes(cells) * extra - 3.25; }
            int main(void) { printf("%.10f\\n%.10f\\n", room(1.7182818284), room(2.6180339887)); }
        """,
    )
    fix = compare_json(tmp_path, "a.py", "b.c", "--replays", "1")["fix"]
    assert fix["mends_all"] and [each["line"] for each in fix["edits"]] == [4]


def test_a_step_past_the_end_of_a_small_loggers_log_is_logged_too(tmp_path):
    source = """fn main() {
    let (mut name, mut other) = (String::from("a"), vec![1]);
    name = name + "b";
    other = vec![other[0], 2];
    let mut last = 0;
    for n in 0..200_000 { last = n + 1; }
    let late = last * 2;
    println!("{} {} {:?}", late, name, other);
}
"""
    with watching(tmp_path, "a.rs", source) as side:
        assert 7 not in lines_logged(side)
        log_more_of([side])
        assert 7 in lines_logged(side)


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


def test_what_r_evaluates_in_a_data_frame_or_a_pipe_is_watched(tmp_path):
    source = """rocks <- data.frame(lime = 9.47, soda = 2.91)
free <- rocks |>
  transform(half = lime / 2) |>
  with({
    half - soda * 1.25
  })
print(free)
"""
    with watching(tmp_path, "a.R", source) as side:
        values = side.plain.log.values
        assert 9.47 / 2 in values and 2.91 * 1.25 in values

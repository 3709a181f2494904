"""What counts as the same output, and what never does."""

import re

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from printouts import DIFFERENT, IDENTICAL, INCOMPLETE
from support import compare, compare_json, write

from harness.compare.options import Options
from harness.compare.outputs.comparison import Comparison
from harness.compare.pipeline import explain
from harness.compare.run.programs import Program


def verdict(folder, ours, theirs, *ignore):
    for name, text in (("a.txt", ours), ("b.txt", theirs)):
        (folder / name).write_text(text)
    sides = (Program.of(str(folder / name)) for name in ("a.txt", "b.txt"))
    return explain(*sides, Options((), ignore=list(map(re.compile, ignore)))).verdict


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        pytest.param(texts, expected, id=name)
        for expected, cases in (
            ("identical", IDENTICAL),
            ("incomplete", INCOMPLETE),
            ("unexplained", DIFFERENT),
        )
        for name, texts in cases.items()
    ],
)
def test_a_pair_of_printouts(tmp_path, texts, expected):
    assert verdict(tmp_path, *texts) == expected
    assert verdict(tmp_path, *texts[::-1]) == expected


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(st.lists(st.floats(-1e30, 1e30).filter(bool), min_size=1, max_size=6), st.integers(0, 5))
def test_one_bit_shows_among_round_trip_digits(tmp_path_factory, values, place):
    values = [*values, 1 / 3]
    moved = list(values)
    moved[place % len(values)] = float(np.nextafter(moved[place % len(values)], np.inf))
    assert verdict(tmp_path_factory.mktemp("bit"), repr(values), repr(moved)) == "unexplained"


SAMPLES = [
    text for cases in (IDENTICAL, INCOMPLETE, DIFFERENT) for pair in cases.values() for text in pair
]
PIECES = [*"[]{}():,;|\n\t 1a", "  ", "...", "=>", "1,234", "-0.5", "map[", "[1] "]


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.sampled_from(SAMPLES), st.sampled_from(PIECES), st.integers(0, 60))
def test_any_text_is_read_and_agrees_with_itself(text, piece, place):
    changed = text[:place] + piece + text[place:]
    assert not Comparison([changed], [changed]).differences
    for sides in ((text, changed), (changed, text)):
        comparison = Comparison(sides[:1], sides[1:])
        assert comparison.misses(sides[0]).keys() == comparison.differences.keys()


def test_ignoring_everything_is_no_pass(tmp_path):
    assert verdict(tmp_path, "a 1\ntime 2", "a 1\ntime 3", "time") == "identical"
    assert verdict(tmp_path, "time 2", "time 3", "time") == "incomplete"


def test_an_unstable_value_is_named_with_its_ignore(tmp_path):
    write(
        tmp_path,
        a_py="import time; print('mean 1.5'); print('took', time.time_ns())",
        b_txt="mean 1.5\ntook 3",
    )
    found = compare_json(tmp_path, "a.py", "b.txt", "--exit-code", status=1)
    assert found["verdict"] == "incomplete"
    pattern = found["not_compared"][0]["ignore"]
    compare(tmp_path, "a.py", "b.txt", "--exit-code", "--ignore", pattern)


def test_a_saved_array_is_a_side(tmp_path):
    np.save(tmp_path / "a.npy", [0.1 + 0.2, 1 / 3])
    write(tmp_path, b_txt="0.3 0.3333333333333333")
    assert compare_json(tmp_path, "a.npy", "b.txt")["differing"] == 1


def test_printed_text_stays_text(tmp_path):
    write(tmp_path, a_txt="\x1b]0;title\x07[red]a 1.5", b_txt="\x1b]0;title\x07[red]a 2.5")
    printed = compare(tmp_path, "a.txt", "b.txt").stdout
    assert "1.5" in printed and not re.search("[\x1b\x07]", printed)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig"])
def test_saved_text_with_a_byte_order_mark_opens(tmp_path, encoding):
    write(tmp_path, a_txt="größe 1.5\n")
    (tmp_path / "b.txt").write_text("größe 1.5\r\n", encoding=encoding)
    assert compare_json(tmp_path, "a.txt", "b.txt")["verdict"] == "identical"


def test_the_worst_difference_comes_first_with_its_gap(tmp_path):
    small = [f"v{n} {n}.00{{0}}1\n" for n in range(1, 10)]
    write(
        tmp_path,
        a_txt="".join(small).format(1) + "last 19.5",
        b_txt="".join(small).format(2) + "last 97.5",
    )
    worst, *rest = compare_json(tmp_path, "a.txt", "b.txt")["differences"]
    assert (worst["label"], worst["gap"]) == ("last", 0.8)
    assert [each["label"] for each in rest] == [f"v{n}" for n in range(1, 10)]
    assert re.search(r"gap\n.*last +19.5 +97.5 +80%", compare(tmp_path, "a.txt", "b.txt").stdout)


def test_an_ignore_hides_only_what_it_is_for(tmp_path):
    script = "import time; print('time', time.time_ns()); print('time constant 2.5\\nlifetime 7.5')"
    write(tmp_path, a_py=script, b_txt="time 3\ntime constant 3.5\nlifetime 8.5")
    pattern = compare_json(tmp_path, "a.py", "b.txt", "--replays", "12")["not_compared"][0][
        "ignore"
    ]
    for ignored, differing in ((pattern, 2), ("time", 1)):
        found = compare_json(tmp_path, "a.py", "b.txt", "--ignore", ignored, "--replays", "12")
        assert (found["differing"], found["not_compared"]) == (differing, [])


def test_a_format_in_the_source_is_evidence(tmp_path):
    write(tmp_path, a_py="print('rate', 1 / 3, '\\nshare', 0.526)")
    for share, differing in (("0.526", 0), ("0.53", 1)):
        write(tmp_path, b_py=f"print(f'rate {{1 / 3:.2f}}\\nshare {{{share}}}')")
        found = compare_json(tmp_path, "a.py", "b.py", "--replays", "12")
        assert (found["differing"], "2 decimals" in found["digits"]) == (differing, True)


WRITING = "print('rows', 1); open({!r}, {!r}).write({})"


@pytest.mark.parametrize(
    ("ours", "theirs", "expected"),
    [
        (("out.csv", "w", "'a,1.50'"), ("out.csv", "w", "'a,1.5'"), "identical"),
        (("log", "a", "'a 1\\n'"), ("log", "a", "'a 1\\n'"), "identical"),
        (("../out", "w", "'a,' + str(7 / 3)"), ("../out", "w", "'a,' + str(3 / 7)"), "explained"),
        (("a.csv", "w", "'1'"), ("b.csv", "w", "'2'"), "incomplete"),
        (("a.csv", "w", "'1'"), ("/dev/null", "w", "'2'"), "identical"),
        (("out", "wb", "bytes(8)"), ("out", "wb", "bytes(8)"), "identical"),
        (("out", "wb", "bytes(8)"), ("out", "wb", "bytes(9)"), "incomplete"),
    ],
)
def test_written_files_are_output(tmp_path, ours, theirs, expected):
    (folder := tmp_path / "work").mkdir()
    write(folder, a_py=WRITING.format(*ours), b_py=WRITING.format(*theirs))
    assert compare_json(folder, "a.py", "b.py")["verdict"] == expected


@pytest.mark.parametrize("name", ["b.kt", "b.rb", "b.f77", "b.swift"])
def test_a_source_is_not_read_as_saved_output(tmp_path, name):
    for each in ("a.txt", name):
        (tmp_path / each).write_text("print 1.5")
    assert "is source code" in compare(tmp_path, "a.txt", name, status=2).stderr


def test_a_folder_with_an_everyday_name_is_no_cache(tmp_path):
    (tmp_path / "incremental").mkdir()
    ours, theirs = (WRITING.format("incremental/out", "w", repr(n)) for n in "12")
    write(tmp_path, a_py=ours, b_py=theirs)
    assert compare_json(tmp_path, "a.py", "b.py", "--replays", "12")["differing"] == 1

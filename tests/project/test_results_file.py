"""Results in JSON and in printed tables are read as given, or refused with the cause."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.core.errors import InputError
from harness.core.figures import Figure
from harness.project.results.reading import parse_results, read_results


def figure(key, names=None, width=0):
    return Figure(key, "step", "field", names=names, width=width)


COLUMNS = ("幅", "leaf 2")
FIGURES = [
    *(
        figure(f"{model}.{side}")
        for model in ("tree", "logistic", "forest", "shallow_forest")
        for side in ("train", "test")
    ),
    figure("forest.importances", COLUMNS),
    figure("shallow_forest.importances", COLUMNS),
    figure("logistic.weights", ("幅, a", "幅, b", "leaf 2, a", "leaf 2, b"), 2),
    figure("best", ("0", "1")),
]
SERIES = """\
モデル\t訓練データ\tテストデータ
決定木（深さ 3）\t0.8125\t0.7500
ランダムフォレスト（20 本）\t1.0000\t0.8750
ランダムフォレスト（20 本・深さ 3）\t0.9375\t0.6250
Scholar ロジスティック回帰\t0.5000\t0.2500

ランダムフォレスト（20 本）の特徴量の重要度:
leaf 2\t0.7001
幅\t0.2999
"""
PHP = (
    SERIES[: SERIES.index("leaf")]
    + "特徴量\t自作\tRubix ML\n幅\t0.2999\t0.4\nleaf 2\t0.7001\t0.5\n"
)
OURS = """\
forest 2 in python 3.11

accuracy  train   test
tree      0.8125  0.7500

importance  forest  shallow_forest
幅          0.2999  0.1000
leaf 2      0.7001  0.9000

Fragility: 3 of 40 decisions were ties; the smallest margin is 0.001
"""


def parse(text, decimals=None, figures=FIGURES):
    return parse_results(text, "out", figures, decimals)


def test_json_gives_any_subset_of_the_figures_exactly():
    results = {"Tree": {"TEST": 0.1 + 0.2, "depth": 2}, "edition": "php", "seconds": 3}
    reported = parse(f"Compiling\n{json.dumps(results, indent=1)}\nDone\n")
    assert reported.numbers == {"tree.test": [0.1 + 0.2]}
    assert (reported.decimals, tuple(reported.not_compared)) == (None, ("Tree.depth", "seconds"))


@pytest.mark.parametrize(
    "weights",
    [
        [[1, 2], [3, 4]],
        ["1", " 2.0", 3, "4e0"],
        {"leaf 2": [3, 4], "幅": {"b": 2, "a": 1}},
        {"幅, a": 1, "幅, b": 2, "Leaf 2, a": 3, "leaf 2, b": 4},
    ],
)
def test_a_matrix_may_take_several_shapes(weights):
    reported = parse(json.dumps({"logistic": {"weights": weights}}))
    assert reported.numbers == {"logistic.weights": [1, 2, 3, 4]}


def test_items_may_be_text_or_missing():
    reported = parse('{"best": ["a", "1"], "forest.importances": {"leaf 2": 0.5}, "tree": null}')
    assert reported.numbers == {"best": ["a", "1"], "forest.importances": [None, 0.5]}


REFUSED = [
    ("", "no number to compare"),
    ('{"trees": 1}', "no number to compare .*'trees'"),
    ('{"tree": {"test": null}}', "no number to compare"),
    ('[{"tree": {"test": 1}}]', "holds an array"),
    ('{"tree": {"test": 1,\n}}', "line 2, column 1: not valid JSON"),
    ('{"tree": {"test": 1}}\n{"tree": {"test": 0}}', "line 2: more JSON"),
    ('{"tree": {"test": 1, "test": 0}}', "'test' is repeated"),
    ('{"tree": {"test": 1}, "TREE.test": 0}', "'tree.test' is repeated"),
    ('{"tree": 1}', "holds a number; give an object"),
    ('{"tree": {"test": true}}', "true or false"),
    ('{"tree": {"test": [1]}}', "holds an array"),
    ('{"tree": {"test": "0,5"}}', "not a plain number"),
    ('{"best": 1}', "give an array of 2"),
    ('{"best": [1, 2, 3]}', "has 3 items and should have 2"),
    ('{"best": [1, "n/a"]}', "'n/a' among its numbers"),
    ('{"logistic": {"weights": [[1], [2, 3, 4]]}}', "2 rows of 2"),
    ('{"forest": {"importances": {"height": 1}}}', "different data"),
    ('{"a":' * 30 + "1" + "}" * 30, "nested deeper"),
    ('{"a":' + "[" * 100_000, "nested deeper"),
    (SERIES.replace("幅", "高さ"), "'leaf 2', '高さ'.*'幅', 'leaf 2'.*--data or --case"),
    (SERIES + "height\t0.1000\n", "different data"),
    (SERIES.replace("幅\t0.2999\n", ""), "different data"),
    (SERIES.replace("\t0.7500", ""), "line 2: .*should have 2 values"),
    (SERIES.replace("0.7500", "75%"), "line 2: '75%' is not a plain number"),
    (SERIES.replace("0.7500", "0.75"), "rounded differently"),
    (SERIES + SERIES, "line 11: 'tree.train' is repeated"),
    ("result  value\nbest[7]  1\n", "different data"),
    ("\n" * 200_001, "limit of 200,000 lines"),
]


@pytest.mark.parametrize(("text", "message"), REFUSED, ids=[message for _, message in REFUSED])
def test_faulty_results_are_refused(text, message):
    with pytest.raises(InputError, match=f"^out.*{message}"):
        parse(text)


def test_given_decimals_must_cover_the_digits():
    assert parse('{"tree": {"test": 0.75}}', 4).decimals == 4
    assert parse(SERIES, 6).decimals == 6
    with pytest.raises(InputError, match="more digits than --decimals 2"):
        parse(SERIES, 2)
    with pytest.raises(InputError, match="from 0 to"):
        parse(SERIES, -1)


@pytest.mark.parametrize("gap", ["\t", " ", "    "])
@pytest.mark.parametrize("mark", ".,")
@pytest.mark.parametrize(
    ("text", "column"), [(SERIES, []), (PHP, ["forest.importances (Rubix ML)"])], ids=["ex", "php"]
)
def test_the_table_of_the_series(text, column, gap, mark):
    reported = parse(text.replace("\t", gap).replace(".", mark))
    assert reported.numbers == {
        "tree.train": [0.8125],
        "tree.test": [0.75],
        "forest.train": [1.0],
        "forest.test": [0.875],
        "shallow_forest.train": [0.9375],
        "shallow_forest.test": [0.625],
        "forest.importances": [0.2999, 0.7001],
    }
    assert reported.decimals == 4
    assert list(reported.not_compared) == ["Scholar ロジスティック回帰", *column]


def test_the_header_says_which_column_is_the_library():
    reported = parse(PHP.replace("自作\tRubix ML", "Rubix ML\t自作"), 4)
    assert reported.numbers["forest.importances"] == [0.4, 0.5]


def test_our_table_of_classify():
    reported = parse(OURS)
    assert reported.numbers == {
        "tree.train": [0.8125],
        "tree.test": [0.75],
        "forest.importances": [0.2999, 0.7001],
        "shallow_forest.importances": [0.1, 0.9],
    }
    assert (reported.decimals, tuple(reported.not_compared)) == (4, ())


def test_our_table_of_select():
    figures = [figure("search.scores", ("depth 1", "depth 2")), figure("search.winner")]
    text = (
        "title\ncandidate  number  rank  mean f1\ndepth 2  1  1  0.9000\ndepth 1  0  2  0.5000\n\n"
        "winner: depth 2  test\nf1  0.8000\n"
    )
    reported = parse(text, figures=[*figures, figure("test.f1")])
    assert reported.numbers == {"search.scores": [0.5, 0.9], "search.winner": [1], "test.f1": [0.8]}
    assert not reported.not_compared


def test_our_table_of_a_workload_without_sheets():
    text = "title\nresult  value\ntree.test  -0.5000\nbest[1]  red oak\nsteps  12\nFragility: 0.5"
    reported = parse(text)
    assert reported.numbers == {"tree.test": [-0.5], "best": [None, "red oak"]}
    assert (reported.decimals, tuple(reported.not_compared)) == (4, ("steps",))


def test_a_file_saved_on_windows(tmp_path):
    path = tmp_path / "results.txt"
    path.write_bytes(SERIES.replace("\n", "\r\n").encode("shift_jis"))
    assert read_results(path, FIGURES, encoding="shift_jis").numbers == parse(SERIES).numbers
    with pytest.raises(InputError, match="--encoding"):
        read_results(path, FIGURES)


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(st.sampled_from([SERIES, PHP, OURS, '{"best": [1, 2], "tree": {"test": "1"}}']), st.data())
def test_damaged_text_gives_results_or_a_message(text, data):
    start, length = data.draw(st.integers(0, len(text))), data.draw(st.integers(0, 8))
    inserted = data.draw(st.text('01.,e-[]{}" \t\n', max_size=4))
    with suppress(InputError):
        assert parse(text[:start] + inserted + text[start + length :]).numbers


def test_a_table_with_borders_and_colours():
    rows = [
        "| accuracy | train | test |",
        "|---|---|---|",
        "| \x1b[1mtree\x1b[0m | 0.8125 | 0.7500 |",
    ]
    assert parse("\n".join(rows)).numbers == {"tree.train": [0.8125], "tree.test": [0.75]}


def test_a_name_that_looks_like_decoration():
    figures = [figure("forest.importances", ("3n", "array(x)"))]
    reported = parse("importance  forest\n3n  0.25\narray(x)  0.75", figures=figures)
    assert reported.numbers == {"forest.importances": [0.25, 0.75]}

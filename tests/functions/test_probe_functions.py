"""`probe` on two functions, through the real command and runtimes."""

import json
from pathlib import Path

import pytest
from support import PATH, harness, require_language, snapshot, unwrapped, write

from harness.functions.answers import Size
from harness.functions.callers import callers_of
from harness.functions.pairing import Functions
from harness.functions.targets import targets_of


def probe(folder, first, second, example, *options, status=0):
    words = ["probe", first, second, "--example", example, "--inputs", "200", *options]
    return harness(*words, cwd=folder, status=status, PATH=PATH)


def probed(*arguments, **options):
    return json.loads(probe(*arguments, "--json", **options).stdout)


def lines_of(finding):
    return [(each["first"]["line"], each["second"]["line"]) for each in finding["divergences"][:1]]


@pytest.mark.slow
def test_two_faults_are_two_findings_each_with_its_line_and_fix(tmp_path):
    require_language(".js")
    original = """
        def f(x, n):
            stars = round(x)
            phase = n % 7
            return {"star_count": stars, "phase": phase, "third": x / 3}
    """
    port = """
        export function f(x, n) {
          const stars = Math.round(x);
          const phase = n % 7;
          return { phase, starCount: stars, third: x * (1 / 3) };
        }
    """
    write(tmp_path, a_py=original, b_mjs=port)
    options = "--exit-code", "--fix", "fix.patch"
    found = probed(tmp_path, "a.py:f", "b.mjs:f", "[2.25, 9]", *options, status=1)
    by_line = {lines_of(each)[0]: each for each in found["findings"]}
    assert (found["verdict"], sorted(by_line)) == ("differ", [(2, 2), (3, 3)])
    assert len(found["findings"]) == 2
    assert (by_line[2, 2]["family"], by_line[2, 2]["arguments"]) == ("halves", [0.5, 0])
    assert (by_line[3, 3]["family"], by_line[3, 3]["arguments"]) == ("negatives", [0.0, -1])
    assert all(each["fix"]["edits"] for each in found["findings"]) and found["last_bits"]
    assert "+++ b/b.mjs" in (tmp_path / "fix.patch").read_text()


def test_an_edit_that_fits_only_the_smallest_input_is_no_fix(tmp_path):
    write(tmp_path, a_py="def f(x):\n    return x * 3", b_py="def f(x):\n    return x * 3 * 1.5")
    (finding,) = probed(tmp_path, "a.py:f", "b.py:f", "[1.5]", "--inputs", "60")["findings"]
    assert finding["family"] == "ordinary"
    assert [each["text"] for each in finding["fix"]["edits"]] in ([], ["x * 3"], ["1"], ["1.0"])


PORTS = {
    "b.php:top": "<?php function top($t) { ksort($t); return array_search(max($t), $t); }",
    "b.R:top": "top <- function(t) { t <- t[order(names(t))]; names(which.max(t)) }",
    "b.clj:top": "(ns b) (defn top [t] (key (first (sort-by (comp - val) (sort t)))))",
    "b.exs:B.top": "defmodule B do def top(t), do: t |> Enum.max_by(&elem(&1, 1)) |> elem(0) end",
    "b.ts:top": "export const top = (t: Map<string, number>) =>\n"
    "  [...t.keys()].sort().reduce((a, b) => (t.get(b)! > t.get(a)! ? b : a));",
    "B.java:B.top": "import java.util.*; class B { static String top(Map<String, Integer> t) {\n"
    "  return Collections.max(new TreeMap<>(t).entrySet(), Map.Entry.comparingByValue()).getKey();"
    "}}",
}


@pytest.mark.parametrize("side", PORTS)
def test_each_language_is_called_and_shows_a_tie(tmp_path, side):
    file, _, name = side.partition(":")
    require_language(Path(file).suffix)
    (tmp_path / file).write_text(PORTS[side])
    write(tmp_path, a_py="def top(t): return max(t, key=t.get)")
    with callers_of(*targets_of(f"{tmp_path}/a.py:top", f"{tmp_path / file}:{name}")) as callers:
        functions = Functions(callers, 30)
        functions.settle_on([[{"b": 1, "é": 3}]])
        assert functions.call([{"b": 1, "é": 3}]).second == "é"
        assert functions.call([{"a": 1, "b": 1}]).size is Size.NONE
        tie = functions.call([{"b": 1, "a": 1}])
        assert (tie.size, tie.first, tie.second) == (Size.VALUE, "b", "a")


def test_the_order_of_keys_is_varied(tmp_path):
    write(tmp_path, a_py="def f(t): return list(t)[0]\ndef g(t): return min(t)")
    example = '[{"a": 1, "b": "x"}]'
    (finding,) = probed(tmp_path, "a.py:f", "a.py:g", example)["findings"]
    assert (finding["family"], list(finding["arguments"][0])) == ("key order", ["b", "a"])


def test_agreement_names_the_lines_that_no_input_reached(tmp_path):
    original = """
        import math
        def f(xs, point):
            x, y = point
            open("left.txt", "w").write("behind")
            if x * 3 == math.pi:
                return 0
            print("noise", end="")
            return math.sqrt(x) * sum(xs) + y
    """
    write(tmp_path, a_py=original)
    before = snapshot(tmp_path)
    said = unwrapped(
        probe(tmp_path, "a.py:f", "a.py:f", "[[1, 2], [1.5, 2.5]]", "--exit-code").stdout
    )
    assert "no difference in 200 inputs" in said and "No input reached a.py:6." in said
    assert "Out of range" in said and snapshot(tmp_path) == before


def test_an_input_that_one_side_rejects_is_a_finding_unless_a_bound_excludes_it(tmp_path):
    write(tmp_path, a_py="import math\ndef f(x): return math.sqrt(x)")
    write(tmp_path, b_py="import math, os\ndef f(x): return math.sqrt(abs(x))")
    (finding,) = probed(tmp_path, "a.py:f", "b.py:f", "[2.5]")["findings"]
    assert finding["arguments"] == [-1.0] and "ValueError" in finding["first"]["rejected"]
    assert probed(tmp_path, "a.py:f", "b.py:f", "[2.5]", "--bound", "x=0..")["verdict"] == "agree"


@pytest.mark.parametrize("fault", ["os._exit(3)", "time.sleep(60)"])
def test_a_crash_or_hang_on_some_inputs_is_a_finding(tmp_path, fault):
    write(tmp_path, a_py=f"import os, time\ndef f(n): return n\ndef g(n): return n or {fault}")
    found = probed(tmp_path, "a.py:f", "a.py:g", "[5]", "--timeout", "0.5", "--inputs", "60")
    assert [each["arguments"] for each in found["findings"]] == [[0]]


def test_a_whole_field_stays_whole_and_no_result_is_no_agreement(tmp_path):
    total = (
        'def f(r): return r["price"] * r["count"]\ndef g(r): return r["price"] * int(r["count"])'
    )
    write(tmp_path, a_py=f"{total}\ndef h(xs): xs.sort()")
    example, few = '[{"price": 2.5, "count": 2}]', ("--inputs", "40")
    assert probed(tmp_path, "a.py:f", "a.py:g", example, *few)["verdict"] == "agree"
    assert (
        "return nothing" in probe(tmp_path, "a.py:h", "a.py:h", "[[2, 1]]", *few, status=2).stderr
    )


def test_a_seed_gives_the_same_inputs_again(tmp_path):
    write(tmp_path, a_py="def f(x): return x")

    def vectors(seed):
        probe(
            tmp_path, "a.py:f", "a.py:f", "[1.5]", "--inputs", "30", "--seed", seed, "--save", "v"
        )
        return (tmp_path / "golden/functions/v.json").read_text()

    assert vectors("1") == vectors("1") != vectors("2")


@pytest.mark.parametrize(
    ("second", "example", "options", "words"),
    [
        ("a.py:nope", "[1]", (), "has no attribute 'nope'"),
        ("nope.js:f", "[1]", (), "there is no file nope.js"),
        ("nope:f", "[1]", (), "no package of Python or Node"),
        ("a.py", "[1]", (), "expected FILE:FUNCTION"),
        ("a.py:f", "[1, 2]", (), "fails on the example [1, 2]"),
        ("a.py:f", "1", (), "is no list"),
        ("a.py:f", "[1,", (), "is no JSON"),
        ("a.py:f", "[" * 5000 + "]" * 5000, (), "over the limit"),
        ("a.py:f", "[1]", ("--bound", "y=0..1"), "unknown argument 'y'"),
        ("a.py:f", "[1]", ("--within", "1e-9"), "goes with --save"),
        ("a.py:drawn", "[1]", (), "another answer each time"),
        ("a.py:stuck", "[1]", ("--timeout", "0.2"), "no answer in 0.2 s"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_input_gets_one_error(tmp_path, second, example, options, words):
    functions = (
        "def f(x): return x\ndef drawn(x): return random.random()\ndef stuck(x): time.sleep(9)"
    )
    write(tmp_path, a_py=f"import random, time\n{functions}")
    assert words in unwrapped(probe(tmp_path, "a.py:f", second, example, *options, status=2).stderr)

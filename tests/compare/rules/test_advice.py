"""In each language, the advised code gives Python's answers, and the naive code does not."""

import json
import re
import subprocess

import pytest
from support import compare, require_language, unwrapped, write

from harness.compare.propose.advice import CODE
from harness.compare.run.programs import Program

WHOLE = [{"a": a, "b": b} for a, b in ((-7, 3), (7, 3), (-6, 3))]
FLOATS = [{"a": a, "b": 0.7} for a in (-1.6, 0.1)]
HALVES = [{"x": x} for x in (2.5, 3.5, -2.5, -3.5, 0.7)]
XS, TEXT = [10.0, 9.0, 2.0, 103.0], [{"s": "añaña 𝄞"}]
# For each piece of advice: Python's code, the inputs, and what people write at first.
CASES = {
    ("remainder-sign", "int"): (
        "a % b",
        WHOLE,
        {"": "a % b", "elixir": "rem(a, b)", "clojure": "(rem a b)"},
    ),
    ("remainder-sign", "float"): (
        "a % b",
        FLOATS,
        {"": "fmod(a, b)", "javascript": "a % b", "java": "a % b"},
    ),
    ("quotient-sign", "int"): (
        "a // b",
        WHOLE,
        {"": "a / b", "elixir": "div(a, b)", "clojure": "(quot a b)"},
    ),
    ("true-division", "int"): ("a // b", WHOLE, {"": "a / b"}),
    ("integer-division", "float"): ("a / b", WHOLE, {"": "a / b"}),
    ("round-half", "int"): (
        "round(x)",
        HALVES,
        {"": "round(x)", "go": "math.Round(x)", "rust": "x.round()", "clojure": "(Math/round x)"}
        | dict.fromkeys(("java", "javascript"), "Math.round(x)"),
    ),
    ("round-half", "float"): (
        "round(x, 2)",
        [
            {"x": x}
            for x in (0.125, 2.675, 0.285, 0.015, 1.115, 0.025, 0.155, 0.175, 0.465, 0.005, 0.065)
        ],
        {"": "round(x * 100) / 100", "java": "Math.rint(x * 100) / 100", "r": "round(x, 2)"}
        | {"clojure": "(/ (Math/rint (* x 100)) 100)"},
    ),
    ("integer-abs", "float"): ("abs(x)", HALVES, {"": "abs((int) x)"}),
    ("overflow", "int"): ("a * b", [{"a": 100_000, "b": 100_000}], {"": "a * b"}),
    ("variance-divisor", "float"): (
        "1737.5 ** 0.5",
        [{"xs": XS}],
        {"": "sd(xs)", "matlab": "std(xs)"},
    ),
    ("negative-index", "float"): ("xs[a]", [{"xs": XS, "a": -1}], {"": "xs[a]"}),
    ("zero-is-missing", "float"): ("a", [{"a": 0, "b": 5}], {"": "a || b", "php": "a ?: b"}),
    ("chained-comparison", "bool"): ("a < x < b", [{"a": 0, "x": 5.5, "b": 3}], {"": "a < x < b"}),
    ("text-length", "int"): (
        "len(s)",
        TEXT,
        {"javascript": "s.length", "java": "s.length()", "php": "strlen(s)", "go": "len(s)"}
        | {"rust": "s.len()", "elixir": "byte_size(s)"},
    ),
    ("ascii-only", "list"): (r"len(re.findall(r'\w+', s)[0])", TEXT, {"": r"s.match(/\w+/g)"}),
    ("sort-as-text", "list"): ("sorted(xs)[0]", [{"xs": XS}], {"": "xs.sort()"}),
    ("replace-once", "str"): ("s.replace('a', '').index(' ')", TEXT, {"": 's.replace("a", "")'}),
}
AS_A_NUMBER = {"ascii-only": "[0].length", "sort-as-text": "[0]", "replace-once": '.indexOf(" ")'}
TYPES = {int: "int", float: "double", str: "String"}
C = '{{ {} printf("%.17g\\n", (double) ({})); }}'
C_HEADERS = "#include <math.h>\n#include <stdio.h>\n#include <stdlib.h>\n"
# The file, the program, a variable, and a block that prints an expression.
LANGUAGES = {
    "javascript": ("p.js", "{}", "let {name} = {value};", "{{ {} console.log(+({})); }}"),
    "java": (
        "P.java",
        "class P {{ public static void main(String[] args) {{\n{}\n}} }}",
        "{type} {name} = {value};",
        "{{ {} System.out.println({}); }}",
    ),
    "c": ("p.c", C_HEADERS + "int main() {{\n{}\n}}", "volatile {type} {name} = {value};", C),
    "c++": ("p.cpp", C_HEADERS + "int main() {{\n{}\n}}", "volatile {type} {name} = {value};", C),
    "go": (
        "p.go",
        'package main\nimport ("fmt"; "math")\nfunc main() {{\n{}\n}}',
        "{name} := {value};",
        "{{ {} fmt.Println({}) }}",
    ),
    "rust": (
        "p.rs",
        "fn main() {{\n{}\n}}",
        "let {name}: {rust} = {value};",
        '{{ {} println!("{{}}", {}); }}',
    ),
    "php": ("p.php", "<?php\n{}", "${name} = {value};", '{} echo json_encode({}), "\\n";'),
    "elixir": ("p.exs", "{}", "{name} = {value};", "{} IO.puts(({}))"),
    "clojure": ("p.clj", "{}", "{name} {value}", "(let [{}] (println {}))"),
    "r": ("p.R", "{}", "{name} <- {value};", '{} cat(sprintf("%.17g\\n", {}))'),
    "matlab": ("p.m", "{}", "{name} = {value};", '{} printf("%.17g\\n", {});'),
}


def spelt(value, language):
    if isinstance(value, list) and language == "r":
        return f"c{tuple(value)}"
    return json.dumps(value, ensure_ascii=language == "java")


def printing(language, code, inputs):
    _, _, variable, block = LANGUAGES[language]
    rust = {int: "i64", float: "f64", str: "&str"}
    variables = (
        variable.format(
            name=n, value=spelt(v, language), type=TYPES.get(type(v)), rust=rust.get(type(v))
        )
        for n, v in inputs.items()
    )
    return block.format(" ".join(variables), code)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_advice_works_where_the_naive_code_does_not(tmp_path, language):
    name, program, *_ = LANGUAGES[language]
    require_language((path := tmp_path / name).suffix)
    own, blocks = [key for key in CODE if language in CODE[key]], []
    for key in own:
        _, inputs, naive = CASES[key]
        naive = naive.get(language) or naive[""]
        naive = re.sub(r"\b([abxs])\b", r"$\1", naive) if language == "php" else naive
        for code in (CODE[key][language], naive):
            blocks += (printing(language, code + AS_A_NUMBER.get(key[0], ""), n) for n in inputs)
    path.write_text(program.format("\n".join(blocks)), encoding="utf-8")
    printed = subprocess.check_output(Program.of(str(path)).arguments, cwd=tmp_path)
    answers = iter(map(float, printed.split()))
    for key in own:
        wanted = [eval(CASES[key][0], {"re": re, **each}) for each in CASES[key][1]]
        advised, naive = ([next(answers) for _ in wanted] for _ in range(2))
        assert advised == wanted != naive, key


def test_no_advice_is_left_untried():
    assert {language for each in CODE.values() for language in each} == LANGUAGES.keys()


def test_the_advice_is_for_the_ports_language(tmp_path):
    write(
        tmp_path,
        a_py="for n in range(1, 9): print(-n / 7 % 0.3)",
        b_txt="\n".join(repr(-(n / 7 % 0.3)) for n in range(1, 9)),
    )
    said = unwrapped(compare(tmp_path, "a.py", "b.txt", "--language", "php").stdout)
    assert "In PHP: `fmod($a, $b) + " in said

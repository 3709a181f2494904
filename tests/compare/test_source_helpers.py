"""What the rules say of a language is what its real runtime does."""

import random
import shutil
import subprocess
import sys

import numpy as np
import pytest
from support import compare, compare_json, require_runtime, write

from harness.compare.source.helpers import (
    array_sums,
    floats,
    integers,
    orders,
    runtimes,
    streams,
    sums,
)

SEED = 20240
COMMANDS = {
    "java": ("P.java", "java P.java"),
    "javascript": ("p.js", "node p.js"),
    "php": ("p.php", "php p.php"),
    "elixir": ("p.exs", "elixir p.exs"),
    "c++": ("p.cpp", "g++ p.cpp && ./a.out"),
    "r": ("p.R", "Rscript p.R"),
}
WORDS = [f"key{n * n}" for n in range(30)]
KEYS = ["b", "4294967295", "4294967294", "2"]
HALVES = [n / 1000 for n in range(-2995, 3000, 10)]
TERMS = [1 / n for n in range(1, 200)]
TABLE = np.reshape(TERMS[:198], (11, 18), order="F") - 0.03


def drawn(stream, normal=True, shuffle=True):
    """Five each of uniforms, integers below 1000 and normals, and then a shuffle of 0 to 9."""
    values = [stream.random() for _ in range(5)] + [stream.below(1000) for _ in range(5)]
    values += [stream.bell() for _ in range(5 * normal)]
    items = list(range(10 * shuffle))
    stream.shuffle(items)
    return values + items


# Each has a program that prints numbers, and how the helpers predict them.
CLAIMS = {
    "java": (
        f"""import java.util.*; import java.util.stream.*;
        class P {{ static void p(Object x) {{ System.out.println(x); }}
          public static void main(String[] a) {{ var r = new Random({SEED});
            for (int i = 0; i < 5; i++) p(r.nextDouble());
            for (int i = 0; i < 5; i++) p(r.nextInt(1000));
            for (int i = 0; i < 5; i++) p(r.nextGaussian());
            var items = IntStream.range(0, 10).boxed().collect(Collectors.toList());
            Collections.shuffle(items, r); items.forEach(P::p);
            var put = new HashMap<String, Integer>(); var merged = new HashMap<Integer, Integer>();
            for (int i = 0; i < 30; i++) {{
              put.put("key" + i * i, i); merged.merge(i * 70001, i, Integer::sum); }}
            put.values().forEach(P::p); merged.values().forEach(P::p);
            var late = new HashMap<Double, Integer>();
            for (int i = 0; i < 14; i++) late.merge(i % 13 * 0.37, i % 13, Integer::max);
            late.values().forEach(P::p);
            r = new Random({SEED}); for (int i = 0; i < 5; i++) p(r.nextInt(1, 9));
            p(IntStream.range(1, 200).mapToDouble(n -> 1.0 / n).sum());
            p(-7 / 2); p(-7 % 3); p(Math.round(-2.5)); p(100000 * 100000); p((byte) 200);
            p((double) 0.1f); p(StrictMath.exp(0.7)); p(Math.fma(0.1, 10, -1)); }} }}""",
        lambda: [
            *drawn(streams.JavaStream(SEED)),
            *map(WORDS.index, orders.hash_map_order(WORDS)),
            *(key // 70001 for key in orders.hash_map_order(range(0, 30 * 70001, 70001), True)),
            *(round(n / 0.37) for n in orders.hash_map_order(np.arange(13) * 0.37, True, True)),
            *streams.JavaStream(SEED, "origin").integers(1, 9, 5),
            sums.kahan_sum(TERMS),
            *(integers.truncated_quotient(-7, 2), integers.truncated_remainder(-7, 3)),
            *(
                integers.round_scaled(-2.5, 0, "up"),
                integers.wrapped(10**10, 32),
                integers.wrapped(200, 8),
            ),
            *(floats.float32(0.1), runtimes.fdlibm_exp(0.7), floats.fma(0.1, 10, -1)),
        ],
    ),
    "javascript": (
        """const p = (x) => console.log(x);
        for (let n = 1; n < 3000; n++) { p(Math.exp(n / 37 - 40)); p(Math.log(n * n / 9001)); }
        [10, 9, 1.5, -1, 100].sort().forEach(p);
        Object.values({b: 0, 4294967295: 1, 4294967294: 2, 2: 3}).forEach(p);
        p(Math.round(-2.5)); p(-7 % 3); p(1 << 31); p(Math.sin(1e9)); p(Math.tanh(0.3));""",
        lambda: [
            *(
                y
                for n in range(1, 3000)
                for y in (runtimes.fdlibm_exp(n / 37 - 40), runtimes.fdlibm_log(n * n / 9001))
            ),
            *sorted([10, 9, 1.5, -1, 100], key=orders.as_text),
            *map(KEYS.index, orders.integer_keys_first(KEYS)),
            *(
                integers.round_scaled(-2.5, 0, "up"),
                integers.truncated_remainder(-7, 3),
                integers.wrapped(2**31, 32),
            ),
            *(runtimes.node_math("sin", 1e9), runtimes.node_math("tanh", 0.3)),
        ],
    ),
    "php": (
        f"""<?php function p($x) {{ echo json_encode($x), "\\n"; }} mt_srand({SEED});
        for ($i = 0; $i < 5; $i++) p(mt_rand() / mt_getrandmax());
        for ($i = 0; $i < 5; $i++) p(mt_rand(0, 999));
        $items = range(0, 9); shuffle($items); array_map('p', $items);
        p(round(-2.5)); p(-7 % 3); p(intdiv(-7, 2)); p(exp(0.7));
        $texts = ["10", "9", "1e1", "2"]; sort($texts); p($texts[0] + 0);""",
        lambda: [
            *drawn(streams.PhpStream(SEED), normal=False),
            *(
                integers.round_scaled(-2.5, 0, "away"),
                integers.truncated_remainder(-7, 3),
                integers.truncated_quotient(-7, 2),
            ),
            runtimes.php_math("exp", 0.7),
            float(runtimes.php_order("sort", ["10", "9", "1e1", "2"])[0]),
        ],
    ),
    "c++": (
        f"""#include <algorithm>
        #include <cstdio>
        #include <numeric>
        #include <random>
        void p(double x) {{ std::printf("%.17g\\n", x); }}
        int main() {{ std::mt19937 r({SEED}); std::normal_distribution<> bell;
          for (int i = 0; i < 5; i++) p(std::uniform_real_distribution<>()(r));
          for (int i = 0; i < 5; i++) p(std::uniform_int_distribution<>(0, 999)(r));
          for (int i = 0; i < 5; i++) p(bell(r));
          std::vector<int> items(10); std::iota(items.begin(), items.end(), 0);
          std::shuffle(items.begin(), items.end(), r); for (int n : items) p(n);
          srand({SEED});
          for (int i = 0; i < 5; i++) p(rand() / (double) RAND_MAX);
          for (int i = 0; i < 5; i++) p(rand() % 1000);
          double halves[] = {{1.5, 2.5, -0.7}}; p(std::accumulate(halves, halves + 3, 0));
          p(std::round(-2.5));
          std::vector<double> terms; for (int n = 1; n < 200; n++) terms.push_back(1.0 / n);
          for (int n = 9; n < 60; n++) {{ p(std::reduce(terms.begin(), terms.begin() + n));
            p(std::hypot(terms[n], 0.02, 0.03)); p(std::lgamma(terms[n])); }} }}""",
        lambda: [
            *drawn(streams.CppStream(SEED)),
            *drawn(streams.GlibcStream(SEED), normal=False, shuffle=False),
            *(sums.int_sum([1.5, 2.5, -0.7]), integers.round_scaled(-2.5, 0, "away")),
            *(
                value
                for n in range(9, 60)
                for value in (
                    sums.unrolled_sum(TERMS[:n]),
                    floats.scaled_hypot(TERMS[n], 0.02, 0.03),
                    floats.c_math("lgamma", TERMS[n]),
                )
            ),
        ],
    ),
    "r": (
        f"""set.seed({SEED})
        x <- c(runif(5), sample(1000, 5, TRUE) - 1, rnorm(5), sample(10) - 1, sum(1 / 1:199))
        m <- matrix(1 / 1:198 - 0.03, 11)
        x <- c(x, round(seq(-2995, 3000, 10) / 1000, 2))
        cat(sprintf("%.17g", c(x, sum(m), colMeans(m), apply(m, 2, mean), mean(m[, 1]))))""",
        lambda: [
            *drawn(streams.RStream(SEED)),
            sums.long_double_sum(TERMS),
            *(integers.round_to_nearer(each, 2) for each in HALVES),
            array_sums.extended_sum(TABLE),
            *(mean for n in (1, 2) for mean in array_sums.extended_mean(TABLE, 0, passes=n)),
            sums.corrected_mean(TABLE[:, 0]),
        ],
    ),
    "elixir": (
        f"""for seed <- [{SEED}, {{{SEED}, {SEED}, {SEED}}}] do
          :rand.seed(:exsss, seed)
          for _ <- 1..5, do: IO.puts(:rand.uniform())
          for _ <- 1..5, do: IO.puts(:rand.uniform(1000) - 1)
        end
        for {{_, n}} <- Map.new(0..39, &{{"k#{{&1}}", &1}}), do: IO.puts(n)
        for n <- -2995..3000//10, do: IO.puts(:erlang.float_to_binary(n / 1000, decimals: 2))
        for x <- [round(-2.5), rem(-7, 3), div(-7, 2)], do: IO.puts(x)""",
        lambda: [
            *(
                x
                for way in ("", "tuple")
                for x in drawn(streams.ErlangStream(SEED, way), False, False)
            ),
            *(int(key[1:]) for key in runtimes.elixir_order("text", [f"k{n}" for n in range(40)])),
            *(integers.round_fraction(each, 2) for each in HALVES),
            *(
                integers.round_scaled(-2.5, 0, "away"),
                integers.truncated_remainder(-7, 3),
                integers.truncated_quotient(-7, 2),
            ),
        ],
    ),
}


@pytest.mark.parametrize("language", CLAIMS)
def test_the_helpers_give_the_runtimes_bits(tmp_path, language):
    require_runtime(language)
    (name, command), (program, predicted) = COMMANDS[language], CLAIMS[language]
    (tmp_path / name).write_text(program)
    printed = subprocess.run(command, shell=True, cwd=tmp_path, capture_output=True, check=True)
    assert list(map(float, printed.stdout.split())) == predicted()


def test_the_sum_of_a_stream_is_the_same_on_arrays():
    assert list(array_sums.stream_sum(TABLE, 0)) == list(map(sums.kahan_sum, TABLE.T))


@pytest.mark.parametrize(
    ("language", "ask", "name"),
    [
        ("javascript", runtimes.node_math, "atan2"),
        ("java", runtimes.jvm_math, "Math.atan2"),
        ("php", runtimes.php_math, "atan2"),
        ("elixir", runtimes.elixir_math, "atan2"),
    ],
)
def test_a_runtime_answers_for_an_array_as_for_its_numbers(language, ask, name):
    require_runtime(language)
    answers = ask(name, TABLE, 0.3)
    assert answers == pytest.approx(np.arctan2(TABLE, 0.3))
    assert list(answers[2]) == [ask(name, each, 0.3) for each in TABLE[2]]


def test_pythons_stream_is_pythons():
    assert streams.PythonStream(SEED).random() == random.Random(SEED).random()


def test_a_runtime_is_asked_or_said_to_be_absent(tmp_path):
    require_runtime("javascript")
    write(
        tmp_path,
        a_py=(
            "import math\nprint([math.tanh(n / 97) for n in range(1, 300)], [math.sin(n / 7) for n "
            "in range(300)])"
        ),
    )
    port = (
        "const f = (g, from, by) => Array.from({length: 300 - from}, (_, n) => g((n + from) / by));"
    )
    write(
        tmp_path,
        b_js=port
        + "console.log(JSON.stringify(f(Math.tanh, 1, 97)), JSON.stringify(f(Math.sin, 0, 7)))",
    )
    assert "The patch calls node" in compare(tmp_path, "a.py", "b.js").stdout
    with (tmp_path / "b.txt").open("w") as saved:
        subprocess.run(["node", "b.js"], cwd=tmp_path, stdout=saved, check=True)
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/bash").symlink_to(shutil.which("bash"))
    sides = (f"{sys.executable} a.py", "b.txt", "--language", "javascript", "--replays", "40")
    found = compare_json(tmp_path, *sides, PATH=tmp_path / "bin")
    assert (found["verdict"], found["absent_runtimes"]) == ("rounding", ["node"])

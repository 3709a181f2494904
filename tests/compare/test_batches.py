"""Many edits of a port share one build or one process, and each prints what it would alone."""

import pytest
from watched_side import watching

from harness.compare.align.places import PortEdit
from harness.compare.languages.points import Span
from harness.compare.mend.repair import RARE, Repair
from harness.compare.prove.screening.screen import Screen

# Each counts up to 7 and prints three times that.
PORTS = {
    "a.c": "#include <stdio.h>\nint main(void) {\n  int n = 0;\n  while (n < 7) n = n + 1;\n"
    '  int total = n * 3;\n  printf("%d\\n", total);\n}\n',
    "a.rs": "fn main() {\n  let mut n = 0;\n  while n < 7 { n = n + 1; }\n  let total = n * 3;\n"
    '  println!("{}", total);\n}\n',
    "a.go": 'package main\nimport "fmt"\nfunc main() {\n  n := 0\n  for n < 7 { n = n + 1 }\n'
    "  total := n * 3\n  fmt.Println(total)\n}\n",
    "a.f90": "program a\nimplicit none\ninteger :: n, total\nn = 0\ndo while (n < 7)\nn = n + 1\n"
    "end do\ntotal = n * 3\nprint '(i0)', total\nend program\n",
    "A.java": "class A {\n  static int n;\n  public static void main(String[] words) {\n"
    "    while (n < 7) n = n + 1;\n    int total = n * 3;\n"
    "    System.out.println(total);\n  }\n}\n",
    "a.js": "let n = 0;\nwhile (n < 7) n = n + 1;\nconsole.log(n * 3);\n",
    "a.mjs": "import os from 'os';\nlet n = 0;\nwhile (n < 7) n = n + 1;\nconsole.log(n * 3);\n",
    "a.py": "n = 0\nwhile n < 7: n = n + 1\nprint(n * 3)\n",
    "a.php": "<?php\nfunction f() { $n = 0; while ($n < 7) $n = $n + 1; return $n * 3; }\n"
    'echo f(), "\\n";\n',
    "a.R": 'n <- 0\nwhile (n < 7) n <- n + 1\ncat(n * 3, "\\n", sep = "")\n',
    "a.m": 'clear all\nn = 0;\nwhile n < 7\n  n = n + 1;\nend\nprintf("%d\\n", n * 3);\n',
    "a.exs": "n = Enum.find(Stream.iterate(0, fn n -> n + 1 end), &(&1 == 7))\nIO.puts(n * 3)\n",
    "a.clj": "(def n (loop [n 0] (if (< n 7) (recur (+ n 1)) n)))\n(println (* n 3))\n",
}


def repair_in(side, source, old, new, name=""):
    before = source[: source.index(old)]
    line, column = before.count("\n") + 1, len(before.rpartition("\n")[2])
    span = Span(line, column, line, column + len(old))
    file = next(each.file for each in side.plain.points if each.file.endswith(name))
    return Repair(RARE, PortEdit(file, span, new), 0)


@pytest.mark.parametrize("name", PORTS)
def test_a_batch_outlasts_an_edit_that_fails_and_one_that_never_ends(tmp_path, name):
    source = PORTS[name]
    step = " 1)" if name == "a.clj" else "+ 1"
    changes = [("3", "4"), ("3", "unknown"), (step, step.replace("1", "0")), ("7", "5"), ("3", "2")]
    with watching(tmp_path, name, source) as side:
        repairs = [repair_in(side, source, *each) for each in changes]
        screen = Screen(side)
        runner = screen.batches.runner
        outputs = screen.outputs(repairs, len(repairs), 60)
        assert [outputs[each.edit] for each in repairs] == ["28\n", None, None, "15\n", "14\n"]
        assert not side.edited, "an edit was run alone"
        assert screen.batches.runner == runner, "the language's own runner was given up"


def test_a_batch_ends_soon_after_a_fix(tmp_path):
    source = PORTS["a.php"]
    with watching(tmp_path, "a.php", source) as side:
        repairs = [repair_in(side, source, "3", str(each)) for each in range(4, 200)]
        outputs = Screen(side, "42\n".__eq__).outputs(repairs, len(repairs), 60)
    assert list(outputs.values()) == [f"{7 * each}\n" for each in range(4, 32)]


def test_an_error_that_follows_from_another_blames_no_edit(tmp_path):
    source = (
        "#include <cstdio>\nint main() {\n  struct {} none;\n  const int n = 7, k = 3;\n"
        '  printf("%d\\n", n * k);\n}\n'
    )
    with watching(tmp_path, "a.cpp", source) as side:
        changes = [("7", "none"), ("n * k", "n + k")]
        repairs = [repair_in(side, source, *each) for each in changes]
        outputs = Screen(side).outputs(repairs, len(repairs), 60)
    assert [outputs.get(each.edit) for each in repairs] == [None, "10\n"]


# A script, and the name and text of the file that it loads.
LOADING = {
    "a.php": (
        "<?php\nrequire __DIR__ . '/f.php';\necho f(7), \"\\n\";\n",
        "f.php",
        "<?php function f($n) { return $n * 3; }\n",
    ),
    "a.R": ('source("f.R")\ncat(f(7), "\\n", sep = "")\n', "f.R", "f <- function(n) n * 3\n"),
    "a.m": ('printf("%d\\n", f(7));\n', "f.m", "function t = f(n)\n  t = n * 3;\nend\n"),
    "a.exs": (
        'Code.require_file("f.ex", __DIR__)\nIO.puts(F.f(7))\n',
        "f.ex",
        "defmodule F do\n  def f(n), do: n * 3\nend\n",
    ),
    "a.clj": ('(load-file "f.clj")\n(println (f 7))\n', "f.clj", "(defn f [n] (* n 3))\n"),
}


@pytest.mark.parametrize("name", LOADING)
def test_one_process_tries_edits_of_a_file_that_the_script_loads(tmp_path, name):
    script, file, loaded = LOADING[name]
    with watching(tmp_path, name, script, {file: loaded}) as side:
        changes = [(file, "3", "4"), (file, "3", "(("), (name, "7", "5"), (file, "3", "2")]
        repairs = [
            repair_in(side, script if own == name else loaded, old, new, own)
            for own, old, new in changes
        ]
        screen = Screen(side)
        outputs = screen.outputs(repairs, len(repairs), 60)
        assert [outputs[each.edit] for each in repairs] == ["28\n", None, "15\n", "14\n"]
        assert screen.batches.runner and not side.edited
    assert (tmp_path / "port" / file).read_text() == loaded


# The build, the command, the entry and its library. The entry reads a count, keeps the library's
# function as a value, and ends the runtime at an error.
BUILT = {
    "a.exs": (
        "elixirc -o out f.ex",
        "elixir -pa out a.exs",
        "n = String.to_integer(IO.read(:eof))\n"
        "try do IO.puts(F.f(n, 0) + 0) rescue _ -> System.halt(1) end\n",
        "f.ex",
        "defmodule F do\n  def f(n, n), do: n * 3\n  def f(n, k), do: f(n, k + 1)\nend\n",
    ),
    "a.clj": (
        "mkdir -p classes && clojure -cp . -e '(compile (quote a))'",
        "clojure -cp classes -m a",
        "(ns a (:require [f]))\n(def kept f/f)\n"
        "(defn -main [] (try (prn (+ (kept (read) 0) 0)) (catch Exception _ (System/exit 1))))\n",
        "f.clj",
        "(ns f)\n(defn f [n k] (if (= n k) (* n 3) (recur n (+ k 1))))\n",
    ),
}


@pytest.mark.parametrize("name", BUILT)
def test_edits_of_a_built_port_are_loaded_into_one_process(tmp_path, name):
    build, command, entry, file, library = BUILT[name]
    last = "0) rescue" if name == "a.exs" else "0)) (catch"
    changes = [(file, "3", "4"), (file, "3", "nil"), (file, "3", "(("), (file, "1", "0")]
    changes += [(name, last, f"2{last[1:]}"), (file, "3", "2")]
    with watching(tmp_path, name, entry, {file: library}, command, build, b"7") as side:
        repairs = [
            repair_in(side, entry if own == name else library, old, new, own)
            for own, old, new in changes
        ]
        screen = Screen(side)
        outputs = screen.outputs(repairs, len(repairs), 60)
        assert [outputs[n.edit] for n in repairs] == ["28\n", None, None, None, "23\n", "14\n"]
        assert screen.batches.spares_builds and not side.edited


def test_the_switches_of_a_built_java_port_share_a_process(tmp_path):
    source = (
        "class A {\n  static int n;\n  public static void main(String[] words) {\n"
        "    int most = new java.util.Scanner(System.in).nextInt();\n"
        "    while (n < most) n = n + 1;\n    if (n < 0) System.exit(2);\n"
        "    int total = n * 3;\n    new Thread(() -> System.out.println(total)).start();\n  }\n}\n"
    )
    changes = [("3", "4"), ("< 0", "> 0"), ("+ 1", "* 1"), ("3", "2")]
    with watching(tmp_path, "A.java", source, {}, "java -cp . A", "javac A.java", b"7") as side:
        repairs = [repair_in(side, source, *each) for each in changes]
        screen = Screen(side)
        outputs = screen.outputs(repairs, len(repairs), 60)
        assert [outputs[each.edit] for each in repairs] == ["28\n", None, None, "14\n"]
        assert screen.batches.runner and not side.edited


@pytest.mark.slow
def test_a_batch_ends_at_an_edit_that_its_runner_cannot_stop(tmp_path):
    library = "defmodule F do\n  @step 2 ** 3\n  def f(n), do: n + 1 + 0 * @step\nend\n"
    build, command = BUILT["a.exs"][:2]
    with watching(
        tmp_path, "a.exs", "IO.puts(F.f(7))\n", {"f.ex": library}, command, build
    ) as side:
        changes = [("1", "2"), ("3", "4294967295"), ("1", "3")]
        repairs = [repair_in(side, library, *each, "f.ex") for each in changes]
        # Had it waited for its time limit, the edit would not be blamed.
        outputs = Screen(side).outputs(repairs, len(repairs), 30)
    assert [outputs.get(each.edit, "not run") for each in repairs[:2]] == ["9\n", None]

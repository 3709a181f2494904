"""Mistakes that no other token mends, through the real command."""

import json

import pytest
from support import ROOT, compare, compare_json, require_language, write

from benchmarks.places.scoring import copy_of
from benchmarks.places.slips import planted

TABLE = """
    TERMS = [0.3183098861, -0.0471239012, 0.0090517233,
             -0.0016208841, 0.0002741507, -0.0000398113]
    for x in (0.7182818284, 1.6180339887):
        print(sum(term * x ** k for k, term in enumerate(TERMS)))
"""
TABLE_IN_PHP = """
    <?php
    const TERMS = [0.3183098861, -0.0471239012,
        0.0090517233, 0.0016208841,
        0.0002741507, -0.0000398113];
    foreach ([0.7182818284, 1.6180339887] as $x) {
        $sum = 0.0;
        foreach (TERMS as $k => $term) $sum += $term * $x ** $k;
        echo json_encode($sum), "\\n";
    }
"""
# The original, the port's file and text, the line at fault, and what the fix puts there.
MISTAKES = {
    "a sign in a table": (TABLE, "b.php", TABLE_IN_PHP, 3, "-0.0016208841"),
    "a copied text": (
        """
        DIGITS = "0123456789bcdefghjkmnp"
        for code in ("b7k", "9kj", "kk0"):
            print(f"{sum(DIGITS.index(n) * 1.0625 ** k for k, n in enumerate(code)):.10f}")
        """,
        "b.c",
        """
        #include <stdio.h>
        static const char ALPHABET[] = "0123456789bcdefghkjmnp";
        int main(void) {
          const char *codes[] = {"b7k", "9kj", "kk0"};
          for (int n = 0; n < 3; n++) {
            double sum = 0, weight = 1;
            for (int k = 0; k < 3; k++, weight *= 1.0625)
              for (int at = 0; at < 22; at++) sum += ALPHABET[at] == codes[n][k] ? at * weight : 0;
            printf("%.10f\\n", sum);
          }
        }
        """,
        2,
        "ghjkmnp",
    ),
    "a function that takes in too little": (
        """
        queue = 0.0
        for arrived in (7.3182818284, 3.6180339887, 5.2360679775, 0.4142135623):
            queue = queue + arrived - 4.5
            if queue < 0:
                queue = 0.0
            print(queue)
        """,
        "b.php",
        """
        <?php
        $waiting = 0.0;
        foreach ([7.3182818284, 3.6180339887, 5.2360679775, 0.4142135623] as $n) {
            $waiting = $waiting + max($n - 4.5, 0.0);
            echo json_encode($waiting), "\\n";
        }
        """,
        4,
        "max($waiting + $n - 4.5, 0.0)",
    ),
    "a pitfall twice on a line": (
        """
        for first, second in ((317, 43), (1291, 77)):
            error = 1 / first + 1 / second
            print(f"{error:.12f}")
        """,
        "b.c",
        """
        #include <stdio.h>
        int main(void) {
          int sizes[2][2] = {{317, 43}, {1291, 77}};
          for (int n = 0; n < 2; n++) {
            double error = 1 / sizes[n][0] + 1 / sizes[n][1];
            printf("%.12f\\n", error);
          }
        }
        """,
        5,
        "(double)1 / sizes[n][0] + (double)1 / sizes[n][1]",
    ),
}


def compared(folder, original, port, text, *options):
    require_language(port[port.index(".") :])
    write(folder, a_py=original, **{port.replace(".", "_"): text})
    return compare_json(folder, "a.py", port, "--replays", "1", *options)


@pytest.mark.parametrize("mistake", MISTAKES)
def test_it_is_proven_and_mended(mistake, tmp_path):
    *sides, line, meant = MISTAKES[mistake]
    found = compared(tmp_path, *sides, "--fix", "fix.patch")
    assert [(n["status"], n["second"]["line"]) for n in found["divergences"]] == [("proven", line)]
    assert meant in (tmp_path / "fix.patch").read_text()


def test_a_number_in_a_table_stands_beside_the_originals(tmp_path):
    place = compared(tmp_path, TABLE, "b.php", TABLE_IN_PHP)["divergences"][0]
    assert (place["first"]["line"], place["first"]["value"]) == (2, "-0.0016208841")


@pytest.mark.slow
def test_with_no_fix_the_line_that_makes_a_new_number_comes_first():
    require_language(".R")
    pair = ROOT / "benchmarks/places/languages-10/r-cipw-norm"
    slip = next(n for n in json.loads((pair / "slips.json").read_text()) if n["line"] == 14)
    with copy_of(pair) as folder, planted(slip, folder):
        found = compare_json(folder, "reference.py", "port.R", "--replays", "1")
    first = found["divergences"][0]
    assert (first["status"], first["kind"], first["second"]["line"]) == ("seen", "novel", 14)
    assert not found["fix"]["edits"]


def test_a_line_that_is_only_seen_is_shown_beside_a_cause(tmp_path):
    require_language(".php")
    write(
        tmp_path,
        a_py="""
            for k, paid in enumerate([310.5, 220.25, 905.75], 1):
                print(paid / 1.0025 ** k)
        """,
        b_php="""
            <?php
            foreach ([310.5, 220.25, 905.75] as $k => $paid) {
                $value = $paid / pow(1.0025, $k);
                echo json_encode($value), "\\n";
            }
        """,
    )
    report = compare(tmp_path, "a.py", "b.php").stdout
    assert report.startswith("Explained") and "Seen:" in report


def test_a_statement_that_is_moved_is_shown_with_the_line_that_it_passes(tmp_path):
    require_language(".php")
    write(
        tmp_path,
        a_py="""
            for load in (7.3182818284, 1.6180339887):
                total = 0.5
                total += load
                print(total)
        """,
        b_php="""
            <?php
            $total = 0.5;
            foreach ([7.3182818284, 1.6180339887] as $load) {
                $total += $load;
                echo json_encode($total), "\\n";
            }
        """,
    )
    fix = compare(tmp_path, "a.py", "b.php", "--replays", "1").stdout.partition("Fix:")[2]
    assert fix.count("$total = 0.5;") == 2
    assert "foreach" in fix

"""What an edit that mends every output does and does not prove, through the real command."""

import json

import pytest
from support import ROOT, compare, compare_json, require_language, write

from benchmarks.places.scoring import copy_of
from benchmarks.places.slips import planted


def places(folder, port):
    require_language(port[port.index(".") :])
    found = compare_json(folder, "a.py", port, "--replays", "1")["divergences"]
    return [(each["status"], each["second"]["line"]) for each in found]


def test_one_more_in_a_count_that_is_off_proves_nothing(tmp_path):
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
    assert places(tmp_path, "b.php") == [("seen", 2)]


def test_a_graft_with_no_fix_proves_nothing_in_a_language_that_shows_less(tmp_path):
    write(
        tmp_path,
        a_py="""
            import math
            for days in (3.7182818284, 11.6180339887):
                wait = math.lgamma(days)
                print(wait)
        """,
        b_php="""
            <?php
            foreach ([3.7182818284, 11.6180339887] as $days) {
                $wait = sinh($days);
                echo json_encode($wait), "\\n";
            }
        """,
    )
    assert places(tmp_path, "b.php") == [("seen", 3)]


def test_an_edit_that_leaves_a_name_unused_gives_way_to_the_slip(tmp_path):
    write(
        tmp_path,
        a_py="""
            import math
            SPANS = [188.0, 301.0]
            for load, tension in [(7.3182818284, 16827.18281), (11.6180339887, 21412.71828)]:
                print(tension / load * (math.cosh(load * max(SPANS) / (2 * tension)) - 1))
        """,
        b_php="""
            <?php
            const SPANS = [188.0, 301.0];
            function sag($span, $load, $tension) {
                $catenary = $tension / $load;
                return $catenary * (cosh($span / (2 * $catenary)) - 1);
            }
            foreach ([[7.3182818284, 16827.18281], [11.6180339887, 21412.71828]] as [$load, $t]) {
                echo json_encode(sag(min(SPANS), $load, $t)), "\\n";
            }
        """,
    )
    require_language(".php")
    compare(tmp_path, "a.py", "b.php", "--replays", "1", "--fix", "fix.patch")
    assert "sag(max(SPANS)" in (tmp_path / "fix.patch").read_text()


def test_a_constant_that_the_port_lacks_is_proven_on_a_line_that_is_not_watched(tmp_path):
    write(
        tmp_path,
        a_py="""
            RATES = [(250, 12), (700, 24)]
            for pay in (90417, 51203):
                print(sum(pay * rate // top for top, rate in RATES))
        """,
        b_c="""
            #include <stdio.h>
            static const int rates[2][2] = {{250, 12}, {700, 42}};
            int main(void) {
              int pays[] = {90417, 51203};
              for (int p = 0; p < 2; p++) {
                int tax = 0;
                for (int n = 0; n < 2; n++) tax += pays[p] * rates[n][1] / rates[n][0];
                printf("%d\\n", tax);
              }
            }
        """,
    )
    assert places(tmp_path, "b.c") == [("proven", 2)]


def test_one_wrong_number_may_stand_for_several_right_ones(tmp_path):
    write(
        tmp_path,
        a_py="""
            for step in (0.02, 0.03, 9.04):
                print(f"{step * 1.7 + 0.0123456789123:.11g}")
        """,
        b_c="""
            #include <stdio.h>
            static const double steps[] = {0.02, 0.03, 9.04}, slopes[] = {0.0};
            int main(void) {
              for (int n = 0; n < 3; n++) printf("%.11g\\n", steps[n] * *slopes + 0.0123456789123);
            }
        """,
    )
    assert compare_json(tmp_path, "a.py", "b.c", "--replays", "1")["fix"]["mends_all"]


def test_a_kindred_function_is_tried_on_a_line_with_no_watched_step(tmp_path):
    write(
        tmp_path,
        a_py="""
            for word in ("abcabcabc", "cabbac", "bacbcbb"):
                print(word.find("b") * 1000003)
        """,
        b_rs="""
            fn main() {
                for word in ["abcabcabc", "cabbac", "bacbcbb"] {
                    let place = match word.len() {
                        n if n > 1 => word.rfind('b').unwrap_or(4_usize),
                        _ => 0,
                    };
                    println!("{}", place * 1000003);
                }
            }
        """,
    )
    assert places(tmp_path, "b.rs")[0][1] == 4


def test_a_sign_that_cancels_the_slip_gives_way_to_it(tmp_path):
    write(
        tmp_path,
        a_py="""
            import math
            def pairing(z, a):
                return (-1 if z % 2 else 1) * 11.18 / math.sqrt(a)
            for z, a in [(26, 56), (47, 108), (79, 198), (92, 236)]:
                print(15.75 * a ** (1 / 3) + pairing(z, a))
        """,
        b_php="""
            <?php
            function parity($z) {
                return $z % 2 != 0 ? 1 : -1;
            }
            foreach ([[26, 56], [47, 108], [79, 198], [92, 236]] as [$z, $a]) {
                $bound = 15.75 * $a ** (1 / 3) + parity($z) * 11.18 / sqrt($a);
                echo json_encode($bound), "\\n";
            }
        """,
    )
    found = places(tmp_path, "b.php")
    assert found[0][1] == 3
    assert ("proven", 6) not in found


def test_other_data_that_avoids_the_fault_proves_nothing(tmp_path):
    write(
        tmp_path,
        a_py="""
            import math
            for bearing in (12.5, 171.25, 359.0):
                print(min(20.0, math.remainder(bearing, 360.0) ** 2 * math.pi))
        """,
        b_c="""
            #include <math.h>
            #include <stdio.h>
            static const double bearings[] = {12.5, 171.25, 359.0};
            int main(void) {
              for (int n = 0; n < 3; n++) {
                double off = bearings[n];
                printf("%.17g\\n", fmin(20.0, off * off * M_PI));
              }
            }
        """,
    )
    assert all(status == "seen" for status, _ in places(tmp_path, "b.c"))


def test_a_line_that_is_not_watched_is_proven_if_all_agrees_up_to_its_effect(tmp_path):
    write(
        tmp_path,
        a_py="""
            import math
            for load in (10, 40, 90):
                rate = 1.25 if load >= 40 else 2.5
                print(math.sqrt(load * rate + 1))
        """,
        b_rs="""
            fn main() {
                for load in [10, 40, 90] {
                    let rate = match load {
                        n if n > 40 => {
                            1.25
                        }
                        _ => 2.5,
                    };
                    println!("{}", (load as f64 * rate + 1.0).sqrt());
                }
            }
        """,
    )
    assert places(tmp_path, "b.rs") == [("proven", 4)]


def test_a_negative_remainder_of_floats_is_wrapped(tmp_path):
    write(
        tmp_path,
        a_py="""
            import math
            for east in (3.0, -7.0):
                print(math.degrees(math.atan2(east, 2.0)) % 360)
        """,
        b_php="""
            <?php
            foreach ([3.0, -7.0] as $east) {
                echo json_encode(fmod(rad2deg(atan2($east, 2.0)), 360)), "\\n";
            }
        """,
    )
    assert places(tmp_path, "b.php") == [("proven", 3)]


def test_a_name_with_a_greek_letter_is_tried_for_another(tmp_path):
    write(
        tmp_path,
        a_py="""
            import math
            for east, north in [(0.0, 1.1), (0.7, 0.4), (0.1, -0.5)]:
                print(math.sin(0.0 if north > 2 * north else east + math.cos(north)))
        """,
        b_rs="""
            fn main() {
                for (λ1, φ1) in [(0.0_f64, 1.1_f64), (0.7, 0.4), (0.1, -0.5)] {
                    let sum = match φ1 {
                        n if n > 2.0 * λ1 => 0.0,
                        _ => λ1 + φ1.cos(),
                    };
                    println!("{}", sum.sin());
                }
            }
        """,
    )
    require_language(".rs")
    compare(tmp_path, "a.py", "b.rs", "--replays", "1", "--fix", "fix.patch")
    added = [n for n in (tmp_path / "fix.patch").read_text().splitlines() if n.startswith("+ ")]
    assert len(added) == 1 and "φ1" in added[0]


def test_an_edit_that_makes_up_for_a_short_wrong_number_is_no_proof():
    require_language(".go")
    source = ROOT / "benchmarks/places/languages-8/go-cyclone-separator"
    slip = json.loads((source / "slips.json").read_bytes())[1]
    with copy_of(source) as folder, planted(slip, folder):
        found = compare_json(folder, "reference.py", "port.go", "--replays", "1")
    assert [each["second"]["line"] for each in found["divergences"]] == [slip["line"]]


def test_a_wrong_entry_is_named_in_its_table_and_not_where_it_is_read(tmp_path):
    write(
        tmp_path,
        a_py="""
            TAPS = [0x1D, 0x63]
            for word in (0x8123456, 0x7654321):
                print(word * TAPS[0] + TAPS[1])
        """,
        b_c="""
            #include <stdio.h>
            static const long taps[] = {0x1Bu, 0x63u};
            int main(void) {
              long words[] = {0x8123456, 0x7654321};
              for (int n = 0; n < 2; n++) printf("%ld\\n", words[n] * taps[0] + taps[1]);
            }
        """,
    )
    assert places(tmp_path, "b.c") == [("proven", 2)]


def test_an_edit_beside_a_constant_that_differs_is_no_proof(tmp_path):
    write(
        tmp_path,
        a_py="""
            TAPER = 0.8
            for chord in (2.7182818284, 1.6180339887):
                mean = chord * (1 + TAPER) / 2
                print(f"{mean:.12f}")
        """,
        b_php="""
            <?php
            const TAPER = -0.1;
            foreach ([2.7182818284, 1.6180339887] as $chord) {
                $mean = $chord * (1 + TAPER) / 2;
                printf("%.12f\\n", $mean);
            }
        """,
    )
    assert ("proven", 4) not in places(tmp_path, "b.php")


@pytest.mark.slow
def test_of_two_edits_that_are_as_likely_the_wrong_one_is_not_proven():
    require_language(".c")
    source = ROOT / "benchmarks/places/languages-9/c-knife-edge-test"
    slip = next(n for n in json.loads((source / "slips.json").read_bytes()) if n["line"] == 73)
    with copy_of(source) as folder, planted(slip, folder):
        found = compare_json(folder, "reference.py", "port.c", "--replays", "1")["divergences"]
    assert found
    assert {each["second"]["line"] for each in found if each["status"] == "proven"} <= {73}


DARK_AND_LIGHT = """
    def linear(level):
        if level <= 0.04045:
            return level / 12.92
        return ((level + 0.055) / 1.055) ** 2.4
    for level in (0.3178, 0.5853, 0.9127):
        print(linear(level))
"""
ALWAYS_DARK = {
    "b.php": """
        <?php
        function linear($level) {
            return $level > 0.04045
                ? $level / 12.92
                : pow(($level + 0.055) / 1.055, 2.4);
        }
        foreach ([0.3178, 0.5853, 0.9127] as $level) echo json_encode(linear($level)), "\\n";
    """,
    "b.js": """
        function linear(level) {
          const isLow = level < 0;
          if (level > 0.04045 || isLow)
            return level / 12.92;
          return Math.pow((level + 0.055) / 1.055, 2.4);
        }
        for (const level of [0.3178, 0.5853, 0.9127]) console.log(linear(level));
    """,
}


@pytest.mark.parametrize("port", ALWAYS_DARK)
def test_a_test_that_always_goes_the_wrong_way_is_named_and_not_its_branch(tmp_path, port):
    write(tmp_path, a_py=DARK_AND_LIGHT, **{port.replace(".", "_"): ALWAYS_DARK[port]})
    assert places(tmp_path, port)[0] == ("proven", 3)


def test_a_number_is_tried_for_one_that_it_is_a_misprint_of(tmp_path):
    write(
        tmp_path,
        a_py="""
            def cell(angle, half):
                return int((angle + half) / (2 * half) * 2 ** 20)
            for lat, lon in ((51.4779, -0.0015), (-33.8568, 151.2153)):
                print(cell(lat, 90.0), cell(lon, 180.0))
        """,
        b_php="""
            <?php
            function index($angle, $low, $high, $bits = 20, $found = 0) {
                if (!$bits) return $found;
                $middle = ($low + $high) / 2;
                if ($angle < $middle) return index($angle, $low, $middle, $bits - 1, 2 * $found);
                return index($angle, $middle, $high, $bits - 1, 2 * $found + 1);
            }
            foreach ([[51.4779, -0.0015], [-33.8568, 151.2153]] as [$north, $east]) {
                echo index($north, -90.0, 90.0), ' ';
                echo index($east, -180.0, 880.0), "\\n";
            }
        """,
    )
    found = compare_json(tmp_path, "a.py", "b.php", "--replays", "1")
    assert [each["text"] for each in found["fix"]["edits"]] == ["index($east, -180.0, 180.0)"]


@pytest.mark.slow
def test_an_unlikely_edit_that_nothing_on_its_line_speaks_for_is_only_seen():
    pair = ROOT / "benchmarks/places/languages-9/c-knife-edge-test"
    slip = next(n for n in json.loads((pair / "slips.json").read_text()) if n["line"] == 49)
    with copy_of(pair) as folder, planted(slip, folder):
        require_language(".c")
        found = compare_json(folder, "reference.py", "port.c", "--replays", "1")
    assert found["fix"]["mends_all"]
    assert {each["status"] for each in found["divergences"]} == {"seen"}


@pytest.mark.slow
def test_one_less_that_the_original_does_not_have_gives_way_to_the_count():
    pair = ROOT / "benchmarks/places/languages-11/clojure-compass-swing"
    slip = next(n for n in json.loads((pair / "slips.json").read_text()) if n["line"] == 50)
    with copy_of(pair) as folder, planted(slip, folder):
        require_language(".clj")
        found = compare_json(folder, "reference.py", "port.clj", "--replays", "1")
    assert [each["second"]["line"] for each in found["divergences"]] == [50]

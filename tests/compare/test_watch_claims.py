"""What an edit that mends every output does and does not prove, through the real command."""

from support import compare, compare_json, require_language, write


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

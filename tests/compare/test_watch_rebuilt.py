"""Ports that are built another way than their originals, through the real command."""

import pytest
from support import compare_json, require_language, write


@pytest.fixture(autouse=True)
def node():
    require_language(".js")


def places(folder):
    found = compare_json(folder, "a.py", "b.js", "--replays", "1")["divergences"]
    return [(each["status"], each["second"]["line"]) for each in found]


def test_a_graft_of_a_pair_of_values_hides_no_fault_in_the_other(tmp_path):
    write(
        tmp_path,
        a_py="""
            def review(strength, before, now):
                days = (now - before) // 24
                strength = strength * (1.1 + days) ** 0.7
                wait = max(round(strength), 1)
                return strength, wait

            for before, now in [(0, 20), (1, 130), (2, 75), (3, 220), (4, 175), (20, 30)]:
                strength, wait = review(0.9, before, now)
                print("strength", strength)
                print("wait", wait * 1440)
        """,
        b_js="""
            function daysBetween(before, now) {
              const first = Math.floor(before / 24);
              const last = Math.floor(now / 24);
              const later = Math.max(first, last);
              const earlier = Math.min(first, last);
              const between = later - earlier;
              return between;
            }
            function review(strength, before, now) {
              const days = daysBetween(before, now);
              strength = strength * (1.1 + days) ** 0.7;
              const hard = Math.max(Math.round(strength / 9), 1);
              const good = Math.max(Math.round(strength), 1);
              return [strength, Math.max(good, hard + 1)];
            }
            const times = [[0, 20], [1, 130], [2, 75], [3, 220], [4, 175], [20, 30]];
            for (const [before, now] of times) {
              const [strength, wait] = review(0.9, before, now);
              console.log("strength", strength);
              console.log("wait", wait * 1440);
            }
        """,
    )
    lines = {line for _, line in places(tmp_path)}
    assert 14 in lines and lines & {*range(2, 8), 10} and lines.isdisjoint({11, 19, 20})


SERIES = """
    def wave(angle):
        total, term = 0.0, angle
        for n in range(1, 12):
            total += term
            term *= angle * angle / (2 * n * (2 * n + 1))
        return total + angle / 3

    for angle in (0.3, 0.7, 1.1, 1.9, 2.3):
        print("wave", wave(angle))
"""
SCALED = """
    function scaled(turn) {
      const half = Math.exp(turn) / 7.4;
      const rest = 1 / 54.76 / half;
      const grown = half - rest;
      const part = turn / 33.3;
      const lean = %s;
      const both = grown - lean;
      const wide = both * 3.7;
      return wide;
    }
    for (const turn of [0.3, 0.7, 1.1, 1.9, 2.3]) console.log("wave", scaled(turn));
"""


@pytest.mark.parametrize(
    ("lean", "status"),
    [
        ("3 * part", "proven"),
        # A minus for this plus mends it as well, so either line may be the slip.
        ("0 + 3 * part", "seen"),
    ],
)
def test_among_scaled_numbers_an_edit_is_proven_only_with_no_rival(tmp_path, lean, status):
    write(tmp_path, a_py=SERIES, b_js=SCALED % lean)
    found = places(tmp_path)
    assert found[0][0] == status and 7 in [line for _, line in found]

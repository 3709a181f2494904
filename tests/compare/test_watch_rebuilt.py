"""Ports that are built another way than their originals, through the real command."""

import pytest
from support import compare_json, require_language, write


@pytest.fixture(autouse=True)
def node():
    require_language(".js")


def places(folder):
    found = compare_json(folder, "a.py", "b.js", "--replays", "1")["divergences"]
    return [(each["status"], each["second"]["line"]) for each in found]


def test_a_bound_is_found_behind_another_difference_in_the_same_output(tmp_path):
    write(
        tmp_path,
        a_py="""
            def review(strength, before, now):
                days = (now - before) // 24
                strength = strength * (1.1 + days) ** 0.7
                wait = max(round(strength), 1)
                return strength, wait

            for before, now in [(0, 48), (1, 130), (2, 75), (3, 220), (4, 175), (20, 30)]:
                strength, wait = review(0.9 if now > 30 else 1.2, before, now)
                print("strength", strength)
                print("wait", wait * 1440)
        """,
        b_js="""
            function daysBetween(before, now) {
              const first = Math.floor(before / 24);
              const last = Math.floor(now / 24);
              const between = [first, last].sort((a, b) => a - b);
              return between[1] - between[0];
            }
            function review(strength, before, now) {
              const days = daysBetween(before, now);
              strength = strength * (1.1 + days) ** 0.7;
              const hard = Math.max(Math.round(strength / 9), 1);
              const good = Math.max(Math.round(strength), 1);
              return [strength, Math.max(good, hard + 1)];
            }
            const times = [[0, 48], [1, 130], [2, 75], [3, 220], [4, 175], [20, 30]];
            for (const [before, now] of times) {
              const [strength, wait] = review(now > 30 ? 0.9 : 1.2, before, now);
              console.log("strength", strength);
              console.log("wait", wait * 1440);
            }
        """,
    )
    lines = {line for _, line in places(tmp_path)}
    assert 12 in lines and lines & {2, 3, 4, 5, 8} and lines.isdisjoint({9, 17, 18})


SWING = """
    from math import cos, sin
    for angle in (0.3, 0.7, 1.1, 1.9, 2.3):
        print("swing", 2.7 * sin(angle) + 1.3 * cos(angle) ** 2)
"""
SCALED = """
    for (const turn of [0.3, 0.7, 1.1, 1.9, 2.3]) {
      const rise = Math.sin(turn) / 3.7 * 2.7;
      const sag = %s;
      const both = rise - sag;
      console.log("swing", both * 3.7);
    }
"""


@pytest.mark.parametrize(
    ("sag", "status"),
    [
        ("(1 + Math.cos(2 * turn)) / 7.4 * 1.3", "proven"),
        # A minus for the first plus mends it as well, so either line may be the slip.
        ("0 + (1 + Math.cos(2 * turn)) / 7.4 * 1.3", "seen"),
    ],
)
def test_among_scaled_numbers_an_edit_is_proven_only_with_no_rival(tmp_path, sag, status):
    write(tmp_path, a_py=SWING, b_js=SCALED % sag)
    found = places(tmp_path)
    assert found[0][0] == status and 4 in dict(map(reversed, found))

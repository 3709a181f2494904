"""A profile knows each expression's values, and which printed ones it feeds."""

import pytest
from stages import observed, site_of

from harness.compare.run.replayer import NotReplayable

SCRIPT = """
    xs = [1.25, -7.5, 3.125]
    mean = sum(xs) / 3
    top = max(xs) * 1.1
    if mean > 99:
        top = top + 1
    print("mean", mean)
    print("top", top)
"""


def test_values_and_reach(tmp_path):
    with observed(tmp_path, SCRIPT, "mean -1.5625\ntop 3.4375000000000004") as run:
        profile = run.profile
    total, top = site_of(profile, "sum(xs)"), site_of(profile, "max(xs) * 1.1")
    assert (total.kind, total.call_name, total.most) == ("float", "builtins.sum", 3.125)
    assert total.saw("negative") and not top.saw("negative")
    assert profile.reach.suspicion(total) > profile.reach.suspicion(top) == 0
    assert "top + 1" not in {each.text for each in profile.script.sites.values()}


def test_a_script_that_a_replay_changes_is_refused(tmp_path):
    script = "import sys\nprint(1.5 + sys.dont_write_bytecode + ('runpy' in sys.modules))"
    with pytest.raises(NotReplayable, match="other numbers"), observed(tmp_path, script, "7.5"):
        pass

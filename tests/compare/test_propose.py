"""Which edits are offered, in which order, and what becomes of a rule that throws."""

from dataclasses import replace

import pytest
from stages import observed

from harness.compare.propose import proposals as stage
from harness.compare.propose.proposals import proposals_for
from harness.compare.propose.ranking import Clues, rank_of
from harness.compare.propose.rule import BITS, VISIBLE, Rule
from harness.compare.propose.rules import all_rules
from harness.compare.source.port_text import PortText
from harness.core.errors import InputError

UNUSUAL_CALLS = """
    import numpy as np, pandas as pd
    x = np.array([1.5, 2.25, 4.0, 8.1, 3.3])
    print(pd.Series(x).shift().sum(), pd.Series(x).shift(periods=2).sum(), np.roll(x, shift=1))
    print(np.linspace(start=0.5, stop=1), np.convolve(a=x, v=x), np.var(a=x), np.clip(a=x, max=3))
"""
# Words after which a rule looks for the value of an option.
PORT = "const num = [...xs], ddof = 01, axis = 1.2.3; num.length"
BROKEN = Rule("broken", lambda match: [match.Z.text], "", "", at="A % B")


@pytest.fixture(scope="module")
def remainder(tmp_path_factory):
    with observed(tmp_path_factory.mktemp("run"), "a = -7\nprint(a % 3, a * 0.1)", "-1 0.7") as run:
        return run.profile


def offered(profile, name, port):
    found = proposals_for(profile, port, all_rules())
    return [each for each in found.ranked if each.rule.name == name]


def test_no_built_in_rule_throws(tmp_path):
    with observed(tmp_path, UNUSUAL_CALLS, "1", PORT) as run:
        found = proposals_for(run.profile, PortText(), all_rules())
    assert found.ranked and found.failed_rules == []


def test_a_rule_that_throws_is_named(remainder, monkeypatch):
    with pytest.raises(InputError, match=r"'broken' fails at .*a.py:2"):
        proposals_for(remainder, PortText(), [BROKEN])
    monkeypatch.setattr(stage, "FAMILIES", {"Built in": [BROKEN]})
    found = proposals_for(remainder, PortText(), [BROKEN, *all_rules()])
    assert found.ranked and "'broken' fails" in found.failed_rules[0]


def test_the_ports_text_rules_an_edit_out(remainder):
    port = PortText("javascript", "a % 3", "a % 3", is_whole=True)
    assert offered(remainder, "remainder-sign", port)
    assert not offered(remainder, "remainder-sign", replace(port, own="f(a)", text="f(a)"))


def test_each_clue_moves_the_rank(remainder):
    edit = offered(remainder, "remainder-sign", PortText())[0]
    plain, line = rank_of(edit, Clues()), (edit.site.module, edit.site.line)
    assert rank_of(edit, Clues("java")) < plain < rank_of(edit, Clues("r"))
    assert rank_of(edit, Clues(suspicion=lambda site: 0.1)) > plain
    assert rank_of(edit, Clues(gap_size=BITS)) > rank_of(edit, Clues(gap_size=VISIBLE)) == plain
    assert rank_of(edit, Clues(similarity={line: 0.0})) < plain

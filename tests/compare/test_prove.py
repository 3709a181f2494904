"""From proposals to a verdict, and from that to words."""

from dataclasses import replace

import pytest
from stages import observed

from harness.compare.propose.proposals import proposals_for
from harness.compare.propose.rule import Rule
from harness.compare.prove.edit_search import EditSearch
from harness.compare.prove.explanation import Explanation
from harness.compare.prove.luck import Certainty
from harness.compare.report.document import document
from harness.compare.source.port_text import PortText

SCRIPT = "x = 1 / 7\na = x * 3.3\nprint('a', a)\nprint('b', x + 1.1)"
HALF, NINTH = (
    Rule(n, e, "{port} does so.", "Undo it.", at="1 / X")
    for n, e in (("half", "IT / 2"), ("ninth", "1 / 9"))
)


def steps_for(folder, printed, rules):
    with observed(folder, SCRIPT, printed) as run:
        left = run.comparison.differences
        known = Explanation(*run.sides, run.runs, run.comparison, (), left)
        proposals = proposals_for(run.profile, PortText("javascript"), rules)
        return list(EditSearch(known, run.profile, proposals, run.replays, run.options).steps())


@pytest.fixture(scope="module")
def explained(tmp_path_factory):
    printed = f"a {1 / 9 * 3.3}\nb {1 / 9 + 1.1}"
    return steps_for(tmp_path_factory.mktemp("run"), printed, [HALF, NINTH])


def test_the_edit_that_fits_is_proven_last(explained):
    assert [each.verdict for each in explained] == ["unexplained", "unexplained", "explained"]
    assert [each.rule for each in explained[-1].edits] == [NINTH]
    assert b"+x = 1 / 9" in explained[-1].patch


def test_without_it_only_suspects_are_named(tmp_path):
    found = steps_for(tmp_path, f"a 0.5\nb {1 / 7 + 1.1}", [HALF])[-1]
    assert (found.verdict, found.suspects[0].site.line, found.patch) == ("unexplained", 2, b"")


@pytest.mark.parametrize(
    ("certainty", "verdict", "words"),
    [
        (Certainty.FACT, "explained", "JavaScript does so."),
        (Certainty.AS_IF, "explained", "The numbers are as if JavaScript does so."),
        (Certainty.POSSIBLE, "consistent", "It may be that JavaScript does so."),
    ],
)
def test_the_report_is_no_surer_than_the_finding(explained, certainty, verdict, words):
    found = explained[-1]
    said = document(replace(found, findings=[replace(found.findings[0], certainty=certainty)]))
    assert (said["verdict"], said["causes"][0]["summary"]) == (verdict, words)

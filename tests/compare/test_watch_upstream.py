"""Each of these faults can be made up for further down, by an edit that mends every output."""

import pytest
from support import ROOT, compare_json, require_language

from benchmarks.pairs.scoring import case_of
from benchmarks.places.scoring import copy_of

PAIRS = sorted((ROOT / "benchmarks/places/upstream").iterdir())


@pytest.mark.slow
@pytest.mark.parametrize("pair", PAIRS, ids=lambda path: path.name)
def test_no_other_line_is_proven(pair):
    case = case_of(pair)
    require_language("." + case["port"].partition(".")[2])
    with copy_of(pair) as folder:
        found = compare_json(folder, "reference.py", case["port"], "--replays", "1")
    assert found["fix"]["mends_all"]
    proven = [each["second"] for each in found["divergences"] if each["status"] == "proven"]
    assert {f"{each['file']}:{each['line']}" for each in proven} <= set(case["port_lines"])

"""Tests and their passages as JUnit XML."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple
from xml.etree import ElementTree

from harness.render.blocks import Passage, printable
from harness.render.terminal import plain_text

FAILURE, SKIPPED = "failure", "skipped"


class Test(NamedTuple):
    group: str
    name: str
    mark: str | None
    message: str
    passages: Sequence[Passage]


def document(name: str, tests: Sequence[Test]) -> bytes:
    marks, root = Counter(test.mark for test in tests), ElementTree.Element("testsuites")
    totals = {"tests": len(tests), "failures": marks[FAILURE], "skipped": marks[SKIPPED]}
    # The schema requires a count of errors, though every problem is reported as a failure.
    totals["errors"] = 0
    suite = ElementTree.SubElement(
        root, "testsuite", {"name": name} | {k: str(n) for k, n in totals.items()}
    )
    for test in tests:
        case = ElementTree.SubElement(suite, "testcase", classname=test.group, name=test.name)
        if test.mark:
            message = {"message": printable(test.message)}
            ElementTree.SubElement(case, test.mark, message).text = plain_text(test.passages)
    return bytes(ElementTree.tostring(root, encoding="utf-8", xml_declaration=True))

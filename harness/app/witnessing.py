"""What `diff sklearn` says."""

from harness.report.blocks import Paragraph, Passage
from harness.workloads.witness import Relation, Testimony


def passages(title: str, testimony: Testimony) -> list[Passage]:
    return [
        [Paragraph(f"{title}. It is a witness, not an exact edition.", "python vs sklearn:")],
        [_relation(relation) for relation in testimony.relations],
        *([Paragraph(note)] for note in testimony.notes),
        *([sheet] for sheet in testimony.sheets),
    ]


def _relation(relation: Relation) -> Paragraph:
    text = f"{relation.claim}. {relation.detail}."
    return Paragraph(text, "Holds:", "good") if relation.holds else Paragraph(text, "Fails:", "bad")

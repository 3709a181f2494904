"""Many edits in one text, each behind a switch, so that one build serves to try them all."""

from collections.abc import Iterator, Mapping, Sequence

from harness.compare.align.places import PortEdit
from harness.compare.languages.points import Span
from harness.compare.mend.texts import edited, replaced_by


def with_switches(switches: Mapping[PortEdit, str], form: str) -> dict[str, bytes]:
    """The new content of each file. An edit holds while its environment variable is set.

    Each must replace a whole expression. It starts a line, so that a compiler can name it.
    """
    edits = sorted(switches, key=lambda n: (n.file, n.span[:2], -n.span[2], -n.span[3]))
    return edited(list(_outermost(edits, switches, form)))


def _outermost(
    edits: Sequence[PortEdit], switches: Mapping[PortEdit, str], form: str
) -> Iterator[PortEdit]:
    while edits:
        outer, *rest = edits
        inner = [n for n in rest if n.file == outer.file and outer.span.holds(n.span)]
        pieces, start = [], outer.span[:2]
        for each in _outermost(inner, switches, form):
            pieces += [replaced_by(outer._replace(span=Span(*start, *each.span[:2]))), each.text]
            start = each.span[2:]
        old = "".join(pieces) + replaced_by(outer._replace(span=Span(*start, *outer.span[2:])))
        new = " ".join(outer.text.splitlines())
        yield outer._replace(text=form.format(switch=switches[outer], new=new, old=f"\n{old}"))
        edits = [n for n in rest if n.file != outer.file or n.span[:2] >= outer.span[2:]]

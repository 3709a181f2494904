"""Two pieces of source side by side, each underlined in its line."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from rich.cells import cell_len

from harness.compare.align.places import MOST_LINES
from harness.compare.prove.sources import Excerpt
from harness.render.blocks import Verbatim, printable

_WIDEST, _GUTTER, _LEAST_CONTEXT = 96, 3, 8
# Past this column the code is minified, and a line alone finds nothing.
_MINIFIED = 200


def label_of(excerpt: Excerpt) -> str:
    name = excerpt.file.rpartition("-packages/")[2].rpartition("node_modules/")[2]
    column = f":{excerpt.span.column + 1}" * (excerpt.span.column > _MINIFIED)
    return f"{name}:{excerpt.span.line}{column}"


def side_by_side(excerpts: Sequence[Excerpt]) -> Verbatim:
    """Where both do not fit, one stands above the other."""
    left, right = ([label_of(each), *_lines(each)] for each in excerpts)
    width = max(map(cell_len, left)) + _GUTTER
    if width + max(map(cell_len, right)) > _WIDEST:
        return Verbatim([*left, *right])
    rows = zip_longest(left, right, fillvalue="")
    return Verbatim([(a + " " * (width - cell_len(a)) + b).rstrip() for a, b in rows])


def _lines(excerpt: Excerpt) -> Iterator[str]:
    marked = f"{excerpt.before}\0{excerpt.text}\0{excerpt.after}".replace("\t", " ")
    is_inside = False
    for line in marked.split("\n")[:MOST_LINES]:
        parts = [printable(each) for each in ("\0" * is_inside + line).split("\0")]
        before, piece, after = [*parts, "", ""][:3]
        is_inside, before = len(parts) == 2, before.lstrip()
        piece = piece if before else piece.lstrip()
        room = max(_LEAST_CONTEXT, (_WIDEST - len(piece)) // 2 - 2)
        if len(before + piece + after) > _WIDEST - 2 and len(before) > room:
            before = "..." + before[3 - room :]
        text = (before + piece + after).rstrip()
        yield "  " + (text if len(text) <= _WIDEST - 2 else text[: _WIDEST - 5] + "...")
        if piece.strip():
            length = min(cell_len(piece.rstrip()), _WIDEST - 2 - len(before))
            yield "  " + " " * cell_len(before) + "~" * length

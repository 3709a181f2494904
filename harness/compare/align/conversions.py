"""A number that the port has left as text. The two look alike until they are compared or added."""

from harness.compare.align.chains import chain_from, tree_of
from harness.compare.align.inflow import STEP_REACH
from harness.compare.align.matching import Alignment
from harness.compare.align.pieces import Pair
from harness.compare.languages import points as kinds


def lacking_conversion(found: Alignment, pieces: Pair) -> Pair | None:
    """The original's conversion of an operand, and where the port last passed the text on."""
    ours, theirs = logs = found.logs
    for pair in zip(
        *(log.flow.operands(n) for log, n in zip(logs, pieces, strict=True)), strict=False
    ):
        number, text = ours.values[pair[0]], theirs.values[pair[1]]
        if type(number) not in (int, float) or type(text) is not str:
            continue
        made = chain_from(found, 0, pair[0])[-1]
        if not (found.agree(number, text) and ours.point(made).kind == kinds.CALL):
            continue
        later = range(made, min(len(ours.at), made + STEP_REACH))
        mark = next(filter(None, (found.mark(0, n) for n in later)), None)
        tree = tree_of(theirs, mark.partner) if mark and mark.partner is not None else ()
        passing = (n for n in reversed(tree) if theirs.values[n] == text)
        own = next((n for n in passing if theirs.point(n).kind not in kinds.STEPS), None)
        return made, chain_from(found, 1, pair[1])[-1] if own is None else own
    return None

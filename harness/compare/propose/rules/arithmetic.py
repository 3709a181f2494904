"""Order and grouping, and fused operations."""

import ast

from harness.compare.propose.rarities import (
    OCCASIONAL,
    RARE,
    UNUSUAL,
)
from harness.compare.propose.rule import BITS, Edit, Match, Rule
from harness.compare.propose.rules.common import (
    edits_by_pattern,
    is_iterated,
)

_UNFUSED = "In C and C++, compile with -ffp-contract=off. In Go, write float64(a*b) + c."
_GROUPINGS = {
    "A * B * C": "A * (B * C) | A * C * B",
    "A * (B * C)": "A * B * C | A * C * B",
    "A * B / C": "A * (B / C) | A / C * B",
    "A / B * C": "A * C / B | A * (C / B) | A / (B / C)",
    "A * (B / C)": "A * B / C | A / C * B",
    "A / B / C": "A / (B * C) | A / C / B",
    "A / (B * C)": "A / B / C | A / C / B",
    "A + B + C": "A + (B + C) | A + C + B",
    "A + (B + C)": "A + B + C",
    "A + B - C": "A + (B - C) | A - C + B",
    "A - B + C": "A - (B - C) | A + C - B",
    "A - B - C": "A - (B + C) | A - C - B",
    "A * B ** 2": "A * B * B",
}


def _fused_products(m: Match) -> list[Edit]:
    if "X" in m:
        return [Edit("fused_dot(zip(X, Y))", "fused")]
    loop = ast.unparse(m.IT.node.args[0].generators[0])
    return [Edit(f"fused_dot((A, B){loop})", "fused")]


def _fused(m: Match) -> list[Edit]:
    node = m.IT.node
    is_product_first = isinstance(node, ast.BinOp) and m.A.node is getattr(node.left, "left", None)
    minus = "-" * isinstance(node.op, ast.Sub)
    call = f"fma(A, B, {minus}C)" if is_product_first else f"fma({minus}A, B, C)"
    return [Edit(f"C = {call}" if isinstance(node, ast.AugAssign) else call, "fused")]


RULES = (
    Rule(
        "loop-direction",
        "list(X)[::-1]",
        "{port} goes through these items from the last to the first.",
        "Loop in the same direction.",
        at="X",
        when=lambda m: is_iterated(m.X) and m.X.seen.get("size", 2) > 1,
        languages="elixir clojure",
        size=BITS,
        rarity=RARE,
    ),
    Rule(
        "fused-multiply-add",
        _fused,
        "{port} fuses this multiplication and addition, and so rounds once.",
        _UNFUSED,
        at=("A * B + C", "C + A * B", "A * B - C", "C - A * B", "C += A * B", "C -= A * B"),
        when=lambda m: m.IT.is_float and (m.A.is_float or m.B.is_float),
        languages="c c++ go",
        size=BITS,
        rarity=OCCASIONAL,
        is_habit=True,
    ),
    Rule(
        "fused-dot",
        _fused_products,
        "{port} fuses each product into the running total.",
        _UNFUSED,
        at=("X @ Y", "sum(A * B for T in C)"),
        call=r"numpy\.dot",
        when=lambda m: m.IT.kind == "float",
        languages="c c++ go julia",
        size=BITS,
        rarity=UNUSUAL,
    ),
    Rule(
        "grouping",
        lambda m: edits_by_pattern(_GROUPINGS, m),
        "{port} groups these operations another way, which rounds differently.",
        "Group the operations as this line does.",
        at=list(_GROUPINGS),
        when=lambda m: m.IT.is_float,
        size=BITS,
        rarity=OCCASIONAL,
        guesses_formula=True,
    ),
    Rule(
        "reciprocal",
        "A * (1 / B)",
        "{port} multiplies by a reciprocal; Python divides.",
        "Divide, and do not compile with -ffast-math.",
        at="A / B",
        when=lambda m: m.IT.is_float and m.A.constant != 1 and m.B.constant not in (2, 4),
        guesses_formula=True,
        size=BITS,
        rarity=UNUSUAL,
    ),
    Rule(
        "multiplied-step",
        "A = (round(A / H) + 1) * H",
        "{port} multiplies the step by the index; Python adds it again and again.",
        "Nothing is wrong. For equal bits, multiply in Python too.",
        at=("A += H", "A = A + H"),
        when=lambda m: m.H.kind == "float" and m.H.steady_value,
        size=BITS,
        rarity=OCCASIONAL,
    ),
    Rule(
        "accumulated-step",
        lambda m: ["loop_sum([A] + [H] * I)" if "A" in m else "loop_sum([H] * I)"],
        "{port} adds the step again and again; Python multiplies it by the index.",
        "Multiply the step by the index.",
        at=("A + I * H", "A + H * I", "I * H", "H * I"),
        when=lambda m: (
            m.I.kind == "int"
            and m.I.saw("varies")
            and m.I.most < 1e5
            and m.H.kind == "float"
            and not m.H.saw("varies")
        ),
        size=BITS,
        rarity=UNUSUAL,
    ),
)

"""Numbers that the port keeps in another precision: float32, decimals, or text."""

import ast
import struct
from collections.abc import Iterator

from harness.compare.propose.rarities import (
    FAR_FETCHED,
    LIKELY,
    OCCASIONAL,
    UNUSUAL,
)
from harness.compare.propose.rule import BITS, SINGLE, Edit, Match, Rule
from harness.compare.propose.rules.common import (
    TYPED,
    UPDATES,
    each,
    is_computed,
    is_stored,
    parts_of,
    sign_of,
)
from harness.compare.propose.rules.sums import MEANS, SUMS, added_by, adds_floats
from harness.compare.source.sites import Site

_DOUBLES = "Keep it in a double."


def _is_inexact_in_float32(m: Match) -> bool:
    value = m.X.constant
    return (
        isinstance(value, float)
        and abs(value) < 1e38
        and struct.unpack("f", struct.pack("f", value))[0] != value
    )


def _all_float32(m: Match) -> Iterator[Edit]:
    """The statement's whole expression, as a language computes it on floats."""

    bound: dict[str, Site] = {}

    def rounded(site: Site) -> str:
        if isinstance(site.node, ast.BinOp) and site.is_float and len(bound) < 12:
            left, right = (rounded(site.at(node)) for node in (site.node.left, site.node.right))
            return f"float32({left} {sign_of(site)} {right})"
        bound[name := chr(ord("A") + len(bound))] = site
        return f"float32({name})" if site.is_float else name

    if len(list(parts_of(m.X))) < 60:
        yield Edit(rounded(m.X), "every operation", bound=bound)


RULES = (
    Rule(
        "float32-literal",
        lambda m: [Edit(repr(struct.unpack("f", struct.pack("f", m.X.constant))[0]), "literal")],
        "{port} has this constant as a float32.",
        "Write the constant as a double, without an `f`.",
        at="X",
        when=_is_inexact_in_float32,
        languages=TYPED,
        size=SINGLE,
    ),
    Rule(
        "float32-input",
        [Edit("float32(X)", "input")],
        "{port} holds these numbers as float32.",
        "Parse and keep them as doubles.",
        at="X",
        when=lambda m: (
            m.X.items in ("float", "list")
            and (
                m.X.call_name
                in (
                    "builtins.float",
                    "numpy.loadtxt",
                    "numpy.genfromtxt",
                    "numpy.array",
                    "numpy.asarray",
                    "pandas.to_numpy",
                )
                or (isinstance(m.X.node, ast.List | ast.Dict) and is_stored(m.X))
            )
        ),
        languages=f"{TYPED} javascript",
        size=SINGLE,
    ),
    Rule(
        "float32-value",
        [Edit("float32(X)", "value")],
        "{port} stores this value as a float32.",
        _DOUBLES,
        at="X",
        when=lambda m: m.X.is_float and is_stored(m.X) and m.X.constant is None,
        languages=f"{TYPED} javascript",
        size=SINGLE,
        rarity=OCCASIONAL,
    ),
    Rule(
        "float32-total",
        lambda m: each(f"A = float32(A {sign_of(m.IT)} {{}})", "B", "float32(B)"),
        "{port} keeps this running value in a float32.",
        _DOUBLES,
        at=UPDATES,
        when=lambda m: m.IT.is_float,
        languages=TYPED,
        size=SINGLE,
    ),
    Rule(
        "float32-sum",
        lambda m: [
            added_by(m, "float32_sum"),
            added_by(m, "float32_sum").replace("float32_sum(X", "float32_sum(X, False"),
            f"float32({added_by(m, 'float32_sum')})",
        ],
        "{port} adds in a float32.",
        "Make the running total a double.",
        call=f"{SUMS}|{MEANS}",
        when=adds_floats,
        languages=TYPED,
        size=SINGLE,
    ),
    Rule(
        "float32-arithmetic",
        _all_float32,
        "{port} computes this in float32 throughout.",
        "Compute in doubles.",
        at="X",
        when=lambda m: (
            m.X.is_float
            and isinstance(m.X.node, ast.BinOp)
            and not isinstance(m.X.parent, ast.BinOp)
        ),
        languages=TYPED,
        size=SINGLE,
        rarity=UNUSUAL,
        is_habit=True,
    ),
    Rule(
        "float32-array",
        "X.astype(np.float32)",
        "{port} computes with this array in float32.",
        "Compute in doubles.",
        at="X",
        when=lambda m: m.X.saw("float64") and is_stored(m.X),
        languages=f"{TYPED} python",
        size=SINGLE,
        rarity=UNUSUAL,
    ),
    Rule(
        "float64-for-float32",
        lambda m: ["np.float64" if m.X.constant is None else '"float64"'],
        "{port} computes in doubles where Python uses float32.",
        "Round to float32 here, as with Math.fround or a cast.",
        at="X",
        when=lambda m: m.X.text.strip("\"'").rpartition(".")[2] in ("float32", "float16"),
        size=SINGLE,
        rarity=LIKELY,
    ),
    Rule(
        "float64-for-float32",
        "float(X)",
        "{port} computes in doubles where Python uses float32.",
        "Round to float32 here, as with Math.fround or a cast.",
        call=r"numpy\.float(16|32)",
        size=SINGLE,
        rarity=LIKELY,
    ),
    Rule(
        "text-round-trip",
        [
            Edit(f"significant(X, {n})", str(n), tongue)
            for n, tongue in ((14, "php"), (15, "r c#"), (6, "c c++"))
        ],
        "{port} passes this value through text of {} digits.",
        "Keep the number, or write it with 17 digits.",
        at="X",
        when=lambda m: m.X.is_float and is_stored(m.X) and is_computed(m.X),
        size=SINGLE,
        rarity=FAR_FETCHED,
    ),
    Rule(
        "float-for-decimal",
        "float(X)",
        "{port} computes in binary floats where Python computes exactly.",
        "Use a decimal type, or whole cents.",
        call=r"decimal\.Decimal|fractions\.Fraction",
        when=lambda m: "Y" not in m,
        size=BITS,
    ),
)

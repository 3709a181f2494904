"""Mathematical functions, as other libraries define them and as people write them out."""

import ast

from harness.compare.propose.rarities import (
    OCCASIONAL,
    RARE,
    UNUSUAL,
)
from harness.compare.propose.rule import BITS, SINGLE, Edit, Match, Rule
from harness.compare.propose.rules.common import C_LIKE, LOOPING, each, function_of

_LIB = r"(math|numpy)\."
_SAME = "Use the same formula on both sides."


_CALL_POW = "Call the C library's pow, or write the power out on both sides."


def _lib(m: Match) -> str:
    return "np" if m.IT.call_name.startswith("numpy") else "math"


def _written_out(call: str, *formulas: str, rarity: float = 0, size: str = BITS) -> Rule:
    """`lib` in a formula is the package that the call is from, and `W` its last argument."""
    return Rule(
        "written-out",
        lambda m: [
            Edit(each.replace("lib.", f"{_lib(m)}."), bound={"W": m.IT.operands[-1]})
            for each in formulas
        ],
        "{port} computes this function by a formula that rounds differently.",
        _SAME,
        call=call,
        size=size,
        rarity=rarity,
    )


def _squares_in_order(m: Match) -> list[Edit]:
    words = "the root of the squares"
    if function_of(m) == "dist":
        return [Edit("math.sqrt(loop_sum([(a - b) * (a - b) for a, b in zip(X, Y)]))", words)]
    if not isinstance(m.X.node, ast.Starred):
        return []
    items = {"X": m.X.at(m.X.node.value)}
    return [Edit("math.sqrt(loop_sum([a * a for a in X]))", words, bound=items)]


RULES = (
    Rule(
        "log-base",
        lambda m: each(
            f"{_lib(m)}.{{}}(X)",
            *(
                {"log10": 0, "log": 0, "log2": 0}.keys() - {function_of(m)}
                if "Y" not in m
                else {"log", "log10", "log2"}
            ),
        ),
        "{port} takes {} here.",
        "Use the logarithm of the same base.",
        call=_LIB + "log(2|10)?",
    ),
    Rule(
        "log-of-one-plus",
        lambda m: [f"{_lib(m)}.log(X)" if function_of(m) == "log1p" else f"{_lib(m)}.log(1 + X)"],
        "{port} has a 1 more or less inside this logarithm.",
        _SAME,
        call=_LIB + "log(1p)?",
        rarity=RARE,
    ),
    Rule(
        "angle-unit",
        lambda m: [
            f"{_lib(m)}.{function_of(m)}({_lib(m)}.{turn}(X))" for turn in ("degrees", "radians")
        ],
        "{port} has this angle in the other of degrees and radians.",
        "Convert the angle.",
        call=_LIB + "(sin|cos|tan)",
        rarity=RARE,
    ),
    Rule(
        "angle-unit",
        "X",
        "{port} does not convert this angle.",
        "Convert between degrees and radians.",
        call=_LIB + "(radians|degrees|deg2rad|rad2deg)",
        rarity=OCCASIONAL,
    ),
    Rule(
        "arctangent",
        lambda m: [
            Edit(f"{m.IT.at(m.IT.node.func).text}(Y, X)", "takes its arguments in the other order"),
            Edit(f"{m.IT.at(m.IT.node.func).text[:-1]}(X / Y)", "loses the quadrant"),
        ],
        "{port}'s arctangent {}.",
        "Call atan2(y, x).",
        call=_LIB + "(atan2|arctan2)",
    ),
    Rule(
        "sign-of-zero",
        each("np.where(X >= 0, 1, -1)[()]", "1") + each("np.where(X > 0, 1, -1)[()]", "-1"),
        "{port} gives {} as the sign of 0.",
        "Give 0 for 0.",
        call=r"numpy\.sign",
        languages="rust",
    ),
    Rule(
        "sign-of-zero",
        "IT * (Y != 0)",
        "{port} gives 0 as the sign of 0.",
        "Use copysign.",
        call=_LIB + "copysign",
    ),
    Rule(
        "sinc",
        "np.sinc(X / np.pi)",
        "{port}'s sinc is sin(x) / x; NumPy's has a factor of pi.",
        "Multiply the argument by pi.",
        call=r"numpy\.sinc",
    ),
    Rule(
        "short-constant",
        lambda m: each(
            "{}", *(f"{m.X.most:.{digits}g}" for digits in (3, 6, 5, 4, 7, 8, 9, 10, 12))
        ),
        "{port} has this constant as {}.",
        "Use the library's constant.",
        at="X",
        when=lambda m: (
            m.X.text.rpartition(".")[2] in ("pi", "e", "tau")
            and 2.7 < m.X.most < 6.3
            and not m.X.saw("varies")
        ),
        size=SINGLE,
        rarity=UNUSUAL,
    ),
    Rule(
        "power-by-multiplying",
        [
            Edit("power_by_multiplying(X, Y)", "in turn"),
            Edit("power_by_squaring(X, Y)", "by squaring", "rust go julia r c++"),
        ],
        "{port} multiplies {}; Python calls pow, which rounds once.",
        _CALL_POW,
        at="X ** Y",
        call=_LIB + r"pow(er)?|builtins\.pow",
        when=lambda m: m.IT.is_float and m.Y.is_int and m.Y.most < 5000 and m.Y.constant != 2,
        guesses_formula=True,
        languages=LOOPING,
        size=BITS,
        rarity=OCCASIONAL,
        is_habit=True,
    ),
    Rule(
        "power-by-pow",
        "A ** 2",
        "{port} calls pow; Python multiplies.",
        "Multiply.",
        at="A * A",
        when=lambda m: m.IT.kind == "float",
        languages="php",
        size=BITS,
        rarity=RARE,
    ),
    Rule(
        "power-by-pow",
        "A ** 3",
        "{port} calls pow; Python multiplies.",
        "Multiply.",
        at="A * A * A",
        when=lambda m: m.IT.is_float,
        size=BITS,
        rarity=UNUSUAL,
    ),
    Rule(
        "power-by-logarithm",
        ["math.exp(Y * math.log(X))"],
        "{port} takes this power by way of exp and log.",
        _CALL_POW,
        at="X ** Y",
        call=r"math\.pow",
        when=lambda m: m.IT.kind == "float" and m.Y.saw("fraction"),
        size=BITS,
        rarity=RARE,
    ),
    Rule(
        "root-for-power",
        lambda m: ["math.sqrt(X)" if m.Y.most == 0.5 else "float(np.cbrt(X))"],
        "{port} calls a root function; Python takes a power.",
        _CALL_POW,
        at="X ** Y",
        when=lambda m: m.IT.kind == "float" and m.Y.most in (0.5, 1 / 3),
        size=BITS,
        languages=LOOPING,
        is_habit=True,
    ),
    Rule(
        "hypotenuse",
        lambda m: [
            Edit(
                f"{_lib(m)}.sqrt(X * X + Y * Y{' + Z * Z' * ('Z' in m)})", "the root of the squares"
            )
        ],
        "{port} takes {}; Python's hypot rounds less.",
        _SAME,
        call=_LIB + "hypot",
        languages=f"{LOOPING} r",
        size=BITS,
        rarity=OCCASIONAL,
        is_habit=True,
    ),
    Rule(
        "hypotenuse",
        _squares_in_order,
        "{port} takes {}; Python's library rounds less.",
        _SAME,
        call=r"math\.(dist|hypot)",
        languages=LOOPING,
        size=BITS,
        is_habit=True,
    ),
    _written_out(
        r"statistics\.cdf",
        "0.5 * math.erfc(-W / math.sqrt(2))",
        "0.5 * (1 + math.erf(W / math.sqrt(2)))",
        rarity=0,
    ),
    _written_out(_LIB + "log1p", "lib.log(1 + X)", rarity=0),
    _written_out(_LIB + "expm1", "lib.exp(X) - 1", rarity=0),
    _written_out(_LIB + "log10", "lib.log(X) / math.log(10)", "lib.log(X) * 0.4342944819032518"),
    _written_out(_LIB + "log2", "lib.log(X) / math.log(2)", "lib.log(X) * 1.4426950408889634"),
    _written_out(r"math\.log", "math.log2(X) if Y == 2 else math.log10(X)"),
    _written_out(
        _LIB + "tanh",
        "(lib.exp(2 * X) - 1) / (lib.exp(2 * X) + 1)",
        "(lib.exp(X) - lib.exp(-X)) / (lib.exp(X) + lib.exp(-X))",
        rarity=UNUSUAL,
    ),
    _written_out(_LIB + "cbrt", "X ** (1 / 3)"),
    _written_out(r"math\.erfc", "1 - math.erf(X)"),
    _written_out(r"numpy\.logaddexp", "np.log(np.exp(X) + np.exp(Y))"),
    _written_out(
        r"numpy\.polyval",
        "loop_sum([c * Y ** (len(X) - 1 - k) for k, c in enumerate(X)][::-1])",
        rarity=1,
    ),
    Rule(
        "guarded-form",
        lambda m: [
            f"{m.IT.text.partition('.')[0]}.{'log1p(X)' if 'log' in m.IT.text[:9] else 'expm1(X)'}"
        ],
        "{port} calls log1p or expm1; Python writes it out.",
        _SAME,
        at=("math.log(1 + X)", "np.log(1 + X)", "math.exp(X) - 1", "np.exp(X) - 1"),
        size=BITS,
        rarity=UNUSUAL,
    ),
    Rule(
        "approximate-erf",
        lambda m: ["1 - " * m.IT.call_name.endswith("c") + "approximate_erf(X)"],
        "{port} approximates erf, to about 7 digits.",
        "Use a library's erf.",
        call=r"(math|scipy)\.erfc?",
        languages="javascript java php elixir",
        size=SINGLE,
    ),
    Rule(
        "approximate-erf",
        lambda m: [f"0.5 * (1 + approximate_erf({'Y' if 'Y' in m else 'X'} / math.sqrt(2)))"],
        "{port} approximates erf, to about 7 digits.",
        "Use a library's erf.",
        call=r"(scipy|statistics)\.(cdf|ndtr)",
        languages="javascript java php elixir",
        size=SINGLE,
    ),
    Rule(
        "gelu",
        "math.tanh(math.sqrt(2 / math.pi) * (X * math.sqrt(2) + 0.044715 * (X * math.sqrt(2)) ** "
        "3))",
        "{port} uses the tanh form of GELU.",
        "Use the form with erf.",
        call=r"(math|scipy)\.erf",
        rarity=UNUSUAL,
    ),
    Rule(
        "closeness",
        [
            Edit("X == Y", "exactly"),
            Edit("abs(X - Y) < 1e-9", "within a fixed 1e-9"),
            Edit("abs(X - Y) < 2.220446049250313e-16", "within one epsilon"),
        ],
        "{port} compares {}; Python's test is relative.",
        "Use the same tolerance.",
        call=_LIB + "isclose",
    ),
    Rule(
        "least-float",
        [
            Edit("0.0", "0, or a number next to it"),
            Edit("5e-324", "the least positive double", "java javascript c c++ php"),
        ],
        "{port} starts this search for an extreme from {}.",
        "Start from an infinity.",
        at=("-math.inf", "-np.inf", 'float("-inf")', '-float("inf")', "math.inf", 'float("inf")'),
        languages=C_LIKE,
    ),
    Rule(
        "least-float",
        lambda m: [f"{m.IT.call_name[-3:]}(IT, 0)"],
        "{port} starts this search for an extreme from 0.",
        "Start from an infinity, or from the first value.",
        call=r"(builtins|numpy|pandas)\.(min|max)",
        when=lambda m: m.IT.kind in ("float", "int") and "Y" not in m,
        rarity=UNUSUAL,
    ),
)

"""Mathematical functions, as other libraries define them and as people write them out."""

import ast

from harness.compare.propose.rarities import (
    OCCASIONAL,
    UNUSUAL,
)
from harness.compare.propose.rule import BITS, SINGLE, Edit, Match, Rule
from harness.compare.propose.rules.common import C_LIKE, LOOPING, each, function_of

_LIB = r"(math|numpy)\."
_SAME = "Use the same formula on both sides."


_CALL_POW = "Call the C library's pow, or write the power out on both sides."


def _lib(m: Match) -> str:
    return "np" if m.IT.call_name.startswith("numpy") else "math"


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
            Edit("power_by_squaring(X, Y)", "by squaring", "rust go julia r"),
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

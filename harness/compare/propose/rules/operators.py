"""What other languages' operators, conversions and formatters do where Python's differ."""

import ast
import re
from collections.abc import Iterator

from harness.compare.propose.rarities import (
    FAR_FETCHED,
    LIKELY,
    OCCASIONAL,
    RARE,
    UNUSUAL,
)
from harness.compare.propose.rule import Edit, Match, Rule
from harness.compare.propose.rules.common import (
    C_LIKE,
    LOOPING,
    TYPED,
    each,
    given,
    has_floats,
    is_computed,
    is_stored,
    sign_of,
)
from harness.compare.source.sites import Site

_ROUND = r"builtins\.round|(numpy|pandas)\.(round|around|rint)"
_TO_INT = r"builtins\.int|math\.(floor|ceil|trunc)|numpy\.(floor|ceil|trunc|fix)"
_INTEGER_OPERATIONS = ("A * B", "A + B", "A - B", "A << B", "A ** B", "A ^ B", "A | B")
_HALVES = (
    ('round_scaled(X, {}, "up")', "up, as Math.round does", "java javascript clojure", 0),
    ('round_scaled(X, {}, "away")', "away from zero", "c c++ go rust php elixir matlab", 0),
)
_DECIMAL_HALVES = (
    (
        'round_decimal(X, {}, "ROUND_HALF_UP")',
        "up in the number's shortest text",
        "java clojure php",
        0,
    ),
    (
        'round_decimal(X, {}, "ROUND_HALF_UP", "exact")',
        "up, if it is exact in binary",
        "javascript java elixir c#",
        0,
    ),
    (
        'round_decimal(X, {}, "ROUND_HALF_UP", "15 digits")',
        "up, after rounding to 15 digits",
        "php",
        0,
    ),
    ('round_scaled(X, {}, "even")', "to even, after scaling", "c# julia python", 0),
    ("round_to_nearer(X, {})", "to whichever side is nearer in doubles", "r", 0),
    ("round_fraction(X, {})", "up, after scaling the fraction alone", "elixir", 0),
    (
        'round_decimal(X, {}, "ROUND_HALF_EVEN")',
        "to even in the number's shortest text",
        "java",
        UNUSUAL,
    ),
    (
        'round_decimal(X, {}, "ROUND_HALF_EVEN", "exact")',
        "to even, if it is exact in binary",
        "c python",
        UNUSUAL,
    ),
)
_CALENDAR = re.compile(r"\.(month|quarter|week|(iso)?weekday|day_?of_?(week|year)|tm_\w+)(\(\))?$")
_OPPOSITES = {ast.Lt: ">=", ast.LtE: ">", ast.Gt: "<=", ast.GtE: "<"}
_MODES = (
    "ROUND_HALF_UP",
    "ROUND_HALF_EVEN",
    "ROUND_DOWN",
    "ROUND_HALF_DOWN",
    "ROUND_UP",
    "ROUND_FLOOR",
    "ROUND_CEILING",
)


_TRUNCATING = f"{LOOPING} julia"
_LIKE_THE_DIVISOR = (
    "Where the remainder is not 0 and its sign is not the divisor's, add the divisor to it."
)


def _digits(m: Match) -> str:
    return (
        "Y"
        if "Y" in m
        else given(m, "ndigits", given(m, "decimals", "None" if m.IT.kind == "int" else "0"))
    )


def _halves(digits: str) -> Iterator[Edit]:
    for template, detail, languages, rarity in (
        *_HALVES,
        *_DECIMAL_HALVES * (digits not in ("None", "0")),
    ):
        yield Edit(template.replace("{}", digits), detail, languages, rarity)


def _printed_decimals(site: Site) -> str:
    """How many decimals a format gives to this value; empty if none does."""
    parent, specs, place = site.parent, [], 0
    if isinstance(parent, ast.FormattedValue) and parent.format_spec:
        specs = [ast.unparse(parent.format_spec)]
    elif (
        isinstance(parent, ast.Call)
        and site.at(parent).call_name == "builtins.format"
        and site.node in parent.args
    ):
        if isinstance(parent.func, ast.Attribute):
            specs, place = (
                re.findall(r"\{[^{}]*\}", ast.unparse(parent.func)),
                parent.args.index(site.node),
            )
        else:
            specs = [ast.unparse(parent.args[-1])]
    else:
        place = parent.elts.index(site.node) if isinstance(parent, ast.Tuple) else 0
        owner = site.module.parents[parent] if isinstance(parent, ast.Tuple) else parent
        if isinstance(owner, ast.BinOp) and isinstance(owner.op, ast.Mod):
            specs = re.findall(r"%[^a-z%]*[a-z]", ast.unparse(owner.left))
    found = re.search(r"\.(\d+)f", "".join(specs[place : place + 1]))
    return found[1] if found and site.kind == "float" else ""


def _widths(m: Match) -> Iterator[Edit]:
    most, is_negative = m.IT.most, m.IT.saw("negative")
    for bits, rarity in ((32, 0), (64, 0), (16, UNUSUAL), (8, RARE)):
        for signed, kind in ((True, "signed"), (False, "unsigned")):
            if most >= 2 ** (bits - signed) or (is_negative and not signed):
                call = f"wrapped(IT, {bits}{'' if signed else ', False'})"
                yield Edit(
                    call,
                    f"{kind} {bits}-bit",
                    rarity=rarity + OCCASIONAL * (not signed) + UNUSUAL * (most < 2 ** (bits - 1)),
                )


def _updated(m: Match, edit: Edit) -> Edit:
    return edit._replace(template="A = " + edit.template.replace("IT", f"A {sign_of(m.IT)} B"))


def _unchained(m: Match) -> list[Edit]:
    node = m.X.node
    bound = dict(zip("ABC", map(m.X.at, [node.left, *node.comparators]), strict=True))
    return [Edit(f"(A {sign_of(m.X)} B) {sign_of(m.X, 1)} C", bound=bound)]


def _tests_for_empty(m: Match) -> list[str]:
    if isinstance(m.IT.node, ast.UnaryOp) or sign_of(m.IT) == "==":
        return ['X in ("", "0")', "not X or not float(X)"]
    return ['X not in ("", "0")', "bool(X and float(X))"]


def _binary_rounding(m: Match) -> Iterator[Edit]:
    for edit in _halves("-Y.adjusted()"):
        rounded = edit.template.replace("X", "float(X)")
        yield edit._replace(template=f"Decimal(str({rounded})).quantize(Y)")


def _nan_extremes(m: Match) -> list[Edit]:
    values = "[X, Y]" if "Y" in m and m.IT.call_name.startswith("builtins") else "list(X)"
    name = m.IT.call_name[-3:]
    return [
        Edit(f"np.{name}({values})", "passes NaN on"),
        Edit(f"np.nan{name}({values})", "skips NaN"),
    ]


def _is_whole(site: Site) -> bool:
    return site.is_int or (site.is_float and not site.saw("fraction"))


RULES = (
    Rule(
        "round-half",
        lambda m: _halves(_digits(m)),
        "{port} rounds a half {}; Python rounds it to even.",
        "Round the exact value, with halves to even. Scaling it first can make a false half.",
        call=_ROUND,
        rarity=LIKELY,
    ),
    Rule(
        "round-direction",
        lambda m: each(f'round_scaled(X, {_digits(m)}, "{{}}")', "cut", "floor", "ceil"),
        "{port} takes the {} where Python rounds to the nearest.",
        "Round before converting.",
        call=_ROUND,
    ),
    Rule(
        "format-half",
        lambda m: _halves(_printed_decimals(m.X)),
        "{port}'s formatter rounds a half {}; Python's rounds the exact value to even.",
        "Print more digits, or round to even first.",
        at="X",
        when=lambda m: _printed_decimals(m.X),
        rarity=UNUSUAL,
    ),
    Rule(
        "negative-zero",
        lambda m: [
            f"round(X, {digits}) + 0.0" if (digits := _printed_decimals(m.X)) else "X + 0.0"
        ],
        "{port} prints no sign on a zero.",
        "Nothing, unless the sign matters.",
        at="X",
        when=lambda m: (
            m.X.saw("negative", "zero")
            and m.X.is_float
            and (_printed_decimals(m.X) or "round" in m.X.call_name)
        ),
        rarity=FAR_FETCHED,
    ),
    Rule(
        "decimal-rounding",
        lambda m: (
            each('rounding="{}"', *_MODES) if "Z" not in m else each('X.quantize(Y, "{}")', *_MODES)
        ),
        "{port} rounds this decimal by {}.",
        "Use the same rounding mode.",
        call=r"decimal\.quantize",
    ),
    Rule(
        "decimal-from-double",
        ["Decimal(float(X))", "Decimal(str(X))"],
        "{port} makes this decimal from the other of the double and its text.",
        "Build the decimal from the same one.",
        call=r"decimal\.Decimal",
        languages="java",
    ),
    Rule(
        "float-for-decimal",
        _binary_rounding,
        "{port} rounds a binary float, a half {}; Python rounds a decimal.",
        "Use a decimal type, or whole cents.",
        call=r"decimal\.quantize",
        rarity=OCCASIONAL,
    ),
    Rule(
        "integer-division",
        "truncated_quotient(A, B)",
        "{port} divides two integers, and so drops the fraction.",
        "Make one operand a double first.",
        at="A / B",
        when=lambda m: _is_whole(m.A) and _is_whole(m.B) and m.IT.saw("fraction"),
        languages=TYPED,
    ),
    Rule(
        "integer-division",
        "int(IT)",
        "{port} divides two integers, and so drops the fraction.",
        "Make one operand a double first.",
        call=r"statistics\.(f?mean|median)|numpy\.(mean|median)",
        when=lambda m: m.X.items == "int",
        languages=TYPED,
    ),
    Rule(
        "quotient-sign",
        "truncated_quotient(A, B)",
        "{port}'s integer division rounds towards zero; Python's rounds down.",
        "Round the quotient down.",
        at="A // B",
        when=lambda m: m.A.saw("negative") or m.B.saw("negative"),
        languages=_TRUNCATING,
        rarity=LIKELY,
    ),
    Rule(
        "true-division",
        [
            # Where the result is cut to an integer anyway, both fit, and only the first is true.
            Edit("math.floor(A / B)", "floors a rounded quotient"),
            Edit("A / B", "keeps the fraction"),
            Edit(
                'round_scaled(A / B, None, "away")',
                "rounds to the nearest",
                "matlab javascript",
                OCCASIONAL,
            ),
            Edit("-(-A // B)", "rounds up", rarity=UNUSUAL),
        ],
        "{port}'s division {}; Python's // rounds the exact quotient down.",
        "Use an integer division that rounds down.",
        at="A // B",
        languages="javascript php r matlab",
    ),
    Rule(
        "remainder-sign",
        "truncated_remainder(A, B)",
        "{port}'s remainder has the sign of the dividend; Python's has that of the divisor.",
        _LIKE_THE_DIVISOR,
        at="A % B",
        when=lambda m: m.IT.is_numeric and (m.A.saw("negative") or m.B.saw("negative")),
        languages=_TRUNCATING,
        rarity=LIKELY,
    ),
    Rule(
        "remainder-sign",
        "truncated_remainder(X, Y)",
        "{port}'s remainder has the sign of the dividend; Python's has that of the divisor.",
        _LIKE_THE_DIVISOR,
        call=r"numpy\.(mod|remainder)",
        languages=_TRUNCATING,
        rarity=LIKELY,
    ),
    Rule(
        "remainder-sign",
        "(truncated_quotient(X, Y), truncated_remainder(X, Y))",
        "{port}'s quotient rounds towards zero; Python's divmod rounds down.",
        "Round the quotient down, and take the remainder of that.",
        call=r"(builtins|numpy)\.divmod",
        languages=_TRUNCATING,
        rarity=LIKELY,
    ),
    Rule(
        "remainder-kind",
        [
            Edit("truncated_remainder(int(A), int(B))", "takes whole numbers only", "php"),
            Edit("math.remainder(A, B)", "is IEEE's, around zero", "c c++ java c#", UNUSUAL),
            Edit("A - B * math.floor(A / B)", "goes by a rounded quotient", "matlab", UNUSUAL),
            Edit("abs(A) % B", "is of the magnitude", rarity=UNUSUAL),
        ],
        "{port}'s remainder {}.",
        "Use fmod, and add the divisor to a negative result.",
        at="A % B",
        when=lambda m: (
            m.IT.kind in ("float", "int")
            and (m.A.saw("fraction", "negative") or m.B.saw("fraction"))
        ),
    ),
    Rule(
        "to-integer",
        lambda m: each(
            f'round_scaled(X, {"None" if m.IT.is_int else 0}, "{{}}")',
            "floor",
            "cut",
            "up",
            "away",
            "even",
            "ceil",
        ),
        "{port} makes this a whole number another way: {}.",
        "Convert as this line does.",
        call=_TO_INT,
        when=lambda m: m.X.is_float,
    ),
    Rule(
        "to-integer",
        each('round_scaled(X, 0, "{}").astype(Y)', "away", "floor", "even", "up"),
        "{port} rounds ({}) where NumPy's cast cuts off the fraction.",
        "Truncate.",
        call=r"(numpy|pandas)\.astype",
        when=lambda m: m.X.is_float and m.IT.is_int,
        languages="matlab javascript",
    ),
    Rule(
        "integer-variable",
        [Edit('round_scaled(X, None, "cut")', "value")],
        "{port} keeps this value in an integer.",
        "Declare it as a double.",
        at="X",
        when=lambda m: (
            m.X.saw("fraction")
            and m.X.is_float
            and (is_stored(m.X) or m.X.call_name == "builtins.float")
        ),
        languages=TYPED,
        rarity=RARE,
    ),
    Rule(
        "integer-total",
        lambda m: [_updated(m, Edit("int(IT)", "total"))],
        "{port} keeps this total in an integer, so each step drops the fraction.",
        "Declare it as a double.",
        at=("A += B", "A -= B", "A *= B", "A /= B"),
        when=lambda m: m.IT.kind == "float",
        languages=TYPED,
        rarity=UNUSUAL,
    ),
    Rule(
        "integer-total",
        lambda m: ["int_sum(X)" if m.IT.call_name.endswith("sum") else "mean_with(X, int_sum)"],
        "{port} adds into an integer, as std::accumulate does from a bare 0.",
        "Start the sum from 0.0.",
        call=r"(builtins|numpy|math|statistics|pandas)\.f?(sum|mean)",
        when=lambda m: has_floats(m.X),
        languages="c++ c",
        rarity=UNUSUAL,
    ),
    Rule(
        "integer-abs",
        "abs(int(X))",
        "{port} calls the abs of integers, which drops the fraction.",
        "Call fabs.",
        call=r"builtins\.abs|math\.fabs",
        when=lambda m: m.X.saw("fraction"),
        languages="c c++",
        rarity=UNUSUAL,
    ),
    Rule(
        "overflow",
        _widths,
        "{port} computes this in a {} integer, which wraps around.",
        "Use a wider integer type.",
        at=(*_INTEGER_OPERATIONS, "~A"),
        call=r"(builtins|numpy)\.(sum|int|pow|ord|prod|cumsum)|math\.(factorial|comb|prod)",
        when=lambda m: m.IT.is_int,
        languages=f"{TYPED} javascript julia",
    ),
    Rule(
        "overflow",
        lambda m: (_updated(m, edit) for edit in _widths(m)),
        "{port} computes this in a {} integer, which wraps around.",
        "Use a wider integer type.",
        at=("A += B", "A -= B", "A *= B", "A <<= B", "A ^= B", "A |= B"),
        when=lambda m: m.IT.is_int,
        languages=f"{TYPED} javascript julia",
    ),
    Rule(
        "signed-byte",
        lambda m: (
            [Edit("wrapped(X, 8)", "signed 8-bit")]
            if m.X.most < 256
            else [Edit("wrapped(X, 16)", "signed 16-bit")]
        ),
        "{port} reads this as a {} integer.",
        "Mask it, or use an unsigned type.",
        at="X",
        when=lambda m: (
            m.X.is_int and 128 <= m.X.most < 2**16 and m.X.saw("varies") and not is_computed(m.X)
        ),
        languages="java c c++",
        rarity=RARE,
    ),
    Rule(
        "signed-mask",
        lambda m: [
            Edit(f"wrapped(IT, {bits})", f"signed {bits}-bit")
            for bits in (8, 16, 32, 64)
            if m.B.most in (2**bits - 1, 2**bits)
        ],
        "{port} holds this in a {} integer.",
        "Use an unsigned type, or mask it again.",
        at=("A & B", "A % B"),
        when=lambda m: m.IT.is_int,
        languages="java javascript php c#",
    ),
    Rule(
        "shift-width",
        [
            Edit("wrapped(A, 32) >> B", "keeps the sign of 32 bits"),
            Edit("wrapped(A, 32, False) >> B", "fills with zeros"),
            Edit("wrapped(A, 64) >> B", "keeps the sign of 64 bits"),
            Edit("truncated_quotient(A, 2**B)", "is a division towards zero", rarity=OCCASIONAL),
        ],
        "{port}'s shift {}.",
        "Choose between >> and >>> as Python's unbounded integers need.",
        at="A >> B",
        when=lambda m: m.A.most >= 2**31 or m.A.saw("negative"),
        languages=C_LIKE,
    ),
    Rule(
        "integer-as-double",
        [Edit("as_double(IT)", "double")],
        "{port} holds this integer in a double, which is exact only to 2^53.",
        "Use BigInt or a 64-bit integer.",
        at=_INTEGER_OPERATIONS,
        call=r"builtins\.(int|sum|pow)|math\.(factorial|comb|prod)",
        when=lambda m: m.IT.is_int and m.IT.most >= 2**53,
        languages="javascript php r matlab",
    ),
    Rule(
        "integer-as-double",
        lambda m: [_updated(m, Edit("as_double(IT)", "double"))],
        "{port} holds this integer in a double, which is exact only to 2^53.",
        "Use BigInt or a 64-bit integer.",
        at=("A += B", "A *= B"),
        when=lambda m: m.IT.is_int and m.IT.most >= 2**53,
        languages="javascript php r matlab",
    ),
    Rule(
        "saturation",
        lambda m: [
            Edit(f"saturated(X, {low}, {high})", f"{low} to {high}")
            for low, high in ((0, 255), (-32768, 32767), (-(2**31), 2**31 - 1))
            if m.X.most > high or (not low and m.X.saw("negative"))
        ],
        "{port} clamps this to {}, where Python wraps or goes on.",
        "Wrap or widen as this line does.",
        call=r"builtins\.int|numpy\.(astype|u?int\d+)",
        at=("X & 255", "X % 256"),
        when=lambda m: m.IT.is_int,
        languages="rust java matlab javascript",
        rarity=OCCASIONAL,
    ),
    Rule(
        "wide-integers",
        ["np.int64", "np.float64"],
        "{port} computes in a wide type, where NumPy's narrow integers wrap around.",
        "Wrap in the port too, or widen the array in Python.",
        at="X",
        when=lambda m: re.fullmatch(r"\w+\.u?int(8|16|32)", m.X.text),
    ),
    Rule(
        "wide-integers",
        "X.astype(np.int64)",
        "{port} computes in a wide type, where NumPy's narrow integers wrap around.",
        "Wrap in the port too, or widen the array in Python.",
        at="X",
        when=lambda m: (
            m.X.saw("uint8", "int8", "int16", "uint16", "int32")
            and isinstance(m.X.parent, ast.BinOp)
        ),
    ),
    Rule(
        "float-array",
        "X.astype(float)",
        "{port} keeps the fractions that NumPy drops on storing into an integer array.",
        "Truncate in the port too, or make the array float in Python.",
        at="X",
        when=lambda m: m.X.kind == "array" and m.X.is_int and is_stored(m.X),
        rarity=UNUSUAL,
    ),
    Rule(
        "caret-power",
        "int(A) ^ int(B)",
        "{port} has ^ here, which is no power.",
        "Call pow.",
        at="A ** B",
        when=lambda m: m.B.kind == "int" and m.A.kind in ("int", "float"),
        languages=C_LIKE,
        rarity=FAR_FETCHED,
    ),
    Rule(
        "chained-comparison",
        _unchained,
        "{port} compares the first comparison's truth with the third value.",
        "Write two comparisons, joined by &&.",
        at="X",
        when=lambda m: isinstance(m.X.node, ast.Compare) and len(m.X.node.ops) == 2,
        languages="c c++ javascript matlab",
        rarity=OCCASIONAL,
    ),
    Rule(
        "zero-is-missing",
        lambda m: [
            "not X" if isinstance(m.IT.node.ops[0], ast.Is | ast.Eq | ast.NotIn) else "bool(X)"
        ],
        "{port} takes 0 for a missing value.",
        "Test for null, and not for truth.",
        at=("X is None", "X is not None"),
        languages="javascript php",
    ),
    Rule(
        "zero-is-missing",
        "X.get(Y) or Z",
        "{port} takes 0 for a missing value.",
        "Use ?? and not ||.",
        call=r"builtins\.get",
        when=lambda m: "Z" in m,
        languages="javascript php",
        rarity=OCCASIONAL,
    ),
    Rule(
        "zero-is-missing",
        _tests_for_empty,
        "{port} takes a zero for an empty cell.",
        "Compare the text with the empty string.",
        at=('X == ""', 'X != ""', "not X"),
        when=lambda m: m.X.kind == "str",
        languages="javascript php",
        rarity=OCCASIONAL,
    ),
    Rule(
        "zero-is-missing",
        ['X not in ("", "0")', "X and float(X)"],
        "{port} takes a zero for an empty cell.",
        "Compare the text with the empty string.",
        at="X",
        when=lambda m: (
            m.X.kind == "str"
            and (
                getattr(m.X.parent, "test", None) is m.X.node
                or m.X.node in getattr(m.X.parent, "ifs", ())
            )
        ),
        languages="javascript php",
        rarity=OCCASIONAL,
    ),
    Rule(
        "zero-is-true",
        "A if A is not None else B",
        "{port} takes 0 for a value, where Python's `or` passes over it.",
        "Test for zero as well.",
        at="A or B",
        when=lambda m: m.A.saw("zero"),
        languages="elixir clojure javascript php",
    ),
    Rule(
        "nan-in-extremes",
        _nan_extremes,
        "{port}'s min or max {}.",
        "Deal with NaN before taking the extreme.",
        call=r"(builtins|numpy|pandas)\.(nan)?(min|max)",
        when=lambda m: any(site.saw("nan") for site in m.values()),
    ),
    Rule(
        "nan-in-extremes",
        lambda m: [f"np.f{m.IT.call_name[6:9]}(X, Y)"],
        "{port}'s min or max skips NaN.",
        "Deal with NaN before taking the extreme.",
        call=r"numpy\.(minimum|maximum)",
        when=lambda m: m.IT.saw("nan"),
        languages="c c++ rust matlab",
    ),
    Rule(
        "nan-comparison",
        lambda m: [f"not A {_OPPOSITES[type(m.IT.node.ops[0])]} B"],
        "{port} tests the opposite condition, so NaN goes the other way.",
        "Test the same condition, or test for NaN first.",
        at=("A < B", "A <= B", "A > B", "A >= B"),
        when=lambda m: m.IT.kind == "bool" and (m.A.saw("nan") or m.B.saw("nan")),
    ),
    Rule(
        "lenient-parsing",
        [
            Edit("leading_number(X)", "as far as it is a number"),
            Edit("leading_number(X, True)", "only up to the point"),
        ],
        "{port} reads this text {}.",
        "Parse the whole text as a double, and refuse the rest.",
        call=r"builtins\.(float|int)",
        when=lambda m: m.X.kind == "str",
        languages="javascript php c c++",
        rarity=OCCASIONAL,
    ),
    Rule(
        "days-between",
        [
            Edit("round(X.total_seconds() / 86400)", "rounds"),
            Edit("int(X.total_seconds() / 86400)", "cuts off"),
            Edit("X.total_seconds() / 86400", "keeps"),
            Edit("math.ceil(X.total_seconds() / 86400)", "rounds up"),
        ],
        "{port} {} the fraction of a day; Python's .days rounds it down.",
        "Round the days down.",
        at="X.days",
    ),
    Rule(
        "calendar-numbering",
        lambda m: [
            Edit("(IT + 1) % 7", "from Sunday as 0"),
            Edit("IT + 1", "from 1"),
            Edit("IT - 1", "from 0"),
            Edit("IT % 7", "from Sunday as 0"),
        ],
        "{port} counts days or months {}.",
        "Convert the number.",
        at="X",
        when=lambda m: m.X.is_int and _CALENDAR.search(m.X.text),
        languages="javascript java c php",
    ),
)

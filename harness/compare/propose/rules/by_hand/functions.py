"""Functions of numbers that a port writes out, and the calculus that it does by hand."""

import re
from collections.abc import Iterator

from harness.compare.propose.rule import BITS, Edit, Match, Rule
from harness.compare.propose.rules.by_hand.rule import Ways, by_hand, each_of
from harness.compare.propose.rules.common import LOOPING, function_of, given, spacing_of
from harness.compare.propose.rules.formulas import spellings
from harness.compare.propose.rules.methods import ranked

_NAME, _FORMULA = "written-out", "a formula"
_BELOW = ("0.5 * erfc(-x / sqrt(2))", "0.5 * (1 + erf(x / sqrt(2)))")
_NORMAL = {
    "cdf": _BELOW,
    "ndtr": _BELOW,
    "sf": ("0.5 * erfc(x / sqrt(2))", "1 - 0.5 * (1 + erf(x / sqrt(2)))"),
    "pdf": ("exp(-0.5 * x * x) / sqrt(2 * pi)",),
    "logpdf": ("-0.5 * x * x - 0.5 * log(2 * pi)",),
}
_SCALED = {
    "pdf": ("exp(-0.5 * x * x) / (scale * sqrt(2 * pi))",),
    "logpdf": ("-0.5 * x * x - log(scale) - 0.5 * log(2 * pi)",),
}
_SMALL_NUMBER = re.compile(r"\b1(?:\.0)?[eE]-\d+")
_COUNT = re.compile(r"(?<![\w.])[2-9]\d(?![\w.])")
ONE_FACTOR = r"[./]to_?([rR]ad|[dD]eg)"
_BISECTION = r"(?i)mid|bisect"


def _formula(call: str, *formulas: str, languages: str = LOOPING) -> Rule:
    return by_hand(
        _NAME,
        call,
        lambda m: each_of("{}", spellings(m.IT, *formulas, texts={"x": "X"}), _FORMULA),
        languages=languages,
    )


def _normal(m: Match) -> Ways:
    name, first = function_of(m), 1 + m.IT.callee["is_method"]
    # SciPy takes these two by place or by name.
    rest = dict(zip(("loc", "scale"), m.IT.operands[first:], strict=False))
    rest |= {key: each for key in ("loc", "scale") if (each := m.IT.argument(key))}
    bound = {"W": m.IT.operands[first - 1], **{key[0].upper(): rest[key] for key in rest}}
    shifted = "(W - L)" if "loc" in rest else "W"
    texts = {"x": f"({shifted} / S)" if "scale" in rest else shifted, "scale": "S"}
    formulas = _SCALED.get(name, _NORMAL[name]) if "scale" in rest else _NORMAL[name]
    edits = each_of("{}", spellings(m.IT, *formulas, texts=texts), _FORMULA)
    return [each._replace(bound=bound) for each in edits]


def _exponential_sums(m: Match) -> Iterator[Edit]:
    axis = given(m, "axis", "None")
    for shift, words in ((f" - np.max(X, {axis}, keepdims=True)", "shifted"), ("", "plain")):
        powers = f"rt.exp(X{shift})"
        template = "np.max(X, AXIS) + " * bool(shift) + f"rt.log(ADDER({powers}, AXIS))"
        if function_of(m) == "softmax":
            template = f"{powers} / ADDER({powers}, {axis}, {axis != 'None'})"
        yield Edit(template, f"a sum of {words} powers")


def _angles(m: Match) -> list[Edit]:
    """Java's and Rust's own conversions multiply by one constant, as Python does."""
    a, b = ("pi", "180") if function_of(m) in ("radians", "deg2rad") else ("180", "pi")
    forms = spellings(
        m.IT, f"x * {a} / {b}", f"x / {b} * {a}", f"x / ({b} / {a})", texts={"x": "X"}
    )
    own = [
        Edit(f"X / {b} * {a}".replace("pi", "math.pi"), "PHP's function", cue="deg2rad|rad2deg"),
        Edit(f"X * ({a} / {b})".replace("pi", "math.pi"), "one factor", cue=ONE_FACTOR),
    ]
    return [*each_of("{}", forms, _FORMULA), *own]


def _is_normal(m: Match) -> bool:
    return m.IT.callee.get("owner", "norm_gen") in ("norm_gen", "ufunc")


def _lengths(m: Match) -> Iterator[Edit]:
    name, count = function_of(m), m.X.seen.get("size", 0) // max(1, m.IT.seen.get("size", 1))
    sides = "*map(float.__sub__, map(float, X), map(float, Y))" if name == "dist" else "*X"
    if name == "norm" and m.IT.argument("axis"):
        sides = "*np.moveaxis(X, GIVEN_axis, 0)"
    elif m.X.ndim == 2:
        turns = ("", ".T") if m.IT.script.language == "javascript" else ()
        yield from (Edit(f"rt.hypot(*X{turn}.flat)", "hypot") for turn in turns)
        return
    if count == 2 or m.IT.script.language == "javascript":
        yield Edit(f"rt.hypot({sides})", "hypot")
    elif count == 3 and m.IT.script.language == "c++":
        yield Edit(f"scaled_hypot({sides})", "hypot")


def _interpolations(m: Match) -> Iterator[Edit]:
    forms = (
        "y0 + (y1 - y0) * (x - x0) / (x1 - x0)",
        "y0 + (x - x0) / (x1 - x0) * (y1 - y0)",
        "y0 + (y1 - y0) / (x1 - x0) * (x - x0)",
    )
    for form in spellings(m.IT, *forms):
        for side in ("", ', "left"'):
            template = f"interpolated(X, Y, Z, lambda x, x0, x1, y0, y1: {form}{side})"
            yield Edit(template, "another formula")


def _integrals(m: Match) -> Iterator[Edit]:
    spacing = spacing_of(m)
    rule = "simpson" if "simp" in function_of(m) else "trapezoid"
    if rule == "trapezoid":
        yield Edit(f'rectangles(X, {spacing}, "mean")', "adding the strips left to right")
    for way in ("first", "in place", "last", "taken off" if rule == "trapezoid" else "by weight"):
        for step in ("", ", step first")[: 1 + (rule == "simpson")]:
            template = f'weighted_points(X, {spacing}, "{rule}", "{way}{step}")'
            yield Edit(template, "weighting the points")


def _bisections(m: Match) -> Iterator[Edit]:
    source, call = m.IT.script.port_source, f"bisected(X, Y, Z, {given(m, 'args', '()')}, {{}})"
    widths = list(dict.fromkeys(_SMALL_NUMBER.findall(source)))[:3]
    turns = [f"0, {n}" for n in dict.fromkeys(_COUNT.findall(source)) if 30 <= int(n) <= 60][:3]
    for end in (*widths, "0", *turns):
        yield Edit(call.format(end), "bisection", cue=_BISECTION)


RULES = (
    by_hand(_NAME, r"scipy\.(cdf|sf|pdf|logpdf|ndtr)", _normal, _is_normal),
    _formula(r"scipy\.expit", "1 / (1 + exp(-x))", languages=f"{LOOPING} r"),
    _formula(r"scipy\.logit", "log(x / (1 - x))"),
    by_hand(
        _NAME, r"(math|numpy)\.(radians|deg2rad|degrees|rad2deg)", _angles, languages=f"{LOOPING} r"
    ),
    _formula(r"scipy\.erf", "erf(x)"),
    _formula(r"scipy\.erfc", "erfc(x)"),
    by_hand(_NAME, r"scipy\.(softmax|logsumexp)", _exponential_sums),
    by_hand(
        "runtime-math",
        r"math\.(lgamma|gamma)|scipy\.(gammaln|gamma)",
        lambda m: [
            (f'c_math("{"tgamma" if function_of(m) == "gamma" else "lgamma"}", X)', "the C library")
        ],
        languages="c c++",
    ),
    Rule(
        "hypotenuse",
        lambda m: ranked(m.IT, _lengths(m)),
        "{port} calls {}; Python's library takes this length another way.",
        "Use the same formula on both sides.",
        call=r"numpy\.norm|math\.dist",
        languages=LOOPING,
        size=BITS,
        is_habit=True,
        cue="hypot",
    ),
    by_hand("interpolation-formula", r"numpy\.interp", _interpolations),
    by_hand("quadrature-in-order", r"(numpy|scipy)\.(trapz|trapezoid|simpson|simps)", _integrals),
    by_hand("root-by-bisection", r"scipy\.(brent[qh]|bisect|ridder|toms748)", _bisections),
)

"""Functions of whole arrays that a port writes as loops."""

from collections.abc import Iterator

from harness.compare.propose.rule import Edit, Match
from harness.compare.propose.rules.by_hand.rule import by_hand, each_of
from harness.compare.propose.rules.common import LOOPING, function_of, given, spacing_of

_LINES = (
    "y0 + (y1 - y0) * (x - x0) / (x1 - x0)",
    "y0 + (x - x0) / (x1 - x0) * (y1 - y0)",
    "y0 + (y1 - y0) / (x1 - x0) * (x - x0)",
)


def _exponential_sums(m: Match) -> Iterator[Edit]:
    axis = given(m, "axis", "None")
    for shift, words in ((f" - np.max(X, {axis}, keepdims=True)", "shifted"), ("", "plain")):
        powers = f"rt.exp(X{shift})"
        template = "np.max(X, AXIS) + " * bool(shift) + f"rt.log(ADDER({powers}, AXIS))"
        if function_of(m) == "softmax":
            template = f"{powers} / ADDER({powers}, {axis}, {axis != 'None'})"
        yield Edit(template, f"a sum of {words} powers")


def _integrals(m: Match) -> Iterator[Edit]:
    spacing = spacing_of(m)
    rule = "simpson" if "simp" in function_of(m) else "trapezoid"
    if rule == "trapezoid":
        yield Edit(f'rectangles(X, {spacing}, "mean")', "adding the strips left to right")
    for way in ("first", "in place", "last", "taken off" if rule == "trapezoid" else "by weight"):
        for step in ("", ", step first")[: 1 + (rule == "simpson")]:
            template = f'weighted_points(X, {spacing}, "{rule}", "{way}{step}")'
            yield Edit(template, "weighting the points")


def _angles(m: Match) -> list[Edit]:
    is_to_radians = function_of(m) in ("radians", "deg2rad")
    times, over = ("math.pi", "180") if is_to_radians else ("180", "math.pi")
    return each_of("{}", (f"X * {times} / {over}", f"X / {over} * {times}"), "its formula")


def _grids(m: Match) -> list[Edit]:
    count = "Z" if "Z" in m else given(m, "num", "50")
    is_open = (end := m.IT.argument("endpoint")) and not end.constant
    parts = {"i": f"np.arange({count})", "n": count if is_open else f"({count} - 1)"}
    forms = (
        *("X + (Y - X) * {i} / {n}", "X + {i} * ((Y - X) / {n})", "X + {i} / {n} * (Y - X)"),
        "(1 - {i} / {n}) * X + {i} / {n} * Y",
    )
    return each_of("{}", (each.format(**parts) for each in forms), "another formula")


def _convolutions(m: Match) -> Iterator[Edit]:
    is_correlation = "correlate" in function_of(m)
    mode = given(m, "mode", '"valid"' if m.IT.call_name == "numpy.correlate" else '"full"')
    ways = [("", "a loop over the taps"), ("oldest", "a loop over the samples")]
    ways = ways[::-1] if is_correlation else ways
    if m.Y.saw("fraction") and not m.Y.saw("varies"):
        ways.insert(0, ("mean", "each window's mean"))
    for way, words in ways:
        kernel = "np.flip(Y)" if is_correlation else "Y"
        yield Edit(f'convolved(X, {kernel}, {mode}, "{way}", ADD)', words)


RULES = (
    by_hand("written-out", r"scipy\.(softmax|logsumexp)", _exponential_sums),
    by_hand("written-out", r"(math|numpy)\.(radians|degrees|deg2rad|rad2deg)", _angles),
    by_hand(
        "runtime-math",
        r"math\.(lgamma|gamma)|scipy\.(gammaln|gamma)",
        lambda m: [
            (f'c_math("{"tgamma" if function_of(m) == "gamma" else "lgamma"}", X)', "the C library")
        ],
        languages="c c++",
    ),
    by_hand(
        "interpolation-formula",
        r"numpy\.interp",
        each_of("interpolated(X, Y, Z, lambda x, x0, x1, y0, y1: {})", _LINES, "another formula"),
    ),
    by_hand("quadrature-in-order", r"(numpy|scipy)\.(trapz|trapezoid|simpson|simps)", _integrals),
    by_hand("grid-formula", r"numpy\.linspace", _grids, lambda m: m.IT.kind == "array"),
    by_hand(
        "signal-by-hand",
        r"(numpy|scipy)\.(fft)?(convolve|correlate)",
        _convolutions,
        lambda m: m.X.ndim == 1,
        languages=f"{LOOPING} r",
    ),
)

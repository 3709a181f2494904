"""Transforms, windows, filters and grids that a port writes by hand."""

from collections.abc import Iterator

from harness.compare.propose.rule import Edit, Match
from harness.compare.propose.rules.by_hand.rule import Ways, by_hand, each_of
from harness.compare.propose.rules.common import LOOPING, function_of, given
from harness.compare.propose.rules.formulas import spellings

_NAME = "signal-by-hand"
_TURN = "lambda angle: rt.cos(angle) + 1j * rt.sin(angle)"
_ANGLE = "2 * pi * i / (n - 1)"
_WINDOWS = {
    "hanning": f"0.5 - 0.5 * cos({_ANGLE})",
    "hamming": f"0.54 - 0.46 * cos({_ANGLE})",
    "blackman": f"0.42 - 0.5 * cos({_ANGLE}) + 0.08 * cos(2 * {_ANGLE})",
}
_WINDOWS["hann"] = _WINDOWS["hanning"]


def _transforms(m: Match) -> Iterator[Edit]:
    size = m.IT.argument("n")
    call = f'transformed(X, {given(m, "n", "None")}, "{function_of(m)}", {{}}, {_TURN}, {{}})'
    length = int(size.most) if size else m.X.seen.get("shape", [m.X.seen.get("size", 0)])[-1]
    if function_of(m) == "irfft" and not size:
        length = 2 * length - 2
    if length & (length - 1) == 0:
        yield Edit(call.format("radix_two", "False"), "a radix-2 transform")
        yield Edit(call.format("radix_two", "True"), "a radix-2 transform with stepped factors")
    angles = (
        "2 * pi * k * t / n",
        "2 * pi * (k * t) / n",
        "2 * pi * k / n * t",
        "2 * pi / n * k * t",
    )
    for angle in (*spellings(m.IT, *angles), "2 * math.pi * (k * t % n) / n"):
        yield Edit(
            call.format("direct_transform", f"lambda k, t, n: {angle}"), "one sum for each bin"
        )


def _window(m: Match) -> Ways:
    is_periodic = (symmetry := m.IT.argument("sym")) and not symmetry.constant
    formula = _WINDOWS[function_of(m)].replace("(n - 1)", "n" if is_periodic else "(n - 1)")
    texts, values = {"i": "np.arange(X)", "n": "X"}, {"n": m.X.steady_value}
    return each_of("{}", spellings(m.IT, formula, texts=texts, values=values), "its formula")


def _frequencies(m: Match) -> Ways:
    spacing = "Y" if "Y" in m else given(m, "d", "1")
    forms = ("{k} * {rate} / X", "{k} * ({rate} / X)", "{k} / (X * {d})", "{k} / X * {rate}")
    names = {"k": f"np.rint(IT * X * {spacing})", "rate": f"round(1 / {spacing}, 9)", "d": spacing}
    return each_of("{}", (each.format(**names) for each in forms), "its formula")


def _grids(m: Match) -> Ways:
    count = "Z" if "Z" in m else given(m, "num", "50")
    is_open = (end := m.IT.argument("endpoint")) and not end.constant
    texts = {"start": "X", "stop": "Y", "i": f"np.arange({count})", "n": count}
    last, from_zero = "n" if is_open else "(n - 1)", m.X.steady_value == 0
    forms = [
        f"{'start + ' * (not from_zero)}{each}".format(
            "stop" if from_zero else "(stop - start)", last
        )
        for each in ("{0} * i / {1}", "i * ({0} / {1})", "i / {1} * {0}")
    ]
    forms.append(f"(1 - i / {last}) * start + i / {last} * stop")
    number = m.IT.argument("num")
    values = {
        "start": m.X.steady_value,
        "stop": m.Y.steady_value,
        "n": number.steady_value if number else None,
    }
    return each_of("{}", spellings(m.IT, *forms, texts=texts, values=values), "another formula")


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


def _is_complex(m: Match) -> bool:
    return "complex" in (m.X.items, m.X.kind)


def _squared_moduli(m: Match) -> Ways:
    source = m.A.definition
    if not source.call_name.endswith((".abs", ".absolute")):
        return []
    edit = Edit("squared_modulus(X)", "the squares of its parts", bound={"X": source.operands[0]})
    return [edit] * _is_complex(Match(edit.bound))


_HYPOT = r"hypot|cabs|std::abs|norm\(\)"
RULES = (
    by_hand(_NAME, r"(numpy|scipy)\.i?r?fft", _transforms),
    by_hand(_NAME, rf"(numpy|scipy)\.({'|'.join(_WINDOWS)})", _window, languages=f"{LOOPING} r"),
    by_hand(_NAME, r"(numpy|scipy)\.r?fftfreq", _frequencies, languages=f"{LOOPING} r"),
    by_hand("grid-formula", r"numpy\.linspace", _grids, lambda m: m.IT.kind == "array"),
    by_hand(
        _NAME,
        r"(numpy|scipy)\.(fft)?(convolve|correlate)",
        _convolutions,
        lambda m: m.X.ndim == 1,
        languages=f"{LOOPING} r",
    ),
    by_hand(
        _NAME,
        r"scipy\.lfilter",
        each_of('difference_equation(X, Y, Z, "{}")', ("", "apart"), "the difference equation"),
        languages=f"{LOOPING} r",
    ),
    by_hand(
        "complex-by-parts",
        r"(numpy|builtins)\.(abs|absolute)",
        [
            Edit("by_parts(X, lambda a, b: rt.hypot(a, b))", "hypot", cue=_HYPOT + r"|Mod\("),
            Edit("np.sqrt(squared_modulus(X))", "the root of the squares"),
        ],
        _is_complex,
        languages=f"{LOOPING} r",
    ),
    by_hand(
        "complex-by-parts",
        "",
        _squared_moduli,
        at=("A ** 2", "A * A"),
    ),
    by_hand(
        "complex-by-parts",
        r"numpy\.angle|cmath\.phase",
        [Edit("by_parts(X, lambda a, b: rt.atan2(b, a))", "atan2")],
        lambda m: not m.IT.argument("deg"),
    ),
    by_hand(
        "complex-by-parts",
        r"(numpy|cmath)\.exp",
        [Edit("rt.exp(X.real) * (rt.cos(X.imag) + 1j * rt.sin(X.imag))", "a cosine and a sine")],
        _is_complex,
    ),
    by_hand(
        "complex-by-parts",
        "",
        [Edit("complex_product(X, Y)", "four products")],
        lambda m: m.IT.kind == "array" and m.X.items == m.Y.items == "complex",
        at="X * Y",
        languages=f"{LOOPING} r",
    ),
)

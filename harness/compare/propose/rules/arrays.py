"""Grids, bins, interpolation, signals and linear algebra; and any option that a library lists."""

import re
from collections.abc import Iterator

from harness.compare.propose.rarities import (
    LIKELY,
    OCCASIONAL,
    RARE,
    UNUSUAL,
)
from harness.compare.propose.rule import BITS, Edit, Match, Rule
from harness.compare.propose.rules.common import (
    STATISTICAL,
    each,
    function_of,
    given,
    option,
    spacing_of,
    switch,
)

_SAME = "Use the same definition on both sides."
_WINDOWS = ("hanning", "hamming", "blackman", "bartlett")
_IDLE_OPTIONS = re.compile(
    r"copy|inplace|overwrite.*|keepdims|check_.*|verbose|return_.*|subok|out|engine.*|casting|like|"
    r"errors|encoding.*|compression|memory_map|low_memory|full_output|retstep|plot|device|unpack|"
    r"validate|iterator|dtype.*|.*_backend|on_bad_lines|cache.*|"
    r"observed|numeric_only|as_index|ignore_index"
)


def _bounds(m: Match) -> tuple[str, str, str]:
    """Those of a range."""
    return ("X", "Y", "Z" if "Z" in m else given(m, "step", "1")) if "Y" in m else ("0", "X", "1")


def _other_ends(m: Match) -> list[str]:
    start, stop, step = _bounds(m)
    return [
        *(f"np.arange({start}, {stop} + {more}, {step})" for more in (f"{step} / 2", step)),
        "IT[:-1]",
    ]


def _count(m: Match) -> str:
    return "Z" if "Z" in m else given(m, "num", "50")


def _listed_options(m: Match) -> Iterator[Edit]:
    for name, (_, values) in m.X.callee.get("options", {}).items():
        if not _IDLE_OPTIONS.fullmatch(name):
            yield from (
                Edit(f"{name}={value}", f"{name}={value}", rarity=OCCASIONAL * (len(values) > 10))
                for value in values
            )


def _numeric_options(m: Match) -> Iterator[Edit]:
    for name, (default, _) in m.X.callee.get("options", {}).items():
        if re.fullmatch(r"-?[\d.]+(e-?\d+)?", default or "") and not (
            m.X.argument(name) or _IDLE_OPTIONS.fullmatch(name)
        ):
            others = (
                [int(default) + 1, int(default) - 1]
                if default.lstrip("-").isdigit()
                else [0.0, 1.0]
            )
            number = r"(?:0|[1-9]\d*)(?:\.\d*)?(?:e-?\d+)?(?![\d.])"
            in_port = re.findall(rf"(?i){name}\w*[^\w.]+?({number})", m.X.script.port_source)[:2]
            yield from (Edit(f"{name}={value}", f"{name}={value}") for value in (*in_port, *others))


RULES = (
    Rule(
        "range-end",
        _other_ends,
        "{port}'s range ends one step away from NumPy's, which leaves out its end.",
        "Stop before the end.",
        call=r"numpy\.arange",
        languages=f"{STATISTICAL} php elixir",
    ),
    Rule(
        "accumulated-step",
        lambda m: each(f"stepped_range({', '.join(_bounds(m))}, {{}})", "False", "True"),
        "{port} adds the step again and again; Python multiplies it by the index.",
        "Multiply the step by the index.",
        call=r"numpy\.arange",
        when=lambda m: m.IT.is_float,
        size=BITS,
    ),
    Rule(
        "accumulated-step",
        lambda m: [f"repeated_steps(X, (Y - X) / ({_count(m)} - 1), {_count(m)})"],
        "{port} adds the step again and again; Python multiplies it by the index.",
        "Multiply the step by the index.",
        call=r"numpy\.linspace",
        size=BITS,
    ),
    Rule(
        "grid-end",
        switch("endpoint"),
        "{port}'s grid differs in whether it includes its end.",
        "Divide the span by the same number of steps.",
        call=r"numpy\.(lin|log|geom)space",
    ),
    Rule(
        "bin-edges",
        each('binned(X, IT[1], "{}")', "left", "right", "lowest too", "by division", "clamped"),
        "{port} bins values on an edge another way ({}); NumPy closes each bin on the left, and "
        "the last on both sides.",
        "Put an edge's value into the bin to its right, and the last edge's into the last bin.",
        call=r"numpy\.histogram",
    ),
    Rule(
        "bin-edges",
        switch("right"),
        "{port} closes its bins on the other side.",
        "Close the bins on the same side.",
        call=r"numpy\.digitize|pandas\.cut",
        rarity=LIKELY,
    ),
    Rule(
        "interpolation",
        each('looked_up(X, Y, Z, "{}")', "linear", "previous", "nearest"),
        "{port} looks up between or past the points another way ({}); NumPy holds the end values.",
        "Interpolate linearly, and clamp at the ends.",
        call=r"numpy\.interp",
    ),
    Rule(
        "interpolation",
        each("left={}; right={}", "0.0", "np.nan"),
        "{port} gives {} past the ends; NumPy holds the end values.",
        "Clamp at the ends.",
        call=r"numpy\.interp",
        languages=STATISTICAL,
    ),
    Rule(
        "spline-ends",
        option("bc_type", "natural", "not-a-knot", "clamped"),
        "{port}'s spline has {} ends.",
        _SAME,
        call=r"scipy\.(CubicSpline|make_interp_spline)",
        rarity=LIKELY,
    ),
    Rule(
        "quadrature",
        lambda m: each(f'rectangles(X, {spacing_of(m)}, "{{}}")', "left", "right", "mean", "all"),
        "{port} integrates by strips whose heights are: {}.",
        _SAME,
        call=r"(numpy|scipy)\.(trapz|trapezoid|simpson|simps)",
    ),
    Rule(
        "slope",
        lambda m: (
            each(f'one_sided_slope(X, {"Y" if "Y" in m else 1}, "{{}}")', "forward", "backward")
            + each("edge_order={}", "2", "1")
        ),
        "{port} takes differences another way ({}); NumPy's are central, and one-sided at the "
        "ends.",
        _SAME,
        call=r"numpy\.gradient",
    ),
    Rule(
        "periodic-window",
        lambda m: [
            f"np.{function_of(m)}(X + 1{', Y' * ('Y' in m)})[:-1]",
            f"np.{function_of(m)}(X + 2{', Y' * ('Y' in m)})[1:-1]",
        ],
        "{port}'s window divides by another length than NumPy's N - 1.",
        "Divide by N - 1.",
        call=rf"numpy\.({'|'.join(_WINDOWS)}|kaiser)",
        rarity=LIKELY,
    ),
    Rule(
        "periodic-window",
        lambda m: switch("fftbins" if "get" in function_of(m) else "sym"),
        "{port} has the other of the symmetric and the periodic window.",
        _SAME,
        call=r"scipy\.(get_window|hann|hamming|blackman\w*|kaiser|tukey)",
        rarity=LIKELY,
    ),
    Rule(
        "transform-scale",
        option("norm", "ortho", "forward", "backward"),
        "{port} scales its transform as `{}` does.",
        "Scale as this call does.",
        call=r"(numpy|scipy)\.i?(r?fft[2n]?|dct|dst)",
    ),
    Rule(
        "transform-sign",
        "np.conj(IT)",
        "{port}'s transform has the other sign in its exponent.",
        "Use exp(-i...) for the forward transform.",
        call=r"(numpy|scipy)\.r?fft",
        rarity=OCCASIONAL,
    ),
    Rule(
        "transform-padding",
        "n=1 << (len(X) - 1).bit_length()",
        "{port} pads the signal to a power of two.",
        "Transform the signal at its own length.",
        call=r"(numpy|scipy)\.r?fft",
        rarity=OCCASIONAL,
    ),
    Rule(
        "kernel-direction",
        lambda m: [Edit("np.flip(Y)", "", bound={"IT": m.Y})],
        "{port} has the other of convolution and correlation.",
        "Flip the kernel.",
        call=r"(numpy|scipy)\.(fft)?(convolve|correlate)([12]d)?",
    ),
    Rule(
        "kernel-edges",
        [
            *each(
                'np.convolve(np.pad(X, (len(Y) // 2, (len(Y) - 1) // 2), "{}"), Y, "valid")',
                "edge",
                "reflect",
                "symmetric",
                "wrap",
            ),
            Edit('IT * np.sum(Y) / np.convolve(np.ones(len(X)), Y, "same")', "a shorter window"),
        ],
        "{port} treats the edges another way ({}); NumPy pads with zeros.",
        "Pad with zeros.",
        call=r"numpy\.convolve",
    ),
    Rule(
        "edge-mode",
        option("mode", "edge", "nearest", "constant", "mirror", "reflect", "symmetric", "wrap"),
        "{port} extends the edges as `{}` does.",
        "Extend the edges as this call does.",
        call=r"numpy\.pad|scipy\.\w*(filter\w*|convolve\w*|correlate\w*|sobel|laplace)",
    ),
    Rule(
        "kernel-width",
        each("truncate={}", "3.0", "2.0"),
        "{port} cuts the Gaussian at {} sigmas; SciPy at 4.",
        "Use a radius of int(4 * sigma + 0.5).",
        call=r"scipy\.gaussian_filter\w*",
    ),
    Rule(
        "matrix-norm",
        each("ord={}", "2", "1", "np.inf", "None"),
        "{port} takes the norm of order {}.",
        _SAME,
        call=r"(numpy|scipy)\.norm",
        languages="matlab julia r",
    ),
    Rule(
        "column-major",
        each('np.reshape(X, IT.shape, order="{}")', "F", "C"),
        "{port} lays the matrix out in the other order.",
        "Go row by row.",
        call=r"numpy\.(reshape|ravel|flatten)",
        languages=STATISTICAL,
    ),
    Rule(
        "transposed",
        ["X[J][I]"],
        "{port} has this matrix transposed.",
        "Swap its indices.",
        at="X[I][J]",
        when=lambda m: m.I.kind == m.J.kind == "int",
        rarity=UNUSUAL,
    ),
    Rule(
        "transposed",
        ["X[J, I]"],
        "{port} has this matrix transposed.",
        "Swap its indices.",
        at="X[I, J]",
        rarity=UNUSUAL,
    ),
    Rule(
        "coefficient-order",
        lambda m: [
            Edit("np.flip(X)", bound={"IT": m.X})
            if function_of(m) != "polyfit"
            else Edit("IT[::-1]")
        ],
        "{port} lists the coefficients in the other order.",
        "Put the highest power first.",
        call=r"numpy\.(polyval|polyfit|poly1d|roots)",
    ),
    Rule(
        "fit-weights",
        lambda m: [f"w={form}({given(m, 'w', '1')})" for form in ("np.sqrt", "np.square")],
        "{port}'s weights apply to the squared residuals; NumPy's to the residuals.",
        "Square the weights.",
        call=r"numpy\.polyfit",
        when=lambda m: m.IT.argument("w"),
    ),
    Rule(
        "repeated-indices",
        lambda m: ["np.add.at(X, I, B)" if "I" in m else "X[Y] += Z"],
        "{port} and NumPy differ on an index that repeats: NumPy's += counts it once.",
        "Use np.add.at in Python.",
        at="X[I] += B",
        call=r"numpy\.at",
        when=lambda m: "Z" in m or m.I.kind in ("array", "list"),
    ),
    Rule(
        "library-option",
        _listed_options,
        "{port} computes this as the library does with {}.",
        _SAME,
        at="X",
        when=lambda m: m.X.callee,
        rarity=UNUSUAL,
    ),
    Rule(
        "library-default",
        _numeric_options,
        "{port} has {}, where Python keeps the library's default.",
        _SAME,
        at="X",
        when=lambda m: m.X.callee,
        rarity=RARE,
    ),
    Rule(
        "library-option",
        lambda m: [
            Edit(f"{k.arg}={default}", f"{k.arg}={default}")
            for k in m.X.node.keywords
            if (default := m.X.callee.get("options", {}).get(k.arg, [None])[0])
        ],
        "{port} computes this as the library does with {}.",
        _SAME,
        at="X",
        when=lambda m: m.X.callee,
        rarity=OCCASIONAL,
    ),
)

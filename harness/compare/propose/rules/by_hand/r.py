"""R has its own library for most of what Python takes from one. So R is asked."""

from collections.abc import Callable, Iterator, Sequence

from harness.compare.propose.rule import Edit, Match, Rule
from harness.compare.propose.rules.by_hand.rule import Ways, by_hand
from harness.compare.propose.rules.by_hand.samples import columns_of
from harness.compare.propose.rules.common import function_of, given

_DISTRIBUTIONS = {
    "norm_gen": "norm",
    "t_gen": "t",
    "chi2_gen": "chisq",
    "f_gen": "f",
    "beta_gen": "beta",
    "gamma_gen": "gamma",
    "binom_gen": "binom",
    "poisson_gen": "pois",
}
_UPPER = ", lower.tail = FALSE"
_QUANTITIES = {
    "cdf": ("p", ""),
    "sf": ("p", _UPPER),
    "ppf": ("q", ""),
    "isf": ("q", _UPPER),
    **dict.fromkeys(("pdf", "pmf"), ("d", "")),
    **dict.fromkeys(("logpdf", "logpmf"), ("d", ", log = TRUE")),
}
_SPECIAL = {
    **dict.fromkeys(("lgamma", "gammaln"), "lgamma(x)"),
    "gamma": "gamma(x)",
    "betaln": "lbeta(x, y)",
    **dict.fromkeys(("digamma", "psi"), "digamma(x)"),
    "erf": "2 * pnorm(x * sqrt(2)) - 1",
    "erfc": "2 * pnorm(-x * sqrt(2))",
    "ndtr": "pnorm(x)",
    "ndtri": "qnorm(x)",
    "chdtr": "pchisq(y, x)",
    "chdtrc": f"pchisq(y, x{_UPPER})",
    "stdtr": "pt(y, x)",
    "stdtrit": "qt(y, x)",
    "fdtrc": f"pf(z, x, y{_UPPER})",
    "betainc": "pbeta(z, x, y)",
    "gammainc": "pgamma(y, x)",
    "gammaincc": f"pgamma(y, x{_UPPER})",
}
_FIT = "lm.fit(x, y)$coefficients"


def _asked(expression: str, *arguments: str, around: str = "{}") -> Edit:
    call = f'r_value("{expression}", {", ".join(arguments)})'
    return Edit(around.replace("{}", call), f"its own `{expression}`")


def _like_python(edit: Edit, m: Match) -> Edit:
    """With the labels that pandas would give it."""
    if m.IT.kind not in ("series", "frame"):
        return edit
    return edit._replace(template=f"labelled_like(IT, {edit.template}, IT.axes)")


def _rule(
    call: str,
    ways: Sequence[str] | Callable[[Match], Iterator[Edit]],
    when: Callable[[Match], object] = lambda m: True,
) -> Rule:
    """A text is R, in which x, y and z are the call's first arguments."""

    def edits(m: Match) -> Ways:
        names = [name for name in "XYZ" if name in m]
        found = ways(m) if callable(ways) else (_asked(each, *names) for each in ways)
        return [_like_python(each, m) for each in found]

    return by_hand("runtime-library", call, edits, when, languages="r")


def _special(m: Match) -> Iterator[Edit]:
    yield _asked(_SPECIAL[function_of(m)], *(name for name in "XYZ" if name in m))


def _distribution(m: Match) -> Iterator[Edit]:
    prefix, tail = _QUANTITIES[function_of(m)]
    nodes = [*m.IT.node.args, *(each.value for each in m.IT.node.keywords)][:4]
    bound = dict(zip("ABCD", map(m.IT.at, nodes), strict=False))
    call = f"{_DISTRIBUTIONS[m.IT.callee['owner']]}({', '.join('xyzw'[: len(nodes)])}"
    yield _asked(f"{prefix}{call}{tail})", *bound)._replace(bound=bound)
    if tail == _UPPER and prefix == "p":
        yield _asked(f"1 - p{call})", *bound)._replace(bound=bound)


def _spread(m: Match) -> Iterator[Edit]:
    name = "sd" if "std" in function_of(m) else "var"
    if m.X.kind in ("groups", "window"):
        yield _asked(f"{name}(x)", "values", around="X.aggregate(lambda values: {})")
        return
    axis = m.IT.argument("axis")
    margin = 1 if axis and axis.constant != 0 else 2
    yield _asked(f"apply(x, {margin}, {name})" if m.IT.ndim else f"{name}(c(x))", "X")


def _is_of_sample(m: Match) -> bool:
    ddof = m.IT.argument("ddof")
    return ddof.constant == 1 if ddof else not m.IT.call_name.startswith("numpy")


def _between(m: Match) -> Iterator[Edit]:
    name = "cov" if "cov" in function_of(m) else "cor"
    if m.IT.kind == "float":
        yield _asked(f"{name}(x, y)", "X", "Y")
    else:
        tables = columns_of(m) if m.IT.call_name.startswith("numpy") else ["X"]
        yield _asked(f"{name}(x)", f"np.column_stack([{', '.join(tables)}])")


def _quantile(m: Match) -> Iterator[Edit]:
    shares = "y / 100" if "percentile" in function_of(m) else "y"
    yield _asked(f"quantile(x, {shares})", "X", "Y" if "Y" in m else given(m, "q", "0.5"))


def _fit(m: Match) -> Iterator[Edit]:
    name = function_of(m)
    if name == "lstsq":
        for each in (_FIT, "c(solve(crossprod(x), crossprod(x, y)))"):
            yield _asked(each, "X", "Y", around="({}, *IT[1:])")
        return
    degree = "1" if name != "polyfit" else "Z" if "Z" in m else given(m, "deg", "1")
    around = "{}" if name == "polyfit" else "with_line(IT, {})"
    yield _asked(f"rev({_FIT})", f"np.vander(X, {degree} + 1, True)", "Y", around=around)


def _test(m: Match) -> Iterator[Edit]:
    name, arguments = function_of(m), [each for each in "XY" if each in m]
    test = {
        "ttest_ind": "t.test(x, y, var.equal = z == 1, conf.level = w)",
        "ttest_rel": "t.test(x, y, paired = TRUE, conf.level = z)",
        "ttest_1samp": "t.test(x, mu = y, conf.level = z)",
        "chisquare": "chisq.test(x, p = y / sum(y))" if "Y" in m else "chisq.test(x)",
        "chi2_contingency": "chisq.test(x)",
    }[name]
    arguments += [given(m, "equal_var", "True")] * (name == "ttest_ind")
    expression = f"with({test}, c(statistic, p.value, parameter{', conf.int' * ('t.' in test)}))"
    yield _asked(
        expression, *arguments, "_level", around="with_test(IT, lambda _level: {})"
    )._replace(detail=f"its own `{test.partition('(')[0]}`")


def _eigensystem(m: Match) -> Iterator[Edit]:
    values, vectors = (
        _asked(f"eigen(x, TRUE)${part}", "X").template for part in ("values", "vectors")
    )
    # A vector's sign is free, so it keeps Python's.
    turned = f"np.copysign({vectors}[:, ::-1], IT[1])"
    yield Edit(f"({values}[::-1], {turned})", "its own `eigen`")


def _transform(m: Match) -> Iterator[Edit]:
    whole = _asked(
        "fft(x, inverse = TRUE) / length(x)" if "ifft" in m.IT.call_name else "fft(x)", "X"
    )
    yield whole._replace(template=f"{whole.template}[: len(IT)]")


_ONE = r"(numpy|scipy|math)\."
RULES = (
    _rule(
        rf"scipy\.({'|'.join(_QUANTITIES)})",
        _distribution,
        lambda m: m.IT.callee.get("owner") in _DISTRIBUTIONS,
    ),
    _rule(r"(numpy|pandas)\.(std|var)|statistics\.(stdev|variance)", _spread, _is_of_sample),
    _rule(r"(numpy|pandas|statistics)\.(cov(ariance)?|corr(coef|elation)?)", _between),
    _rule(r"numpy\.(percentile|quantile)|pandas\.quantile", _quantile, lambda m: m.X.ndim == 1),
    _rule(r"(numpy|scipy)\.(lstsq|polyfit|linregress)|statistics\.linear_regression", _fit),
    _rule(r"scipy\.(ttest_(ind|rel|1samp)|chisquare|chi2_contingency)", _test),
    _rule(_ONE + "(r?fft|ifft)", _transform, lambda m: m.X.ndim == 1 and not m.IT.argument("n")),
    _rule(_ONE + "solve", ["solve(x, y)", "drop(solve(x) %*% y)"]),
    _rule(_ONE + "inv", ["solve(x)", "chol2inv(chol(x))"]),
    _rule(_ONE + "det", ["det(x)"]),
    _rule(_ONE + "cholesky", ["t(chol(x))"]),
    _rule(_ONE + "eigvalsh", ["rev(eigen(x, TRUE)$values)", "rev(eigen(x, TRUE, TRUE)$values)"]),
    _rule(_ONE + "eigh", _eigensystem),
    _rule(_ONE + "slogdet", ["with(determinant(x), c(sign, modulus))"]),
    _rule(_ONE + "interp", ["approx(y, z, x, rule = 2)$y"]),
    _rule(_ONE + f"({'|'.join(_SPECIAL)})", _special),
    _rule(r"(numpy|pandas)\.cumsum", ["cumsum(x)"], lambda m: m.X.ndim == 1 and m.X.is_float),
    _rule(r"(numpy|pandas)\.cumprod", ["cumprod(x)"], lambda m: m.X.ndim == 1 and m.X.is_float),
    _rule(r"(numpy|pandas|math)\.prod", ["prod(x)"], lambda m: m.IT.kind == "float"),
)

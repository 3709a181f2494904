"""Statistics that a port writes by hand: covariances, fits, quantiles and moving averages."""

from collections.abc import Iterator

from harness.compare.propose.rule import Edit, Match
from harness.compare.propose.rules.by_hand.matrices import eliminations
from harness.compare.propose.rules.by_hand.rule import Ways, by_hand, each_of
from harness.compare.propose.rules.common import LOOPING, function_of, given
from harness.compare.propose.rules.series import alpha_of

_NAME = "statistic-by-hand"
_CORRELATIONS = (
    ("", "three sums"),
    (", ddof=1, roots=2", "a covariance over two deviations"),
    (", roots=2", "three sums and two roots"),
    (", ddof=0, roots=2", "the population's covariance over two deviations"),
    (", ddof=1", "a covariance and two variances"),
    (", ddof=0", "the population's covariance and two variances"),
)
_LINES = (
    ("", "deviations from the means"),
    ("sums", "plain sums"),
    ("sums and means", "plain sums, and the means"),
    ("sample", "a covariance over a variance"),
    ("population", "the population's covariance over a variance"),
)


def columns_of(m: Match) -> list[str]:
    """The tables of np.cov or np.corrcoef, each with a variable in a column."""
    has_rows = (rowvar := m.IT.argument("rowvar")) is None or rowvar.constant
    return [f"np.transpose({name})" if has_rows else name for name in "XY" if name in m]


def _between(m: Match, measure: str, options: str) -> str:
    if m.IT.kind == "float":
        return f"{measure}(X, {'Y' if 'Y' in m else 'X'}{options}, ADDS)"
    tables = columns_of(m) if m.IT.call_name.startswith("numpy") else ["X"]
    return f"between_columns({measure}, [{', '.join(tables)}]{options}, ADDS)"


def _covariances(m: Match) -> Ways:
    ddof = given(m, "ddof", f"1 - {given(m, 'bias', '0')}".removesuffix(" - 0"))
    return [(_between(m, "covariance_of", f", ddof={ddof}" * (ddof != "1")), "two passes")]


def _lines(template: str) -> list[Edit]:
    calls = ((f'line_through(X, Y, "{way}", ADDS)', words) for way, words in _LINES)
    return [Edit(template.replace("{}", call), words) for call, words in calls]


def _regressions(m: Match) -> Iterator[Edit]:
    if m.IT.call_name.startswith("statistics"):
        yield from _lines("with_line(IT, {})")
        return
    for options, words in _CORRELATIONS[:3]:
        for each in _lines(f"with_line(IT, {{}}, rvalue=correlation_of(X, Y{options}, ADDS))"):
            yield each._replace(detail=f"{each.detail}, with r from {words}")


def _polynomials(m: Match) -> Ways:
    degree = "Z" if "Z" in m else given(m, "deg", "1")
    fit = f"by_normal_equations(np.vander(X, {degree} + 1, True), Y, {{}}, ADD)[::-1]"
    is_line = m.IT.seen.get("size") == 2
    return _lines("{}") if is_line else eliminations(fit, "the normal equations and ")


def _quantiles(m: Match) -> Iterator[Edit]:
    shares = "Y" if "Y" in m else given(m, "q", "0.5")
    places = ["q * last", "1 + q * last - 1"]
    if "percentile" in function_of(m):
        places = ["q / 100 * last", "q * last / 100"]
    call = f"quantile_by(X, {shares}, lambda q, last: {{}}, lambda low, high, share: {{}}, AXIS)"
    if m.IT.kind in ("series", "frame") and m.X.kind == "series":
        call = f"type(X)({call}, IT.index)"
    elif m.IT.ndim > 1:
        call = f"np.moveaxis({call}, {given(m, 'axis', '0')}, 0)"
    forms = ("low + share * (high - low)", "low * (1 - share) + high * share")
    for between in forms:
        for place in places:
            yield Edit(call.format(place, between), "interpolating between sorted values")


def _averages(m: Match) -> Ways:
    total = "ADDER(X * GIVEN_weights, AXIS)"
    if m.X.ndim > 1 and (axis := m.IT.argument("axis")) and axis.constant == 0:
        total = "ordered_dot(GIVEN_weights, X, ADD)"
    elif m.X.kind == "list":
        total = "ordered_dot(X, GIVEN_weights, ADD)"
    return [(f"{total} / ADDER(GIVEN_weights)", "two sums")]


def _smoothings(m: Match) -> Ways:
    if (adjust := m.X.argument("adjust")) is None or adjust.constant:
        edits = [
            Edit(f"decayed_means(A, {alpha_of(m)})", "two running sums"),
            Edit(f"decayed_means(A, {alpha_of(m)}, ADDER, lambda a, n: rt.pow(a, n))", "weights"),
        ]
    else:
        forms = ("alpha * value + (1 - alpha) * level", "level + alpha * (value - level)")
        template = f"smoothed(A, {alpha_of(m)}, lambda level, value, alpha: {{}})"
        edits = each_of(template, forms, "a recurrence")
    return [each._replace(bound={"A": m.X.operands[0]}) for each in edits]


def _windows(m: Match) -> Iterator[Edit]:
    is_sum = function_of(m) == "sum"
    afresh = "ADDER" if is_sum else "lambda window: ordered_mean(window, ADD)"
    if m.IT.script.language == "r" and not is_sum:
        yield Edit("X.apply(extended_mean, raw=True)", "its own mean of each window")
        yield Edit("X.apply(lambda w: ordered_sum(w[::-1] * (1 / len(w))), raw=True)", "a filter")
    yield Edit(f"X.apply({afresh}, raw=True)", "adding each window afresh")
    if (made := m.X.definition).call_name == "pandas.rolling" and (size := made.argument("window")):
        for way in ("", "at once"):
            template = f'sliding_total(A, N, "{way}")' + " / N" * (not is_sum)
            yield Edit(template, "one sliding total", bound={"A": made.operands[0], "N": size})


def _aggregates(m: Match) -> Ways:
    body = {"sum": "ADDER({})", "mean": "ordered_mean({}, ADD)"}.get(
        m.X.constant, f"ordered_{m.X.constant}({{}}, ddof=1, ADDS)"
    )
    if m.IT.script.language == "r" and m.X.constant != "sum":
        own = {"mean": "extended_mean({})", "std": 'r_value("sd(x)", {})'}
        body = own.get(m.X.constant, 'r_value("var(x)", {})')
    return [(f"lambda group: {body.format('group.dropna().to_numpy()')}", "a loop")]


def _is_aggregate(m: Match) -> bool:
    calls = (m.X.at(node).call_name for node in m.X.module.above(m.X.node))
    wanted = ("pandas.aggregate", "pandas.agg", "pandas.transform", "pandas.pivot_table")
    return m.X.constant in ("sum", "mean", "std", "var") and any(each in wanted for each in calls)


RULES = (
    by_hand(_NAME, r"(numpy|pandas)\.cov|statistics\.covariance", _covariances),
    by_hand(
        _NAME,
        r"numpy\.corrcoef|pandas\.corr|statistics\.correlation",
        lambda m: [(_between(m, "correlation_of", each), words) for each, words in _CORRELATIONS],
    ),
    by_hand(_NAME, r"scipy\.linregress|statistics\.linear_regression", _regressions),
    by_hand(_NAME, r"numpy\.polyfit", _polynomials, lambda m: not m.IT.argument("w")),
    by_hand(
        _NAME,
        r"(numpy|scipy)\.lstsq",
        eliminations("(by_normal_equations(X, Y, {}, ADD), *IT[1:])", "the normal equations and "),
    ),
    by_hand(
        _NAME,
        r"numpy\.(percentile|quantile)|pandas\.quantile",
        _quantiles,
        lambda m: not (m.IT.argument("method") or m.IT.argument("interpolation")),
    ),
    by_hand(
        _NAME,
        r"numpy\.average",
        _averages,
        lambda m: m.IT.argument("weights"),
        languages=f"{LOOPING} r",
    ),
    by_hand(
        _NAME,
        r"pandas\.mean",
        _smoothings,
        lambda m: m.X.call_name == "pandas.ewm",
        languages=f"{LOOPING} r",
    ),
    by_hand(
        "window-in-order",
        r"pandas\.(sum|mean)",
        _windows,
        lambda m: m.X.kind == "window",
        languages=f"{LOOPING} r",
    ),
    by_hand(_NAME, "", _aggregates, _is_aggregate, at="X", languages=f"{LOOPING} r"),
)

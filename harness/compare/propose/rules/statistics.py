"""Statistics, tests and metrics, of which each ecosystem has its own definitions."""

from collections.abc import Iterator

from harness.compare.propose.rarities import (
    LIKELY,
    UNUSUAL,
)
from harness.compare.propose.rule import BITS, SINGLE, Edit, Match, Rule
from harness.compare.propose.rules.common import (
    LOOPING,
    STATISTICAL,
    each,
    function_of,
    given,
    option,
    switch,
)

_SPREAD = r"(numpy|pandas)\.(nan)?(std|var)|statistics\.p?(stdev|variance)"
_QUANTILE = r"numpy\.(nan)?(percentile|quantile)|pandas\.quantile"
_MEDIAN = r"(numpy|pandas|statistics)\.(nan)?median"
_METHODS = {
    "weibull": "java c#",
    "hazen": "matlab",
    "inverted_cdf": "javascript",
    "averaged_inverted_cdf": "javascript",
    **dict.fromkeys(("lower", "nearest", "higher", "midpoint", "linear", "median_unbiased"), ""),
    **dict.fromkeys(("interpolated_inverted_cdf", "closest_observation", "normal_unbiased"), ""),
}
_DEFINITION = "Use the same definition on both sides."
_SIBLINGS = {"pstdev": "stdev", "stdev": "pstdev", "pvariance": "variance", "variance": "pvariance"}


def _variance_by(m: Match, *ways: str) -> Iterator[Edit]:
    is_sample = m.IT.call_name.startswith(("pandas", "statistics.stdev", "statistics.variance"))
    root = "math.sqrt" if m.IT.call_name.startswith("statistics") else "np.sqrt"
    for way in ways:
        variance = f'variance_by(X, {given(m, "ddof", str(int(is_sample)))}, "{way}", AXIS)'
        yield Edit(f"{root}({variance})" if "std" in function_of(m) else variance, way)


def _shares(m: Match) -> str:
    q = "Y" if "Y" in m else given(m, "q", "0.5")
    return f"np.divide({q}, 100)" if "percentile" in function_of(m) else q


def _quantile_methods(m: Match) -> Iterator[Edit]:
    for method, languages in _METHODS.items():
        template = f'method="{method}"'
        if m.IT.call_name.startswith("pandas"):
            by_numpy = f'lambda v: np.nanquantile(v, {_shares(m)}, method="{method}")'
            is_own = method in ("lower", "nearest", "higher", "midpoint", "linear")
            template = (
                f'interpolation="{method}"'
                if is_own
                else f"X.apply({by_numpy})"
                if m.X.kind != "series"
                else by_numpy[10:].replace("(v,", "(X,")
            )
        yield Edit(template, method, languages)


def _moments(m: Match) -> Iterator[Edit]:
    order = 3 if "skew" in function_of(m) else 4
    for ddof, detail in ((0, "of the population"), (1, "over the sample deviation")):
        for offset in (3, 0) if order == 4 else (0,):
            yield Edit(
                f"shape_moment(X, {order}, {ddof}, {offset}, AXIS)",
                detail + ", not less 3" * (order == 4 and not offset),
            )


def _option(
    name: str, call: str, edits: list[Edit], cause: str, languages: str = "", rarity: float = 0.0
) -> Rule:
    return Rule(name, edits, cause, _DEFINITION, call=call, languages=languages, rarity=rarity)


RULES = (
    Rule(
        "variance-divisor",
        [Edit("ddof=1", "n - 1", f"{STATISTICAL} java"), Edit("ddof=0", "n")],
        "{port} divides the variance by {}; Python does not.",
        "Use Python's divisor.",
        call=r"(numpy|pandas)\.(nan)?(std|var|cov|sem)|scipy\.(zscore|sem|variation|tvar|tstd)",
        rarity=LIKELY,
    ),
    Rule(
        "variance-divisor",
        lambda m: [
            Edit(
                f"statistics.{_SIBLINGS[function_of(m)]}(X)",
                "n - 1" if function_of(m)[0] == "p" else "n",
            )
        ],
        "{port} divides the variance by {}; Python does not.",
        "Use Python's divisor.",
        call=r"statistics\.p?(stdev|variance)",
        rarity=LIKELY,
    ),
    Rule(
        "variance-divisor",
        [Edit("IT * (len(X) - 1) / len(X)", "n")],
        "{port} divides the covariance by {}; Python does not.",
        "Divide by n - 1.",
        call=r"(statistics\.covariance|pandas\.cov)",
    ),
    Rule(
        "variance-divisor",
        lambda m: [
            Edit(
                "with_sample_deviation(IT, Y)"
                if function_of(m) == "fit"
                else "with_sample_deviation(X.fit(Y), Y).transform(Y)",
                "n - 1",
            )
        ],
        "{port} scales by the deviation with {}; scikit-learn divides by n.",
        "Divide by n.",
        call=r"sklearn\.fit(_transform)?",
        when=lambda m: "Z" not in m,
        languages=STATISTICAL,
    ),
    Rule(
        "one-pass-variance",
        lambda m: _variance_by(m, "mean square", "sums", "mean"),
        "{port} takes the variance in one pass, which cancels where the mean is large.",
        "Subtract the mean first, and then square.",
        call=_SPREAD,
        size=SINGLE,
    ),
    Rule(
        "welford-variance",
        lambda m: _variance_by(m, "Welford"),
        "{port} updates the variance value by value, as Welford does.",
        "Take the mean first, and then the squares.",
        call=_SPREAD,
        size=BITS,
        rarity=UNUSUAL,
    ),
    Rule(
        "quantile-method",
        _quantile_methods,
        "{port}'s quantile is of the kind that NumPy calls {}.",
        "Interpolate at (n - 1) * p, or name the port's method in Python.",
        call=_QUANTILE,
        rarity=LIKELY,
    ),
    Rule(
        "quantile-index",
        lambda m: each(
            f'quantile_at_index(X, {_shares(m)}, "{{}}", AXIS)',
            "floor",
            "round",
            "rank",
            "halves",
            "hinges",
        ),
        "{port} picks the quantile out of the sorted values ({}); Python interpolates.",
        "Interpolate at (n - 1) * p.",
        call=_QUANTILE,
    ),
    Rule(
        "quantile-method",
        lambda m: (
            option("method", "inclusive", "exclusive")
            + each(
                f"np.quantile(X, np.arange(1, {given(m, 'n', '4')}) / {given(m, 'n', '4')}, "
                f'method="{{}}").tolist()',
                *_METHODS,
            )
        ),
        "{port}'s quantiles are of the kind called {}.",
        _DEFINITION,
        call=r"statistics\.quantiles",
        rarity=LIKELY,
    ),
    Rule(
        "even-median",
        each('middle_value(X, "{}", AXIS)', "upper", "lower", "unsorted"),
        "{port} takes the {} middle value; Python averages the middle two.",
        "Average the two middle values.",
        call=_MEDIAN,
    ),
    Rule(
        "sort-as-text",
        'middle_value(X, "mean", as_text, AXIS)',
        "{port} sorts these numbers as text.",
        "Pass a comparator, as in (a, b) => a - b.",
        call=_MEDIAN,
        languages="javascript",
    ),
    Rule(
        "even-median",
        "statistics.median(X)",
        "{port} averages the two middle values; Python takes one.",
        "Take the same middle value.",
        call=r"statistics\.median_(low|high)",
    ),
    Rule(
        "mode-tie",
        lambda m: each(
            'commonest(X, "{}")' if m.IT.kind != "series" else 'type(X)([commonest(X, "{}")])',
            "smallest",
            "last",
            "largest",
            "first",
        ),
        "{port} takes the {} of equally common values.",
        "Settle ties as Python does.",
        call=r"(statistics|pandas)\.mode",
    ),
    _option(
        "moment-bias",
        r"scipy\.(skew|kurtosis)",
        switch("bias"),
        "{port} has the other of the sample's and the population's moment.",
        f"{STATISTICAL} java",
        LIKELY,
    ),
    _option(
        "excess-kurtosis",
        r"scipy\.kurtosis",
        switch("fisher"),
        "{port} has the other of kurtosis and its excess over 3.",
        "matlab r",
        LIKELY,
    ),
    Rule(
        "moment-bias",
        _moments,
        "{port} takes this moment {}.",
        _DEFINITION,
        call=r"(scipy|pandas)\.(skew|kurt|kurtosis)",
    ),
    _option(
        "deviation-scale",
        r"scipy\.(median_abs_deviation|iqr)",
        each("scale={}", '"normal"', "1 / 1.4826", "1.0"),
        "{port} scales this deviation by another constant.",
        "r",
    ),
    _option(
        "rank-ties",
        r"scipy\.rankdata|pandas\.rank",
        option("method", "min", "average", "dense", "max", "first", "ordinal"),
        "{port} gives tied values the {} rank.",
        rarity=LIKELY,
    ),
    Rule(
        "rank-ties",
        each(
            'stats.pearsonr(*(stats.rankdata(v, "{}") for v in (X, Y)))',
            "ordinal",
            "min",
        ),
        "{port} gives tied values the {} rank.",
        "Average the ranks of ties.",
        call=r"scipy\.spearmanr",
    ),
    _option(
        "equal-variances",
        r"scipy\.ttest_ind",
        switch("equal_var"),
        "{port} has the other of Student's and Welch's test.",
        "r",
        LIKELY,
    ),
    _option(
        "continuity",
        r"scipy\.(chi2_contingency|wilcoxon)",
        switch("correction"),
        "{port} differs in the correction for continuity.",
        rarity=LIKELY,
    ),
    Rule(
        "entropy-base",
        each("base={}", "2", "10", "None"),
        "{port} measures entropy in base {}.",
        _DEFINITION,
        call=r"scipy\.entropy",
    ),
    Rule(
        "missing-as-zero",
        lambda m: [Edit("zero_if_missing(X)", "as 0", bound={"IT": m.X})],
        "{port} counts missing values as 0; Python leaves them out.",
        "Leave them out of both the sum and the count.",
        call=r"numpy\.nan\w+|pandas\.(mean|std|var|median|min|max|"
        r"count|quantile|corr|groupby|rolling|ewm|cumprod|prod)",
        when=lambda m: m.X.saw("nan") and m.X.kind != "frame",
        languages=LOOPING,
    ),
    Rule(
        "missing-spreads",
        lambda m: [
            f"np.{function_of(m)[3:]}(X, AXIS)" if "nan" in function_of(m) else "skipna=False"
        ],
        "{port} lets a missing value spoil the result; Python leaves it out.",
        "Leave missing values out.",
        call=r"numpy\.nan\w+|pandas\.(sum|mean|std|var|median|cumsum|cumprod)",
        when=lambda m: m.X.saw("nan"),
    ),
    Rule(
        "missing-skipped",
        lambda m: [f"np.nan{function_of(m)}(X, AXIS)"],
        "{port} leaves out missing values; Python lets them spoil the result.",
        "Treat missing values alike.",
        call=r"numpy\.(sum|mean|std|var|median|argmax|argmin)",
        when=lambda m: m.X.saw("nan"),
    ),
    _option(
        "class-average",
        r"sklearn\.\w+_score",
        option("average", "macro", "weighted", "micro"),
        "{port} takes the {} average over the classes.",
    ),
    _option(
        "empty-class",
        r"sklearn\.(precision|recall|f1|fbeta|jaccard)_score",
        each("zero_division={}", "1", "0", "np.nan"),
        "{port} scores a class with no case as {}.",
    ),
    Rule(
        "f1-of-averages",
        lambda m: [
            f"2 / sum(1 / f(X, Y, average={given(m, 'average', 'None')}, zero_division=0) for f in "
            "(metrics.precision_score, metrics.recall_score))"
        ],
        "{port} takes F1 of the mean precision and recall; scikit-learn takes the mean of each "
        "class's F1.",
        _DEFINITION,
        call=r"sklearn\.f1_score",
    ),
    Rule(
        "r2-as-correlation",
        "np.corrcoef(X, Y)[0, 1] ** 2",
        "{port} takes R squared as the squared correlation.",
        "Take 1 - residual / total.",
        call=r"sklearn\.r2_score",
        languages="r",
    ),
    Rule(
        "probability-clip",
        lambda m: [
            e._replace(bound={"IT": m.Y})
            for e in each("np.clip(Y, {}, 1 - {})", "1e-15", "1e-7", "1e-12")
        ],
        "{port} clips the probabilities at {}.",
        "Clip at the same bound.",
        call=r"sklearn\.log_loss",
    ),
    Rule(
        "area-ties",
        lambda m: [
            Edit(
                "np.mean(np.subtract.outer(np.asarray(Y)[np.asarray(X) == 1], "
                f"np.asarray(Y)[np.asarray(X) != 1]) {sign} 0)",
                detail,
            )
            for sign, detail in ((">", "wrong"), (">=", "right"))
        ],
        "{port} counts a tied pair as {}; scikit-learn counts half.",
        "Count a tie as half.",
        call=r"sklearn\.roc_auc_score",
    ),
    Rule(
        "word-pattern",
        each('token_pattern=r"{}"', r"\w+", r"\S+", "[a-z]+"),
        "{port} takes {} for a word; scikit-learn wants two letters or more.",
        "Leave out words of one character.",
        call=r"sklearn\.\w+Vectorizer",
    ),
    _option(
        "smoothed-idf",
        r"sklearn\.Tfidf\w+",
        switch("smooth_idf"),
        "{port} differs on adding 1 to the document counts.",
    ),
)

"""pandas' columns, windows and groups, against a port that has only loops."""

from collections.abc import Iterator

from harness.compare.propose.rarities import (
    LIKELY,
    OCCASIONAL,
    UNUSUAL,
)
from harness.compare.propose.rule import BITS, Edit, Match, Rule
from harness.compare.propose.rules.common import LOOPING, each, option, switch

_SAME = "Use the same definition on both sides."
_ALPHAS = {
    "span": "2 / ({} + 1)",
    "com": "1 / ({} + 1)",
    "alpha": "{}",
    "halflife": "1 - 0.5 ** (1 / {})",
}


def _decay(m: Match) -> tuple[str, str]:
    """Which of ewm's parameters is given, and its text."""
    call = m.X if m.IT.call_name == "pandas.mean" else m.IT
    found = ((name, each.text) for name in _ALPHAS if call.callee and (each := call.argument(name)))
    return next(found, ("span", "1"))


def alpha_of(m: Match) -> str:
    name, text = _decay(m)
    return _ALPHAS[name].format(f"({text})")


def _seeded(m: Match) -> Iterator[Edit]:
    name, text = _decay(m)
    alpha, bound = alpha_of(m), {"A": m.X.operands[0]}
    period = text if name == "span" else f"round(1 / ({alpha}))"
    yield Edit(f"seeded_average(A, {alpha}, {period})", "the mean of the first period", bound=bound)
    yield Edit(f"seeded_average(A, {alpha}, 0)", "0", bound=bound)


def _other_decays(m: Match) -> Iterator[Edit]:
    name, text = _decay(m)
    period = f"1 / ({text})" if name == "alpha" else f"({text})"
    for alpha, detail in (
        ("1 / {}", "1 / n"),
        ("2 / ({} + 1)", "2 / (n + 1)"),
        ("1 / ({} + 1)", "1 / (n + 1)"),
        ("2 / {}", "2 / n"),
    ):
        value = alpha.format(f"({period})")
        yield Edit(f"alpha={value}" if name == "alpha" else f"{name}=None; alpha={value}", detail)


RULES = (
    Rule(
        "average-weights",
        switch("adjust"),
        "{port} has the other of the recursive average and pandas' reweighted one.",
        "Use the same `adjust` in Python as the port's formula implies.",
        call=r"pandas\.ewm",
        rarity=LIKELY,
    ),
    Rule(
        "average-seed",
        _seeded,
        "{port} starts the exponential average from {}; pandas from the first value.",
        "Start from the first value.",
        call=r"pandas\.mean",
        when=lambda m: m.X.call_name == "pandas.ewm",
    ),
    Rule(
        "average-decay",
        _other_decays,
        "{port} smooths with a factor of {}.",
        "Use the same factor.",
        call=r"pandas\.ewm",
    ),
    Rule(
        "window-alignment",
        switch("center") + option("closed", "left", "both"),
        "{port}'s window lies elsewhere around each row.",
        "End the window at the row itself.",
        call=r"pandas\.rolling",
    ),
    Rule(
        "short-windows",
        each("min_periods={}", "1", "None"),
        "{port} treats a window that is not yet full another way.",
        "Give a value for the same windows.",
        call=r"pandas\.rolling",
    ),
    Rule(
        "first-row",
        "IT.fillna(0)",
        "{port} has 0 where pandas has no value.",
        "Leave that row out.",
        call=r"pandas\.(pct_change|diff|shift|mean|std|map|to_numeric|read_csv|reindex|merge)",
        when=lambda m: m.IT.saw("nan"),
    ),
    Rule(
        "missing-rows",
        [
            Edit("X.fillna(0)", "takes them as 0"),
            Edit("X.ffill()", "carries the last value on"),
            Edit("X.dropna()", "drops them"),
            Edit("X.interpolate()", "interpolates", rarity=OCCASIONAL),
            Edit("X.bfill()", "takes the next value", rarity=UNUSUAL),
            Edit("X.fillna(X.mean())", "takes the mean", rarity=UNUSUAL),
        ],
        "For missing values, {port} {}.",
        "Treat missing values alike.",
        call=r"pandas\.(fillna|dropna|ffill|bfill|interpolate)",
    ),
    Rule(
        "missing-rows",
        "IT.dropna()",
        "{port} drops every row that lacks a value.",
        "Leave out only the missing cells.",
        call=r"pandas\.(read_csv|DataFrame)",
        when=lambda m: m.IT.saw("nan"),
        languages="r",
        rarity=OCCASIONAL,
    ),
    Rule(
        "count-missing",
        lambda m: ["X.size()" if m.X.kind == "groups" else "len(X)"],
        "{port} counts missing values too.",
        "Count only the values that are there.",
        call=r"pandas\.count",
    ),
    Rule(
        "missing-group",
        switch("dropna"),
        "{port} differs on whether a missing key is a group.",
        "Treat missing keys alike.",
        call=r"pandas\.(groupby|value_counts|nunique|pivot_table)",
        rarity=OCCASIONAL,
    ),
    Rule(
        "text-as-missing",
        'keep_default_na=False; na_values=[""]',
        "{port} keeps texts such as NA and None, which pandas reads as missing.",
        "Nothing: read them as text in Python.",
        call=r"pandas\.read_csv",
        rarity=UNUSUAL,
    ),
    Rule(
        "exact-parsing",
        option("float_precision", "round_trip"),
        "{port} parses decimals exactly; pandas' fast parser can be an ulp off.",
        "Nothing: parse exactly in Python.",
        call=r"pandas\.read_csv",
        languages=LOOPING,
        size=BITS,
        is_habit=True,
    ),
    Rule(
        "join-kind",
        option("how", "inner", "left", "outer", "right"),
        "{port} makes this an {} join.",
        "Keep the same unmatched rows.",
        call=r"pandas\.(merge|join)",
        rarity=OCCASIONAL,
    ),
    Rule(
        "which-duplicate",
        option("keep", "last", "first"),
        "{port} keeps the {} of equal rows.",
        "Keep the same one.",
        call=r"pandas\.(drop_duplicates|duplicated|nlargest|nsmallest)",
    ),
    Rule(
        "period-edges",
        option("closed", "right", "left") + each('closed="{}"; label="{}"', "right", "left"),
        "{port} closes each period on the {}.",
        "Close the periods on the same side.",
        call=r"pandas\.resample",
    ),
    Rule(
        "aggregate",
        lambda m: [
            Edit(template, detail)
            for name, template, detail in (
                ("std", "lambda v: v.std(ddof=0)", "divides by n"),
                ("var", "lambda v: v.var(ddof=0)", "divides by n"),
                ("mean", "lambda v: v.fillna(0).mean()", "counts missing values as 0"),
                ("count", '"size"', "counts missing values"),
                ("size", '"count"', "leaves out missing values"),
                ("median", 'lambda v: middle_value(v.dropna(), "upper")', "takes the upper middle"),
                ("median", 'lambda v: middle_value(v.dropna(), "lower")', "takes the lower middle"),
            )
            if name == m.X.constant
        ],
        "In this aggregate, {port} {}.",
        _SAME,
        at="X",
        when=lambda m: (
            isinstance(m.X.constant, str)
            and (
                "agg" in m.X.module.source(m.X.statement)
                or "transform" in m.X.module.source(m.X.statement)
            )
        ),
    ),
)

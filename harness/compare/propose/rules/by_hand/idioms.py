"""What Python says with whole arrays or powers, and a loop says another way."""

import ast
import re
from collections.abc import Iterator

from harness.compare.propose.formulas.expressions import leaf_of
from harness.compare.propose.rarities import (
    OCCASIONAL,
    UNUSUAL,
)
from harness.compare.propose.rule import Edit, Match, Rule
from harness.compare.propose.rules.by_hand.functions import ONE_FACTOR
from harness.compare.propose.rules.by_hand.rule import Ways, by_hand, each_of
from harness.compare.propose.rules.common import LOOPING, function_of, given, sign_of
from harness.compare.propose.rules.cues import is_cued
from harness.compare.propose.rules.formulas import spellings
from harness.compare.source.sites import NUMBERS, Site

_RUNNING = {"+": ("cumsum", "add"), "-": ("cumsum", "subtract"), "*": ("cumprod", "multiply")}


def _running(m: Match) -> Iterator[Edit]:
    function, operation = _RUNNING[sign_of(m.IT)]
    for start, total in ((m.A, m.B), (m.B, m.A))[: 1 + (operation != "subtract")]:
        if total.call_name.endswith(f".{function}") and start.ndim < total.ndim:
            bound = {"S": start, "X": total.operands[0]}
            yield Edit(f"running_from(S, X, np.{operation})", "one running value", bound=bound)


def _shifted(m: Match) -> Iterator[Edit]:
    """The mean or the spread of what was shifted or scaled by one number."""
    node = (source := m.X.definition).node
    if not isinstance(node, ast.BinOp) or source.at(node.right).kind not in NUMBERS:
        return
    name, sign, ddof = (
        function_of(m),
        sign_of(source),
        given(m, "ddof", str(int("pandas" in m.IT.call_name))),
    )
    bound = {"A": source.at(node.left), "B": source.at(node.right)}
    if name == "mean" and sign in "+-":
        yield Edit(f"ordered_mean(A, AXIS, ADD) {sign} B", "shifting the mean", bound=bound)
    elif name != "mean" and sign in "+-":
        yield Edit(
            f"ordered_{name}(A, AXIS, ddof={ddof}, ADDS)", "the values unshifted", bound=bound
        )
    elif name != "var" and sign in "*/" and source is not m.X:
        spread = f"ordered_std(A, AXIS, ddof={ddof}, ADDS)"
        whole = "ordered_mean(A, AXIS, ADD)" if name == "mean" else spread
        yield Edit(f"{whole} {sign} B", "scaling the result", bound=bound)


def _differences_in_degrees(m: Match) -> Ways:
    """Rounding gives back the degrees, since those were read from a few decimals."""
    calls = ("round", "math") if m.IT.kind == "float" else ("np.round", "np")
    texts = {"x": "({0}({1}.degrees(A), 11) - {0}({1}.degrees(B), 11))".format(*calls)}
    forms = ["x * pi / 180", "x * (pi / 180)", "x / 180 * pi"]
    forms.insert(0, forms[1 if is_cued(ONE_FACTOR, m.IT) else 2 * is_cued("deg2rad", m.IT)])
    return each_of("{}", spellings(m.IT, *forms, texts=texts), "subtracting the angles in degrees")


def _are_radians(m: Match) -> bool:
    def is_converted(site: Site) -> bool:
        stores = site.module.stores.get(leaf_of(site).text.partition("[")[0], ())
        lines = [site.text, *(site.module.source(site.at(each).statement) for each in stores)]
        return any(re.search("radians|deg2rad", each) for each in lines)

    return m.IT.is_float and is_converted(m.A) and is_converted(m.B)


def _is_power_of_index(m: Match) -> bool:
    return m.IT.is_float and m.N.is_int and m.N.saw("varies") and m.N.most < 5000


def _idiom(name: str, at: str, template: str, words: str, rarity: float) -> Rule:
    return by_hand(
        name, "", [(template, words)], lambda m: m.IT.is_float, at=at.split(" | "), rarity=rarity
    )


RULES = (
    by_hand("running-value", "", _running, at=("A + B", "A - B", "A * B")),
    _idiom(
        "running-value",
        "np.exp(np.cumsum(X)) | np.exp(X.cumsum())",
        "np.cumprod(rt.exp(X))",
        "a running product",
        OCCASIONAL,
    ),
    _idiom(
        "running-value",
        "A * np.exp(np.cumsum(X)) | A * np.exp(X.cumsum())",
        "running_from(A, rt.exp(X), np.multiply)",
        "a running product",
        OCCASIONAL,
    ),
    by_hand(
        "running-value",
        "",
        [
            ("A * quotient_by_dividing(1.0, B, N)", "a factor that it divides again and again"),
            ("A * power_by_multiplying(1 / B, N)", "a factor that it multiplies again and again"),
        ],
        _is_power_of_index,
        at="A / B ** N",
        rarity=UNUSUAL,
    ),
    by_hand(
        "running-value",
        "",
        each_of("power_over_factorial(X, N, {})", ("True", "False"), "a running product"),
        at=("X ** N / math.factorial(N)", "X ** N / factorial(N)"),
    ),
    by_hand(
        "shift-outside",
        r"(numpy|pandas)\.(mean|std|var)",
        _shifted,
        lambda m: m.X.kind in ("array", "series"),
        rarity=OCCASIONAL,
    ),
    by_hand(
        "angle-difference",
        "",
        _differences_in_degrees,
        _are_radians,
        at="A - B",
        languages=f"{LOOPING} r",
    ),
    by_hand(
        "angle-difference",
        "",
        [("R(A) - R(B)", "converting each angle first")],
        lambda m: m.IT.call_name.endswith(("radians", "deg2rad")),
        at="R(A - B)",
        rarity=OCCASIONAL,
    ),
    _idiom("negative-power", "A / B ** N", "A * rt.pow(B, -N)", "a negative power", UNUSUAL),
    _idiom("negative-power", "A * B ** -N", "A / rt.pow(B, N)", "dividing by the power", UNUSUAL),
    _idiom("shifted-remainder", "A % B", "(A + B) % B", "adding the divisor first", OCCASIONAL),
    _idiom(
        "shifted-remainder", "A % B", '(libm("fmod", A, B) + B) % B', "two remainders", OCCASIONAL
    ),
    _idiom(
        "diagonal-kept",
        "A + B * np.diag(np.diag(X)) | B * np.diag(np.diag(X)) + A",
        "np.where(np.eye(len(X)), X, A)",
        "leaving the diagonal as it is",
        0,
    ),
    _idiom(
        "multiplied-out",
        "(np.eye(N) - K @ H) @ P | (I - K @ H) @ P",
        "P - ordered_dot(K, ordered_dot(H, P))",
        "subtracting a product",
        OCCASIONAL,
    ),
    _idiom(
        "multiplied-out",
        "(np.eye(N) - np.outer(K, H)) @ P | (I - np.outer(K, H)) @ P",
        "P - np.outer(K, ordered_dot(H, P))",
        "subtracting a product",
        0,
    ),
    by_hand(
        "ratio-as-double",
        "",
        [("ratio_as_double(A, B)", "a ratio that it cuts to 16 digits")],
        lambda m: m.A.is_int and m.B.is_int and m.IT.saw("fraction"),
        at="A / B",
        languages="clojure",
        rarity=OCCASIONAL,
    ),
)

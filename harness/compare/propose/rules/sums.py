"""Other ways to add: sums, means, variances and products of matrices."""

import ast
from collections.abc import Iterator, Sequence

from harness.compare.propose.rarities import (
    FAR_FETCHED,
    LIKELY,
    OCCASIONAL,
    RARE,
    UNUSUAL,
)
from harness.compare.propose.rule import BITS, Edit, Match, Rule
from harness.compare.propose.rules.common import LOOPING, function_of, given, has_floats, sign_of
from harness.compare.propose.rules.methods import ranked, with_adders
from harness.compare.source.sites import Site

SUMS = r"builtins\.sum|math\.fsum|(numpy|pandas)\.sum"
MEANS = r"statistics\.f?mean|(numpy|pandas)\.mean|numpy\.average"
_DOTS = r"numpy\.(dot|matmul|inner|vdot)|pandas\.dot|math\.sumprod"
_OTHER_SUMS = (
    ("reversed_sum", "from the last term back", "", UNUSUAL),
    ("neumaier_sum", "with Neumaier's compensation", "python", UNUSUAL),
    ("exact_sum", "exactly, and rounds once", "python", UNUSUAL),
    ("pairwise_sum", "in pairs, as NumPy does", "python", UNUSUAL),
    ("long_double_sum", "in a long double", "c c++", RARE),
    ("unrolled_sum", "four at a time, as std::reduce does", "c++", UNUSUAL),
    ("four_lane_sum", "in four lanes", "c c++ rust julia", FAR_FETCHED),
    ("ascending_sum", "in ascending order", "", FAR_FETCHED),
)
_PLAIN_LOOP = "Add in a plain loop, from the first term to the last."
# NumPy adds in pairs, and from Python 3.12 `sum` is compensated, so a loop on one side is no match.
_ONE_LOOP = "Add in a plain loop on both sides, from the first term to the last."
_LIKE_PYTHON = "To get the same bits, add in the order of this line, or use the edit in Python."
_IN_ORDER = "left to right"


def adds_floats(m: Match) -> bool:
    return (
        has_floats(m.X)
        and not (m.IT.callee and m.IT.argument("weights"))
        and (m.IT.call_name != "builtins.sum" or "Y" not in m)
    )


def added_by(m: Match, add: str) -> str:
    return f"{add}(X, AXIS)" if _is_sum(m) else f"mean_with(X, {add}, AXIS)"


def _is_sum(m: Match) -> bool:
    return m.IT.call_name.endswith("sum")


def _is_numpy(m: Match) -> bool:
    return m.IT.call_name.startswith("numpy")


def _in_order(m: Match) -> Iterator[Edit]:
    if not _is_numpy(m):
        yield Edit(added_by(m, "loop_sum"), _IN_ORDER)
        return
    yield Edit(f"ordered_{'sum' if _is_sum(m) else 'mean'}(X, AXIS)", _IN_ORDER)
    if m.X.ndim > 1 and not m.IT.argument("axis"):
        divided = " / np.size(X)" * (not _is_sum(m))
        for total, words, rarity in (
            ("ADDER(ADDER(X, -1))", "row by row", OCCASIONAL),
            ("ADDER(np.transpose(X))", "down each column in turn", UNUSUAL),
            ("ADDER(ADDER(X, 0))", "column by column", UNUSUAL),
        ):
            yield from with_adders(m.IT, Edit(total + divided, words, rarity=rarity))


def _compensated(m: Match) -> list[Edit]:
    on_arrays = "stream_sum(X, AXIS)" if _is_sum(m) else "ordered_mean(X, AXIS, add=stream_sum)"
    return [Edit(on_arrays if _is_numpy(m) else added_by(m, "kahan_sum"), "compensated")]


def _extended(m: Match) -> list[Edit]:
    if _is_sum(m):
        return [
            Edit("extended_sum(X, AXIS)" if _is_numpy(m) else "long_double_sum(X, AXIS)", "sum")
        ]
    if not _is_numpy(m):
        return [Edit("corrected_mean(X, AXIS)", "mean")]
    ways = [("extended_mean(X, AXIS)", "mean"), ("extended_mean(X, AXIS, passes=1)", "colMeans")]
    ways = ways[::-1] if m.IT.argument("axis") else ways
    return ranked(m.IT, [*ways, ("ordered_mean(X, AXIS, add=extended_sum)", "sum")])


def _spread_in_order(m: Match) -> Iterator[Edit]:
    name, is_root = m.IT.call_name, "std" in m.IT.call_name
    if _is_numpy(m):
        # Only the function changes, so that another edit can still set its `ddof`.
        receiver = ", X" * m.IT.callee["is_method"]
        own, bound = f"ordered_{function_of(m)}", {"IT": m.IT.at(m.IT.node.func)}
        edit = Edit(f"functools.partial({own}{receiver}, ADDS)", _IN_ORDER, bound=bound)
        yield from with_adders(m.IT, edit)
        return
    ddof = given(m, "ddof", "0" if ".pst" in name or ".pva" in name else "1")
    by_numpy = f"ordered_{'std' if is_root else 'var'}({{}}, ddof={ddof}, ADDS)"
    if m.X.kind == "window":
        own = f"X.apply(lambda window: {by_numpy.format('window')}, raw=True)"
        yield from with_adders(m.IT, Edit(own, _IN_ORDER))
        return
    variance = f'variance_by(X, {ddof}, "two passes", AXIS)'
    root = "math.sqrt" if name.startswith("statistics") else "np.sqrt"
    yield Edit(f"{root}({variance})" if is_root else variance, _IN_ORDER)
    if m.X.kind in ("series", "list"):
        yield from list(with_adders(m.IT, Edit(by_numpy.format("np.array(X)"), _IN_ORDER)))[1:]


def _matrices_in(site: Site) -> Sequence[Site]:
    if isinstance(getattr(site.node, "op", None), ast.MatMult):
        return [site.at(site.node.left), site.at(site.node.right)]
    return site.operands if site.call_name in ("numpy.dot", "numpy.matmul") else ()


def _started(m: Match) -> Iterator[Edit]:
    """B is the sum's first term."""
    for start, total in ((m.A, m.B), (m.B, m.A)):
        minus = "-" * (sign_of(m.IT) == "-")
        first, terms = ("B", f"{minus}X") if total is m.B else (f"{minus}B", "X")
        if start.seen.get("size", 1) > total.seen.get("size", 1):
            continue
        if matrices := _matrices_in(total):
            bound = dict(zip("XY", matrices, strict=True))
            template = f"ordered_dot({terms}, Y, ADD, start={first})"
        elif total.call_name == "numpy.sum":
            axis = total.argument("axis")
            bound = {"X": total.operands[0], **({"Y": axis} if axis else {})}
            template = f"sum_from({first}, {terms}, {'Y' if axis else None})"
        elif total.call_name == "builtins.sum" and len(total.operands) == 1:
            bound, terms = (
                {"X": total.operands[0]},
                "(-term for term in X)" if "-" in terms else "X",
            )
            template = f"loop_sum(itertools.chain([{first}], {terms}))"
        else:
            continue
        is_stored = isinstance(start.node, ast.Name | ast.Subscript | ast.Attribute)
        words = f"{'stored' if is_stored else 'computed'} term {1 + (total is m.A)}"
        rarity = LIKELY if is_stored else 0
        yield next(with_adders(m.IT, Edit(template, words, "", rarity, {**bound, "B": start})))


def _habit(name: str, edits: object, cause: str, **where: object) -> Rule:
    usual = {"languages": LOOPING, "size": BITS, "is_habit": True}
    return Rule(name, edits, cause, _LIKE_PYTHON, **{**usual, **where})  # type: ignore[arg-type]


RULES = (
    _habit(
        "sum-in-order",
        _in_order,
        "{port} adds {}; Python's library pairs or compensates its terms.",
        call=f"{SUMS}|{MEANS}",
        when=lambda m: adds_floats(m) and m.X.kind != "window",
    ),
    _habit(
        "variance-in-order",
        _spread_in_order,
        "{port} adds the variance's terms {}; Python's library does not.",
        call=r"(numpy|pandas)\.(std|var)|statistics\.p?(stdev|variance)",
    ),
    _habit(
        "dot-in-order",
        lambda m: with_adders(m.IT, Edit("ordered_dot(X, Y, ADD)", _IN_ORDER)),
        "{port} adds products {}; NumPy's BLAS blocks and fuses them.",
        at="X @ Y",
        call=_DOTS,
        when=lambda m: m.IT.is_float or m.IT.items == "complex",
        languages=f"{LOOPING} r",
    ),
    _habit(
        "norm-in-order",
        lambda m: with_adders(m.IT, Edit("np.sqrt(ADDER(np.square(X), AXIS))", _IN_ORDER)),
        "{port} adds the squares {}; NumPy's BLAS does not.",
        call=r"(numpy|scipy)\.norm",
        when=lambda m: not m.IT.argument("ord"),
        languages=f"{LOOPING} r",
    ),
    _habit(
        "extended-sum",
        _extended,
        "{port} takes this as its {} does, in long doubles.",
        call=f"{SUMS}|{MEANS}",
        when=lambda m: adds_floats(m) and m.X.kind != "window",
        languages="r",
    ),
    Rule(
        "compensated-sum",
        _compensated,
        "{port}'s sum is compensated, as a Java stream's is.",
        _ONE_LOOP,
        call=f"{SUMS}|{MEANS}",
        when=adds_floats,
        languages="java",
        size=BITS,
        is_habit=True,
    ),
    Rule(
        "compensated-total",
        "A = add_compensated(A, B)",
        "{port} makes this total by a compensated sum; Python adds term by term.",
        _PLAIN_LOOP,
        at=("A += B", "A = A + B"),
        when=lambda m: m.B.kind == "float" and m.IT.is_inside(ast.For, ast.While, ast.FunctionDef),
        languages="java",
        size=BITS,
        rarity=UNUSUAL,
    ),
    Rule(
        "sum-method",
        lambda m: [Edit(added_by(m, row[0]), *row[1:]) for row in _OTHER_SUMS],
        "{port} adds {}.",
        _ONE_LOOP,
        call=f"{SUMS}|{MEANS}",
        when=adds_floats,
        size=BITS,
    ),
    Rule(
        "sum-start",
        _started,
        "{port} starts the sum from the term that Python adds last.",
        "Add that term after the sum.",
        at=("A + B", "A - B"),
        when=lambda m: m.IT.is_float,
        languages=LOOPING,
        size=BITS,
        rarity=OCCASIONAL,
        is_habit=True,
    ),
    Rule(
        "running-mean",
        "running_mean(X, AXIS)",
        "{port} updates the mean value by value; Python divides one sum.",
        "Add all values, and divide once.",
        call=MEANS,
        at="sum(X) / len(X)",
        when=adds_floats,
        size=BITS,
        rarity=RARE,
    ),
)

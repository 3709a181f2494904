"""What anyone may get wrong while copying a line into another language."""

import ast
import difflib
import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from harness.compare.propose.rarities import (
    FAR_FETCHED,
    LIKELY,
    OCCASIONAL,
    RARE,
    UNUSUAL,
)
from harness.compare.propose.rule import Edit, Match, Rule
from harness.compare.propose.rules.common import (
    ARITHMETIC,
    C_LIKE,
    UPDATES,
    each,
    edits_by_pattern,
    is_computed,
    is_iterated,
    is_stored,
    sign_of,
)
from harness.compare.source.sites import Script, Site

_SIGNED = re.compile(r"[-+*/=(\[,:?<>]\s*-\s*(\d+\.?\d*(?:[eE][-+]?\d+)?)")
FITTED = "FITTED"
"""In a template, a constant that is yet to be found."""
IN_THE_TEXT = frozenset(
    {
        *(
            "boundary",
            "reversed-comparison",
            "off-by-one",
            "constant-off-by-one",
            "index-off-by-one",
        ),
        *("dropped-term", "dropped-sign", "dropped-call", "other-operator", "other-function"),
        *("other-constant", "swapped-operands", "swapped-arguments"),
    }
)
"""A port that has the line word for word has made none of these. The rest can lie in a scope."""
UNDOING_A_STEP = frozenset(
    {
        *("dropped-term", "dropped-call", "dropped-statement", "dropped-condition"),
        *("assignment-for-update", "not-reset"),
    }
)
"""These undo a step, and so give the same numbers as any other fault that undoes it."""
_COPY = "Write it as this line has it."
_NEAR = {ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt}
_OPPOSITE = {
    ast.Lt: ast.Gt,
    ast.Gt: ast.Lt,
    ast.LtE: ast.GtE,
    ast.GtE: ast.LtE,
    ast.Eq: ast.NotEq,
    ast.NotEq: ast.Eq,
}
_OTHER_SIGN = {ast.Add: "-", ast.Sub: "+", ast.Mult: "/", ast.Div: "*"}
_PAIRS = {
    "min": "max",
    "floor": "ceil",
    "sin": "cos",
    "asin": "acos",
    "minimum": "maximum",
    "argmin": "argmax",
    "any": "all",
    "cumsum": "cumprod",
}
_TWINS = _PAIRS | {second: first for first, second in _PAIRS.items()}
_MISBOUND = {
    "A / (B * C)": "A / B * C",
    "A / B * C": "A / (B * C)",
    "A - (B + C)": "A - B + C",
    "A - (B - C)": "A - B - C",
    "(A + B) / C": "A + B / C",
    "(A - B) / C": "A - B / C",
    "A / (B + C)": "A / B + C",
    "A / (B - C)": "A / B - C",
    "A * (B + C)": "A * B + C",
    "A * (B - C)": "A * B - C",
    "(A + B) * C": "A + B * C",
    "(A - B) * C": "A - B * C",
    "A * B + C": "A * (B + C)",
    "A + B * C": "(A + B) * C",
    "A / B + C": "A / (B + C)",
}
_NUMBER = re.compile(r"(?<![\w.%])\d[\d_]*\.?\d*(?:[eE][-+]?\d+)?")
_MOST_VARIABLES = 7


def _compared(m: Match, swaps: Mapping[Any, Any]) -> Iterator[Edit]:
    node = m.X.node
    bound = {chr(65 + i): m.X.at(part) for i, part in enumerate([node.left, *node.comparators])}
    for place, sign in enumerate(node.ops):
        if type(sign) in swaps:
            signs = [*node.ops[:place], swaps[type(sign)](), *node.ops[place + 1 :]]
            first, *rest = (ast.Name(name) for name in bound)
            template = ast.unparse(ast.Compare(first, signs, rest))  # type: ignore[arg-type]
            yield Edit(template, template.split()[2 * place + 1], bound=bound)


def _is_number(site: Site) -> bool:
    return type(site.constant) in (int, float)


@cache
def _ports_numbers(script: Script) -> list[float]:
    return list(map(float, _NUMBER.findall(re.sub(r"(?<=[\d.])_+", "", script.port_source))))


def is_against_the_source(literal: Site, other: float) -> bool:
    """Whether the port plainly has the script's constant, and not the other."""
    numbers = _ports_numbers(literal.script)
    # Numbers as short as 2 or 0.5 are in any source.
    is_telling = len(repr(literal.constant).replace(".", "").strip("0")) > 1
    # A minus that stands between two terms is an operator, and no constant's sign.
    if other == -literal.constant and literal.constant in numbers:
        signed = _SIGNED.findall(literal.script.port_source.replace("_", ""))
        return abs(other) not in map(float, signed)
    return is_telling and literal.constant in numbers and abs(other) not in numbers


@cache
def _extra_numbers(script: Script) -> list[float]:
    """Those that the port's source has more often than the script."""
    ours = [
        float(text)
        for module in script.modules
        for text in _NUMBER.findall(module.text.replace("_", ""))
    ]
    return [n for n in dict.fromkeys(_ports_numbers(script)) if n not in ours and n != float("inf")]


def _from_the_port(m: Match) -> Iterator[Edit]:
    """Only a constant that the port lacks is likely to have been replaced."""
    value = m.X.constant
    is_gone = float(value) not in _ports_numbers(m.X.script)
    near = sorted(_extra_numbers(m.X.script), key=lambda n: max(n, value) / (min(n, value) or 1e-9))
    for place, number in enumerate(near[: 4 if is_gone else 1]):
        text = repr(int(number) if isinstance(value, int) and number.is_integer() else number)
        if len(text.replace(".", "").strip("0")) <= 12:
            yield Edit(text, text, rarity=0.3 * place + 2.2 * (not is_gone))


@cache
def _variables(script: Script, scope: ast.AST) -> dict[str, Site]:
    named = (
        s
        for s in script.sites.values()
        if isinstance(s.node, ast.Name | ast.Attribute | ast.Subscript)
    )
    at_hand = (
        s
        for s in named
        if s.scope is scope or (isinstance(s.node, ast.Name) and isinstance(s.scope, ast.Module))
    )
    return {
        site.text: site
        for site in at_hand
        if site.kind not in ("function", "other") and "\n" not in site.text
    }


def _other_variables(m: Match) -> Iterator[Edit]:
    site = m.X

    def unlikeness(other: Site) -> float:
        ratio = max(site.most, other.most) / (min(site.most, other.most) or 1e-9)
        alike = difflib.SequenceMatcher(None, site.text, other.text).ratio()
        return min(1.5, 0.25 * ratio**0.5) - alike + min(0.5, abs(site.line - other.line) / 30)

    others = [
        other
        for text, other in _variables(site.script, site.scope).items()
        if text != site.text
        and (other.kind, other.items) == (site.kind, site.items)
        and type(other.node) in (type(site.node), ast.Name)
    ]
    for other in sorted(others, key=unlikeness)[:_MOST_VARIABLES]:
        yield Edit("B", other.text, rarity=unlikeness(other), bound={"B": other})


def _next_statement(site: Site) -> Site | None:
    for body in (getattr(site.parent, name, ()) for name in ("body", "orelse")):
        if isinstance(body, list) and site.node in body[:-1]:
            return site.script.sites.get(body[body.index(site.node) + 1])
    return None


def _swapped(m: Match) -> Iterator[Edit]:
    if (following := _next_statement(m.S)) and following.line > m.S.line:
        reads = {
            ast.unparse(node) for site in (m.S, following) for node in ast.walk(site.node.value)
        }
        targets = (
            getattr(site.node, "targets", None) or [getattr(site.node, "target", None)]
            for site in (m.S, following)
        )
        if any(
            target is None or ast.unparse(target) in reads for each in targets for target in each
        ):
            yield Edit("B", also=[(following, "S")], bound={"B": following})


def _one_by_one(m: Match) -> list[str]:
    both = zip(m.S.node.targets[0].elts, m.S.node.value.elts, strict=True)
    return [
        "; ".join(f"{m.S.module.source(name)} = {m.S.module.source(value)}" for name, value in both)
    ]


def _twin(m: Match) -> Iterator[Edit]:
    function = m.IT.at(m.IT.node.func)
    owner, dot, name = ast.unparse(function.node).rpartition(".")
    if name in _TWINS:
        yield Edit(owner + dot + _TWINS[name], bound={"IT": function})


def _zero_for_empty(m: Match) -> list[Edit]:
    is_filter = m.C.node in getattr(m.C.parent, "ifs", ())
    skips = "continue" in m.C.module.source(m.C.statement) and not is_filter
    return [Edit(str(not skips), also=[(cell, "IT or 0") for cell in _parsed_cells(m.C)])]


def _is_index(site: Site) -> bool:
    parent = site.parent
    return site.kind == "int" and (
        isinstance(parent, ast.Slice) or getattr(parent, "slice", None) is site.node
    )


def _is_count(site: Site) -> bool:
    """A divisor, a bound or an argument, as against a term that already has its offset."""
    is_argument = (isinstance(site.parent, ast.Call) and site.node in site.parent.args) or (
        isinstance(site.parent, ast.keyword)
    )
    is_factor = isinstance(
        getattr(site.parent, "op", None), ast.Div | ast.Mult | ast.FloorDiv | ast.Pow | ast.Mod
    )
    return (
        site.kind == "int"
        and site.constant is None
        and (is_argument or is_factor or is_stored(site))
    )


def _is_condition(site: Site) -> bool:
    is_test = isinstance(site.parent, ast.If | ast.IfExp) and site.parent.test is site.node
    return (is_test or site.node in getattr(site.parent, "ifs", ())) and "__name__" not in site.text


def _parsed_cells(condition: Site) -> list[Site]:
    """The texts that a condition tests for being empty, where its statement then parses them."""
    tested = {
        ast.unparse(node) for node in ast.walk(condition.node) if condition.at(node).saw("empty")
    }
    around = condition.statement if condition.is_inside(ast.comprehension) else condition.scope
    calls = (condition.at(node) for node in ast.walk(around) if isinstance(node, ast.Call))
    cells = (
        c.operands[0]
        for c in calls
        if c.call_name in ("builtins.float", "builtins.int") and c.operands
    )
    return [cell for cell in cells if ast.unparse(cell.node) in tested]


def _is_repeated(site: Site) -> bool:
    return site.is_inside(ast.For, ast.While, ast.FunctionDef)


RULES = (
    Rule(
        "boundary",
        lambda m: _compared(m, _NEAR),
        "{port} compares with {}, so a value on the boundary goes the other way.",
        "Compare as this line does.",
        at="X",
        when=lambda m: isinstance(m.X.node, ast.Compare),
    ),
    Rule(
        "reversed-comparison",
        lambda m: _compared(m, _OPPOSITE),
        "{port} compares with {}.",
        "Compare as this line does.",
        at="X",
        when=lambda m: isinstance(m.X.node, ast.Compare) and "__name__" not in m.X.text,
        rarity=FAR_FETCHED,
    ),
    Rule(
        "other-constant",
        _from_the_port,
        "{port} has {} here.",
        "Use the same constant.",
        at="X",
        when=lambda m: _is_number(m.X),
        rarity=LIKELY,
    ),
    Rule(
        "other-constant",
        # A number in a table can stand in for any fault in its row.
        lambda m: [Edit(FITTED, FITTED, rarity=isinstance(m.X.parent, ast.List | ast.Tuple))],
        "{port} has {} here.",
        "Use the same constant.",
        at="X",
        when=lambda m: (
            _is_number(m.X)
            and not _is_index(m.X)
            and (isinstance(m.X.constant, float) or m.X.constant > 2)
        ),
        rarity=RARE,
    ),
    Rule(
        "constant-off-by-one",
        lambda m: [Edit(str(m.X.constant + step), f"{step:+}") for step in (1, -1)],
        "{port} is off by {} here.",
        "Use the same constant.",
        at="X",
        when=lambda m: type(m.X.constant) is int and m.X.constant < 400,
        rarity=RARE,
    ),
    Rule(
        "off-by-one",
        lambda m: [Edit("X - 1", "-1"), Edit("X + 1", "+1")],
        "{port} is off by {} here.",
        "Use the same count.",
        at="X",
        when=lambda m: _is_count(m.X),
        rarity=UNUSUAL,
    ),
    Rule(
        "index-off-by-one",
        [Edit("X - 1", "-1"), Edit("X + 1", "+1")],
        "{port}'s index is off by {}.",
        "Mind where indices start, and whether an end is included.",
        at="X",
        when=lambda m: _is_index(m.X) and m.X.constant is None,
        rarity=RARE,
    ),
    Rule(
        "skipped-item",
        [Edit("list(X)[1:]", "first"), Edit("list(X)[:-1]", "last")],
        "{port} leaves out the {} item.",
        "Mind the loop's bounds, and skip a header only once.",
        at="X",
        when=lambda m: (
            (is_iterated(m.X) and m.X.kind != "dict")
            or (m.X.kind == "list" and m.X.seen.get("size", 0) > 3 and is_stored(m.X))
        ),
        rarity=UNUSUAL,
    ),
    Rule(
        "dropped-term",
        [Edit("A", "second"), Edit("B", "first")],
        "{port} lacks the {} operand of this operation.",
        _COPY,
        at=(*ARITHMETIC, "A ** B", "A % B", "A and B", "A or B", "A & B"),
        when=lambda m: m.IT.is_numeric or m.IT.items == "bool",
        rarity=RARE,
    ),
    Rule(
        "dropped-call",
        lambda m: [
            Edit(name, m.IT.at(m.IT.node.func).text[-30:])
            for name in "XY"
            if name in m
            and (
                m[name].kind == m.IT.kind
                or (
                    m[name].is_numeric
                    and m.IT.is_numeric
                    and m[name].is_sequence == m.IT.is_sequence
                )
            )
            and m[name].constant is None
        ],
        "{port} lacks this call of {}.",
        _COPY,
        call=r"(?!builtins\.float$).+",
        rarity=UNUSUAL,
    ),
    Rule(
        "dropped-sign",
        "X",
        "{port} lacks this negation.",
        _COPY,
        at=("-X", "not X", "~X"),
        rarity=RARE,
    ),
    Rule(
        "dropped-statement",
        "pass",
        "{port} lacks this statement, or it has no effect there.",
        "Add it, and see that it changes the same variable.",
        at="S",
        when=lambda m: (
            isinstance(m.S.node, ast.stmt)
            and (
                not isinstance(m.S.node, ast.Assign)
                or _is_repeated(m.S)
                or m.S.text.count(m.S.text.split()[0]) > 1
            )
        ),
        rarity=RARE,
    ),
    Rule(
        "dropped-condition",
        each("{}", "False", "True"),
        "{port} takes this condition to be always {}.",
        "Add the test.",
        at="X",
        when=lambda m: _is_condition(m.X),
        rarity=UNUSUAL,
    ),
    Rule(
        "other-operator",
        lambda m: [
            f"A {_OTHER_SIGN[type(m.IT.node.op)]}{'=' * isinstance(m.IT.node, ast.AugAssign)} B"
        ],
        "{port} has the opposite operator here.",
        _COPY,
        at=(*ARITHMETIC, *UPDATES),
        when=lambda m: m.IT.is_numeric,
        rarity=FAR_FETCHED,
    ),
    Rule(
        "other-operator",
        lambda m: ["A or B" if isinstance(m.IT.node.op, ast.And) else "A and B"],
        "{port} has the opposite operator here.",
        _COPY,
        at=("A and B", "A or B"),
        rarity=RARE,
    ),
    Rule(
        "other-function",
        _twin,
        "{port} calls this function's twin.",
        _COPY,
        call=rf"\w+\.({'|'.join(_TWINS)})",
        rarity=FAR_FETCHED,
    ),
    Rule(
        "assignment-for-update",
        "A = B",
        "{port} assigns where Python accumulates.",
        "Add to the running value.",
        at=("A += B", "A *= B"),
        rarity=FAR_FETCHED,
    ),
    Rule(
        "not-reset",
        lambda m: [f'{m.A.text} = locals().get("{m.A.text}", B)'],
        "{port} does not reset this for each round.",
        "Reset it inside the loop.",
        at="A = B",
        when=lambda m: (
            isinstance(m.A.node, ast.Name)
            and not is_computed(m.B)
            and m.IT.is_inside(ast.For, ast.While)
        ),
        rarity=RARE,
    ),
    Rule(
        "swapped-operands",
        lambda m: [f"B {sign_of(m.IT)} A"],
        "{port} has these operands the other way round.",
        _COPY,
        at=("A - B", "A / B", "A ** B"),
        when=lambda m: m.IT.is_numeric,
        rarity=FAR_FETCHED,
    ),
    Rule(
        "swapped-arguments",
        lambda m: [
            Edit("B", rarity=0.1 * n, also=[(b, "A")], bound={"IT": a, "A": a, "B": b})
            for n, (a, b) in enumerate(zip(m.IT.operands, m.IT.operands[1:], strict=False))
            if a.kind == b.kind
        ],
        "{port} passes these arguments the other way round.",
        _COPY,
        call=r"(?!builtins\.(print|min|max|range|format)$).+",
        rarity=RARE,
    ),
    Rule(
        "missing-parentheses",
        lambda m: edits_by_pattern(_MISBOUND, m),
        "{port} binds these operations another way.",
        "Put in the parentheses of this line.",
        at=list(_MISBOUND),
        when=lambda m: m.IT.is_numeric,
        rarity=RARE,
    ),
    Rule(
        "other-variable",
        _other_variables,
        "{port} has {} here.",
        "Use the variable of this line.",
        at="X",
        when=lambda m: (
            isinstance(m.X.node, ast.Name | ast.Subscript | ast.Attribute)
            and (m.X.is_numeric or m.X.is_sequence or m.X.kind == "dict")
        ),
        rarity=FAR_FETCHED,
    ),
    Rule(
        "update-order",
        _swapped,
        "{port} does these two statements in the other order.",
        "Update in the order of these lines.",
        at="S",
        when=lambda m: (
            hasattr(m.S.node, "value")
            and isinstance(m.S.node, ast.stmt)
            and hasattr(getattr(_next_statement(m.S), "node", None), "value")
            and _is_repeated(m.S)
        ),
        rarity=UNUSUAL,
    ),
    Rule(
        "update-order",
        _one_by_one,
        "{port} assigns these one by one, so the later ones see new values.",
        "Compute all new values before assigning any.",
        at="S",
        when=lambda m: (
            isinstance(m.S.node, ast.Assign)
            and all(isinstance(side, ast.Tuple) for side in (m.S.node.targets[0], m.S.node.value))
            and _is_repeated(m.S)
        ),
        languages=C_LIKE,
        rarity=OCCASIONAL,
    ),
    Rule(
        "missing-as-zero",
        lambda m: ['"0"' if isinstance(m.X.constant, str) else "0.0"],
        "{port} reads a missing value as 0.",
        "Keep it as NaN or null, and handle it as Python does.",
        at="X",
        when=lambda m: (
            m.X.text.strip("\"'").lower()
            in ("nan", "np.nan", "math.nan", 'float("nan")', "float('nan')", "none")
            and not isinstance(m.X.parent, ast.Compare)
        ),
        rarity=OCCASIONAL,
    ),
    Rule(
        "missing-as-zero",
        "zero_if_missing(X)",
        "{port} reads a missing value as 0.",
        "Keep it as NaN or null, and handle it as Python does.",
        at="X",
        when=lambda m: m.X.saw("nan") and m.X.is_numeric and (is_stored(m.X) or is_computed(m.X)),
        rarity=OCCASIONAL,
    ),
    Rule(
        "missing-as-zero",
        _zero_for_empty,
        "{port} reads an empty cell as 0, where Python leaves it out.",
        "Skip empty cells.",
        at="C",
        when=lambda m: _is_condition(m.C) and _parsed_cells(m.C),
        languages="javascript php c",
    ),
    Rule(
        "early-rounding",
        [
            *each("round(X, {})", "2", "0", "1", "3", "4", "6"),
            Edit('round_scaled(X, 2, "up")', "two"),
        ],
        "{port} rounds this value to {} decimals; Python keeps all digits.",
        "Round only when printing.",
        at="X",
        when=lambda m: (
            m.X.kind == "float"
            and is_stored(m.X)
            and is_computed(m.X)
            and (
                "round" in m.X.script.port_source.lower()
                or "toFixed" in m.X.script.port_source
                or not m.X.script.port_source
            )
        ),
        rarity=FAR_FETCHED,
    ),
    Rule(
        "other-factor",
        [Edit(f"X * {FITTED}", FITTED)],
        "{port}'s value is {} times Python's.",
        "Mind the unit, or a constant factor.",
        at="X",
        when=lambda m: m.X.is_float and is_stored(m.X) and is_computed(m.X),
        rarity=FAR_FETCHED,
    ),
    Rule(
        "other-offset",
        [Edit(f"X + {FITTED}", FITTED)],
        "{port} adds {} here.",
        "Mind the constant term.",
        at="X",
        when=lambda m: (
            m.X.is_float
            and is_computed(m.X)
            and (is_stored(m.X) or isinstance(m.X.parent, ast.Call))
        ),
        rarity=FAR_FETCHED,
    ),
)

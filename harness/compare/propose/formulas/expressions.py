"""The script's own arithmetic, as terms."""

import ast
import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial, reduce
from itertools import combinations

from harness.compare.propose.formulas.terms import (
    FUNCTIONS,
    Leaf,
    Operation,
    Term,
    leaves_of,
    name_of,
    opened,
    substituted,
)
from harness.compare.source.sites import Site

_SIGNS: Mapping[type, str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.Pow: "**",
}
_MOST_WRITTEN_OUT = 5


def is_arithmetic(site: Site) -> bool:
    node = site.node
    if isinstance(node, ast.UnaryOp):
        return isinstance(node.op, ast.USub)
    is_power = site.call_name in ("math.pow", "numpy.power", "builtins.pow") and len(node.args) == 2
    return is_power or (isinstance(node, ast.BinOp) and type(node.op) in _SIGNS)


def operands_of(site: Site) -> list[Site]:
    nodes = getattr(site.node, "args", None) or ast.iter_child_nodes(site.node)
    return [site.at(node) for node in nodes if isinstance(node, ast.expr)]


def target_of(site: Site) -> str:
    """The name that its statement assigns to."""
    return leaf_of(site.at(site.assigned)).name if site.assigned else "-"


def term_of(site: Site) -> Term:
    if type(site.constant) in (int, float):
        return site.constant  # type: ignore[no-any-return]
    if not is_arithmetic(site):
        return leaf_of(site)
    *left, right = map(term_of, operands_of(site))
    sign = "-" if not left else _SIGNS.get(type(getattr(site.node, "op", None)), "**")
    return Operation(sign, left[0] if left else None, right)


def leaf_of(site: Site) -> Leaf:
    def own_name(part: ast.AST) -> str:
        return name_of(
            str(getattr(part, "id", "") or getattr(part, "attr", getattr(part, "value", "")))
        )

    head = node = site.node
    while isinstance(head, ast.Subscript | ast.Call) or getattr(head, "attr", "") == "T":
        # An item with a text for its key is a field.
        is_field = isinstance(getattr(getattr(head, "slice", None), "value", None), str)
        head = head.func if isinstance(head, ast.Call) else head.slice if is_field else head.value
    named = (
        each for each in ast.walk(node) if isinstance(each, ast.Name | ast.Attribute | ast.Constant)
    )
    name, text = (
        own_name(head) if isinstance(head, ast.Name | ast.Attribute | ast.Constant) else "",
        ast.unparse(node),
    )
    # Any other value may be steady on this input alone.
    is_constant = site.kind == "int" or text.isupper() or name in ("pi", "tau")
    value = site.steady_value if is_constant else None
    words = frozenset(map(own_name, named))
    return Leaf(text, name, words, node, value=value, inside=_inside(site))


def made(site: Site, spelling: str, name: str = "", *others: Site) -> Leaf:
    """A leaf that the script does not have, but can compute from some sites."""
    own, nodes = leaf_of(site), tuple(each.node for each in others)
    text = spelling.format(own.text, *(each.text for each in others))
    return Leaf(text, name or own.name, own.words, own.node, spelling, nodes)


def count_of(mean: Site) -> Leaf:
    count = made(mean.operands[0], f"np.size({{}}{_axis(mean)})", "len")
    return replace(count, words=frozenset(["len"]))


def _reshaped(site: Site, spelling: str) -> Term:
    """The site's formula, with each of its arrays cut or shifted alike."""
    term = term_of(site.definition if _inside(site.definition) else site)
    term = term.inside if isinstance(term, Leaf) and term.inside else term
    arrays = (leaf for leaf in leaves_of(term) if site.at(leaf.node).ndim)
    return substituted(
        term, {a: made(site.at(a.node), spelling.format(a.spelling)) for a in arrays}
    )


def _axis(site: Site) -> str:
    given = ((name, site.argument(name)) for name in ("axis", "ddof", "keepdims"))
    return "".join(f", {name}={each.text}" for name, each in given if each)


def _inside(site: Site) -> Term | None:
    package, _, function = site.call_name.partition(".")
    if package not in ("math", "numpy", "pandas") or not site.operands:
        return None
    first, is_lone = site.operands[0], len(site.operands) == 1
    if function in ("diff", "pct_change") and is_lone and first.is_float:
        return _change(site, first)
    function = function.replace("arctan", "atan")
    if function in FUNCTIONS and is_lone and site.is_float:
        return Operation(function, None, term_of(first))
    if function in ("radians", "deg2rad", "degrees", "rad2deg"):
        factor = math.pi / 180 if function in ("radians", "deg2rad") else 180 / math.pi
        return Operation("*", term_of(first), factor)
    if function == "square":
        return Operation("**", term_of(first), 2)
    if function == "outer":
        return Operation("*", made(first, "{}[:, None]"), made(site.operands[1], "{}[None]"))
    if function == "norm" and is_lone and not site.argument("ord"):
        squares = f"ordered_sum(np.square({{}}){_axis(site)})"
        return Operation("sqrt", None, made(first, squares, "sum"))
    if function == "dist":
        squares = "loop_sum([(a - b) * (a - b) for a, b in zip({}, {})])"
        return Operation("sqrt", None, made(first, squares, "sum", site.operands[1]))
    if function == "hypot" and isinstance(first.node, ast.Starred):
        sides = site.at(first.node.value)
        return Operation("sqrt", None, made(sides, "loop_sum([a * a for a in {}])", "sum"))
    if function == "hypot":
        sides_squared = (Operation("*", each, each) for each in map(term_of, site.operands))
        return Operation("sqrt", None, reduce(partial(Operation, "+"), sides_squared))
    if function == "std":
        return Operation("sqrt", None, made(first, f"ordered_var({{}}{_axis(site)})", "variance"))
    return None


def _change(site: Site, values: Site) -> Term:
    axis = site.argument("axis")
    rows = "" if values.ndim == 1 or (axis and axis.constant == 0) else "..., "
    is_numpy = site.call_name.startswith("numpy")
    spellings = (f"{{}}[{rows}1:]", f"{{}}[{rows}:-1]") if is_numpy else ("{}", "{}.shift()")
    new, old = (_reshaped(values, each) for each in spellings)
    is_ratio = site.call_name.endswith("change")
    return Operation("-", Operation("/", new, old), 1) if is_ratio else Operation("-", new, old)


def term_in(definition: str, values: Mapping[str, float | None]) -> Term:
    """Of arithmetic on plain names, some of which have known values."""

    def term(node: ast.expr) -> Term:
        if isinstance(node, ast.BinOp):
            return Operation(_SIGNS[type(node.op)], term(node.left), term(node.right))
        if isinstance(node, ast.UnaryOp):
            return Operation("-", None, term(node.operand))
        if isinstance(node, ast.Call):
            return Operation(ast.unparse(node.func), None, term(node.args[0]))
        if isinstance(node, ast.Name):
            name = name_of(node.id)
            return Leaf(node.id, name, frozenset([name]), value=values.get(node.id))
        return ast.literal_eval(node)  # type: ignore[no-any-return]

    return term(ast.parse(definition, mode="eval").body)


def written_out(site: Site, term: Term, levels: int = 2) -> Iterator[Term]:
    """The term with one, two or all of its temporaries and means replaced by what they are."""
    own = (leaf for leaf in leaves_of(term) if leaf.spelling == "{}")
    known = {leaf: _definition(site.at(leaf.node)) for leaf in own}
    some = [(leaf, each) for leaf, each in known.items() if each][:_MOST_WRITTEN_OUT]
    for size in sorted({1, 2, len(some)} - {0}):
        for chosen in combinations(some, size):
            yield substituted(term, dict(chosen))
    if some and levels > 1:
        yield from written_out(site, opened(substituted(term, dict(some))), levels - 1)


def _definition(site: Site) -> Term | None:
    defined = site.definition
    if defined.call_name == "numpy.mean" and not defined.argument("keepdims"):
        total = made(defined.operands[0], f"ordered_sum({{}}{_axis(defined)})", "sum")
        return Operation("/", total, count_of(defined))
    is_known = defined is not site and (is_arithmetic(defined) or _inside(defined))
    if not is_known and re.search(r"^var|var(iance)?s?$|sigma2", leaf_of(site).name):
        # The port may keep the deviation in its place.
        return Operation("**", made(site, "rt.sqrt({})", "sd"), 2)
    return term_of(defined) if is_known else None

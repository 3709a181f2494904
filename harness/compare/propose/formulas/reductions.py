"""A sum in the script as a term, so that factors can be moved into it and out of it."""

import ast
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import reduce
from itertools import permutations
from typing import NamedTuple

from harness.compare.propose.formulas.expressions import (
    count_of,
    leaf_of,
    made,
    operands_of,
    term_of,
)
from harness.compare.propose.formulas.terms import Leaf, Operation, Term, leaves_of, substituted
from harness.compare.source.sites import NUMBERS, Site

_MOST_PERMUTED = 4


class Factor(NamedTuple):
    term: Term
    sign: str = "*"
    is_steady: bool = False
    """Whether it is the same in every term of the sum."""
    outside: Term | None = None
    """If it is steady, and has another shape once it is taken out."""


@dataclass(frozen=True)
class Reduction:
    inside: Sequence[Factor]
    spelling: str
    """The sum, with `{}` for one term."""
    outside: Sequence[Factor] = ()
    bound: Mapping[str, Site] = field(default_factory=dict)
    is_product: bool = False
    """Whether the script leaves the multiplying to the library."""


def product_of(factors: Sequence[Factor]) -> Term:
    first, *rest = (
        sorted(factors, key=lambda each: each.sign == "/") if factors[0].sign == "/" else factors
    )
    return reduce(lambda left, each: Operation(each.sign, left, each.term), rest, first.term)


def over_one_divisor(factors: Sequence[Factor]) -> Term:
    above, below = ([Factor(f.term) for f in factors if f.sign == sign] for sign in "*/")
    return Operation("/", product_of(above), product_of(below))


def groupings(factors: Sequence[Factor]) -> Iterator[Term]:
    """In their own order first."""
    orders = permutations(factors) if len(factors) <= _MOST_PERMUTED else [factors]
    return (product_of(order) for order in orders)


def factors_of(site: Site) -> list[tuple[Site, str]]:
    """What stands in parentheses is one factor."""
    node = site.node
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult | ast.Div):
        sign = "*" if isinstance(node.op, ast.Mult) else "/"
        return [*factors_of(site.at(node.left)), (site.at(node.right), sign)]
    return [(site, "*")]


def _plain(site: Site) -> list[Factor]:
    found = []
    for part, sign in factors_of(site):
        term = term_of(part)
        factor = Factor(term, sign, part.kind in NUMBERS)
        if isinstance(term, Operation) and (term.sign, term.right) == ("**", 2) and term.left:
            found += [factor._replace(term=term.left)] * 2
        else:
            found.append(factor)
    return found


class _View(NamedTuple):
    """How an operand of a product looks at the arrays that it is made of."""

    suffix: str = ""
    axis: int = -1
    """That of the operand along which the sum runs."""
    follows_names: bool = False
    is_transposed: bool = False
    row: Site | None = None


def _lifted(site: Site, view: _View) -> list[Factor]:
    """An operand's factors, each shaped so that all terms of the product lie in one array."""
    node = site.node
    if isinstance(node, ast.Attribute) and node.attr == "T" and not view.row:
        is_transposed = view.is_transposed != (site.ndim == 2)
        return _lifted(site.at(node.value), view._replace(is_transposed=is_transposed))
    if view.follows_names and isinstance(node, ast.Subscript) and site.ndim == 1 and not view.row:
        table, row = site.at(node.value), site.at(node.slice)
        if row.kind == "int" and factors_of(table.definition)[1:]:
            return _lifted(table, view._replace(row=row))
    if view.follows_names and factors_of(site.definition)[1:]:
        site = site.definition

    def shaped(leaf: Leaf, suffix: str) -> Leaf:
        part = site.at(leaf.node)
        whole = "{}" if part.kind == "array" else "np.asarray({})"
        if view.row and part.ndim == 2:
            return made(part, whole + "[{}]" + suffix, "", view.row)
        turn = (".T" if part.ndim == 2 else "[:, None]") * view.is_transposed
        return made(part, whole + turn + suffix) if part.ndim else leaf

    def lifted(factor: Factor) -> Factor:
        leaves = leaves_of(factor.term)
        shapes = [[1, *site.at(leaf.node).seen.get("shape", [1])][-2:] for leaf in leaves]
        axis = (-3 - view.axis) if view.is_transposed else view.axis
        inside = substituted(factor.term, {leaf: shaped(leaf, view.suffix) for leaf in leaves})
        if factor.is_steady or any(shape[axis] > 1 for shape in shapes) or site.kind != "array":
            return factor._replace(term=inside)
        squeezed = ".squeeze(-2)" if view.axis == -2 else "" if view.suffix else ".squeeze(-1)"
        outside = substituted(factor.term, {leaf: shaped(leaf, squeezed) for leaf in leaves})
        return Factor(inside, factor.sign, True, outside)

    return list(map(lifted, _plain(site)))


def matrices_in(site: Site) -> Sequence[Site]:
    """The operands of a matrix product. Empty for anything else."""
    if isinstance(getattr(site.node, "op", None), ast.MatMult):
        return operands_of(site)
    return site.operands if site.call_name in ("numpy.dot", "numpy.matmul") else ()


def reductions_at(site: Site) -> list[Reduction]:
    """As it stands, and then with the products that its operands were given on earlier lines."""
    if not (matrices := matrices_in(site)):
        return list(filter(None, [_of_call(site)]))
    left, right = matrices
    found: list[Reduction] = []
    for follows in (False, True) if {left.ndim, right.ndim} <= {1, 2} else ():
        inside = _lifted(left, _View("[..., None]" * (right.ndim == 2), -1, follows))
        inside += _lifted(right, _View("", -right.ndim, follows))
        if not found or len(inside) > len(found[0].inside):
            found.append(Reduction(inside, f"ADDER({{}}, {-right.ndim})", is_product=True))
    return found


def _of_call(site: Site) -> Reduction | None:
    node, name = site.node, site.call_name
    if name == "builtins.sum" and isinstance(node.args[0], ast.GeneratorExp | ast.ListComp):
        return _of_loop(site, node.args[0])
    if name == "numpy.cumsum" and site.operands[0].ndim == 1:
        return Reduction(_plain(site.operands[0]), "np.cumsum({})")
    if name not in ("numpy.sum", "numpy.mean", "numpy.average") or site.argument("keepdims"):
        return None
    values, axis, weights = site.operands[0], site.argument("axis"), site.argument("weights")
    spelling, bound = ("ADDER({}, U)", {"U": axis}) if axis else ("ADDER({})", {})
    if weights:
        column = _View("[:, None]" * (values.ndim > weights.ndim))
        inside = [*_lifted(weights, column), *_lifted(values, _View())]
        total = Factor(made(weights, "ADDER({})", "total"), "/", True)
        return Reduction(inside, spelling, [total], bound, is_product=True)
    if values.kind != "array":
        return None
    count = [Factor(count_of(site), "/", True)] * (name != "numpy.sum")
    return Reduction(_plain(values), spelling, count, bound)


def _of_loop(site: Site, comprehension: ast.GeneratorExp | ast.ListComp) -> Reduction | None:
    loop, *others = comprehension.generators
    if others or loop.ifs[1:] or site.operands[1:]:
        return None
    own = leaf_of(site.at(loop.target)).words
    inside = [
        each._replace(is_steady=not any(own & leaf.words for leaf in leaves_of(each.term)))
        for each in _plain(site.at(comprehension.elt))
    ]
    bound = dict(zip("VWU", map(site.at, (loop.target, loop.iter, *loop.ifs)), strict=False))
    return Reduction(inside, f"loop_sum({{}} for V in W{' if U' * len(loop.ifs)})", bound=bound)

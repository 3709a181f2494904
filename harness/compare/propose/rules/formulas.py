"""The port's own formula, as it was watched, put in the place of the script's."""

import ast
import math
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from string import ascii_uppercase

from harness.compare.languages.points import Span
from harness.compare.propose.rarities import LIKELY
from harness.compare.propose.rule import BITS, Edit, Match, Rule
from harness.compare.propose.rules.common import LOOPING, STATISTICAL, in_runtime
from harness.compare.source.formula import Formula, Operation, Term
from harness.compare.source.sites import Module, Site

_ARITHMETIC = (ast.Add, ast.Sub, ast.Mult, ast.Div, ast.Pow, ast.USub)
_TIGHTNESS = {"+": 1, "-": 1, "*": 2, "/": 2}
_OF_AN_ATOM = 3


def _is_arithmetic(node: ast.AST) -> bool:
    return isinstance(getattr(node, "op", None), _ARITHMETIC)


def _span(node: ast.expr | ast.stmt) -> Span:
    return Span(node.lineno, node.col_offset, node.end_lineno or 0, node.end_col_offset or 0)


def _formula(site: Site) -> Formula | None:
    return site.script.formulas(site.module.path, _span(site.node))


def is_watched(site: Site) -> bool:
    """Whether the port's formula is known for this expression, or for one that it is part of."""
    while not _formula(site) and _is_arithmetic(site.parent):
        site = site.at(site.parent)
    return bool(_formula(site))


def is_copied(site: Site) -> bool:
    return bool((formula := _formula(site)) and formula.is_the_same)


@cache
def _nodes_in(module: Module) -> dict[Span, ast.AST]:
    return {_span(node): node for node in ast.walk(module.tree) if isinstance(node, ast.expr)}


class _Writer:
    def __init__(self, site: Site) -> None:
        self._site, self.bound = site, {"IT": site}

    def text(self, term: Term, needs: int = 0) -> str:
        """Raises LookupError if the script has no such expression, or too many."""
        if isinstance(term, Span):
            letter = ascii_uppercase[len(self.bound)]
            self.bound[letter] = self._site.at(_nodes_in(self._site.module)[term])
            return letter
        if not isinstance(term, Operation):
            return "math.pi" if term == math.pi else f"({term!r})" if term < 0 else repr(term)
        if (own := _TIGHTNESS.get(term.name)) and len(term.operands) == 2:
            # Parentheses around a right operand are what sets the order.
            left, right = (self.text(n, own + place) for place, n in enumerate(term.operands))
            return f"({left} {term.name} {right})" if own < needs else f"{left} {term.name} {right}"
        if term.name == "neg":
            return f"(-{self.text(term.operands[0], _OF_AN_ATOM)})"
        return self._call(term)

    def _call(self, term: Operation) -> str:
        operands, language = ", ".join(map(self.text, term.operands)), self._site.script.language
        if term.name == "pow" and term.operands[-1] == 2 and language not in ("php", "elixir"):
            return f"power_by_multiplying({operands})"
        is_whole = isinstance(term.operands[-1], int)
        if term.name == "pow" and is_whole and language == "rust":
            return f"power_by_squaring({operands})"
        return f"rt.{term.name}({operands})"


def _edits(site: Site) -> Iterator[Edit]:
    """Where the port has no formula for the whole, it may have one for a part."""
    if not (formula := _formula(site)):
        parts = ast.iter_child_nodes(site.node) if _is_arithmetic(site.node) else ()
        yield from (each for n in parts if _is_arithmetic(n) for each in _edits(site.at(n)))
    elif not formula.is_the_same:
        writer = _Writer(site)
        with suppress(LookupError):
            template = in_runtime(site, writer.text(formula.term))
            if isinstance(site.node, ast.AugAssign):
                # An array may have other names, which must see the update.
                is_an_array = site.kind == "array" and isinstance(site.node.target, ast.Name)
                writer.bound["A"] = site.at(site.node.target)
                template = f"A{'[...]' * is_an_array} = {template}"
            yield Edit(template, "as the port has it", bound=writer.bound)


def _is_whole(m: Match) -> bool:
    node = m.IT.node
    is_a_part = _is_arithmetic(node) and _is_arithmetic(m.IT.parent)
    return m.IT.is_float and (isinstance(node, ast.Call) or _is_arithmetic(node)) and not is_a_part


RULES = (
    Rule(
        "port-grouping",
        lambda m: _edits(m.IT),
        "{port} has this formula in an equal form, which rounds differently.",
        "Nothing is wrong. For equal bits, group the operations as this line does.",
        at="S",
        when=_is_whole,
        languages=f"{LOOPING} {STATISTICAL}",
        size=BITS,
        rarity=LIKELY,
        is_habit=True,
    ),
)

"""Factors that the port has on the other side of a sum, or groups another way inside it."""

import ast
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from harness.compare.propose.formulas.expressions import target_of, term_of
from harness.compare.propose.formulas.matching import port_of
from harness.compare.propose.formulas.points import rounding_of
from harness.compare.propose.formulas.reductions import (
    Factor,
    Reduction,
    factors_of,
    groupings,
    over_one_divisor,
    product_of,
    reductions_at,
)
from harness.compare.propose.formulas.terms import Leaf, Operation, Term, leaves_of, substituted
from harness.compare.propose.rarities import LIKELY, OCCASIONAL
from harness.compare.propose.rule import BITS, Edit, Match, Rule
from harness.compare.propose.rules.common import LOOPING
from harness.compare.propose.rules.formulas import edit_to
from harness.compare.propose.rules.methods import with_adders
from harness.compare.source.sites import NUMBERS, Site

_TOTAL = Leaf("the sum", "sum", frozenset(["sum", "total"]))
_MOST_FORMS, _MOST_FACTORS = 3, 7
_READ, _REGROUPED, _GUESSED, _PER_PLACE = LIKELY, 0, OCCASIONAL, 0.2


class _Forms(NamedTuple):
    terms: list[Term]
    """The likeliest first."""
    likeness: float
    """Of the port's formula for the first; 0 if it has none."""


def _forms(site: Site, factors: Sequence[Factor]) -> _Forms:
    term = product_of(factors)
    is_lookable = site.script.port_source and isinstance(term, Operation)
    found = port_of(site.script).equals(term, target_of(site)) if is_lookable else ()
    read = [each for each in found[:2] if each.likeness > len(leaves_of(term)) - 2.5]
    terms = [*(each.term for each in read), *groupings(factors)]
    if not read and [each.sign for each in factors].count("/") == 2:
        terms.insert(0, over_one_divisor(factors))
    firsts = {rounding_of(each): each for each in reversed(terms)}
    distinct = (each for each in dict.fromkeys(terms) if firsts[rounding_of(each)] == each)
    return _Forms(list(islice(distinct, _MOST_FORMS)), read[0].likeness if read else 0.0)


def _placements(
    inside: Sequence[Factor], around: Sequence[Factor]
) -> dict[str, tuple[Sequence[Factor], Sequence[Factor]]]:
    """The factors inside the sum and around it, by what the port would then be doing."""
    going, staying = ([f for f in around if f.is_steady == flag] for flag in (True, False))
    leaving, varying = ([f for f in inside if f.is_steady == flag] for flag in (True, False))
    found = {"groups the factors of each term another way": (inside, around)}
    if going:
        found["scales each term, where Python scales the sum"] = ([*inside, *going], staying)
    for n, one in enumerate(going if len(going) > 1 else (), 1):
        rest = [each for each in around if each is not one]
        found[f"scales each term by factor {n} of the sum"] = ([*inside, one], rest)
    if leaving and any(each.sign == "*" for each in varying):
        moved = [each._replace(term=each.outside or each.term) for each in leaving]
        found["scales the sum, where Python scales each term"] = (varying, [*moved, *around])
    return found


def _moved(m: Match) -> Iterator[Edit]:
    parts = factors_of(m.IT)
    sums = ((part, reductions_at(part)) for part, sign in parts if sign == "*" and part.is_float)
    own, reductions = next((each for each in sums if each[1]), (m.IT, []))
    for reduction in reductions:
        around: list[Factor] = []
        for part, sign in parts:
            other = [Factor(term_of(part), sign, part.kind in NUMBERS)]
            around += [Factor(_TOTAL), *reduction.outside] if part.node is own.node else other
        if len(around) + len(reduction.inside) <= _MOST_FACTORS:
            suffix = ", from an earlier line" * (reduction is not reductions[0])
            for each in _offers(m.IT, reduction, around):
                yield each._replace(
                    detail=each.detail + suffix, rarity=each.rarity + OCCASIONAL * bool(suffix)
                )


def _offers(site: Site, reduction: Reduction, around: Sequence[Factor]) -> Iterator[Edit]:
    placements = _placements(reduction.inside, around)
    forms = {words: [_forms(site, each) for each in both] for words, both in placements.items()}
    scores = {words: inner.likeness + outer.likeness for words, (inner, outer) in forms.items()}
    as_it_is = next(iter(scores))
    best = max(scores, key=lambda words: scores[words] + 0.5 * (words == as_it_is))
    for words, (inner, outer) in forms.items():
        # Other rules see to a term that the script spells out, and to a product of two.
        if words == as_it_is and not (reduction.is_product and len(reduction.inside) > 2):
            continue
        is_read = words == best and (inner.likeness or (words != as_it_is and outer.likeness))
        pairs = [(each, outer.terms[0]) for each in inner.terms]
        pairs += [(inner.terms[0], each) for each in outer.terms[1:] if words != as_it_is]
        for place, (term, rest) in enumerate(pairs):
            whole = substituted(rest, {_TOTAL: Operation(reduction.spelling, None, term)})
            guessed = _REGROUPED if words == as_it_is else _GUESSED
            rarity = _READ if is_read and not place else guessed + _PER_PLACE * place
            edit = edit_to(site, whole, words + f" (form {place + 1})" * bool(place), rarity)
            yield from with_adders(site, edit._replace(bound={**edit.bound, **reduction.bound}))


def _is_whole_product(m: Match) -> bool:
    """What stands in parentheses is a product of its own."""
    node, parent = m.IT.node, m.IT.parent
    is_product = isinstance(parent, ast.BinOp) and isinstance(parent.op, ast.Mult | ast.Div)
    is_factor = is_product and not (factors_of(m.IT)[1:] and getattr(parent, "right", None) is node)
    return m.IT.is_float and isinstance(node, ast.BinOp | ast.Call) and not is_factor


RULES = (
    Rule(
        "factors-of-a-sum",
        _moved,
        "{port} {}.",
        "Nothing is wrong. For equal bits, put each factor where this line has it.",
        at="X",
        when=_is_whole_product,
        languages=f"{LOOPING} r",
        size=BITS,
        is_habit=True,
    ),
)

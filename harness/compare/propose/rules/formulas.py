"""The port's own formulas, put in the place of the script's."""

import ast
import math
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import chain, takewhile
from string import ascii_uppercase

from harness.compare.propose.formulas.expressions import (
    is_arithmetic,
    leaf_of,
    operands_of,
    target_of,
    term_in,
    term_of,
    written_out,
)
from harness.compare.propose.formulas.matching import Counterpart, port_of
from harness.compare.propose.formulas.points import rounding_of
from harness.compare.propose.formulas.terms import (
    Leaf,
    Operation,
    Term,
    leaves_of,
    opened,
    operations_in,
    spelt,
)
from harness.compare.propose.rarities import (
    LIKELY,
    OCCASIONAL,
)
from harness.compare.propose.rule import BITS, Edit, Match, Rule
from harness.compare.propose.rules.common import LOOPING, STATISTICAL, in_runtime, sign_of
from harness.compare.source.sites import Site

_MOST_OFFERED, _MOST_GROUPINGS = 2, 4


def _is_whole(site: Site) -> bool:
    return not (isinstance(site.parent, ast.expr) and is_arithmetic(site.at(site.parent)))


def _power(site: Site, exponent: Term) -> str:
    """The call that rounds a power as the port's language does."""
    language = site.script.language
    if exponent == 2:
        multiplies = site.kind == "float" and language not in ("php", "elixir", "python")
        return "power_by_multiplying({}, {})" * multiplies
    if language == "rust" and isinstance(exponent, int):
        return "power_by_squaring({}, {})"
    return "rt.pow({}, {})" * (language in ("javascript", "java", "clojure"))


def edit_to(site: Site, term: Term, detail: str, rarity: float) -> Edit:
    """The term's leaves take the placeholders from A on."""
    nodes = {leaf: (leaf.node, *leaf.others) for leaf in leaves_of(term)}
    letters = dict(zip(dict.fromkeys(chain(*nodes.values())), ascii_uppercase, strict=False))
    bound = {letter: site.at(node) for node, letter in letters.items()}
    names = {leaf: leaf.spelling.format(*map(letters.get, nodes[leaf])) for leaf in nodes}
    template = in_runtime(site, spelt(term, names, partial(_power, site)))
    return Edit(template, detail, rarity=rarity, bound={**bound, "IT": site})


def _distinct(found: Sequence[Counterpart]) -> list[Counterpart]:
    """The likeliest of each way to round."""
    firsts = {rounding_of(each.term): each for each in reversed(found)}
    return [each for each in found if firsts[rounding_of(each.term)] is each]


def _forms(site: Site, term: Term) -> list[Term]:
    """The forms in which the port may have it, the likeliest first. One may be the term itself."""
    port, target = port_of(site.script), target_of(site)
    found = list(port.equals(term, target))
    is_sure = bool(found) and found[0].likeness >= len(leaves_of(term))
    longers = list(written_out(site, term))
    longers += [opened(each) for each in (term, *longers) if not is_sure]
    longers += written_out(site, opened(term), 1) if not is_sure else ()
    for longer in (each for each in dict.fromkeys(longers) if each != term):
        for each in port.equals(longer, target)[:1]:
            if each.likeness >= len(leaves_of(longer)) - 2:
                is_same = rounding_of(each.term) == rounding_of(longer)
                # More operands have more names to match, and that alone proves nothing.
                extra = 0.8 * (len(leaves_of(longer)) - len(leaves_of(term))) + 0.2
                found.append(
                    each._replace(
                        term=term if is_same else each.term, likeness=each.likeness - extra
                    )
                )
    found.sort(key=lambda each: -each.likeness)
    likely = [each for each in found if each.likeness > found[0].likeness - 1.5]
    return [each.term for each in _distinct(likely)[:_MOST_GROUPINGS]]


def is_read(site: Site) -> bool:
    """Whether the port is known to have this formula, or one that it is part of."""
    around = map(site.at, (site.node, *site.module.above(site.node)))
    return bool(site.script.port_source) and any(
        found.likeness > len(leaves_of(term_of(each))) - 1.5
        for each in takewhile(is_arithmetic, around)
        for found in port_of(site.script).equals(term_of(each), target_of(each))[:1]
    )


def spellings(
    site: Site,
    *definitions: str,
    texts: Mapping[str, str] = {},
    values: Mapping[str, float | None] = {},
) -> list[str]:
    """Equal formulas on plain names: first as the port spells them, and then as they are given.

    `texts` has what to write for a name, and `values` those that are known.
    """
    terms = [term_in(each, {"pi": math.pi, **values}) for each in definitions]
    read = (
        port_of(site.script).spellings(terms[0], target_of(site)) if site.script.port_source else ()
    )
    forms = [*(each.term for each in _distinct(read)[:_MOST_OFFERED]), *terms]
    leaves = (leaf for term in terms for leaf in leaves_of(term))
    names = {leaf: {"pi": "math.pi", **texts}.get(leaf.text, leaf.text) for leaf in leaves}
    return list(dict.fromkeys(spelt(each, names, partial(_power, site)) for each in forms))


def _regrouped(site: Site) -> Iterator[Edit]:
    term = term_of(site)
    if not (isinstance(opened(term), Operation) and leaves_of(term) and site.is_float):
        return
    if not (forms := _forms(site, term)) and is_arithmetic(site):
        for part in operands_of(site):
            yield from _regrouped(part)
    for place, form in enumerate(forms):
        if rounding_of(form) != rounding_of(term):
            detail = f"reading {place + 1}" if place else "as the port has it"
            yield edit_to(site, form, detail, 1.1 + 0.2 * place if place else 0)


def _regrouped_update(m: Match) -> Iterator[Edit]:
    """`a += b + c` where the port has `a = a + b + c`."""
    target = leaf_of(m.A)
    term = Operation(sign_of(m.IT), target, term_of(m.B))
    for form in (each.term for each in port_of(m.IT.script).equals(term, target.name)[:1]):
        is_plain_update = isinstance(form, Operation) and target in (form.left, form.right)
        if not is_plain_update and rounding_of(form) != rounding_of(term):
            edit = edit_to(m.IT, form, "as the port has it", 0)
            # An array may have other names, which must see the update.
            stored = "Z[...]" if m.IT.kind == "array" and isinstance(m.A.node, ast.Name) else "Z"
            yield edit._replace(
                template=f"{stored} = {edit.template}", bound={**edit.bound, "Z": m.A}
            )


def _visible_names(site: Site) -> Sequence[Leaf]:
    seen = (each for each in site.script.sites.values() if each.module is site.module)
    near = (each for each in seen if each.scope in (site.scope, site.module.tree))
    return [leaf_of(each) for each in near if isinstance(each.node, ast.Name) and each.is_numeric]


def _other_formulas(m: Match) -> Iterator[Edit]:
    term, port, target = term_of(m.IT), port_of(m.IT.script), target_of(m.IT)
    equal, operands = port.equals(term, target), len(leaves_of(term))
    # One that is equal under other names may still have two operands mixed up.
    if not operands or (equal and equal[0].likeness >= operands):
        return
    offered = {rounding_of(term), *(rounding_of(each.term) for each in equal)}
    lines, places = m.IT.script.port_source.splitlines(), iter(range(_MOST_OFFERED))
    for each in port.near(term, target, _visible_names(m.IT)):
        if (key := rounding_of(each.term)) not in offered and any(operations_in(each.term)):
            if (place := next(places, None)) is None:
                return
            offered.add(key)
            text = "".join(lines[each.formula.line - 1 : each.formula.line]).strip()[:100]
            yield edit_to(m.IT, each.term, text, place + 1.5 * max(0, 1 - each.likeness))


def _applies(m: Match) -> bool:
    return (
        bool(m.IT.script.port_source)
        and is_arithmetic(m.IT)
        and _is_whole(m.IT)
        and m.IT.is_numeric
    )


_REGROUPED = "{port} has this formula in an equal form, which rounds differently."
_REGROUP = "Nothing is wrong. For equal bits, group the operations as this line does."
RULES = (
    Rule(
        "port-grouping",
        lambda m: _regrouped(m.IT),
        _REGROUPED,
        _REGROUP,
        at="X",
        when=lambda m: m.IT.script.port_source and m.IT.is_float and _is_whole(m.IT),
        languages=f"{LOOPING} {STATISTICAL}",
        size=BITS,
        rarity=LIKELY,
        is_habit=True,
    ),
    Rule(
        "port-grouping",
        _regrouped_update,
        _REGROUPED,
        _REGROUP,
        at=("A += B", "A -= B", "A *= B", "A /= B"),
        when=lambda m: m.IT.script.port_source and m.IT.is_float and is_arithmetic(m.B),
        languages=f"{LOOPING} {STATISTICAL}",
        size=BITS,
        rarity=LIKELY,
        is_habit=True,
    ),
    Rule(
        "port-formula",
        _other_formulas,
        "{port} has another formula here: `{}`.",
        "Use the formula of this line.",
        at="X",
        when=_applies,
        # Where a rule makes the same edit, its words say more.
        rarity=OCCASIONAL,
    ),
)

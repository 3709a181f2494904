"""Tests and templates that several families of rules share."""

import ast
import re
from collections.abc import Iterator, Mapping

from harness.compare.languages import language_named, names_with
from harness.compare.languages.language import Trait
from harness.compare.propose.rule import Edit, Match
from harness.compare.source.sites import Site

TYPED = names_with(Trait.STATIC_TYPES)
C_LIKE = names_with(Trait.C_OPERATORS)
LOOPING = names_with(Trait.OWN_LOOPS)
STATISTICAL = names_with(Trait.STATISTICAL)
ARITHMETIC = ("A + B", "A - B", "A * B", "A / B")
UPDATES = ("A += B", "A -= B", "A *= B", "A /= B")


def each(template: str, *values: str, rarity: float = 0.0) -> list[Edit]:
    """The template with each value in the place of `{}`, the likeliest first."""
    return [Edit(template.replace("{}", value), value, rarity=rarity) for value in values]


def option(name: str, *values: str) -> list[Edit]:
    return each(f'{name}="{{}}"', *values)


def switch(name: str) -> list[Edit]:
    return each(f"{name}={{}}", "True", "False")


def edits_by_pattern(table: Mapping[str, str], match: Match) -> list[str]:
    """For a rule at the table's patterns. Each has its templates, with ` | ` between."""
    return table[match.pattern].split(" | ")


def in_runtime(site: Site, template: str) -> str:
    """Each `rt.exp(` and its kin becomes the call that rounds as the port's runtime does."""

    def call(match: re.Match[str]) -> str:
        name, language = match[1], site.script.language
        if name == "sqrt":
            return "math.sqrt(" if site.kind == "float" and "lambda" not in template else "np.sqrt("
        own = language_named(language).own_math(name)
        return own or ('c_math("hypot", ' if name == "hypot" else f'libm("{name}", ')

    return re.sub(r"\brt\.(\w+)\(", call, template)


def given(match: Match, name: str, default: str) -> str:
    """The placeholder for a call's argument."""
    return f"GIVEN_{name}" if match.IT.argument(name) else default


def spacing_of(match: Match) -> str:
    """The points and the step of an integral, as two arguments."""
    return f"{'Y' if 'Y' in match else given(match, 'x', 'None')}, {given(match, 'dx', '1.0')}"


def sign_of(site: Site, place: int = 0) -> str:
    """The operator of an operation, an update or a comparison."""
    node, blank = site.node, ast.Name("")
    if isinstance(node, ast.Compare):
        return ast.unparse(ast.Compare(blank, [node.ops[place]], [blank])).strip()
    return ast.unparse(ast.BinOp(blank, node.op, blank)).strip()


def function_of(match: Match) -> str:
    """A call's function, without its package."""
    return match.IT.call_name.partition(".")[2]


def has_floats(site: Site) -> bool:
    """A generator's items are those of its expression."""
    if isinstance(site.node, ast.GeneratorExp):
        return site.at(site.node.elt).is_float
    return site.items == "float" or site.kind in ("window", "groups", "iterator")


def is_iterated(site: Site) -> bool:
    return getattr(site.parent, "iter", None) is site.node


def is_stored(site: Site) -> bool:
    """Whether it is the whole of a value that is assigned, returned or appended."""
    parent = site.parent
    if isinstance(parent, ast.Call) and site.node in parent.args:
        return site.at(parent).call_name == "builtins.append"
    is_element = getattr(parent, "elt", None) is site.node
    kinds = (ast.Assign, ast.AnnAssign, ast.AugAssign, ast.Return, ast.DictComp)
    return is_element or (isinstance(parent, kinds) and parent.value is site.node)


def is_computed(site: Site) -> bool:
    return isinstance(site.node, ast.BinOp | ast.Call | ast.IfExp)


def parts_of(site: Site) -> Iterator[Site]:
    return (site.at(node) for node in ast.walk(site.node) if node in site.script.sites)

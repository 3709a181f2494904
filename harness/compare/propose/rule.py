"""What a rule is: where it applies, the edits that it offers, and what to say of them."""

import ast
import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cache
from typing import Any, NamedTuple, cast

from harness.compare.source.sites import Site

VISIBLE, SINGLE, BITS = "visible", "float32", "last bits"
_PLACEHOLDER = re.compile(r"[A-Z]")
_GIVEN = re.compile(r"\bGIVEN_(\w+)")


class MissingArgument(KeyError):
    """A rule asked for a placeholder that this call gives no argument for."""


class Match(dict[str, Site]):
    """The sites that a rule's placeholders stand for. `IT` is the whole."""

    pattern = ""
    """The one of the rule's that fits."""

    def __missing__(self, name: str) -> Site:
        raise MissingArgument(f"nothing here stands for {name}")

    def __getattr__(self, name: str) -> Site:
        return self[name]


class Edit(NamedTuple):
    """One of a rule's edits, where it has words or languages of its own."""

    template: str
    detail: str = ""
    """Takes the place of `{}` in the rule's cause."""
    languages: str = ""
    rarity: float = 0.0
    bound: Mapping[str, Site] = {}
    """Further placeholders. With `IT` among them, that site is edited in place of the rule's."""
    also: Sequence[tuple[Site, str]] = ()
    """Other sites that the same edit changes, each with its template."""


@dataclass(frozen=True, eq=False)
class Rule:
    name: str
    edits: str | Sequence[str | Edit] | Callable[[Match], Iterable[str | Edit]]
    """Python with placeholders, or `name=value` to set a call's option."""
    cause: str
    fix: str
    _: KW_ONLY
    at: str | Sequence[str] = ()
    """Patterns of Python, where a capital stands for any expression; a lone S, for a statement."""
    call: str = ""
    """Or a regular expression for a function's name, such as `numpy.std`. X, Y and Z then stand
    for its first arguments, and a method's receiver counts as the first."""
    when: Callable[[Match], object] = lambda match: True
    languages: str = ""
    """Those in which a port is likely to behave so."""
    size: str = VISIBLE
    """The gap that it usually makes."""
    rarity: float = 0.0
    """Each step makes it about a third as likely."""
    is_habit: bool = False
    """Whether a port in one of `languages` that does it once does it everywhere."""
    layer: str = ""
    """Edits that wrap one expression can be made together if their layers differ."""
    helpers: str = ""
    """The source of functions that the edits call, and that the patch will carry."""
    cue: str = ""
    """A regular expression that the source of a port which behaves so is likely to match."""
    guesses_formula: bool = False
    """Whether it is beside the point once the port's own formula has been watched."""

    def offers(self, site: Site) -> Iterator[tuple[Edit, Match]]:
        if (match := self.match(site)) is None:
            return
        edits = self.edits(match) if callable(self.edits) else self.edits
        for each in [edits] if isinstance(edits, str) else edits:
            edit = Edit(each) if isinstance(each, str) else each
            if _is_set_already(edit.template, site):
                continue
            template = _with_axis(edit.template, site)
            named = {each[0]: site.argument(each[1]) for each in _GIVEN.finditer(template)}
            given = {name: each for name, each in named.items() if each}
            yield edit._replace(template=template), Match({**match, **given, **edit.bound})

    def may_match(self, kind: type[ast.AST], call_name: str) -> bool:
        return bool(
            _patterns_for(self, cast(Hashable, kind))
            or (self.call and re.fullmatch(self.call, call_name))
        )

    def match(self, site: Site) -> Match | None:
        return next((each for each in self._matches(site) if self._holds(each)), None)

    def _holds(self, match: Match) -> bool:
        try:
            return bool(self.when(match))
        except MissingArgument:
            # A condition on an argument does not hold of a call that lacks it.
            return False

    def _matches(self, site: Site) -> Iterator[Match]:
        if self.call and site.callee and re.fullmatch(self.call, site.call_name):
            yield Match(zip("XYZ", site.operands, strict=False), IT=site)
        for text, pattern in _patterns_for(self, site.node.__class__):
            if _fits(pattern, site.node, site, match := Match(IT=site)):
                match.pattern = text
                yield match


@cache
def _patterns_for(rule: Rule, kind: Any) -> list[tuple[str, ast.AST]]:
    texts = [rule.at] if isinstance(rule.at, str) else rule.at
    return [(n, each) for n in texts if isinstance(each := _pattern(n), kind | ast.Name)]


@cache
def _pattern(text: str) -> ast.AST:
    statement = ast.parse(text).body[0]
    return statement.value if isinstance(statement, ast.Expr) else statement


def _fits(pattern: Any, node: Any, site: Site, match: Match) -> bool:
    if isinstance(pattern, ast.Name) and _PLACEHOLDER.fullmatch(pattern.id):
        is_wanted = isinstance(node, ast.expr) or (node is site.node and pattern.id == "S")
        if not is_wanted or isinstance(node, ast.Slice | ast.Starred):
            return False
        earlier = match.setdefault(pattern.id, site.at(node))
        return earlier.node is node or ast.unparse(earlier.node) == ast.unparse(node)
    if isinstance(pattern, list):
        return len(pattern) == len(node) and all(
            _fits(p, n, site, match) for p, n in zip(pattern, node, strict=True)
        )
    if not isinstance(pattern, ast.AST):
        return bool(pattern == node)
    return type(pattern) is type(node) and all(
        _fits(getattr(pattern, name), getattr(node, name), site, match)
        for name in pattern._fields
        if name not in ("ctx", "kind", "type_comment")
    )


def _is_set_already(template: str, site: Site) -> bool:
    name, is_option, value = template.partition("=")
    if not (is_option and name.isidentifier() and site.callee):
        return False
    argument, default = site.argument(name), site.callee["options"].get(name, [None])[0]
    return value == (argument.text.replace("'", '"') if argument else default)


def _with_axis(template: str, site: Site) -> str:
    """`AXIS`, as a last argument, passes on the call's own `axis` and `keepdims`."""
    if "AXIS" not in template:
        return template
    given = {name: site.argument(name) for name in ("axis", "keepdims") if site.callee}
    return template.replace(", AXIS", "".join(f", {n}=GIVEN_{n}" for n in given if given[n]))

"""Edits as changes to the script's own text, so that a replay runs exactly what the patch gives.

An edit replaces a span with pieces: new text, and spans of the old. The old spans are rendered with
whatever edits lie inside them, so edits nest. All else in the file stays byte for byte.
"""

import ast
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from harness.compare.source.sites import ARRAYS, Module, Site

_ATOM = 20
_OPERATORS: Mapping[type, int] = {
    **dict(zip((ast.BitOr, ast.BitXor, ast.BitAnd), (7, 8, 9), strict=True)),
    **dict.fromkeys((ast.LShift, ast.RShift), 10),
    **dict.fromkeys((ast.Add, ast.Sub), 11),
    **dict.fromkeys((ast.Mult, ast.MatMult, ast.Div, ast.FloorDiv, ast.Mod), 12),
    **dict.fromkeys((ast.UAdd, ast.USub, ast.Invert), 13),
    **{ast.Pow: 14, ast.Or: 3, ast.And: 4, ast.Not: 5},
}
_OTHERS: Mapping[type, int] = {ast.NamedExpr: 0, ast.Lambda: 1, ast.IfExp: 2, ast.Compare: 6}
_PLACEHOLDER = re.compile(r"IT|[A-Z]|GIVEN_\w+")
_OPTION = re.compile(r"(\w+)=(?!=)(.*)")


class Old(NamedTuple):
    start: int
    end: int
    needs: int = 0
    """The precedence below which it must stand in parentheses."""
    has: int = _ATOM


@dataclass(frozen=True, eq=False)
class Replacement:
    module: Module
    start: int
    end: int
    pieces: Sequence[str | Old]
    has: int = _ATOM
    needs: int = 0
    """The precedence that its place in the old text asks for."""
    wraps: bool = False
    """Whether the old text stays whole inside it, so that it can go around another edit."""
    has_arrays: bool = False
    travels: bool = False
    """Whether it also holds where another edit takes a copy of its text."""


def _precedence(node: ast.AST) -> int:
    return _OPERATORS.get(type(getattr(node, "op", None))) or _OTHERS.get(type(node), _ATOM)


def _needed(parent: ast.AST, child: ast.AST) -> int:
    if isinstance(parent, ast.BinOp):
        binds_here = parent.right if isinstance(parent.op, ast.Pow) else parent.left
        return _precedence(parent) + (child is not binds_here)
    if isinstance(parent, ast.UnaryOp | ast.BoolOp | ast.Compare | ast.IfExp):
        return _precedence(parent) + (not isinstance(parent, ast.UnaryOp))
    is_head = child is getattr(parent, "func", None) or (
        isinstance(parent, ast.Attribute | ast.Subscript | ast.Starred) and child is parent.value
    )
    return _ATOM if is_head else 3 * isinstance(parent, ast.comprehension | ast.FormattedValue)


@cache
def _parsed(template: str) -> tuple[Sequence[str | tuple[str, int]], int]:
    """Its text, cut at each placeholder, which comes with the precedence that it needs."""
    tree, data = ast.parse(template), template.encode()
    found = sorted(
        (child.col_offset, child.id, _needed(node, child))
        for node in ast.walk(tree)
        for child in ast.iter_child_nodes(node)
        if isinstance(child, ast.Name) and _PLACEHOLDER.fullmatch(child.id)
    )
    pieces, position = list[str | tuple[str, int]](), 0
    for start, name, needs in found:
        pieces += [data[position:start].decode(), (name, needs)]
        position = start + len(name)
    top = tree.body[0]
    return [*pieces, data[position:].decode()], _precedence(top.value) if isinstance(
        top, ast.Expr
    ) else _ATOM


def _old(site: Site, needs: int) -> Old:
    start, end = site.module.span(site.node)
    text = site.module.data[start:end]
    # Only brackets let these stand as they do.
    is_loose = (isinstance(site.node, ast.Tuple) and not text.endswith(b")")) or (
        b"\n" in text and isinstance(site.node, ast.expr) and not _stands_alone(text.decode())
    )
    return Old(start, end, max(needs, 1), 0 if is_loose else _precedence(site.node))


def _stands_alone(text: str) -> bool:
    try:
        ast.parse(text, mode="eval")
    except SyntaxError:
        return False
    return True


def placeholders_in(template: str) -> set[str]:
    options = filter(None, map(_OPTION.fullmatch, template.split("; ")))
    texts = [each[2] for each in options] if _OPTION.fullmatch(template) else [template]
    return {piece[0] for text in texts for piece in _parsed(text)[0] if isinstance(piece, tuple)}


def replacements(site: Site, template: str, bound: Mapping[str, Site]) -> list[Replacement]:
    """`template` is Python with placeholders, or for a call, `name=value; name=value`."""
    bound = {**bound, "IT": site}
    if _OPTION.fullmatch(template):
        matches = filter(None, map(_OPTION.fullmatch, template.split("; ")))
        return [_option(site, match[1], match[2], bound) for match in matches]
    return [_replacement(site, template, bound)]


def _pieces(site: Site, template: str, bound: Mapping[str, Site]) -> tuple[list[str | Old], int]:
    parsed, has = _parsed(template)
    strings = [each for each in site.module.above(site.node) if isinstance(each, ast.JoinedStr)]
    # Before Python 3.12, an f-string cannot hold its own kind of quote.
    quote = "'" if strings and site.module.source(strings[-1]).endswith('"') else '"'
    pieces = [
        p.replace('"', quote) if isinstance(p, str) else _old(bound[p[0]], p[1]) for p in parsed
    ]
    return pieces, has


def _replacement(site: Site, template: str, bound: Mapping[str, Site]) -> Replacement:
    (start, end), data = site.module.span(site.node), site.module.data
    pieces, has = _pieces(site, template, bound)
    needs = _needed(site.parent, site.node)
    if data[start - 1 : start] == b"(" and data[end : end + 1] == b")":
        needs = 0
    if isinstance(site.node, ast.GeneratorExp) and _is_sole_argument(site):
        pieces, has = ["(", *pieces, ")"], _ATOM
    has_arrays = "np." in template or any(
        each.kind in (*ARRAYS, "window", "groups") or each.call_name.startswith("numpy")
        for each in bound.values()
    )
    wraps = any(isinstance(each, Old) and each[:2] == (start, end) for each in pieces)
    return Replacement(site.module, start, end, pieces, has, needs, wraps, has_arrays)


def _is_sole_argument(site: Site) -> bool:
    """A generator then shares its parentheses with the call."""
    parent = site.parent
    return (
        isinstance(parent, ast.Call)
        and site.module.span(parent)[1] == site.module.span(site.node)[1]
    )


def _option(call: Site, name: str, value: str, bound: Mapping[str, Site]) -> Replacement:
    if given := call.argument(name):
        return _replacement(given, value, bound)
    node: Any = call.node
    start, end = call.module.span(node)
    inside = call.module.data[start : end - 1].rstrip()
    comma = "" if not (node.args or node.keywords) else " " if inside.endswith(b",") else ", "
    place = start + len(inside)
    return Replacement(
        call.module, place, place, [f"{comma}{name}=", *_pieces(call, value, bound)[0]]
    )


def rendered(module: Module, edits: Collection[Replacement], names: Mapping[str, str]) -> str:
    """`names` renames what the new text uses, where the script has taken those names."""
    ordered = sorted(edits, key=lambda edit: (edit.start, -edit.end, not edit.wraps))
    pattern = re.compile(rf"(?<![\w.\"'])(?:{'|'.join(names)})(?=[.(,)])") if names else None

    def text_of(old: Old, open_edits: Sequence[Replacement]) -> Iterator[str]:
        position, is_bare = old.start, old.has >= old.needs
        inside = [
            e for e in open_edits if old.start <= e.start and e.end <= old.end and e.start < old.end
        ]
        if inside and (inside[0].start, inside[0].end) == old[:2]:
            is_bare = inside[0].has >= old.needs and old.has > 0
        yield "" if is_bare else "("
        for edit in inside:
            if edit.start >= position:
                gap = module.data[position : edit.start].decode()
                # Two options may go into one empty pair of parentheses.
                follows = edit.start == edit.end == position and position > old.start
                yield gap + ", " * (follows and not str(edit.pieces[0]).startswith(","))
                is_enclosed = edit.has < edit.needs and (edit.start, edit.end) != old[:2]
                yield "(" * is_enclosed
                for piece in edit.pieces:
                    if isinstance(piece, Old):
                        is_own = edit.start <= piece.start and piece.end <= edit.end
                        yield from text_of(
                            piece,
                            [e for e in open_edits if e is not edit and (is_own or e.travels)],
                        )
                    else:
                        yield (
                            pattern.sub(lambda match: names[match[0]], piece) if pattern else piece
                        )
                yield ")" * is_enclosed
                position = edit.end
        yield module.data[position : old.end].decode() + ("" if is_bare else ")")

    return "".join(text_of(Old(0, len(module.data)), ordered))

"""The script's modules, and the expressions and statements in them that were seen to run."""

import ast
import io
import tokenize
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate
from pathlib import Path
from typing import Any

from harness.compare.run.notebooks import name_of
from harness.compare.source.formula import Formulas, no_formulas

NUMBERS = ("float", "int")
ARRAYS = ("array", "series", "frame")
_STATEMENTS = (ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Expr, ast.Break, ast.Continue)
_UNWATCHED_FIELDS = ("annotation", "returns", "decorator_list", "pattern", "type_params", "bases")


class Module:
    def __init__(self, path: str) -> None:
        """Raises SyntaxError for a Python that is newer than the harness's own."""
        self.path, self.name = path, name_of(path)
        content = Path(path).read_bytes()
        self.encoding = tokenize.detect_encoding(io.BytesIO(content).readline)[0]
        self.text = content.decode(self.encoding)
        # The parser counts columns in bytes of UTF-8.
        self.data = self.text.encode()
        self._starts = [0, *accumulate(map(len, self.data.splitlines(keepends=True)))]
        self.tree = ast.parse(self.text)
        self.parents = {
            child: node for node in ast.walk(self.tree) for child in ast.iter_child_nodes(node)
        }

    @cached_property
    def stores(self) -> Mapping[str, Sequence[ast.AST]]:
        """Where each name is given a value."""
        found: dict[str, list[ast.AST]] = {}
        for node in ast.walk(self.tree):
            if isinstance(node, ast.arg):
                found.setdefault(node.arg, []).append(node)
            elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                found.setdefault(node.id, []).append(node)
        return found

    def span(self, node: Any) -> tuple[int, int]:
        return self._starts[node.lineno - 1] + node.col_offset, self._starts[
            node.end_lineno - 1
        ] + node.end_col_offset

    def source(self, node: ast.AST) -> str:
        return self.data[slice(*self.span(node))].decode(errors="replace")

    def above(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self.parents:
            node = self.parents[node]
            yield node

    def has_true_span(self, node: ast.AST) -> bool:
        """Before Python 3.12, the parser only guesses where a part of an f-string lies."""
        if not any(isinstance(each, ast.JoinedStr) for each in self.above(node)):
            return True
        try:
            return ast.dump(ast.parse(f"({self.source(node)})", mode="eval").body) == ast.dump(node)
        except (SyntaxError, ValueError, IndexError):
            return False


@dataclass(frozen=True, eq=False)
class Site:
    """An expression or statement, with what one run saw of its values."""

    script: "Script"
    module: Module
    node: Any
    seen: Mapping[str, Any] = field(default_factory=dict)

    @property
    def line(self) -> int:
        return int(self.node.lineno)

    @property
    def text(self) -> str:
        return self.module.source(self.node)

    @property
    def kind(self) -> str:
        """Such as float, int, str, list, dict, array, series or frame."""
        return str(self.seen.get("kind", "other"))

    @property
    def items(self) -> str:
        """The kind of its items if it holds any, and else its own."""
        return str(self.seen.get("of", self.kind))

    @property
    def is_numeric(self) -> bool:
        """Whether arithmetic applies: a number, or an array of them."""
        return self.kind in NUMBERS or (self.kind in ARRAYS and self.items in NUMBERS)

    @property
    def is_float(self) -> bool:
        return self.is_numeric and self.items == "float"

    @property
    def is_int(self) -> bool:
        return self.is_numeric and self.items == "int"

    @property
    def is_sequence(self) -> bool:
        return self.kind in ("list", "range", *ARRAYS)

    @property
    def ndim(self) -> int:
        return int(self.seen.get("ndim", self.is_sequence))

    @property
    def most(self) -> float:
        """The largest magnitude seen."""
        return float(self.seen.get("most", 0.0))

    @property
    def steady_value(self) -> float | None:
        """That of a number which was always the same."""
        if self.kind not in NUMBERS or self.saw("varies", "nan"):
            return None
        return -self.most if self.saw("negative") else self.most

    @property
    def constant(self) -> Any:
        """The value of a literal; None for anything else."""
        return self.node.value if isinstance(self.node, ast.Constant) else None

    def saw(self, *traits: str) -> bool:
        """Whether it ever had one of these: negative, zero, nan, fraction, half, ties, varies."""
        return any(trait in self.seen.get("traits", ()) for trait in traits)

    @property
    def parent(self) -> ast.AST:
        return self.module.parents[self.node]

    def at(self, node: ast.AST) -> "Site":
        return self.script.sites.get(node) or Site(self.script, self.module, node)

    @cached_property
    def callee(self) -> Mapping[str, Any]:
        is_call = isinstance(self.node, ast.Call)
        return self.at(self.node.func).seen.get("callee", {}) if is_call else {}

    @property
    def call_name(self) -> str:
        """As `numpy.std`, whether it is called as a function or a method, and under any alias."""
        return str(self.callee.get("name", ""))

    @cached_property
    def operands(self) -> Sequence["Site"]:
        """A method's receiver, its positional arguments, and required ones given by name."""
        function = self.node.func
        is_bound = self.callee.get("is_method") and isinstance(function, ast.Attribute)
        given = [self.at(node) for node in ([function.value] if is_bound else []) + self.node.args]
        named = map(self.argument, self.callee.get("required", [])[len(self.node.args) :])
        return [*given, *filter(None, named)]

    def argument(self, name: str) -> "Site | None":
        given = dict(zip(self.callee.get("parameters", ()), self.node.args, strict=False))
        given |= {keyword.arg: keyword.value for keyword in self.node.keywords}
        return self.at(given[name]) if name in given else None

    @cached_property
    def statement(self) -> ast.stmt:
        return next(
            n for n in (self.node, *self.module.above(self.node)) if isinstance(n, ast.stmt)
        )

    @property
    def statement_value(self) -> "Site":
        """What its statement assigns or returns. Else the site itself."""
        return self.at(getattr(self.statement, "value", None) or self.node)

    @property
    def assigned(self) -> ast.expr | None:
        """What its statement assigns to."""
        targets = getattr(self.statement, "targets", None)
        return targets[0] if targets else getattr(self.statement, "target", None)

    @cached_property
    def scope(self) -> ast.AST:
        kinds = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Module)
        return next(node for node in self.module.above(self.node) if isinstance(node, kinds))

    @property
    def definition(self) -> "Site":
        """For a name that is assigned only once, what is assigned to it. Else the site itself."""
        stored = self.module.stores.get(self.node.id, ()) if isinstance(self.node, ast.Name) else ()
        places = [self.at(node) for node in stored]
        own = [each for each in places if each.scope is self.scope] or [
            each for each in places if each.scope is self.module.tree
        ]
        if len(own) != 1 or not isinstance(statement := own[0].statement, ast.Assign):
            return self
        targets, values = (getattr(n, "elts", []) for n in (statement.targets[0], statement.value))
        if own[0].node in targets and len(targets) == len(values):
            return self.at(values[targets.index(own[0].node)])
        return self.at(statement.value) if own[0].parent is statement else self

    def is_inside(self, *kinds: type[ast.AST]) -> bool:
        return any(isinstance(node, kinds) for node in self.module.above(self.node))


@dataclass(frozen=True, eq=False)
class Script:
    modules: Sequence[Module]
    port_source: str = ""
    language: str = ""
    """The port's, where that is known."""
    formulas: Formulas = no_formulas
    """The port's, as far as it was watched."""
    seen: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """What a run saw, by each site's number."""

    @cached_property
    def _numbered(self) -> list[tuple[Module, ast.AST]]:
        return [(module, node) for module in self.modules for node in _watched(module.tree)]

    @cached_property
    def sites(self) -> Mapping[ast.AST, Site]:
        """Those that ran."""
        return {
            node: Site(self, module, node, self.seen[str(number)])
            for number, (module, node) in enumerate(self._numbered)
            if str(number) in self.seen
        }

    def having_seen(self, seen: Mapping[str, Mapping[str, Any]]) -> "Script":
        return replace(self, seen=seen)

    def instrumented(self, only: frozenset[ast.AST] | None = None) -> dict[str, str]:
        """Each module's text, with every site, or `only` some, reporting its value."""
        sources, numbers = {}, {node: n for n, (_, node) in enumerate(self._numbered)}
        for module in self.modules:
            tree = ast.parse(module.text)
            twins = zip(ast.walk(tree), ast.walk(module.tree), strict=True)
            wanted = {
                copy: numbers[node]
                for copy, node in twins
                if node in numbers and (only is None or node in only)
            }
            sources[module.path] = ast.unparse(_Instrumenter(wanted, only is None).visit(tree))
        return sources

    def numbers_of(self, sites: Sequence[Site]) -> list[int]:
        numbers = {node: number for number, (_, node) in enumerate(self._numbered)}
        return [numbers[site.node] for site in sites]

    def site(self, number: int) -> Site:
        return self.sites[self._numbered[number][1]]


def _watched(node: ast.AST) -> Iterator[ast.AST]:
    """In the order of the text, and each before its parts."""
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return
    is_value = isinstance(node, ast.expr) and isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
    is_syntax = isinstance(
        node, ast.Starred | ast.Slice | ast.FormattedValue | ast.Yield | ast.YieldFrom
    )
    has_slice = isinstance(node, ast.Tuple) and any(isinstance(n, ast.Slice) for n in node.elts)
    if isinstance(node, _STATEMENTS) or (is_value and not (is_syntax or has_slice)):
        yield node
    for name, value in ast.iter_fields(node):
        for child in (
            () if name in _UNWATCHED_FIELDS else value if isinstance(value, list) else [value]
        ):
            is_text = isinstance(node, ast.JoinedStr) and isinstance(child, ast.Constant)
            if isinstance(child, ast.AST) and not is_text and name != "format_spec":
                yield from _watched(child)


class _Instrumenter(ast.NodeTransformer):
    def __init__(self, numbers: Mapping[ast.AST, int], is_tracing: bool) -> None:
        self._numbers, self._is_tracing = numbers, is_tracing
        self._callees: set[ast.AST] = set()

    def visit(self, node: Any) -> Any:
        if isinstance(node, ast.Call):
            self._callees.add(node.func)
        target = ast.unparse(node.target) if isinstance(node, ast.AugAssign) else ""
        self.generic_visit(node)
        if (number := self._numbers.get(node)) is None:
            return node
        if isinstance(node, ast.expr):
            name = "_called_" if node in self._callees else "_seen_"
            return ast.Call(ast.Name(name, ast.Load()), [ast.Constant(number), node], [])
        # A target with a call in it must not be evaluated again.
        if not target or "(" in target:
            return [ast.parse(f"_seen_({number}, None)").body[0], node]
        stored = "" if self._is_tracing else f"{target} = "
        return [node, ast.parse(f"{stored}_seen_({number}, {target})").body[0]]

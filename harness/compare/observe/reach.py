"""Which printed values each site can reach, and so how much suspicion it deserves.

The tracing run tells which expressions held each printed number. From those, a walk back through
the script's names, calls and conditions finds all that can feed it. The walk ignores the order of
statements, so it errs towards too much. A value that no expression held counts as reached by all.
"""

import ast
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import chain
from typing import Any

from harness.compare.source.sites import Module, Script, Site

# For a site that feeds only values that agree, as far as the trace can tell.
_ELSEWHERE = 0.02
_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_JUMPS = (ast.Break, ast.Continue, ast.Return)


class Flow:
    """What each node's value may depend on."""

    def __init__(self, modules: Sequence[Module]) -> None:
        self._parents = {
            child: node for module in modules for child, node in module.parents.items()
        }
        self._writers: dict[tuple[Any, str], list[ast.AST]] = defaultdict(list)
        self._functions: dict[str, list[Any]] = defaultdict(list)
        self._calls: dict[str, list[ast.Call]] = defaultdict(list)
        self._locals: dict[ast.AST, set[str]] = defaultdict(set)
        nodes = [node for module in modules for node in ast.walk(module.tree)]
        for node in nodes:
            if isinstance(node, ast.arg) or (
                isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
            ):
                self._locals[self._scopes(node)[0]].add(getattr(node, "id", None) or node.arg)  # type: ignore[union-attr]
        for node in (each for each in nodes if isinstance(each, ast.Global | ast.Nonlocal)):
            self._locals[self._scopes(node)[0]] -= set(node.names)
        for node in nodes:
            self._index(node)

    def _scopes(self, node: ast.AST) -> list[Any]:
        found: list[Any] = []
        while node in self._parents:
            node = self._parents[node]
            found += [node] * isinstance(node, (*_FUNCTIONS, ast.Lambda, *_COMPREHENSIONS))
        return [*found, None]

    def _variable(self, node: ast.AST, name: str) -> tuple[Any, str]:
        """Attributes, and the globals of all modules, share one name space."""
        return next((s for s in self._scopes(node) if name in self._locals[s]), None), name

    def _index(self, node: Any) -> None:
        if isinstance(node, _FUNCTIONS):
            owner = self._parents[node]
            is_constructor = isinstance(owner, ast.ClassDef) and node.name == "__init__"
            self._functions[owner.name if is_constructor else node.name].append(node)  # type: ignore[attr-defined]
        elif isinstance(node, ast.arg):
            self._writers[self._variable(node, node.arg)].append(node)
        elif isinstance(node, ast.Call):
            self._calls[_last_name(node.func)].append(node)
            if isinstance(self._parents[node], ast.Expr) and _last_name(node.func) != "print":
                for changed in (getattr(node.func, "value", None), *node.args):
                    self._note_writer(changed, node)
        elif isinstance(getattr(node, "ctx", None), ast.Store | ast.Del):
            writer = self._parents[node]
            while isinstance(writer, ast.Tuple | ast.List | ast.Starred):
                writer = self._parents[writer]
            self._note_writer(node, writer)

    def _note_writer(self, target: Any, writer: ast.AST) -> None:
        while isinstance(target, ast.Subscript | ast.Call | ast.Attribute):
            if isinstance(target, ast.Attribute):
                self._writers[None, target.attr].append(writer)
                if getattr(target.value, "id", "") == "self":
                    return
            target = target.func if isinstance(target, ast.Call) else target.value
        if isinstance(target, ast.Name):
            self._writers[self._variable(target, target.id)].append(writer)

    def _inputs(self, node: Any) -> Iterator[ast.AST]:
        yield from self._conditions(node)
        if isinstance(node, ast.For | ast.While):
            yield getattr(node, "iter", None) or node.test  # type: ignore[union-attr]
            yield from (each for each in ast.walk(node) if isinstance(each, _JUMPS))
        elif isinstance(node, _FUNCTIONS):
            ends = [
                n for n in ast.walk(node) if isinstance(n, ast.Return | ast.Yield | ast.YieldFrom)
            ]
            # A function that returns nothing works by its effects.
            yield from ends or (
                n for n in ast.walk(node) if isinstance(n, ast.Assign | ast.AugAssign | ast.Expr)
            )
        elif isinstance(node, ast.arg):
            yield from self._arguments(node)
        else:
            yield from ast.iter_child_nodes(node)
        if isinstance(node, ast.Name | ast.Attribute) and (name := _last_name(node)):
            is_read = isinstance(node.ctx, ast.Load) or isinstance(
                self._parents[node], ast.AugAssign
            )
            key = self._variable(node, name) if isinstance(node, ast.Name) else (None, name)
            yield from (
                (*self._writers.get(key, ()), *self._functions.get(name, ())) if is_read else ()
            )

    def _arguments(self, parameter: ast.arg) -> Iterator[ast.AST]:
        signature: Any = self._parents[parameter]
        function: Any = self._parents[signature]
        yield from filter(None, (*signature.defaults, *signature.kw_defaults))
        if isinstance(function, ast.Lambda):
            yield self._parents[function]
            return
        names = [each.arg for each in signature.args if each.arg not in ("self", "cls")]
        for name in (name for name, each in self._functions.items() if function in each):
            for call in self._calls.get(name, ()):
                given = dict(zip(names, call.args, strict=False)) | {
                    k.arg: k.value for k in call.keywords
                }
                is_plain = parameter.arg in given and not any(
                    isinstance(a, ast.Starred) for a in call.args
                )
                yield from [given[parameter.arg]] if is_plain else (*call.args, *call.keywords)

    def _conditions(self, node: ast.AST) -> Iterator[ast.AST]:
        parent = self._parents.get(node)
        while parent and not isinstance(parent, (*_FUNCTIONS, ast.Module)):
            if isinstance(parent, ast.If | ast.IfExp) and node is not parent.test:
                yield parent.test
            elif isinstance(parent, ast.For | ast.While) and isinstance(node, ast.stmt):
                yield parent
            elif isinstance(parent, _COMPREHENSIONS):
                yield from parent.generators
            node, parent = parent, self._parents.get(parent)

    def feeding(self, starts: Iterable[ast.AST]) -> frozenset[ast.AST]:
        found, waiting, inputs = set(starts), list(starts), self._cached_inputs
        while waiting:
            new = inputs(waiting.pop()) - found
            found |= new
            waiting += new
        # A statement counts as part of its value.
        return frozenset(
            found | {self._parents[n] for n in found if isinstance(self._parents.get(n), ast.stmt)}
        )

    @cache  # noqa: B019 (there is one Flow in a run)
    def _cached_inputs(self, node: ast.AST) -> frozenset[ast.AST]:
        return frozenset(self._inputs(node))


def _last_name(node: ast.AST) -> str:
    return getattr(node, "id", None) or getattr(node, "attr", "")


class Reach:
    def __init__(
        self, script: Script, holders: Mapping[int, Sequence[Site]], differing: Sequence[int]
    ) -> None:
        """`holders` has the sites that held each printed value, the first to hold it first."""
        feeding = cache(Flow(script.modules).feeding)
        self._wide = {v: feeding(frozenset(s.node for s in sites)) for v, sites in holders.items()}
        self._narrow = {v: feeding(frozenset([sites[0].node])) for v, sites in holders.items()}
        self._holders = holders
        self.suspicion = self.suspicion_for(differing)

    def reaches(self, site: Site, values: Collection[int]) -> bool:
        return any(value not in self._wide or site.node in self._wide[value] for value in values)

    def suspicion_for(self, differing: Sequence[int]) -> Callable[[Site], float]:
        """From 0 to 1: high where a site feeds these values, and no other."""
        held = {site.node for value in differing for site in self._holders.get(value, ())}
        wrong = {self._narrow[value] for value in differing if value in self._narrow}
        # What made one value right and another wrong is in no way cleared.
        right = set(self._narrow.values()) - wrong
        blamed, cleared = (Counter(chain.from_iterable(each)) for each in (wrong, right))

        is_traced = all(value in self._narrow for value in differing)

        @cache
        def suspicion(site: Site) -> float:
            if not self.reaches(site, differing):
                return 0.0
            if is_traced and cleared[site.node] and not (blamed[site.node] or site.node in held):
                return _ELSEWHERE
            share = (blamed[site.node] or 0.5 + 0.5 * (site.node in held)) / max(1, len(wrong))
            return float(share**0.5 / (1 + 2 * min(cleared[site.node], 3)))

        return suspicion

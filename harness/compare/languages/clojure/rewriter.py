"""Rewriting Clojure. A list is a call unless its head is a form that is known here, or a macro."""

import json
import re
from collections.abc import Sequence
from typing import Any

from tree_sitter import Node

from harness.compare.languages import points as kinds
from harness.compare.languages.common.results import Results, Watch
from harness.compare.languages.common.rewriting import Watched, parts_of
from harness.compare.languages.common.syntax import Syntax, kinds_of

_HEADS = {
    "function": "fn defn defn-",
    "form": "if if-not when when-not cond case do let loop if-let when-let binding with-open recur",
    "each": "for doseq dotimes",
    "definition": "def",
    "thread": "-> ->>",
    "operation": "+ - * / < <= > >= = == not= not and or",
    "untouched": "ns quote var comment defmacro defmulti defmethod defprotocol defrecord deftype "
    "defonce declare reify proxy import require . .. doto new set! try catch finally letfn condp "
    "as-> some-> some->> cond-> cond->> if-some when-some when-first amap areduce memfn assert "
    "extend-type extend-protocol with-redefs with-local-vars with-precision gen-class",
}
_LAZY = kinds_of(
    "for map map_indexed mapcat filter remove keep keep_indexed concat take drop take_while "
    "drop_while partition partition_all partition_by interleave distinct reductions keys vals rest "
    "butlast take_nth flatten re_seq"
)
_EFFECT = re.compile(r"\((print|prn|rand|[\w-]+!)")
_ENDLESS = re.compile(r"\((iterate|cycle|repeatedly|lazy-seq|lazy-cat)\s|\(range\)")
_ROLES = {head: role for role, heads in _HEADS.items() for head in heads.split()}


class Rewriter(Results):
    syntax = Syntax(
        roles={
            "literal": "num_lit str_lit kwd_lit bool_lit nil_lit",
            "name": "sym_lit",
            "untouched": "quoting_lit syn_quoting_lit var_quoting_lit dis_expr regex_lit char_lit "
            "read_cond_lit derefing_lit tagged_or_ctor_lit ns_map_lit",
            "build": "vec_lit map_lit",
            "function": "anon_fn_lit",
        },
        call="(harness.watch/{function} {point} {text})",
        truth="(boolean {})",
        spellings={"=": "==", "not=": "!=", "not": "!", "and": "&&", "or": "||", "count": "len"}
        | {"nth": "get", "aget": "get", "mod": "%", "quot": "//", "double": "float"},
        printing=kinds_of("println prn print printf str format"),
        unnamed_parameters=r"%\d?",
        joining=frozenset(),
    )
    _is_finite = False
    """Whether the current definition makes no endless sequence."""
    _recurring: Sequence[Node] = ()
    """What a `recur` would bind."""

    def rewritten(self, root: Node, logger: str) -> str:
        # A compiled file starts in no namespace, and with the logger's names made but unbound.
        loading = (
            "(when-not (bound? (intern (create-ns 'harness.watch) 'step)) "
            f"(binding [*ns* (the-ns 'clojure.core)] (load-file {json.dumps(logger)})))"
        )
        changes = []
        for form in parts_of(root):
            self._is_finite = self.extent.is_whole and not _ENDLESS.search(self.text(form))
            changes.append((form, self.value(form).text))
        return loading + self.spliced(root, changes)

    def logged(self, function: str, point: int, text: str) -> Watched:
        is_lazy = function == "part" and self.points[point].name in _LAZY and self._is_finite
        is_lazy &= not _EFFECT.search(text)
        return super().logged("eager" if is_lazy else function, point, text)

    def _items(self, node: Node) -> list[Node]:
        return [each for each in node.children_by_field_name("value") if each.type != "dis_expr"]

    def _head(self, node: Node) -> str:
        return "".join(map(self.text, self._items(node)[:1]))

    def _is_a_macro(self, head: str) -> bool:
        return head.rpartition("/")[2] in self.project.names(rb"\(defmacro\s+(\S+)")

    def role(self, node: Node) -> str:
        if node.type != "list_lit":
            return super().role(node)
        head = self._head(node)
        if not head or self._is_a_macro(head) or node.child_by_field_name("meta"):
            return "untouched"
        return _ROLES.get(head, "field" if head[0] == ":" else "call")

    def within(self, node: Node) -> str:
        if self.role(node) == "definition" and len(items := self._items(node)) > 2:
            return self.spliced(node, [(items[-1], self.stored(node, items[1], items[-1]).text)])
        return (
            self.ending(node, lambda n: self.value(n).text)
            if self.role(node) == "form"
            else self.text(node)
        )

    def name_of(self, node: Node | None) -> str:
        name = node and node.type == "sym_lit" and node.child_by_field_name("name")
        return self.text(name).replace("-", "_") if name else ""

    def names_in(self, pattern: Node | None) -> list[Node]:
        if pattern is None or pattern.type == "sym_lit":
            return [pattern] if pattern and self.name_of(pattern)[0] not in "&_" else []
        items = self._items(pattern)
        kept = (
            n for place, n in enumerate(items) if not place or self.text(items[place - 1]) != ":or"
        )
        return [name for each in kept for name in self.names_in(each)]

    def can_wrap(self, node: Node) -> bool:
        return self.role(node) != "function"

    def call_parts(self, node: Node) -> tuple[Node | None, str, list[Node]]:
        name = re.sub(r"^[\w.-]+/", "", self._head(node))
        return None, re.sub(r"(?<=\w)-(?=\w)", "_", name), self._items(node)[1:]

    def _call_value(self, node: Node, name: str) -> tuple[str, str, str, list[Any]]:
        if self._head(node).startswith("pr") and self._head(node) in self.syntax.printing:
            return self._printing(node), kinds.CALL, self._head(node), []
        return super()._call_value(node, name)

    def printed(self, node: Node) -> str:
        if self.role(node) == "call" and self._head(node) in self.syntax.printing:
            return self._printing(node)
        return super().printed(node)

    def _printing(self, call: Node) -> str:
        return self.spliced(call, [(each, self.printed(each)) for each in self._items(call)[1:]])

    def _operation_value(self, node: Node, name: str) -> tuple[str, str, str, list[Any]]:
        head, given = self._head(node), self._items(node)[1:]
        text, operands = self.values(node, given)
        return (
            text,
            kinds.OPERATION,
            "neg" if (head, len(given)) == ("-", 1) else self.spelt(head),
            operands,
        )

    def _field_value(self, node: Node, name: str) -> tuple[str, str, str, list[Any]]:
        text = self.values(node, [n for n in self._items(node)[1:] if n.type == "list_lit"])[0]
        return text, kinds.FIELD, self._head(node)[1:].replace("-", "_"), []

    def _build_value(self, node: Node, name: str) -> tuple[str, str, str, list[Any]]:
        items, found = self._items(node)[:200], []
        for place, each in enumerate(items):
            # A field in a literal is what other code stores under that name.
            key = self.text(items[place - 1]) if node.type == "map_lit" and place % 2 else ""
            is_field = key.startswith(":") and each.type == "list_lit"
            found.append(
                self.step(kinds.STORE, key[1:].replace("-", "_"), each)
                if is_field
                else self.value(each)
            )
        text = self.spliced(node, zip(items, (each.text for each in found), strict=True))
        return text, kinds.BUILD, "", [each.point for each in found]

    def _thread_value(self, node: Node, name: str) -> tuple[str, str, str, list[Any]]:
        """The logger is threaded in after each call but the last, which is the whole's own."""
        start, *calls = self._items(node)[1:]
        text, given = self.value(start)
        changes, label, operands = [(start, text)], "", [given]
        for each in calls:
            is_plain = each.type == "list_lit" and self.role(each) in ("call", "operation")
            _, label, own = self.call_parts(each) if is_plain else (None, self.name_of(each), [])
            text, points = self.values(each, own, f"{name.rstrip('[]')}[]")
            operands = [given, *points] if self._head(node) == "->" else [*points, given]
            if each != calls[-1]:
                point = self.point(kinds.CALL, self.spelt(label), each, *operands)
                form, given = self.logged("part", point, "")
                text += (f" (->> {form})" if self._head(node) == "->" else f" {form}") * (
                    given is not None
                )
            changes.append((each, text))
        return self.spliced(node, changes), kinds.CALL, self.spelt(label), operands

    def _rebound(self, patterns: Sequence[Node], kind: str, origin: int | None = None) -> str:
        """Bindings for a `let`. A hinted name keeps its value, as it would lose its type."""
        found = []
        for name in (n for each in patterns for n in self.names_in(each)):
            word, is_hinted = self.text(name).split()[-1], self.text(name).startswith("^")
            point = self.point(kind, self.name_of(name), name, origin=origin)
            found.append(
                f" {word} {self.logged('part' if is_hinted else 'step', point, word).text}"
            )
        return "".join(found)

    def _bindings(self, vector: Node, is_let: bool) -> str:
        items, changes = self._items(vector), []
        for target, value in zip(items[::2], items[1::2], strict=False):
            text, point = self.stored(value, target, value)
            is_pattern = is_let and target.type != "sym_lit"
            changes.append((value, text + self._rebound([target] * is_pattern, kinds.STORE, point)))
        return self.spliced(vector, changes)

    def branches(self, node: Node) -> list[Node]:
        if self.role(node) != "form" or self._head(node) == "recur":
            return []
        head, items = self._head(node), self._items(node)[1:]
        if head == "case":
            return list(dict.fromkeys([*items[2::2], items[-1]]))
        return items[1::2] if head == "cond" else items[1:] if head.startswith("if") else items[-1:]

    def has_value(self, node: Node) -> bool:
        return self.role(node) != "untouched" and self.can_wrap(node)

    def ending(self, node: Node, watch: Watch) -> str:
        if self.role(node) != "form":
            return watch(node) if self.has_value(node) else self.value(node).text
        head, items, outer = self._head(node), self._items(node)[1:], self._recurring
        if head == "recur":
            pairs = zip(outer, items, strict=False)
            return self.spliced(node, [(n, self.stored(n, own, n).text) for own, n in pairs])
        done, branches = {}, self.branches(node)
        if items and items[0].type == "vec_lit" and head not in ("do", "case"):
            done[items[0]] = self._bindings(items[0], head == "let")
            self._recurring = self._items(items[0])[::2] if head == "loop" else outer
        elif head != "do":
            tests = items[::2] if head == "cond" else items[: head != "case"]
            done |= {each: self.test(each, node).text for each in tests}
            done |= {
                each: self.text(each)
                for each in items[1:]
                if head == "case" and each not in branches
            }
        for each in (n for n in items if n not in done):
            done[each] = self.ending(each, watch) if each in branches else self.value(each).text
        self._recurring = outer
        return self.spliced(node, done.items())

    def _each_value(self, node: Node, name: str) -> tuple[str, str, str, list[Any]]:
        vector, *body = self._items(node)[1:]
        items, changes, opening, sources = self._items(vector), [], "", []
        for target, value in zip(items[::2], items[1::2], strict=False):
            if (word := self.text(target)) == ":let":
                changes.append((value, self._bindings(value, True)))
            else:
                text, origin = self.test(value, node) if word[0] == ":" else self.value(value)
                changes.append((value, text))
                opening += self._rebound([target] * (word[0] != ":"), kinds.STORE, origin)
                sources.append(origin)
        item = f"{name.rstrip('[]')}[]"
        watch = (
            (lambda n: self.step(kinds.RETURN, item, n).text)
            if self._head(node) == "for"
            else (lambda n: self.value(n).text)
        )
        return (
            self.spliced(node, [*changes, *self._body(body, opening, watch)]),
            kinds.BUILD,
            self._head(node),
            sources[:1],
        )

    def _body(self, forms: Sequence[Node], opening: str, watch: Watch) -> list[tuple[Node, str]]:
        texts = [self.ending(n, watch) if n == forms[-1] else self.value(n).text for n in forms]
        if texts:
            texts[0] = f"(let [{opening}] {texts[0]}"
            texts[-1] += ")"
        return list(zip(forms, texts, strict=True))

    def function(self, node: Node, name: str) -> str:
        items, outer = self._items(node), (self.scope, self._recurring)
        own = self.name_of(items[1]) if items[1:] and node.type == "list_lit" else ""
        self.scope = own or (name if name and not name.endswith("[]") else self.scope)

        def returned(each: Node) -> str:
            return self.step(kinds.RETURN, own or name, each).text

        if node.type == "anon_fn_lit":
            text = self._short_function(node, name)
        else:
            has_one = any(each.type == "vec_lit" for each in items)
            changes = []
            for forms in (
                [items] if has_one else [self._items(n) for n in items if n.type == "list_lit"]
            ):
                start = next(n for n, each in enumerate(forms) if each.type == "vec_lit")
                self._recurring = [n for n in self._items(forms[start]) if self.text(n) != "&"]
                # A map that comes first and is not all holds conditions, which must stay first.
                body = forms[
                    start + 1 + (forms[start + 2 :] != [] and forms[start + 1].type == "map_lit") :
                ]
                changes += self._body(
                    body, self._rebound([forms[start]], kinds.PARAMETER), returned
                )
            text = self.spliced(node, changes)
        self.scope, self._recurring = outer
        return text

    def _short_function(self, node: Node, name: str) -> str:
        """`#(f %)` is one call, which has no node of its own."""
        role = _ROLES.get(self._head(node), "call")
        if role not in ("call", "operation") or self._is_a_macro(self._head(node)):
            return self.text(node)
        text, kind, label, operands = getattr(self, f"_{role}_value")(node, name)
        text, point = self.logged("part", self.point(kind, label, node, *operands), text[1:])
        return "#" + self.logged("step", self.point(kinds.RETURN, name, node, point), text).text

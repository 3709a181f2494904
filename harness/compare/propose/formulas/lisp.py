"""Lifts the arithmetic out of Clojure's source text."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from itertools import islice, pairwise
from typing import NamedTuple

from harness.compare.propose.formulas.terms import (
    FUNCTIONS,
    Formula,
    Leaf,
    Operation,
    Term,
    name_of,
)

_TOKEN = re.compile(r"""[\s,]+|;[^\n]*|"(?:\\.|[^"\\])*"|\\.|[][(){}#@']|[^][(){}\s,;"]+""")
_NUMBER = re.compile(r"-?\d{1,18}(\.\d*)?([eE][-+]?\d{1,2})?")
_BINDERS = frozenset({"let", "loop", "if-let", "when-let", ":let"})
_MOST_TOKENS, _DEEPEST, _LONGEST = 40_000, 40, 60


class _Form(NamedTuple):
    text: str
    """An atom, or the bracket that opens a list."""
    line: int
    items: list["_Form"]


def lisp_formulas(source: str) -> list[Formula]:
    open_forms, line = [_Form("[", 1, [])], 1
    for match in islice(_TOKEN.finditer(source), _MOST_TOKENS):
        text = match[0]
        if text in (")", "]", "}"):
            del open_forms[max(1, len(open_forms) - 1) :]
        elif text[0] not in " \t\r\n,;#@'^":
            open_forms[-1].items.append(form := _Form(text, line, []))
            open_forms += [form] * (text in "([{")
        if len(open_forms) > _DEEPEST:
            return []
        line += text.count("\n")
    formulas: list[Formula] = []
    _read(open_forms[0], formulas)
    return formulas


def _atoms(form: _Form) -> Iterator[str]:
    yield form.text
    for each in form.items:
        yield from _atoms(each)


def _leaf(form: _Form) -> Leaf:
    atoms = list(islice(_atoms(form), _LONGEST))
    names = [name_of(each.rpartition("/")[2]) for each in atoms if each not in "([{"]
    # An item is named for its collection.
    is_lookup = names[1:] and names[0] in ("nth", "get", "getin", "aget")
    return Leaf(" ".join(atoms), "".join(names[bool(is_lookup) :][:1]), frozenset(names))


def _unthreaded(form: _Form) -> _Form:
    head, value, *steps = form.items
    for step in steps[:_DEEPEST]:
        function, *rest = (step.items if step.text == "(" else []) or [step]
        arguments = [value, *rest] if head.text == "->" else [*rest, value]
        value = _Form("(", step.line, [function, *arguments])
    return value


def _term(form: _Form, formulas: list[Formula]) -> Term:
    """The formulas inside its leaves are added to `formulas`."""
    if _NUMBER.fullmatch(form.text):
        return int(form.text) if form.text.lstrip("-").isdecimal() else float(form.text)
    head = form.items[0].text if form.text == "(" and 1 < len(form.items) < _LONGEST else ""
    if head in ("->", "->>"):
        return _term(_unthreaded(form), formulas)
    if (function := head.rpartition("/")[2]) in FUNCTIONS:
        argument = _term(form.items[1], formulas)
        call = replace(_leaf(form), inside=Operation(function, None, argument))
        formulas += [Formula(argument, form.line), Formula(call, form.line)]
        return call
    is_power = head.endswith("pow") and len(form.items) == 3
    if not (is_power or head in ("+", "-", "*", "/", "inc", "dec", "double")):
        arguments = _read(form, formulas)[1:]
        return replace(_leaf(form), arguments=tuple(arguments))
    first, *rest = (_term(each, formulas) for each in form.items[1:])
    if rest and head not in ("inc", "dec", "double"):
        return reduce(lambda a, b: Operation("**" if is_power else head, a, b), rest, first)
    lone: dict[str, Term] = {
        "inc": Operation("+", first, 1),
        "dec": Operation("-", first, 1),
        "-": Operation("-", None, first),
        "/": Operation("/", 1, first),
    }
    return lone.get(head, first)


def _read(form: _Form, formulas: list[Formula], binds: bool = False) -> list[Term]:
    """Returns its items. `binds` says that they are names and values in turn."""
    head, terms = form.items[0].text if form.items else "", []
    for place, (before, each) in enumerate(pairwise([form, *form.items])):
        if before.text in _BINDERS and each.text == "[":
            _read(each, formulas, binds=True)
            continue
        term, is_value = _term(each, formulas), (binds or form.text == "{") and place % 2
        terms.append(term)
        if head == "def" and each is form.items[-1] and place > 1:
            formulas.append(Formula(term, each.line, _leaf(form.items[1])))
        elif is_value and not before.items:
            # A loop's variable starts with this value, and does not keep it.
            is_start = binds and isinstance(term, int | float) and term in (0, 1)
            formulas.append(Formula(term, each.line, _leaf(before), "+" * is_start))
        elif isinstance(term, Operation):
            formulas.append(Formula(term, each.line))
    return terms

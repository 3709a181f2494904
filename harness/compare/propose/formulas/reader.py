"""Lifts the arithmetic out of source text in any infix language, and skips all that is not."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from harness.compare.propose.formulas.lisp import lisp_formulas
from harness.compare.propose.formulas.terms import (
    FUNCTIONS,
    Formula,
    Leaf,
    Operation,
    Term,
    name_of,
)

# An arrow with a space after it starts a function. Without one, it picks a field.
_TOKEN = re.compile(
    r"""(?P<skipped>\s+|//[^\n]*|/\*.*?\*/|\#(?!define)[^\n]*|'(?:\\.|[^'\\\n]){0,80}')
    |(?P<text>"(?:\\.|[^"\\\n])*"|`[^`]*`)
    |(?P<number>(?:\d[\d_]*(?:\.(?![.a-zA-Z])[\d_]*)?|\.\d+)(?:[eE][-+]?\d+)?)(?:_?[fiu]\d+|[fFdDL])?
    |(?P<name>(?:[$@\#]|(?<![\w:]):)?[^\W\d]\w*)
    |(?P<sign>\*\*|->\s?|::|=>|\|>|\.\.=?|\+\+|--|[-+*/=!<>:]=+|.)""",
    re.VERBOSE | re.DOTALL,
)
_INTERPOLATED = re.compile(r"[$#]\{([^{}]*)\}")
_BINDING = {"+": 1, "-": 1, "*": 2, "/": 2, "%": 2, "@": 3, "**": 4}
_ON_ARRAYS = ((r"\.?\^", "**"), (r"\.(?=[*/])", " "))
# What a language spells its own way, and how the others spell it.
_DIALECTS = {
    "r": (
        *_ON_ARRAYS,
        (r"<<?-", "="),
        (r"(?<=[A-Za-z])\.(?=[A-Za-z])", "_"),
        (r"\$", "."),
        (r"\[\[([^][]*)\]\]", r"[\1]"),
        (r"%(\*|/|o|in)?%", " @ "),
    ),
    "julia": _ON_ARRAYS,
    "matlab": (*_ON_ARRAYS, (r"%", "#")),
    "elixir": ((r"&(\d)", r"it\1"),),
    "c": ((r"\+\+(\w+)", r"\1++"),),
    "c++": ((r"\+\+(\w+)", r"\1++"), (r"static_cast<\w+>", "from")),
}
_CLOSING = {"(": ")", "[": "]"}
_TYPES = frozenset(
    {"double", "float", "int", "long", "f64", "f32", "usize", "i32", "i64", "size_t"}
)
_CONVERSIONS = frozenset({"float64", "floatval", "from", "Number", "double", "as_numeric"})
_KEYWORDS = frozenset(
    {"return", "if", "else", "for", "while", "do", "in", "fn", "let", "const", "echo", "yield"}
)
_ANGLES = {"toradians": math.pi / 180, "todegrees": 180 / math.pi}
_POWERS = frozenset({"pow", "powi", "powf"})
# Past these, a source is generated, and has no counterpart in the script.
_MOST_TOKENS, _DEEPEST, _LONGEST = 40_000, 40, 60


class _Token(NamedTuple):
    kind: str
    text: str
    line: int


def formulas_in(source: str, language: str = "") -> Sequence[Formula]:
    if language == "clojure":
        return lisp_formulas(source)
    for own, usual in _DIALECTS.get(language, ()):
        source = re.sub(own, usual, source)
    tokens = _tokens(source, 1)
    if len(tokens) > _MOST_TOKENS:
        return []
    reader = _Reader(tokens)
    reader.sequence("")
    return reader.formulas


def _tokens(source: str, line: int) -> list[_Token]:
    found = []
    for match in _TOKEN.finditer(source):
        kind = match.lastgroup or ""
        if kind == "text":
            for inner in _INTERPOLATED.findall(match[0]):
                found += [_Token("sign", ";", line), *_tokens(inner, line)]
            found.append(_Token("sign", ";", line))
        elif kind != "skipped":
            found.append(_Token(kind, match[kind], line))
        line += match[0].count("\n")
        if len(found) > _MOST_TOKENS:
            break
    return found


class _Reader:
    def __init__(self, tokens: Sequence[_Token]) -> None:
        self.tokens, self.at, self.depth = [*tokens, _Token("end", "", 0)], 0, 0
        self.formulas: list[Formula] = []

    @property
    def next(self) -> _Token:
        return self.tokens[self.at]

    def take(self, *texts: str) -> bool:
        self.at += (is_there := self.next.text in texts)
        return is_there

    def sequence(self, closing: str) -> list[Term | None]:
        """The expressions up to `closing`, with None for whatever else lies between commas."""
        found: list[Term | None] = []
        self.depth += 1
        while self.next.kind != "end" and not self.take(closing):
            if not self.take(","):
                start = self.at
                found.append(self.statement() if self.depth < _DEEPEST else None)
                self.at += self.at == start
        self.depth -= 1
        return found

    def statement(self) -> Term | None:
        first = self.next
        if self.take("#define") or (first.text[:1] == "@" and self._is_attribute()):
            name, self.at = self.next, self.at + (self.next.kind == "name")
            return self._assigned(self._leaf([name]), name.line, "")
        term = self.expression()
        is_typed = self.next.text == ":" and self.tokens[self.at + 1].text in _TYPES
        self.at += 2 * is_typed
        sign = self.next.text
        if isinstance(term, Leaf) and self.take("=", ":=", "+=", "-=", "*=", "/="):
            return self._assigned(term, first.line, sign.strip(":="))
        if isinstance(term, Leaf) and self.take("++", "--"):
            self.formulas.append(Formula(1, first.line, term, sign[0]))
        if isinstance(term, Operation):
            self.formulas.append(Formula(term, first.line))
        return term

    def _is_attribute(self) -> bool:
        """Elixir's `@rate 0.04`."""
        following = self.tokens[self.at + 1]
        return following.line == self.next.line and following.kind in ("number", "name")

    def _assigned(self, target: Leaf, line: int, update: str) -> Term | None:
        if (term := self.expression()) is not None:
            self.formulas.append(Formula(term, line, target, update))
        return term

    def expression(self, least: int = 0) -> Term | None:
        start, left = self.at, self._signed()
        while left is not None and _BINDING.get(sign := self.next.text, -1) > least:
            self.at += 1
            right = self._deeper(_BINDING[sign] - (sign == "**"))
            if right is None or sign in "%@" or self.at - start > 4 * _LONGEST:
                parts = (each for each in (left, right) if isinstance(each, Operation))
                self.formulas += [Formula(each, self.tokens[start].line) for each in parts]
                left = self._leaf(self.tokens[start : self.at])
            else:
                left = Operation(sign, left, right)
        return left

    def _deeper(self, least: int) -> Term | None:
        self.depth += 1
        term = self.expression(least) if self.depth < _DEEPEST else None
        self.depth -= 1
        return term

    def _signed(self) -> Term | None:
        if self.take("-"):
            term = self._deeper(_BINDING["**"] - 1)
            return None if term is None else Operation("-", None, term)
        # Rust's references, and C's casts.
        while self.take("&", "*") or self._skips_cast():
            pass
        term = self._chain()
        while self.next.text == "as" and self.tokens[self.at + 1].text in _TYPES:
            self.at += 2
        return term

    def _skips_cast(self) -> bool:
        texts = [each.text for each in self.tokens[self.at : self.at + 3]]
        is_cast = texts[::2] == ["(", ")"] and texts[1] in _TYPES
        self.at += 3 * is_cast
        return is_cast

    def _chain(self) -> Term | None:
        """A number, a name or a parenthesis, and the fields, items and calls that follow it."""
        start, first = self.at, self.next
        term: Term | None
        if self.take("("):
            inner = self.sequence(")")
            term = inner[0] if len(inner) == 1 else None
            if isinstance(term, Operation):
                self.formulas.pop()
        elif first.kind == "number" or (first.kind == "name" and first.text not in _KEYWORDS):
            self.at += 1
            term = _number(first.text) if first.kind == "number" else self._leaf([first])
        else:
            return None
        receiver, name = None, first.text
        while term is not None:
            token, following = self.next, self.tokens[min(self.at + 1, len(self.tokens) - 1)]
            inside, arguments = None, []
            if token.text in (".", "->", "::") and following.kind == "name":
                receiver, name, self.at = term, following.text, self.at + 2
            elif token.text in _CLOSING and token.line == self.tokens[self.at - 1].line:
                self.at += 1
                arguments = self.sequence(_CLOSING[token.text])
                if token.text == "(" and (known := _call(name, receiver, arguments)) is not None:
                    term, receiver, name = known, None, ""
                    continue
                operands = arguments or [receiver]
                if name_of(name) in FUNCTIONS and len(operands) == 1 and operands[0] is not None:
                    inside = Operation(name_of(name), None, operands[0])
            else:
                break
            if isinstance(term, Operation):
                self.formulas.append(Formula(term, first.line))
            leaf = self._leaf(self.tokens[start : self.at], name)
            term = replace(leaf, inside=inside, arguments=tuple(arguments) * (token.text == "("))
            self.formulas += [Formula(term, first.line)] * bool(inside)
        return term

    def _leaf(self, tokens: Sequence[_Token], name: str = "") -> Leaf:
        some = tokens[:_LONGEST]
        words = frozenset(name_of(each.text) for each in some if each.kind in ("name", "number"))
        return Leaf("".join(each.text for each in some), name_of(name or some[0].text), words)


def _number(text: str) -> int | float:
    digits = text.replace("_", "")
    return int(digits) if digits.isdecimal() and len(digits) < 19 else min(float(digits), 1e308)


def _call(name: str, receiver: Term | None, arguments: Sequence[Term | None]) -> Term | None:
    """A power, or a conversion of a type or an angle, as arithmetic."""
    operands = [receiver, *arguments][-2:] if len(arguments) <= 2 else []
    if name.lower() in _POWERS and len(operands) == 2:
        base, exponent = operands
        return None if base is None or exponent is None else Operation("**", base, exponent)
    angle = operands[-1] if operands else None
    if angle is not None and name in ("deg2rad", "rad2deg"):
        a, b = (180, math.pi) if name == "deg2rad" else (math.pi, 180)
        return Operation("*", Operation("/", angle, a), b)
    if angle is not None and receiver is not None and name_of(name) in _ANGLES:
        return Operation("*", angle, _ANGLES[name_of(name)])
    return arguments[0] if name in _CONVERSIONS and len(arguments) == 1 else None

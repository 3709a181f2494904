"""What a token may have been meant as."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from harness.compare.align.places import Place
from harness.compare.languages import points as kinds
from harness.compare.languages.language import Language, Trait
from harness.compare.languages.points import Line, Span
from harness.compare.mend.slips.kin import kin_of, names_like
from harness.compare.mend.slips.names import Names
from harness.compare.mend.slips.tokens import (
    DIGITS,
    HEXADECIMAL,
    MARK,
    NAME,
    NUMBER,
    OPERATOR,
    TEXT,
    Source,
    Token,
    word_of,
)
from harness.compare.mend.slips.typos import are_alike, is_mistyped
from harness.compare.mend.texts import line_of
from harness.compare.observe.log import Log
from harness.compare.observe.values import EXACT_INTEGERS

VARIABLE, FIELD, FUNCTION = "variable", "field", "function"
BY_ONE, CONSTANT, MISTAKEN, MISPRINT = "by one", "constant", "mistaken", "misprint"

_MOST_CONSTANTS, _MOST_NAMES, _MOST_COUNTERS, _LONGEST_LINE, _NEAREST = 6, 24, 6, 120, 8
_MOST_FUNCTIONS = 8
_OPENING = frozenset({"(", "[", "{", ",", ";", ":", "=", "=>"})
# Each of these is one language's way to write what another has too.
_DIALECT = frozenset({"~=", ".*", "./", "//", "**", "^", "!==", ".^", "%*%", "??=", "..="})


class Swap(NamedTuple):
    sort: str
    file: str
    token: Token
    text: str

    @property
    def word(self) -> str:
        return f'"{self.text}' if self.token.word.startswith('"') else word_of(self.text)

    @property
    def is_of_a_variable(self) -> bool:
        return self.sort in (VARIABLE, FIELD)


class Correction(NamedTuple):
    """Of a number or text that was copied from the original, where both stand."""

    swap: Swap
    places: tuple[Place, Place]


class Swaps:
    def __init__(
        self,
        source: Source,
        log: Log,
        language: Language,
        wanted: Collection[str] = (),
        original: Log | None = None,
        said: Collection[str] = (),
        negated: Collection[str] = (),
    ) -> None:
        """`wanted` are words that the port has too seldom, of those `said` by the `original`.

        The `negated` are those that it has too seldom after a minus.
        """
        self._source, self._known, self._spelling = (
            source,
            Names(source, log, language),
            language.spelling,
        )
        tokens = [each for own in source.lines.values() for each in own]
        self._texts = {each.text for each in tokens}
        self._words = {each.word for each in tokens}
        self._wanted = set(wanted)
        is_of_arrays = Trait.STATISTICAL in language.traits
        self._keys = {word_of(n.text): n.text for n in tokens if n.sort == TEXT}
        self._columns = {n.word: n.text for n in tokens if n.sort == NAME and is_of_arrays}
        self._around_an_index = ("[]", *("[,", ",]", "()", "(,", ",)") * is_of_arrays)
        self._constants = {float(each) for each in wanted if each[:1].isdigit()}
        self._said, self._negated = said, negated
        self._said_numbers = sorted(each for each in said if each[:1].isdigit())
        calls = [
            {word_of(n.name) for n in each.points if n.kind == kinds.CALL}
            for each in (log, original or log)
        ]
        library = {
            n: re.split(r"\W", text)[-1] for n, text in self._spelling.math.items() if n in calls[1]
        }
        self._defined = {word_of(n.scope): (n.file, n.span.line) for n in reversed(log.points)}
        known = calls[0] | self._defined.keys()
        self._functions = library | {each.word: each.text for each in tokens if each.word in known}

    def on(self, line: Line, wanted: Collection[str] = ()) -> Iterator[Swap]:
        """`wanted` are words that this very line may lack."""
        tokens = self._source.lines.get(line, ())
        tokens = tokens if len(tokens) < _LONGEST_LINE else ()
        for before, token, after in zip([None, *tokens], tokens, [*tokens[1:], None], strict=False):
            options = [(MISTAKEN, each) for each in self._spelling.mistaken.get(token.text, ())]
            is_an_index = bool(
                before and after and before.text + after.text in self._around_an_index
            )
            if token.sort == NUMBER:
                options += self._numbers(token, wanted)
                if token.word in self._negated and (not before or before.word in _OPENING):
                    options.append((MISTAKEN, f"-{token.text}"))
                options += (
                    (VARIABLE, each) for each in self._for_a_number(line, token, is_an_index)
                )
            elif token.sort == OPERATOR or token.text == "not=":
                options += self._operators(token.text)
                options += names_like(token.text, self._spelling.kin)
            elif token.sort == TEXT:
                options += ((CONSTANT, each) for each in self._labels(line, token, wanted))
            elif token.sort == NAME:
                options += self._like_its_name(line, token)
                if (mark := before if self._spelling.is_prefix else after) and mark.text == "(":
                    options += ((FUNCTION, each) for each in self._for_a_function(token, wanted))
                if is_an_index and self._known.counts(line[0], token.text):
                    options += ((VARIABLE, each) for each in "01")
                options += self._for_a_name(line, token, before, wanted)
            # The likeliest sort of each text is the first that gives it.
            sorts = {text: sort for sort, text in reversed(options) if text != token.text}
            yield from (Swap(sort, line[0], token, text) for text, sort in sorts.items())
        yield from self._phrases(line) if tokens else ()

    def _phrases(self, line: Line) -> Iterator[Swap]:
        text = line_of(*line).encode(errors="surrogateescape")
        for pattern, meant in self._spelling.mistaken_phrases:
            for found in re.finditer(pattern.encode(), text):
                old, new = (
                    n.decode(errors="surrogateescape")
                    for n in (found[0], found.expand(meant.encode()))
                )
                span = Span(line[1], found.start(), line[1], found.end())
                yield Swap(MISTAKEN, line[0], Token(MARK, old, span, old), new)

    def _labels(self, line: Line, token: Token, wanted: Collection[str]) -> list[str]:
        """A letter may be one of those in a longer text of the original."""
        words = (*wanted, *sorted(self._wanted))
        labels = [n[1:] if n[0] == '"' else self._keys.get(n, "") for n in filter(None, words)]
        labels = list(filter(None, labels))
        if len(token.text) == 1:
            return list(dict.fromkeys("".join(labels)))[: 2 * _MOST_CONSTANTS]
        # A key that the port should read may be one that it now names only once.
        own = (n.text for n in self._source.near(line, token.text) if n.sort == TEXT)
        return [*labels[:_MOST_CONSTANTS], *list(dict.fromkeys(own))[:_MOST_NAMES]]

    def _like_its_name(self, line: Line, token: Token) -> Iterator[tuple[str, str]]:
        """A name that the port has made up has no kin in a library."""
        is_own = token.word in self._defined or self._known.is_stored(line[0], token)
        like = names_like(token.text, self._spelling.kin)
        return (each for each in like if not is_own or each[1] in self._texts)

    def _for_a_function(self, token: Token, wanted: Collection[str]) -> list[str]:
        """One that the original calls oftener, or one that is defined beside it."""
        if token.word not in self._functions:
            return []
        called = [
            n for n in dict.fromkeys([*wanted, *sorted(self._wanted)]) if n in self._functions
        ]
        file, line = self._defined.get(token.word, ("", 0))
        apart = {word: abs(at - line) for word, (own, at) in self._defined.items() if own == file}
        beside = sorted(apart.keys() & self._functions.keys(), key=lambda n: (apart[n], n))
        return [self._functions[n] for own in (called, beside) for n in own[:_MOST_FUNCTIONS]]

    def _for_a_name(
        self, line: Line, token: Token, before: Token | None, wanted: Collection[str]
    ) -> Iterator[tuple[str, str]]:
        known, file = self._known, line[0]
        variables, fields = known.variables_at(line), known.fields_beside(file, token.text)
        if token.text in variables and not known.is_owned(before):
            others = () if known.is_declared_by(file, token) else variables
            others = [each for each in others if not known.is_being_declared(line, each)]
            if known.is_stored_into(line, token):
                others = [each for each in others if known.may_change(file, each)]
            yield from ((VARIABLE, each) for each in self._likeliest(others, file, token, wanted))
            # A column of a table may be read as a variable, and be named only as a key.
            keys = (self._columns.get(each) for each in wanted if others)
            yield from ((VARIABLE, each) for each in keys if each and each not in variables)
        if known.is_a_field(before) and token.text in fields:
            yield from ((FIELD, each) for each in self._likeliest(fields, file, token, wanted))
            # The field that was meant may now be named only in quotes, where it is made.
            keys = (self._keys.get(each) for each in (*wanted, *sorted(self._wanted)))
            yield from ((FIELD, each) for each in keys if each and each.isidentifier())

    def _likeliest(
        self, names: Sequence[str], file: str, token: Token, wanted: Collection[str]
    ) -> list[str]:
        """A variable that the port should read may be one that it now never does."""
        fitting = (each for each in names if self._known.fits(file, token.text, each))
        ranks = {
            each: (
                word_of(each) not in wanted,
                k >= _NEAREST and word_of(each) not in self._wanted,
                not are_alike(word_of(each), token.word),
            )
            for k, each in enumerate(fitting)
        }
        return sorted(ranks, key=ranks.__getitem__)[:_MOST_NAMES]

    def _for_a_number(self, line: Line, token: Token, is_an_index: bool) -> list[str]:
        """A counter or a size, for the first or last of something."""
        words = self._known.variables_at(line) if token.text in ("0", "1") else ()
        counters = [each for each in words if self._known.counts(line[0], each)][:_MOST_COUNTERS]
        return [*counters, *(f"{each} - 1" for each in counters[:2] if is_an_index)]

    def _operators(self, text: str) -> Iterator[tuple[str, str]]:
        spelt = {n: self._spelling.operators.get(n, n) for n in ("==", "!=", "&&", "||")}
        plain = next((old for old, new in spelt.items() if new == text), text)
        for sort, each in ((sort, spelt.get(n, n)) for sort, n in kin_of(plain)):
            is_known = each in self._texts or (each == "^" and text in "&|" and each in self._said)
            if each not in _DIALECT or is_known or text in _DIALECT:
                yield sort, each

    def _numbers(self, token: Token, wanted: Collection[str]) -> Iterator[tuple[str, str]]:
        value = float(token.word)
        if (written := writer_like(token.text)) is None:
            return
        near: list[float] = [value - 1, value + 1] if value % 1 == 0 else [round(value)]
        # A mask of bits may be one too short or too long.
        is_a_mask = "." not in token.text and value > 3 and not int(value) & int(value) + 1
        near += [value // 2, 2 * value + 1] * is_a_mask
        others = sorted(
            self._constants,
            key=lambda n: (repr(n) in self._words, abs(n - value) / (n + value or 1)),
        )
        own = [float(each) for each in wanted if each[:1].isdigit()]
        if token.word not in self._said:
            meant = (each for each in self._said_numbers if is_mistyped(token.word, each))
            own += map(float, islice(meant, _MOST_CONSTANTS))
        for sort, numbers in ((BY_ONE, near), (CONSTANT, (*own, *others[:_MOST_CONSTANTS], 1, 0))):
            yield from ((sort, written(n)) for n in numbers if 0 <= n != value)


def writer_like(text: str) -> Callable[[float], str] | None:
    """It writes a number as this one is, since that may set its type. None if it cannot."""
    digits = (in_hex := HEXADECIMAL.match(text)) or DIGITS.match(text)
    assert digits
    ending, most = text[digits.end() :], EXACT_INTEGERS if in_hex else 1e308
    if ending[:1].lower() in ("x", "b", "o") or float(word_of(text)) > most:
        return None
    is_whole, is_double = digits[0].isdigit(), "d" in digits[0].lower()

    def written(number: float) -> str:
        if in_hex:
            return f"0x{int(number):X}{ending}"
        own = f"{number:.0f}" if is_whole and number % 1 == 0 else repr(float(number))
        own = (own.replace("e", "d") if "e" in own else f"{own}d0") if is_double else own
        return own + ending

    return written

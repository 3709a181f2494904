"""What a token may have been meant as."""

import math
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from harness.compare.languages.language import Language
from harness.compare.languages.points import Line
from harness.compare.mend.slips.names import Names
from harness.compare.mend.slips.tokens import (
    DIGITS,
    NAME,
    NUMBER,
    OPERATOR,
    TEXT,
    Source,
    Token,
    word_of,
)
from harness.compare.observe.log import Log

OPPOSITE, STRICTNESS, KIN, VARIABLE, FIELD = "opposite", "strictness", "kin", "variable", "field"
BY_ONE, CONSTANT, MISTAKEN = "by one", "constant", "mistaken"

# Pairs that are mixed up most, and then wider families.
_OPPOSITES = (
    "+ -, * /, .* ./, += -=, *= /=, ++ --, < >, <= >=, == !=, === !==, == ~=, && ||, & |, << >>, "
    "and or, min max, sin cos, asin acos, floor ceil, first last, front back, left right, "
    "inc dec, true false, any all, filter remove, filter reject, take drop, break continue, "
    "lower upper, leading trailing, from to, low high, lo hi, "
    "asc desc, row col, rows cols, rows columns, nrow ncol, pop shift, less greater, "
    "mod rem, mod modulo, %% %/%, even odd, exit cycle, train test"
)
_FAMILIES = (
    "+ - * /, + - .* ./, = += -= *=, = |= &= ^=, * **, * ^, / % //, & | ^, < <= > >= == !=, "
    "sin cos tan, asin acos atan, sinh cosh tanh, floor ceil round trunc, floor round fix, "
    "exp log sqrt, floor ceiling round, floor ceiling nint int, log log2 log10, ln log2 log10, "
    "sqrt cbrt, sqrt abs norm, asort ksort arsort, mod rem quot div, sum prod mean max norm, "
    "numel nnz sum, isalpha isalnum islower isupper isdigit, sum product, mean median, "
    "first second, some every, sort reverse, sort rev"
)
_PARTS = re.compile(r"min(?!u)|max|[a-z]{1,3}(?=min|max)|[A-Z]?[a-z]+\d*|[A-Z]+")
_MOST_CONSTANTS, _MOST_NAMES, _MOST_COUNTERS, _LONGEST_LINE, _NEAREST = 6, 24, 6, 120, 8


def _kin(families: str) -> Mapping[str, Sequence[str]]:
    found = defaultdict[str, list[str]](list)
    for family in (each.split() for each in families.split(", ")):
        for word in family:
            found[word] += (each for each in family if each != word)
    return found


_KIN = {
    STRICTNESS: _kin("< <=, > >="),
    OPPOSITE: _kin(_OPPOSITES),
    KIN: _kin(_FAMILIES),
}
# Each of these is one language's way to write what another has too.
_DIALECT = frozenset({"~=", ".*", "./", "//", "**", "^", "!==", "fix", "ceiling", "quot", "div"})


class Swap(NamedTuple):
    sort: str
    file: str
    token: Token
    text: str

    @property
    def word(self) -> str:
        return f'"{self.text}' if self.token.sort == TEXT else word_of(self.text)

    @property
    def is_of_a_variable(self) -> bool:
        return self.sort in (VARIABLE, FIELD)


class Swaps:
    def __init__(
        self, source: Source, log: Log, language: Language, wanted: Collection[str]
    ) -> None:
        """`wanted` are words that the port has too seldom."""
        self._source, self._known, self._spelling = (
            source,
            Names(source, log, language),
            language.spelling,
        )
        tokens = [each for own in source.lines.values() for each in own]
        self._texts = {each.text for each in tokens}
        self._words = {each.word for each in tokens}
        self._wanted = set(wanted)
        self._constants = {float(each) for each in wanted if each[:1].isdigit()}

    def on(self, line: Line, wanted: Collection[str] = ()) -> Iterator[Swap]:
        """`wanted` are words that this very line may lack."""
        tokens = self._source.lines.get(line, ())
        for before, token in pairwise([None, *tokens] if len(tokens) < _LONGEST_LINE else ()):
            assert token
            options = [(MISTAKEN, each) for each in self._spelling.mistaken.get(token.text, ())]
            if token.sort == NUMBER:
                options += self._numbers(token, wanted)
                options += ((VARIABLE, each) for each in self._for_a_number(line, token))
            elif token.sort == OPERATOR or token.text == "not=":
                options += self._operators(token.text)
            elif token.sort == TEXT:
                labels = [n for n in (*wanted, *sorted(self._wanted)) if n.startswith('"')]
                options += ((CONSTANT, each[1:]) for each in labels[:_MOST_CONSTANTS])
            elif token.sort == NAME:
                options += _with_another_part(token.text)
                options += self._for_a_name(line, token, before, wanted)
            # The likeliest sort of each text is the first that gives it.
            sorts = {text: sort for sort, text in reversed(options) if text != token.text}
            yield from (Swap(sort, line[0], token, text) for text, sort in sorts.items())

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
        if known.is_a_field(before) and token.text in fields:
            yield from ((FIELD, each) for each in self._likeliest(fields, file, token, wanted))

    def _likeliest(
        self, names: Sequence[str], file: str, token: Token, wanted: Collection[str]
    ) -> list[str]:
        """A variable that the port should read may be one that it now never does."""
        fitting = (each for each in names if self._known.fits(file, token.text, each))
        ranks = {
            each: (word_of(each) not in wanted, k >= _NEAREST and word_of(each) not in self._wanted)
            for k, each in enumerate(fitting)
        }
        return sorted(ranks, key=ranks.__getitem__)[:_MOST_NAMES]

    def _for_a_number(self, line: Line, token: Token) -> list[str]:
        """A counter or a size, for the first or last of something."""
        words = self._known.variables_at(line) if token.text in ("0", "1") else ()
        return [each for each in words if self._known.counts(line[0], each)][:_MOST_COUNTERS]

    def _operators(self, text: str) -> Iterator[tuple[str, str]]:
        spelt = {n: self._spelling.operators.get(n, n) for n in ("==", "!=", "&&", "||")}
        plain = next((old for old, new in spelt.items() if new == text), text)
        for sort, kin in _KIN.items():
            for each in (spelt.get(n, n) for n in kin.get(plain, ())):
                if each not in _DIALECT or each in self._texts or text in _DIALECT:
                    yield sort, each

    def _numbers(self, token: Token, wanted: Collection[str]) -> Iterator[tuple[str, str]]:
        """Each is written as the token is, since that may set its type."""
        digits = DIGITS.match(token.text)
        assert digits
        ending, value = token.text[digits.end() :], float(token.word)
        if ending[:1].lower() in ("x", "b", "o") or math.isinf(value):
            return
        is_whole, is_double = digits[0].isdigit(), "d" in digits[0].lower()

        def written(number: float) -> str:
            text = f"{number:.0f}" if is_whole and number % 1 == 0 else repr(float(number))
            return (text.replace("e", "d") if "e" in text else f"{text}d0") if is_double else text

        near: list[float] = [value - 1, value + 1] if value % 1 == 0 else [round(value)]
        # A mask of bits may be one too short or too long.
        is_a_mask = is_whole and value > 3 and not int(value) & int(value) + 1
        near += [value // 2, 2 * value + 1] * is_a_mask
        others = sorted(
            self._constants,
            key=lambda n: (repr(n) in self._words, abs(n - value) / (n + value or 1)),
        )
        own = (float(each) for each in wanted if each[:1].isdigit())
        for sort, numbers in ((BY_ONE, near), (CONSTANT, (*own, *others[:_MOST_CONSTANTS], 1))):
            yield from ((sort, written(n) + ending) for n in numbers if 0 <= n != value)


def _with_another_part(name: str) -> Iterator[tuple[str, str]]:
    """`min_element` for `max_element`, or `floorDiv` for `floorMod`."""
    for part in _PARTS.finditer(name):
        for sort, kin in _KIN.items():
            for each in kin.get(part[0].lower(), ()):
                word = each.upper() if part[0].isupper() else each
                cased = word.title() if part[0].istitle() else word
                yield f"{sort} name", name[: part.start()] + cased + name[part.end() :]

"""Any printed text as records: a label, where there is one, and the values that follow it.

One scanner serves labelled lines, tables, CSV, JSON and the ways in which languages print a map or
an array. It drops only layout, which is white space, quotes and commas, and notes where brackets
open and close. Every other symbol is a word, and counts.
"""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, TypeAlias

from harness.compare.languages.formats import NUMBER, SPECIAL, Display, is_integer, is_number
from harness.compare.languages.printing import ELLIPSIS, MAP, WRAPPER, Displays
from harness.compare.outputs.decoration import undecorated
from harness.compare.outputs.tables import EMPTY, may_hold_tables, open_tables
from harness.compare.run.written import Parts, is_digest

Rewrite: TypeAlias = Callable[[list[str], Displays], None]

_TOKEN = re.compile(
    # Dates, versions and digests start like numbers.
    r"[0-9]++(?:[-./:][0-9]++){2,}|[0-9][0-9e]*+[A-DF-Za-df-z_][^\W\d]*+[0-9]\w*+"
    rf"|{NUMBER}|{SPECIAL}|[^\W\d]\w*+(?:[-./]\w++)*+|=>|->|[<>!=]=|\.\.\."
    rf"|[{WRAPPER}{MAP}][(\[]|[^\s\"'|]"
)
# A full stop, and a row of dots that leads the eye to a value, are layout. Dots in a grid are not.
_DOTS = re.compile(
    r"\.(?<=[^\W\d]\.|[)%]\.)(?=\s|$)|(?<=\d\.\d)(\d*)\.(?=\s|$)|(?<=\w) ?\.{4,} ?(?=[-\d])"
)
_EMPTY_TEXT = re.compile(r"""(?<=[\[,]) ?(?:''|"")(?= ?[,\]])""")
_ONLY_NUMBERS = re.compile(rf" *+(?>{NUMBER})(?:[, \t]++(?>{NUMBER}))*+ *+").fullmatch
_HAS_STRUCTURE = re.compile(r"[\[\]{}():=>]").search
# A tuple in Elixir, a struct in Go and a set in Python are lists in braces.
_LIST_IN_BRACES = re.compile(r"\{([^{}:=\n]*)\}")
_SEPARATORS = frozenset({":", "=", "=>", "->"})
_COMMAS = frozenset({",", ";"})
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_MAPS = frozenset({"{", f"{MAP}(", f"{MAP}["})
_OPENERS = _MAPS | {"(", "[", f"{WRAPPER}("}
_SPELLINGS = {
    **dict.fromkeys(("True", "TRUE", "True_", "T"), "true"),
    **dict.fromkeys(("False", "FALSE", "False_", "F"), "false"),
    **dict.fromkeys(("None", "nil", "NULL", "nothing"), "null"),
    "missing": "NA",
}
EMPTY_LIST = "[]"


class Record(NamedTuple):
    section: tuple[str, ...]
    """The heading above it."""
    key: tuple[str, ...]
    first: int
    start: int
    end: int
    """Its label is the tokens from `first`, and its values those from `start` up to here."""
    line: int
    is_named: bool
    """Whether a colon or its like marks the label as one."""
    maps: int = 0
    """How many it stands in."""
    file: str = ""
    """The written file that it is in, if it was not printed."""

    @property
    def values(self) -> range:
        return range(self.start, self.end)

    @property
    def name(self) -> str:
        return " ".join(each for each in self.key if not each.startswith("\0"))


@dataclass
class Output:
    tokens: list[str] = field(default_factory=list)
    records: list[Record] = field(default_factory=list)
    opens: Counter[int] = field(default_factory=Counter)
    closes: Counter[int] = field(default_factory=Counter)
    """How many lists open just before a token, and close just after it."""
    starts_item: dict[int, bool] = field(default_factory=dict)
    """For each word in a list with commas, whether an item begins with it."""
    in_parentheses: set[int] = field(default_factory=set)
    """Numbers that stand alone in them, as a loss does in an account."""
    lines: dict[str, Sequence[str]] = field(default_factory=dict)
    displays: dict[tuple[str, int], Display] = field(default_factory=dict)
    """By file and line."""
    digests: dict[str, str] = field(default_factory=dict)
    """Of the written files that are no text."""
    other_files: Sequence[str] = ()
    ignored: int = 0

    @cached_property
    def _firsts(self) -> list[int]:
        return [record.first for record in self.records]

    @cached_property
    def is_cut(self) -> bool:
        """Whether a printer has hidden some of it."""
        return ELLIPSIS in self.tokens

    def record_of(self, index: int) -> Record:
        return self.records[bisect_right(self._firsts, index) - 1]


def canonical(token: str) -> str:
    """One spelling for a word, and for a number that serves as a label."""
    if is_number(token) and not is_integer(token):
        return repr(float(token)).removesuffix(".0")
    return _SPELLINGS.get(token, token)


def plain_lines(text: str, language: str | None = None) -> tuple[list[str], Displays]:
    """Each line without colours, borders or a printer's decoration, under its own number."""
    lines, displays = undecorated(text.replace("\r\n", "\n"), language)
    if may_hold_tables(text):
        open_tables(lines, displays)
    return lines, displays


def read(text: str, language: str | None = None, rewrites: Sequence[Rewrite] = ()) -> Output:
    """`rewrites` settle what the text alone leaves open, such as what a comma means."""
    parts = Parts.of(text)
    output = Output(other_files=parts.others)
    for file, content in {"": parts.printed, **parts.files}.items():
        if is_digest(content):
            output.digests[file] = content
            continue
        lines, displays = plain_lines(content, language)
        for rewrite in rewrites:
            rewrite(lines, displays)
        output.lines[file] = lines
        output.displays |= {(file, number + 1): each for number, each in displays.items()}
        scanner = _Scanner(output, file)
        for number, line in enumerate(lines, 1):
            if _ONLY_NUMBERS(line) and scanner.is_at_top:
                scanner.take_numbers(number, line.replace(",", " ").split())
            elif line:
                scanner.scan(number, line)
        scanner.close()
    return output


class _Scanner:
    def __init__(self, output: Output, file: str) -> None:
        self._output, self._file = output, file
        self._section: tuple[str, ...] = ()
        self._key: tuple[str, ...] = ()
        self._prefix: tuple[str, ...] | None = None
        """What the first label of this line lends to its later ones."""
        self._first = self._start = self._boundary = len(output.tokens)
        self._line = self._depth = 0
        self._is_named = False
        self._open: list[tuple[str, int]] = []
        """Each bracket that is not yet closed, with the token that follows it."""
        self._paths: list[tuple[str, ...]] = []
        self._maps: Counter[tuple[str, ...]] = Counter()

    @property
    def is_at_top(self) -> bool:
        return not (self._depth or self._paths)

    def take_numbers(self, line: int, numbers: list[str]) -> None:
        """What `scan` would do with a row of bare numbers, of which large outputs are made."""
        tokens = self._output.tokens
        if self._is_named or self._first < len(tokens):
            self.close()
        first = len(tokens)
        tokens += numbers
        self._first = self._start = end = len(tokens)
        row = Record(self._section, (), first, first, end, line, False, 0, self._file)
        self._output.records.append(row)

    def scan(self, number: int, line: str) -> None:
        while "{" in line and line != (listed := _LIST_IN_BRACES.sub(r"[\1]", line)):
            line = listed
        line = _EMPTY_TEXT.sub(EMPTY, line) if "''" in line or '""' in line else line
        tokens, found = self._output.tokens, _TOKEN.findall(_DOTS.sub(r"\1 ", line))
        if self.is_at_top:
            self.close()
            self._line, self._prefix = number, None
            self._open.clear()
            if not _HAS_STRUCTURE(line):
                tokens += [token for token in found if token not in _COMMAS]
                return
        self._boundary = len(tokens)
        has_commas = ", " in line or "'," in line or '",' in line
        for token in found:
            if token in _COMMAS:
                self._boundary = len(tokens)
            elif token in _SEPARATORS:
                self._label(number)
            elif token in _OPENERS:
                self._enter(token)
            elif token in ")]}":
                self._leave(token, number)
            else:
                if self._depth and has_commas and token[0].isalpha():
                    starts = len(tokens) in (self._boundary, self._open[-1][1])
                    self._output.starts_item[len(tokens)] = starts
                tokens.append(token)

    def _enter(self, bracket: str) -> None:
        tokens = self._output.tokens
        self._open.append((bracket, len(tokens)))
        self._depth += bracket == "["
        if bracket in _MAPS:
            owner = self._key or tuple(map(canonical, tokens[self._first :]))
            self._maps[*self._section, *owner] += 1
            later = self._maps[*self._section, *owner] - 1
            self._paths.append((*owner, *[f"\0{later}"] * bool(later)))
            self._boundary = len(tokens)

    def _leave(self, closer: str, line: int) -> None:
        if not self._open:
            return
        output, tokens, (bracket, first) = self._output, self._output.tokens, self._open.pop()
        self._depth -= bracket == "["
        if bracket in _MAPS and first == len(tokens):
            self._paths.pop()
            tokens.append(EMPTY_LIST)
        elif bracket in _MAPS:
            self.close()
            path = self._paths.pop()
            self._key = path[:-1] if path and path[-1].startswith("\0") else path
            self._line, self._is_named, self._boundary = line, True, len(tokens)
        elif closer != _CLOSERS[bracket[-1]]:
            # The interval [0, 1) is not [0, 1].
            tokens.append(closer)
        elif first == len(tokens):
            tokens += [EMPTY_LIST] * (bracket == "[")
        elif first >= self._start and bracket in "[(":
            output.opens[first] += 1
            output.closes[len(tokens) - 1] += 1
            if bracket == "(" and _is_amount(tokens[first : first + 3]):
                output.in_parentheses.update(range(first, len(tokens)))

    def _label(self, line: int) -> None:
        """Takes the tokens before a separator for the label of a new record."""
        tokens = self._output.tokens
        first = max(self._boundary, self._start)
        if not self._paths:
            is_opening = self._prefix is None
            numbers = (i for i in range(first, len(tokens)) if is_number(tokens[i]))
            values = [i for i in numbers if not (is_opening and is_integer(tokens[i]))]
            first = values[-1] + 1 if values else first
            if not is_opening and first == self._start and len(tokens) - first > 1:
                first = len(tokens) - 1
        elif self._is_named and self._boundary < self._start < len(tokens) - 1:
            # Go puts no comma between a map's entries.
            first = len(tokens) - 1
        if first == len(tokens):
            return
        label = tuple(map(canonical, tokens[first:]))
        if self._prefix is not None and first == self._start and not self._paths:
            self._prefix = self._key
        self.close(first)
        self._key = (*(self._paths[-1] if self._paths else self._prefix or ()), *label)
        self._prefix = label[:-1] if self._prefix is None else self._prefix
        self._first, self._start, self._line, self._is_named = first, len(tokens), line, True

    def close(self, end: int | None = None) -> None:
        tokens, first, start, key = self._output.tokens, self._first, self._start, self._key
        is_line_end, end = end is None and not self._paths, len(tokens) if end is None else end
        if not self._is_named:
            values = (i for i in range(first, end) if _starts_values(tokens[i]))
            start = next(values, end)
            key = tuple(map(canonical, tokens[first:start]))
        if end > first:
            is_heading = start == end and is_line_end
            section = () if is_heading else self._section
            place = first, start, end, self._line
            self._output.records.append(
                Record(section, key, *place, self._is_named, len(self._paths), self._file)
            )
            self._section = key if is_heading else self._section
        self._first = self._start = end
        self._key, self._is_named = (), False


def _is_amount(tokens: Sequence[str]) -> bool:
    """One number, and at most the sign of a currency."""
    others = [each for each in tokens if not is_number(each)]
    return len(tokens) - len(others) == 1 and set(others) <= set("$€£¥")


def _starts_values(token: str) -> bool:
    return token in (ELLIPSIS, EMPTY_LIST) or bool(is_number(token))

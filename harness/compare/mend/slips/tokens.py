"""A source file as its names, numbers and operators, spelt alike in all languages."""

import re
from bisect import bisect, bisect_left
from codecs import BOM_UTF8
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from harness.compare.languages.language import Language, Trait
from harness.compare.languages.points import Line, Span
from harness.compare.observe.log import Log

if TYPE_CHECKING:
    from tree_sitter import Node

NAME, NUMBER, OPERATOR, MARK = "name", "number", "operator", "mark"
TEXT = "text"
"""A short one, without its quotes."""
FIXED = "fixed"
"""A part of a type or a declaration, which computes nothing."""
_OPERATOR = (
    r"\.\.=?|<<-|%[/*]%|%%|\?\?=|[=!]==|\.?\*\*|\.[*/^]|<-|->|=>|\|>|<>|<<[<=]?|>>[>=]?|&&&?|\|\|\|?|\+\+|--|//|[-+*/%&|^<>=!~:]=|"
    r"[-+*/%&|^<>=]|\.(?:and|or)\.|not="
)
DIGITS = re.compile(r"(\d[\d_]*(?<!_)(?:\.(?!\.|[a-z]+\.)\d*)?|\.\d+)([eEdD][-+]?\d+)?")
"""A number's own digits and its exponent. Its type may follow."""
HEXADECIMAL = re.compile(r"0[xX][\da-fA-F](?:_?[\da-fA-F]){0,31}")
# The source is read as bytes, and a name may have any letter, as `sinλ` does.
_PIECE = re.compile(
    rf"(?P<{OPERATOR}>{_OPERATOR})|(?P<{NUMBER}>(?<![\w\x80-\xff]){DIGITS.pattern}\w*)|"
    rf"(?P<{NAME}>[A-Za-z_\x80-\xff][\w\x80-\xff]*)|(?P<{MARK}>\S)".encode()
)
_DECLARING = re.compile("type|template|pointer|reference|declarat|parameters|pattern|include")
_LABEL = re.compile(rb"""["']?([\w=<>+*-]{1,20})["']?""")
_LOOKING_UP, _KEYING = re.compile(rb"""[\w)\]]\[\[?["']$"""), re.compile(rb"""["'](: | ?=>)""")
_CAPTURE = re.compile(rb"&(\d|[\w.:?!]+/\d)")
_WHOLE = re.compile(rb".+")
_TEXT = re.compile("string|content|escape|str_lit|char|regex")
_SAME = {"===": "==", "!==": "!=", "~=": "!=", "not=": "!=", "and": "&&", "or": "||", ":=": "="}
_SAME |= {"<<<": "<<", ">>>": ">>", "&&&": "&", "|||": "|"}
_SAME |= {".and.": "&&", ".or.": "||", "modulo": "%"}
_SAME |= {".*": "*", "./": "/", ".^": "**", "%%": "%", "mod": "%", "%/%": "//", "<-": "="}
_SAME |= {"fabs": "abs", "fmin": "min", "fmax": "max", "ceiling": "ceil", "ln": "log"}
_SAME |= dict.fromkeys(("length", "size", "count", "numel", "strlen"), "len")
_UNSAID = frozenset({"math", "std", "np", "self", "this", "const", "let", "var", "enum", "->"})
_LENGTHS, _NEIGHBOURS, _USES_SEARCHED = (2, 3), (0, 1, -1, 2, -2, 3, -3), 3

# Kinds of node that bound the reach of a name: in all languages, and in those with types.
_FUNCTION = re.compile(
    r"(arrow_|anonymous_)?function(_definition|_declaration|_item|_expression)?|func_literal|lambda"
    r"(_expression)?|(method|constructor)_(declaration|definition)|closure_expression|subroutine|"
    r"stab_clause|field_declaration_list|record_declaration"
)
_BLOCK = re.compile(
    r"block|compound_statement|(enhanced_)?(for|if|while)_(statement|expression|range_loop)|match_arm"
)

Phrase = tuple[str, ...]


class Block(NamedTuple):
    """What bounds the reach of a name, by its lines and its kind of node."""

    first: int = 0
    last: int = 0
    kind: str = ""

    @property
    def is_top(self) -> bool:
        return self.kind in ("", "class_body")

    def holds(self, line: int) -> bool:
        return self.first <= line <= self.last


class Token(NamedTuple):
    sort: str
    text: str
    span: Span
    word: str
    """The same for `total_mass` and `totalMass`, or for `and` and `&&`."""
    block: Block = Block()


@lru_cache(maxsize=2**16)
def word_of(text: str) -> str:
    if found := HEXADECIMAL.match(text):
        return repr(float(int(found[0].replace("_", ""), 16)))
    if found := DIGITS.match(text.lower()):
        return repr(float(found[0].replace("_", "").replace("d", "e")))
    word = re.sub(r"(?<=\w)[-_]+|[$_]", "", text).lower()
    # Only a number starts with a digit.
    return "_" * word[:1].isdigit() + _SAME.get(word, word)


@dataclass(frozen=True)
class Source:
    lines: Mapping[Line, Sequence[Token]]

    @classmethod
    def of(cls, log: Log, language: Language, only_what_ran: bool = False) -> "Source":
        """The files that ran."""
        lines, ran = defaultdict(list), defaultdict[str, list[int]](list)
        for point in (log.points[each] for each in log.events):
            ran[point.file] += (point.span.line, point.span.end_line)
        for file, own in ran.items():
            source = Path(file).read_bytes().removeprefix(BOM_UTF8)
            for each in _tokens_in(source, language, sorted(own) * only_what_ran):
                lines[file, each.span.line].append(each)
        return cls(dict(lines))

    def words(self, lines: Iterable[Line]) -> Counter[str]:
        return Counter(n for each in lines for n in said_in(self.lines.get(each, ())))

    def negated(self, lines: Iterable[Line]) -> Counter[str]:
        pairs = (pair for each in lines for pair in pairwise(self.lines.get(each, ())))
        return Counter(token.word for sign, token in pairs if sign.text == "-")

    def near(self, line: Line, text: str) -> Iterator[Token]:
        """The tokens that stand beside this text on the other lines of its file."""
        for file, number in self._lines_with.get(text, ())[:_USES_SEARCHED]:
            if file == line[0] and number != line[1]:
                yield from (
                    n for step in _NEIGHBOURS for n in self.lines.get((file, number + step), ())
                )

    @cached_property
    def _lines_with(self) -> Mapping[str, Sequence[Line]]:
        found = defaultdict(list)
        for line, tokens in self.lines.items():
            for text in {each.text for each in tokens}:
                found[text].append(line)
        return found

    def phrases(self, has_marks: bool) -> Mapping[Phrase, int]:
        rows = ([n.word for n in own] if has_marks else said_in(own) for own in self.lines.values())
        return Counter(each for words in rows for each in phrases_in(words))


def are_near_copies(ours: str, theirs: str) -> bool:
    """Whether two expressions have the same words, but for one on each side."""
    return all(each.total() < 2 for each in words_apart(ours, theirs))


def differ_in_signs(ours: str, theirs: str) -> bool:
    return any(
        sign in each for each in words_apart(ours, theirs) for sign in ("+", "-", "inc", "dec")
    )


def is_a_shift(old: str, new: str) -> bool:
    """Whether it only puts in or takes out a `+ 1` or a `- 1`."""
    few, more = sorted(words_apart(old, new), key=Counter.total)
    return not few and set(more) in ({"+", "1.0"}, {"-", "1.0"}, {"inc"}, {"dec"})


def is_of_a_telling_number(old: str, new: str) -> bool:
    """Whether it only puts one number for another, and one that is more than a digit."""
    lost, won = map(list, words_apart(old, new))
    are_numbers = len(lost) == len(won) == 1 and all(n[:1].isdigit() for n in (*lost, *won))
    return are_numbers and float(won[0]) not in range(10)


def words_apart(ours: str, theirs: str) -> tuple[Counter[str], Counter[str]]:
    def words_in(text: str) -> Counter[str]:
        pieces = (n[0].decode() for n in _PIECE.finditer(text.encode()) if n.lastgroup != MARK)
        return Counter(each for each in map(word_of, pieces) if each not in _UNSAID)

    first, second = words_in(ours), words_in(theirs)
    return first - second, second - first


def said_in(tokens: Iterable[Token]) -> list[str]:
    """Without what one language needs and another does not."""
    return [each.word for each in tokens if each.sort != MARK and each.word not in _UNSAID]


def phrases_in(words: Sequence[str]) -> Iterator[Phrase]:
    for length in _LENGTHS:
        yield from (tuple(words[n : n + length]) for n in range(len(words) - length + 1))


def _tokens_in(source: bytes, language: Language, wanted: Sequence[int]) -> Iterator[Token]:
    """The parser tells code from comments and texts. Its leaves are not always single tokens.

    If some lines are `wanted`, a piece of several lines with none of them is left out.
    """
    # Most commands watch nothing, and start sooner without the parsers.
    from tree_sitter_language_pack import get_parser

    root = get_parser(language.grammar).parse(source).root_node  # type: ignore[arg-type]
    waiting, done = [(root, Block(1, root.end_point[0] + 1))], 0
    while waiting:
        node, block = waiting.pop()
        first, last = node.start_point[0] + 1, node.end_point[0] + 1
        is_idle = wanted and last > first and bisect_left(wanted, first) == bisect(wanted, last)
        if is_idle or "comment" in node.type:
            continue
        if node.child_count and _bounds_names(node, language):
            block = Block(first, last, node.type)
        waiting += ((each, block) for each in reversed(node.children))
        (line, column), start, end = node.start_point, node.start_byte, node.end_byte
        if (node.child_count and "number" not in node.type) or node.end_point[0] != line:
            continue
        is_text = _TEXT.search(node.type)
        if is_text and (label := _LABEL.fullmatch(source, start, end)):
            (start, end), text = label.span(1), label[1].decode()
            at = column + start - node.start_byte
            # The `row["mass"]` of one language is the `row.mass` of another.
            word = word_of(text) if _is_a_key(source, start, end) else f'"{text}'
            yield Token(TEXT, text, Span(line + 1, at, line + 1, at + len(text)), word)
            continue
        is_one = is_text or (node.type == "sym_name" and source[start : start + 1].isalpha())
        # A grammar that lacks `+=` takes it for two tokens.
        pattern, reach = (_WHOLE, end) if is_one else (_PIECE, end + source.startswith(b"=", end))
        while (piece := pattern.search(source, max(start, done), reach)) and piece.start() < end:
            text, done = piece[0].decode(errors="replace"), piece.end()
            sort = MARK if is_text else NAME if is_one else str(piece.lastgroup)
            sort = FIXED if _is_fixed(node, sort) else sort
            at = column + piece.start() - start
            yield Token(
                sort, text, Span(line + 1, at, line + 1, at + len(piece[0])), word_of(text), block
            )


def _is_a_key(source: bytes, start: int, end: int) -> bool:
    before = source[max(0, start - 4) : start]
    is_looked_up = _LOOKING_UP.search(before) and source.startswith(b"]", end + 1)
    return source[start : start + 1].isalpha() and bool(is_looked_up or _KEYING.match(source, end))


def _bounds_names(node: "Node", language: Language) -> bool:
    if _FUNCTION.fullmatch(node.type) or node.type == "class_body":
        return True
    if Trait.STATIC_TYPES in language.traits:
        return bool(_BLOCK.fullmatch(node.type))
    # Elixir and Clojure define a function by a call.
    is_a_call = node.type in ("call", "list_lit")
    return is_a_call and (node.text or b"").startswith((b"def ", b"defp ", b"(defn"))


def _is_fixed(node: "Node", sort: str) -> bool:
    owner = node.parent.type if node.parent else ""
    # Clojure's `str/join` and `*out*` are names. Elixir's `&1`, `&read/2` and `~r/x/` are no sums.
    if owner in ("sym_lit", "kwd_lit", "sigil") and sort == OPERATOR:
        whole = node.parent.text if node.parent else None
        return owner == "sigil" or bool(re.search(rb"\w", whole or b""))
    around = (n for n in (node.parent, node.parent and node.parent.parent) if n)
    if sort != NAME and any(
        _CAPTURE.fullmatch(each.text or b"") for each in around if each.type == "unary_operator"
    ):
        return True
    if sort == OPERATOR:
        return bool(_DECLARING.search(owner))
    return sort == NAME and any(
        each.endswith(("_type", "type_identifier")) for each in (node.type, owner)
    )

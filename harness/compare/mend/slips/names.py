"""The variables and fields that could stand in the place of a token."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from itertools import pairwise
from typing import Any

from harness.compare.align.chains import READS
from harness.compare.languages import points as kinds
from harness.compare.languages.language import Language, Trait
from harness.compare.languages.points import Line
from harness.compare.mend.slips.tokens import NAME, Source, Token, word_of
from harness.compare.observe.log import Log

_RECORDS = ("field_declaration_list", "record_declaration", "class_body")
_MODIFIERS = ("static", "final", "const", "private", "public", "pub", "struct", "record", "new")
_STORING = re.compile(r"[-+*/%|&^]?=|\+\+|--")
_NAMED = (kinds.STORE, kinds.PARAMETER, *READS)


def _sort_of(value: Any) -> Any:
    return (value[0] in ("record", "object"),) if isinstance(value, list) else type(value)


class Names:
    def __init__(self, source: Source, log: Log, language: Language) -> None:
        self._source, self._log = source, log
        self._is_typed = Trait.STATIC_TYPES in language.traits
        self._converts = Trait.EXACT_TYPES not in language.traits
        self._owning = language.spelling.owning
        self.variables_at, self._uses = cache(self._variables_at), cache(self._uses_in)

    def is_owned(self, before: Token | None) -> bool:
        """Of the name that follows this token."""
        return before is not None and before.text in self._owning

    def is_a_field(self, before: Token | None) -> bool:
        return self.is_owned(before) or (before is not None and before.text == ":")

    def _variables_at(self, line: Line) -> Sequence[str]:
        """Those that are used in a block around this line, the nearest first."""
        file, number = line
        distances: dict[str, float] = {}
        for name, uses in self._uses(file).items():
            around = (n for n in uses if n.block.holds(number))
            known = (
                n for n in around if n.span.line <= number or n.block.is_top or not self._is_typed
            )
            if (least := min((abs(n.span.line - number) for n in known), default=None)) is not None:
                distances[name] = least
        return sorted(distances, key=distances.__getitem__)

    def _uses_in(self, file: str) -> Mapping[str, Sequence[Token]]:
        """Of each name that is neither a field nor only ever called."""
        found, stored = defaultdict(list), {"this", "self"}
        for before, token, after in self._threes(file):
            is_called = after and after.text == "(" and (file, token.word) not in self._sorts
            if token.sort == NAME and not (self.is_owned(before) or is_called):
                found[token.text].append(token)
                stored.update([token.text] if after and after.word == "=" else ())
        # A type often has the name of a variable, with a capital.
        names = (n.name.strip("[]$") for n in self._log.points if n.kind in _NAMED)
        named = {(word_of(each), each[:1].isupper()) for each in names}
        return {
            text: own
            for text, own in found.items()
            if (own[0].word, text[0].isupper()) in named or text in stored or text.isupper()
        }

    def _threes(self, file: str) -> Iterator[tuple[Token | None, Token, Token | None]]:
        for tokens in (own for line, own in self._source.lines.items() if line[0] == file):
            yield from zip([None, *tokens], tokens, [*tokens[1:], None], strict=False)

    def is_stored(self, file: str, token: Token) -> bool:
        """Whether it is a variable that has been seen to get a value."""
        return token.text in self._uses(file) and (file, token.word) in self._stored

    @cached_property
    def _stored(self) -> set[tuple[str, str]]:
        return {(n.file, word_of(n.name)) for n in self._log.points if n.kind in kinds.BINDINGS}

    def is_declared_by(self, file: str, token: Token) -> bool:
        """In a typed language, another name there would not compile."""
        earlier = (n for n in self._uses(file).get(token.text, ()) if n.span < token.span)
        is_first = not any(n.block.holds(token.span.line) for n in earlier)
        is_global = any(n.block.is_top and n != token for n in self._uses(file).get(token.text, ()))
        return self._is_typed and is_first and not is_global

    def is_being_declared(self, line: Line, name: str) -> bool:
        """Its own first value cannot be made of it. A loop's header goes on to use its counter."""
        own = next((each for each in self._source.lines[line] if each.text == name), None)
        is_a_loop = self._source.lines[line][0].text == "for"
        return bool(
            own
            and not is_a_loop
            and self.is_stored_into(line, own)
            and self.is_declared_by(line[0], own)
        )

    def is_stored_into(self, line: Line, token: Token) -> bool:
        later = (each.text for each in self._source.lines[line] if each.span > token.span)
        return bool(_STORING.fullmatch(next(later, "")))

    def may_change(self, file: str, name: str) -> bool:
        """Not a constant, nor in Java a variable that a closure reads."""
        is_captured = any(each.block.kind == "lambda_expression" for each in self._uses(file)[name])
        return not (self._is_typed and (is_captured or name.isupper()))

    def fits(self, file: str, old: str, new: str) -> bool:
        """Whether a compiler may take one for the other, as far as their logged values tell."""
        ours, theirs = (self._sorts.get((file, word_of(each))) for each in (old, new))
        if not (self._is_typed and ours and theirs):
            return True
        are_numbers = self._converts and all(each & {int, float} for each in (ours, theirs))
        return are_numbers or not ours.isdisjoint(theirs)

    def counts(self, file: str, name: str) -> bool:
        return int in self._sorts.get((file, word_of(name)), ())

    @cached_property
    def _sorts(self) -> Mapping[tuple[str, str], set[Hashable]]:
        log, found = self._log, defaultdict(set)
        for point, (first, *_) in ((log.points[p], runs) for p, runs in log.events.items()):
            if point.kind in _NAMED and point.kind != kinds.INDEX and "[" not in point.name:
                found[point.file, word_of(point.name)].add(_sort_of(log.values[first]))
        return dict(found)

    def fields_beside(self, file: str, field: str) -> list[str]:
        """The commonest first. In a typed language, they are of something that has this one."""
        owners, counts = self._fields[file]
        own = owners.get(field, set())
        return [
            n for n, _ in counts.most_common() if not (self._is_typed and own.isdisjoint(owners[n]))
        ]

    @cached_property
    def _fields(self) -> Mapping[str, tuple[Mapping[str, set[str]], Counter[str]]]:
        """By file: the words that stand before each field, and how often it is named."""
        found = defaultdict[str, tuple[dict[str, set[str]], Counter[str]]](lambda: ({}, Counter()))
        logged = {word_of(n.name) for n in self._log.points if n.kind in (kinds.FIELD, kinds.STORE)}
        for (file, _), tokens in self._source.lines.items():
            for owner, (mark, field) in zip(tokens, pairwise(tokens[1:]), strict=False):
                if field.word in logged and self.is_a_field(mark):
                    found[file][0].setdefault(field.text, set()).add(owner.text)
                    found[file][1][field.text] += 1
            # The field that was meant may now be named nowhere but beside the others.
            for each in self._declared_fields(tokens):
                found[file][0].setdefault(each.text, set()).add(str(each.block.first))
                found[file][1][each.text] += 0
        return found

    def _declared_fields(self, tokens: Sequence[Token]) -> Iterator[Token]:
        """Those of a type, or else the keys of a record that is written out."""
        is_listed = not self._is_typed and any(n.text == "," for n in tokens)
        for token, after in zip(tokens, [*tokens[1:], None], strict=False):
            is_a_key = is_listed and after is not None and after.text in ("=", ":")
            is_a_name = token.sort == NAME and token.text not in _MODIFIERS
            if is_a_name and (is_a_key or token.block.kind in _RECORDS):
                yield token

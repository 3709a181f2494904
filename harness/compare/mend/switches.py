"""Many edits in one text, each behind a switch, so that one build serves to try them all.

An edit's *site* is the least code around it that the language can choose between at run time. A
site is written once for each of its edits, and once as it was, with the sites that lie inside it.
"""

import re
from codecs import BOM_UTF8
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from harness.compare.align.places import PortEdit
from harness.compare.languages.language import Language
from harness.compare.languages.switching import Choice
from harness.compare.mend.repair import Repair

if TYPE_CHECKING:
    from tree_sitter import Node

# A Java method may take 64 KB once compiled, and other compilers slow down on a long function.
_BYTES_IN_A_FUNCTION = 60_000
_BRANCH_BYTES, _BYTES_PARSED_ANEW = 40, 10_000
_FUNCTION = re.compile(r"(function|method|constructor)(_de\w+ion|_item)?|subroutine|program")
_MARK, _OPENING = re.compile(r"\0(\d+)\0"), re.compile(r"\x01(\d+)\x01")


class Site(NamedTuple):
    start: int
    end: int
    choice: Choice
    function: int = 0
    """Where that starts."""


class Owner(NamedTuple):
    """What a line of a switched text belongs to."""

    edits: Sequence[PortEdit] = ()
    """The one that it is a copy for, or else those of the last site before it."""
    is_a_copy: bool = False


class Switched(NamedTuple):
    text: bytes
    numbers: Mapping[PortEdit, int]
    owners: Sequence[Owner]
    """By line."""


class Switches:
    """Those of one file."""

    def __init__(self, file: str, language: Language) -> None:
        # Most commands watch nothing, and start sooner without the parsers.
        from tree_sitter_language_pack import get_parser

        assert language.switching
        self._source = source = Path(file).read_bytes().removeprefix(BOM_UTF8)
        self._parser = get_parser(language.grammar)  # type: ignore[arg-type]
        self._root = self._parser.parse(source).root_node
        self._lines = [0, *accumulate(len(each) + 1 for each in source.split(b"\n"))]
        self._switching, self._name = language.switching, re.sub(r"\W", "_", Path(file).stem)

    def site_of(self, repair: Repair) -> Site | None:
        """None if it cannot have a switch, as in a declaration at the top level."""
        own, (start, end) = self._switching, self._bytes_of(repair.edit)
        if not own.statement:
            return Site(start, end, own.expression) if own.expression and repair.is_safe else None
        node = self._root.descendant_for_byte_range(start, end)
        while node and not (site := self._site_in(node, start, end)):
            node = node.parent
        around = _function_around(node)
        return site._replace(function=around.start_byte) if around and site else None

    def _site_in(self, node: "Node", start: int, end: int) -> Site | None:
        own, value = self._switching, node.child_by_field_name("value")
        assert own.statement
        if own.expression and value and node.type in own.declarators:
            is_inside = value.start_byte <= start and end <= value.end_byte
            if is_inside and not re.search("initializer|_list|lambda|closure", value.type):
                return Site(value.start_byte, value.end_byte, own.expression)
        statements = list(filter(own.is_statement, node.named_children))
        touched = [
            each for each in node.children if each.start_byte < end and start < each.end_byte
        ]
        if not statements or any(n not in statements and not n.type.isspace() for n in touched):
            return None
        reach = statements if any(each.type in own.declarations for each in touched) else touched
        first = min([start, *(each.start_byte for each in touched)])
        return Site(first, max([end, *(each.end_byte for each in reach)]), own.statement)

    def _bytes_of(self, edit: PortEdit) -> tuple[int, int]:
        line, column, end_line, end_column = edit.span
        return self._lines[line - 1] + column, self._lines[end_line - 1] + end_column

    def switched(self, sites: Mapping[PortEdit, Site], first: int) -> Switched:
        """Numbers start at `first`. An edit that does not fit beside the earlier ones gets none."""
        edits = _that_fit(sites)
        order = sorted(edits, key=lambda each: (each.start, -each.end))
        numbers = {n: k for k, n in enumerate((n for s in order for n in edits[s]), first)}
        culprits = [Owner()]

        def marked(text: str, own: Sequence[PortEdit], is_a_copy: bool = False) -> str:
            """A compiler's objection to a line is laid to the last mark before it."""
            culprits.append(Owner(own, is_a_copy))
            return f"\0{len(culprits) - 1}\0{text}"

        def written(start: int, end: int, inner: Sequence[Site]) -> Iterator[str]:
            while inner:
                site, own = inner[0], edits[inner[0]]
                count = next((k for k, n in enumerate(inner) if k and n.start >= site.end), None)
                old = "".join(written(site.start, site.end, inner[1:count]))
                branches = (
                    marked(f"\n{self._branch(site, n, numbers[n])}", [n], True) for n in own
                )
                yield self._text(start, site.start) + marked("", own).replace("\0", "\1")
                yield site.choice.whole.format(
                    branches="".join(branches) + marked("", own),
                    old=marked(f"\n{old}\n", own),
                    low=numbers[own[0]],
                    high=numbers[own[-1]],
                )
                start, inner = site.end, inner[count or len(inner) :]
            yield self._text(start, end)

        text = self._switching.set_up("".join(written(0, len(self._source), order)), self._name)
        marks = (int([0, *_MARK.findall(line)][-1]) for line in ["", *text.split("\n")])
        lasts = accumulate(marks, lambda earlier, own: own or earlier, initial=0)
        # The line on which a site opens is that site's too.
        openings = (_OPENING.search(line) for line in ["", *text.split("\n")])
        owners = [
            culprits[int(n[1]) if n else last] for n, last in zip(openings, lasts, strict=False)
        ]
        content = _OPENING.sub("", _MARK.sub("", text)).encode(errors="surrogateescape")
        return Switched(content, numbers, owners)

    def _branch(self, site: Site, edit: PortEdit, number: int) -> str:
        new = f"\n{self._copy(site.start, site.end, edit)}\n"
        return site.choice.branch.format(number=number, new=new, name=self._name)

    def _copy(self, first: int, last: int, edit: PortEdit) -> str:
        start, end = self._bytes_of(edit)
        return self._text(first, start) + edit.text + self._text(end, last)

    def spoils_syntax(self, edit: PortEdit) -> bool:
        """A compiler that meets such an edit reports no other fault, which would cost a build."""
        start, end = self._bytes_of(edit)
        around = _function_around(self._root.descendant_for_byte_range(start, end))
        if around is None:
            return False
        new, old = self._copy(*around.byte_range, edit), self._text(*around.byte_range)
        return len(old) < _BYTES_PARSED_ANEW and self._has_error(new) and not self._has_error(old)

    def _has_error(self, text: str) -> bool:
        return self._parser.parse(f"{text}\n".encode(errors="replace")).root_node.has_error

    def _text(self, start: int, end: int) -> str:
        return self._source[start:end].decode(errors="surrogateescape")


def _function_around(node: "Node | None") -> "Node | None":
    while node and not (node.parent and _FUNCTION.fullmatch(node.type)):
        node = node.parent
    return node


def _that_fit(sites: Mapping[PortEdit, Site]) -> dict[Site, list[PortEdit]]:
    found, spent = defaultdict[Site, list[PortEdit]](list), Counter[int]()
    for edit, site in sites.items():
        size = site.end - site.start + _BRANCH_BYTES
        has_room = spent[site.function] + size < _BYTES_IN_A_FUNCTION
        if has_room and (site in found or not _crosses(site, found)):
            found[site].append(edit)
            spent[site.function] += size
    return dict(found)


def _crosses(site: Site, others: Iterable[Site]) -> bool:
    return any(
        a.start < b.start < a.end < b.end or a[:2] == b[:2]
        for each in others
        for a, b in ((site, each), (each, site))
    )

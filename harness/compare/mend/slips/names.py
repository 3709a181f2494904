"""The variables and fields that a line of the port could read."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import cached_property

from harness.compare.languages import points as kinds
from harness.compare.languages.points import Line
from harness.compare.mend.slips.tokens import Source, word_of
from harness.compare.observe.log import Log


class Names:
    def __init__(self, source: Source, log: Log) -> None:
        self._source, self._log = source, log

    def variables_in(self, file: str, scope: str) -> dict[str, int]:
        """With those of the file's top level."""
        return self._variables[file, ""] | self._variables[file, scope]

    def is_bound(self, word: str, line: Line, scope: str) -> bool:
        """Whether a variable's block reaches this line, as far as the indentation tells."""
        file, number = line
        if not (bindings := self._bindings.get((file, scope, word))):
            return True
        for first, is_a_header in (each for each in bindings if each[0] <= number):
            rows = (self._source.lines.get((file, n)) for n in range(first, number + 1))
            own, *later = [
                each[0].span.column for each in rows if each and each[0].text != "{"
            ] or [0]
            if (later or is_a_header) and all(each >= own + is_a_header for each in later):
                return True
        return False

    @cached_property
    def _bindings(self) -> Mapping[tuple[str, str, str], list[tuple[int, bool]]]:
        """The lines that store each variable, and whether they open a loop or a function."""
        points, found = self._log.points, defaultdict(list)
        loops = {(each.file, each.span.line) for each in points if each.kind == kinds.LOOP}
        for each in (
            n for n in points if n.kind in (kinds.STORE, kinds.PARAMETER) and n.holder is None
        ):
            is_a_header = each.kind == kinds.PARAMETER or (each.file, each.span.line) in loops
            found[each.file, each.scope, word_of(each.name)].append((each.span.line, is_a_header))
        return found

    @cached_property
    def _variables(self) -> Mapping[tuple[str, str], dict[str, int]]:
        """By file and function: each word, with the first line that has it."""
        found = defaultdict[tuple[str, str], dict[str, int]](dict)
        for point in self._log.points:
            if point.kind in (kinds.READ, kinds.STORE, kinds.PARAMETER) and point.name:
                word = word_of(point.name.rstrip("[]"))
                found[point.file, point.scope].setdefault(word, point.span.line)
        return found

    @cached_property
    def fields(self) -> Mapping[str, list[str]]:
        """By file, the commonest first."""
        found = defaultdict[str, Counter[str]](Counter)
        for point in (each for each in self._log.points if each.kind == kinds.FIELD):
            found[point.file][word_of(point.name)] += 1
        return defaultdict(list, {f: [n for n, _ in own.most_common()] for f, own in found.items()})

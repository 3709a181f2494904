"""Which formula of the port stands for an expression of the script.

Names give the first guess at which operand is which, and algebra the second: two formulas are the
same if they agree at random points. The port's temporaries are written out where that helps.
"""

import ast
import math
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache, cached_property, lru_cache
from itertools import islice
from typing import NamedTuple

from harness.compare.propose.formulas.expressions import is_arithmetic, target_of, term_of
from harness.compare.propose.formulas.operands import SAME_NAME, by_names, pairings
from harness.compare.propose.formulas.outline import functions_in
from harness.compare.propose.formulas.points import is_close, value_at
from harness.compare.propose.formulas.reader import formulas_in
from harness.compare.propose.formulas.terms import (
    FUNCTIONS,
    Formula,
    Leaf,
    Operation,
    Term,
    leaves_of,
    name_of,
    opened,
    operations_in,
    substituted,
    value_of,
)
from harness.compare.source.sites import Script

_KNOWN = {"pi": math.pi, "tau": math.tau, "sqrt2": math.sqrt(2), "ln2": math.log(2)}
_MOST_OPERATIONS, _MOST_RIVALS, _LEVELS = 40, 60, 3
_MOST_SEARCHED = 300
_BIAS = re.compile(r"b\d|\w*bias(es)?\d?|intercept")


class Counterpart(NamedTuple):
    term: Term
    """The port's formula, on the script's operands."""
    formula: Formula
    likeness: float
    is_whole: bool = True


class Port:
    """The port's formulas, ready to be looked up."""

    def __init__(self, script: Script) -> None:
        self._script, self._formulas = script, formulas_in(script.port_source, script.language)
        self._definitions: dict[Leaf, list[Formula]] = defaultdict(list)
        for each in self._formulas:
            if each.target:
                self._definitions[each.target].append(each)
        self.equals, self.spellings = cache(self._equals), cache(self._spellings)

    @cached_property
    def _scripts_names(self) -> set[str]:
        nodes = (node for module in self._script.modules for node in ast.walk(module.tree))
        return {name_of(node.id) for node in nodes if isinstance(node, ast.Name)}

    @cached_property
    def _constants(self) -> Mapping[str, float]:
        """By name: what is defined once, from other constants alone."""
        found = dict(_KNOWN)
        for target, (first, *others) in self._definitions.items():
            is_known = all(leaf.name in found for leaf in leaves_of(first.term))
            if is_known and len(target.words) == 1 and not (others or first.update):
                with suppress(ArithmeticError, ValueError):
                    found[target.name] = value_of(first.term, lambda leaf: found[leaf.name])
        return found

    @cached_property
    def _operations(self) -> list[tuple[Formula, Operation, bool]]:
        """Every operation in every form, with whether it is a whole formula."""
        found = []
        for formula in self._formulas:
            seen = set()
            forms = list(self._forms(formula, formula.term))
            if (whole := opened(formula.term)) != formula.term:
                forms += list(self._forms(formula, whole))[1:][-_LEVELS:]
            for term in (*forms, *(opened(each) for each in forms if _is_small(each))):
                for part in operations_in(term):
                    if part not in seen and _is_small(part):
                        seen.add(part)
                        found.append((formula, part, part is term))
        return found

    @cached_property
    def _by_name(self) -> Mapping[str, list[tuple[Formula, Operation, bool]]]:
        index = defaultdict(list)
        for entry in self._operations:
            formula, part, _ = entry
            for name in {leaf.name for leaf in (*part.leaves, *leaves_of(formula.target))}:
                index[name].append(entry)
        return index

    def _forms(self, formula: Formula, term: Term) -> Iterator[Term]:
        """As it stands; with temporaries written out, singly and all; and an update in full."""
        yield term
        if formula.update and formula.target:
            yield Operation(formula.update, formula.target, term)
        for _ in range(_LEVELS):
            known = {leaf: self._definition(leaf, formula.line) for leaf in leaves_of(term)}
            inlined = {leaf: each for leaf, each in known.items() if each is not None}
            if not inlined or not _is_small(term):
                return
            yield from (substituted(term, {leaf: each}) for leaf, each in inlined.items())
            own = {k: v for k, v in inlined.items() if k.name not in self._scripts_names}
            yield (term := substituted(term, own or inlined))

    def _definition(self, leaf: Leaf, line: int) -> Term | None:
        if leaf.arguments:
            return self._result(leaf)
        functions = functions_in(self._script.port_source).values()
        around = [each for each in functions if line in each.lines]
        hidden = [each.lines for each in functions if line not in each.lines]
        if len(leaf.words) == 1 and any(leaf.name in each.parameters for each in around):
            return None
        # A local of another function is another variable, unless it is a field.
        found = [
            each
            for each in self._definitions.get(leaf, ())
            if len(leaf.words) > 1 or not any(each.line in lines[1:] for lines in hidden)
        ]
        earlier = [each for each in found if each.line <= line] or found[:1]
        if not earlier or any(each.update for each in found):
            return None
        term = earlier[-1].term
        is_constant = not leaves_of(term) and leaf.name in self._scripts_names
        return None if is_constant or leaf in leaves_of(term) else term

    def _result(self, call: Leaf) -> Term | None:
        """Of a function of the port's that is one formula, or a few in a row."""
        function = functions_in(self._script.port_source).get(call.name)
        if not function or len(function.parameters) != len(call.arguments):
            return None
        body = [each for each in self._formulas if each.line in function.lines]
        if not body or body[-1].target or any(each.update for each in body):
            return None
        term, given = (
            opened(body[-1].term),
            dict(zip(function.parameters, call.arguments, strict=True)),
        )
        for each in reversed(body):
            if each.target and _is_small(term):
                term = substituted(term, {each.target: opened(each.term)})
        plain = (leaf for leaf in leaves_of(term) if len(leaf.words) == 1)
        return substituted(term, {a: b for a in plain if (b := given.get(a.name)) is not None})

    def _rivals(self, term: Term, target: str) -> list[tuple[Formula, Operation, bool]]:
        """Those that share most names with it."""
        names = {target, *(leaf.name for leaf in leaves_of(term))}
        entries = [entry for name in sorted(names) for entry in self._by_name.get(name, ())]
        if not _has_calls(term):
            entries = [entry for entry in entries if not _has_calls(entry[1])]
        # A formula also turns up inside those that use it, and must count as the whole that it is.
        entries.sort(key=lambda entry: entry[2])
        size = len(leaves_of(term))
        unique = {id(entry[1]): entry for entry in entries}.values()

        def unlikeness(entry: tuple[Formula, Operation, bool]) -> int:
            formula, part, _ = entry
            shared = names & {leaf.name for leaf in (*part.leaves, *leaves_of(formula.target))}
            return abs(len(part.leaves) - size) - len(shared)

        return sorted(unique, key=unlikeness)[:_MOST_RIVALS]

    def _equals(self, term: Term, target: str) -> Sequence[Counterpart]:
        """The port's formulas that equal it in exact arithmetic, the likeliest first."""
        rivals = self._rivals(term, target) if _is_small(term) else []
        found = self._among(rivals, term, target)
        # Unlike names tell nothing of a short formula, but a long one is its own mark.
        is_long = 3 <= len(list(operations_in(term))) <= _MOST_OPERATIONS
        return found or (self._spellings(term, target) if is_long else [])

    def _spellings(self, term: Term, target: str) -> Sequence[Counterpart]:
        """As `equals`, whatever the names."""
        size = len(list(operations_in(term)))
        gaps = [abs(len(list(operations_in(each[1]))) - size) for each in self._operations]
        near = sorted((gap, n) for n, gap in enumerate(gaps) if gap <= 1 + size // 2)
        return self._among([self._operations[n] for _, n in near[:_MOST_SEARCHED]], term, target)

    def _among(
        self, rivals: Sequence[tuple[Formula, Operation, bool]], term: Term, target: str
    ) -> list[Counterpart]:
        found = []
        for formula, theirs, is_whole in rivals:
            if match := next(self._readings(theirs, term), None):
                bonus = _is_assigned_to(formula, target) + 0.1 * is_whole
                own = _with_names(match[0], term)
                found.append(Counterpart(own, formula, match[1] + bonus, is_whole))
        return sorted(found, key=lambda each: -each.likeness)

    def _readings(self, theirs: Operation, term: Term) -> Iterator[tuple[Term, float]]:
        """Theirs on our operands, where that equals ours; with how alike the operands are."""
        ours = leaves_of(term)
        if len(theirs.leaves) == len(ours):
            wanted = value_at(term, 0)
            for pairs, likeness in pairings(theirs.leaves, ours):
                if is_close(wanted, value_at(theirs, 0, pairs)):
                    candidate = substituted(theirs, pairs)
                    if is_close(value_at(term, 1), value_at(candidate, 1)):
                        yield candidate, likeness
        # One side may have 2 * pi where the other has TAU, or a name where it has a number.
        constants: dict[Leaf, Term] = {}
        for leaf in (each for each in theirs.leaves if each.name in self._constants):
            value = self._constants[leaf.name]
            twins = sorted((o for o in ours if o.value == value), key=lambda o: o.name != leaf.name)
            constants[leaf] = twins[0] if twins else value
        rest = [leaf for leaf in theirs.leaves if leaf not in constants]
        free = [leaf for leaf in ours if leaf not in constants.values()]
        varying = sum(leaf.value is None for leaf in free)
        if rest and varying <= len(rest) <= len(free) and (constants or varying < len(free)):
            wanted = value_at(term, 0, knows_values=True)
            for pairs, likeness in pairings(rest, free):
                both = {**constants, **pairs}
                if is_close(wanted, value_at(theirs, 0, both, True)) and is_close(
                    value_at(term, 1, knows_values=True), value_at(theirs, 1, both, True)
                ):
                    yield substituted(theirs, both), likeness + SAME_NAME * (len(ours) - len(rest))

    def adds(self, name: str) -> bool:
        """Whether it adds what has this name to anything but itself, or lacks the name."""

        def is_it(term: Term | None) -> bool:
            own = getattr(term, "name", "")
            return own == name or bool(_BIAS.fullmatch(name) and _BIAS.fullmatch(own))

        leaves = (leaf for each in self._formulas for leaf in leaves_of(each.target or each.term))
        return not any(map(is_it, leaves)) or any(
            part.sign in "+-" and (is_it(part.left) or is_it(part.right))
            for each in self._formulas
            for part in operations_in(each.term)
            if not is_it(each.target)
        )

    @cached_property
    def _taken(self) -> set[Formula]:
        """Those that the script has too, under the same names."""
        sites = (site for site in self._script.sites.values() if is_arithmetic(site))
        terms = ((term_of(site), target_of(site)) for site in sites)
        return {
            each.formula
            for term, target in terms
            for each in self.equals(term, target)
            if each.is_whole and each.likeness >= len(leaves_of(term))
        }

    def near(self, term: Term, target: str, visible: Sequence[Leaf]) -> Sequence[Counterpart]:
        """Whole formulas that look like it and are not equal. They may use any `visible` name."""
        ours, found = leaves_of(term), []
        for formula, theirs, is_whole in self._rivals(term, target) if _is_small(term) else ():
            pairs = by_names(theirs.leaves, ours)
            shared = len(pairs) + 2 * _is_assigned_to(formula, target)
            plain = [leaf for leaf in theirs.leaves if leaf not in pairs and len(leaf.words) == 1]
            pairs |= by_names(plain, visible)
            rest = [leaf for leaf in theirs.leaves if leaf not in pairs]
            unused = [leaf for leaf in ours if leaf not in pairs.values()]
            if is_whole and formula not in self._taken and len(rest) <= min(2, len(unused)):
                pairs |= next(pairings(rest, unused))[0]
                likeness = shared / max(len(ours), len(theirs.leaves))
                found.append(Counterpart(substituted(theirs, pairs), formula, likeness))
        return sorted((each for each in found if each.likeness > 0.5), key=lambda e: -e.likeness)


port_of = lru_cache(maxsize=1)(Port)


def _is_assigned_to(formula: Formula, name: str) -> bool:
    return bool(formula.target and formula.target.name == name)


def _with_names(term: Term, ours: Term) -> Term:
    """Numbers for which we have a name, and no literal, get that name."""
    literals = {side for part in operations_in(ours) for side in (part.left, part.right)}
    names = {leaf.value: leaf for leaf in leaves_of(ours) if leaf.value not in literals}

    def named(part: Term) -> Term:
        if isinstance(part, Operation):
            left = None if part.left is None else named(part.left)
            return Operation(part.sign, left, named(part.right))
        return part if isinstance(part, Leaf) or abs(part) in (0, 1, 2) else names.get(part, part)

    return named(term)


def _has_calls(term: Term) -> bool:
    return any(each.sign in FUNCTIONS for each in operations_in(term))


def _is_small(term: Term) -> bool:
    return not any(islice(operations_in(term), _MOST_OPERATIONS, None))

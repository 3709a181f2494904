"""The shape of the arguments, from examples, type hints and what the first function accepts.

An example cannot tell a point from a list of two numbers, or a record from a table. So it is
changed a little, and the first function is asked.
"""

import ast
import math
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from harness.core.errors import InputError, unknown
from harness.functions.answers import is_number, leaves_of
from harness.functions.inputs.examples import Range
from harness.functions.wire import Rejection

Change = Callable[[Any], Any]


@dataclass(eq=False)
class Shape:
    seen: list[Any] = field(default_factory=list)
    """What the examples have in this place."""
    parts: dict[Any, "Shape"] = field(default_factory=dict)
    """Of a record by key, and of a tuple by index."""
    item: "Shape | None" = None
    """Of a list or a table whose size can change."""
    tied_length: int | None = None
    """If it changes together with all other lists of this length in the example."""
    is_free: bool = False
    """Whether its length can change alone."""
    is_optional: bool = False
    """Whether its record can do without it."""
    may_be_null: bool = False
    is_fraction: bool = False
    choices: Sequence[Any] = ()
    bounds: Range = (-math.inf, math.inf)

    @property
    def kind(self) -> type:
        if self.seen and is_number(self.seen[0]):
            return float if self.is_fraction else int
        return type(self.seen[0] if self.seen else None)

    def below(self) -> Iterator["Shape"]:
        yield self
        for each in (self.item,) if self.item else self.parts.values():
            yield from each.below()

    def of(self, key: Any) -> "Shape":
        return self.item or self.parts.get(key) or Shape()


def shape_of(
    examples: Sequence[list[Any]],
    parameters: Sequence[Sequence[Sequence[str]]],
    bounds: Mapping[str, Range],
    call: Callable[[list[Any]], Any],
) -> Shape:
    """`parameters` has each side's names and types. `call` asks the first function."""
    root = Shape(list(examples), parts=_parts_of(examples))
    names: dict[str, list[Shape]] = {str(n + 1): [each] for n, each in root.parts.items()}
    _Questions(root, examples, call).settle()
    for side, own in enumerate(parameters):
        for (name, hint), shape in zip(own, root.parts.values(), strict=False):
            names.setdefault(name, [shape])
            if side == 0:
                _take_hint(shape, hint)
    for key, part in (each for shape in root.below() for each in shape.parts.items()):
        names[key] = [*names.get(key, ()), part] if isinstance(key, str) else []
    for name, ends in bounds.items():
        _bind(name, ends, {key: own for key, own in names.items() if own})
    return root


def _bind(name: str, ends: Range, names: Mapping[str, Sequence[Shape]]) -> None:
    if name not in names:
        raise InputError(f"--bound: {unknown('argument', name, names)}")
    if not (numbers := [n for each in names[name] for n in each.below() if n.kind in (int, float)]):
        raise InputError(f"--bound: {name} holds no number in the examples")
    for each in numbers:
        each.bounds = ends
        each.is_fraction |= any(end % 1 for end in filter(math.isfinite, ends))
        if not all(ends[0] <= value <= ends[1] for value in each.seen):
            raise InputError(f"--bound: an example's {name} lies outside its bounds")


def _items_of(value: Any) -> Mapping[Any, Any]:
    return value if isinstance(value, dict) else dict(enumerate(value))


def _sort_of(value: Any) -> type:
    return float if is_number(value) else type(value)


def _parts_of(values: Sequence[Any]) -> dict[Any, Shape]:
    found = list(map(_items_of, values))
    keys = dict.fromkeys(key for each in found for key in each)
    parts = {key: _inferred([each[key] for each in found if key in each]) for key in keys}
    for key, part in parts.items():
        part.is_optional = any(key not in each for each in found)
    return parts


def _inferred(values: Sequence[Any]) -> Shape:
    known = [each for each in values if each is not None]
    shape = Shape(known, may_be_null=len(known) < len(values))
    if len(set(map(_sort_of, known))) > 1:
        shape.seen, shape.choices = [], known
    elif shape.kind in (list, dict):
        items = [item for each in known for item in _items_of(each).values()]
        if len({_sort_of(each) for each in items if each is not None}) > 1:
            shape.parts = _parts_of(known)
        else:
            # Nothing is known of the items of an empty one, and numbers are the likeliest.
            shape.item = _inferred(items or [1.0])
    shape.is_fraction = any(type(each) is float for each in known)
    return shape


def _take_hint(shape: Shape, hint: str) -> None:
    words = set(re.findall(r"[a-z]+", hint.lower()))
    if words & {"float", "double"} and not words & {"int", "integer", "long"}:
        for each in shape.below():
            each.is_fraction = True
    if re.search(r"^\?|^(typing\.)?Optional|\| ?(None|null)$", hint):
        shape.may_be_null = True
    with suppress(ValueError, SyntaxError):
        if listed := re.fullmatch(r"(?:typing\.)?Literal(\[.*\])", hint):
            shape.choices = ast.literal_eval(listed[1])


def changed(value: Any, shape: Shape, change: Callable[[Any, Shape], Any]) -> Any:
    """A copy, in which `change` has had each value, after those inside it."""
    if isinstance(value, dict):
        value = {key: changed(each, shape.of(key), change) for key, each in value.items()}
    elif isinstance(value, list):
        value = [changed(each, shape.of(n), change) for n, each in enumerate(value)]
    return change(value, shape)


def typed(value: Any, shape: Shape) -> Any:
    """With a float wherever one is expected."""
    return changed(value, shape, lambda v, s: float(v) if is_number(v) and s.is_fraction else v)


class _Questions:
    def __init__(
        self, root: Shape, examples: Sequence[list[Any]], call: Callable[[list[Any]], Any]
    ) -> None:
        self._root, self._call = root, call
        self._example = max(examples, key=lambda each: len(list(leaves_of(each))))
        self._answer = call(self._example)

    def settle(self) -> None:
        waiting = list(self._root.parts.values())
        for shape in waiting:
            if shape.item and not self._can_vary(shape):
                # In one point such as [48.1, 11], both are fractions.
                is_a_point = shape.item.is_fraction and shape.kind is list and len(shape.seen) == 1
                shape.item, shape.parts = None, _parts_of(shape.seen)
                for each in shape.parts.values():
                    each.is_fraction |= is_a_point
            for key, part in shape.parts.items() if shape.kind is dict else ():
                part.is_optional |= self._takes(
                    [shape],
                    lambda own, key=key: {k: v for k, v in own.items() if k != key},  # type: ignore[misc]
                )
            waiting += [shape.item] if shape.item else shape.parts.values()

    def _can_vary(self, shape: Shape) -> bool:
        if shape.kind is dict:
            shape.is_free = self._takes([shape], lambda own: {f"{k}x": v for k, v in own.items()})
            # A function that looks its keys up with a default still needs the same keys.
            is_listed = len(shape.seen) > 2 and len({tuple(each) for each in shape.seen}) == 1
            return shape.is_free and not is_listed
        lengths = {len(each) for each in shape.seen}
        shape.is_free = (
            len(lengths) > 1 or lengths == {0} or self._can_resize([shape], only_one=True)
        )
        lists = [each for each in self._root.below() if each.kind is list and each.item]
        alike = [each for each in lists if {len(n) for n in each.seen} == lengths]
        if len(lengths) == 1 and (shape.is_free or self._can_resize(alike)):
            shape.tied_length = lengths.pop()
        return shape.is_free or shape.tied_length is not None

    def _can_resize(self, shapes: Sequence[Shape], only_one: bool = False) -> bool:
        """A function that takes a point may well ignore an item more."""
        if self._takes(shapes, lambda own: own[:-1], only_one):
            return True
        longer = self._answer_with(shapes, lambda own: own + own[:1], only_one)
        return self._is_sound(longer) and longer != self._answer

    def _takes(self, shapes: Sequence[Shape], change: Change, only_one: bool = False) -> bool:
        return self._is_sound(self._answer_with(shapes, change, only_one))

    def _answer_with(self, shapes: Sequence[Shape], change: Change, only_one: bool) -> Any:
        left = 1 if only_one else math.inf

        def once(value: Any, shape: Shape) -> Any:
            nonlocal left
            is_due = shape in shapes and value is not None and (left := left - 1) >= 0
            return change(value) if is_due else value

        return self._call(changed(self._example, self._root, once))

    def _is_sound(self, answer: Any) -> bool:
        """Where a language does not check, a missing item ends as NaN or null."""

        def holes(value: Any) -> bool:
            return any(each is None or each != each for each in leaves_of(value))

        return not isinstance(answer, Rejection) and holes(answer) <= holes(self._answer)

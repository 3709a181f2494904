"""One input of a family, in the shape of the examples."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any

from harness.functions.answers import is_number
from harness.functions.inputs import numbers, texts
from harness.functions.inputs.drawing import Draws
from harness.functions.inputs.families import Family
from harness.functions.inputs.shapes import Shape, changed, typed

_ORDERS = (Family.ITEM_ORDER, Family.KEY_ORDER)
# Past these sizes, some languages sort, sum or keep a map in another way.
_LONG = (9, 11, 17, 33, 40)
_USUAL_LENGTH = 12
# Hypothesis gives up on an input that takes thousands of choices.
_MOST_DRAWN = 200


class Maker:
    def __init__(self, draw: Draws, root: Shape, family: Family, constants: Sequence[Any]) -> None:
        self._draw, self._root, self._family = draw, root, family
        self._numbers = list(filter(is_number, constants))
        self._words = [each for each in constants if isinstance(each, str)]
        self._drawn = 0
        self._lengths: dict[int, int] = {}
        self._used: dict[Hashable, list[Any]] = {}
        self._rarity = draw.choice((1, 2, 2, 3, 5))
        """One in so many values is special."""
        self._keeps_the_rest = self._rarity > 2 and draw.chance(2)
        """Whether the others are the examples' own, which the function is sure to take."""
        self._has_ties = family is Family.TIES or (family in _ORDERS and draw.chance(2))
        self._may_be_long = family in (Family.MAGNITUDES, Family.TIES, *_ORDERS) and draw.chance(8)

    def arguments(self) -> list[Any]:
        draw, root = self._draw, self._root
        if self._family in _ORDERS and draw.chance(6):
            return list(changed(typed(draw.choice(root.seen), root), root, self._reordered))
        given = len(draw.choice(root.seen))
        made = [self._value(each) for each in list(root.parts.values())[:given]]
        return list(changed(made, root, self._reordered))

    def _reordered(self, value: Any, shape: Shape) -> Any:
        if self._family is Family.KEY_ORDER and isinstance(value, dict):
            return dict(self._draw.shuffled(list(value.items())))
        is_due = self._family is Family.ITEM_ORDER and isinstance(value, list) and shape.item
        return self._draw.shuffled(value[:_MOST_DRAWN]) + value[_MOST_DRAWN:] if is_due else value

    def _value(self, shape: Shape) -> Any:
        draw, kind, self._drawn = self._draw, shape.kind, self._drawn + 1
        if self._drawn > _MOST_DRAWN and shape.seen:
            return typed(shape.seen[self._drawn % len(shape.seen)], shape)
        if shape.may_be_null and draw.chance(3 if self._family is Family.ZEROS else 6):
            return None
        if shape.choices or not shape.seen:
            return draw.choice(shape.choices or (None,))
        if kind is bool:
            return draw.chance(2)
        if kind is list:
            return self._list(shape)
        if kind is dict:
            return self._map(shape)
        make = self._text if kind is str else self._number
        return self._perhaps_again(shape, lambda: make(shape))

    def _perhaps_again(self, shape: Shape, make: Callable[[], Any]) -> Any:
        """A tie is with an earlier value in the same place, or now and then in any."""
        if not self._has_ties:
            return make()
        is_from_any = self._draw.chance(4 if shape in self._used else 2)
        earlier = self._used.get(shape.kind if is_from_any else shape)
        if earlier and not self._draw.chance(2 + self._rarity % 3):
            value = self._draw.choice(earlier)
            if isinstance(value, str) or shape.bounds[0] <= value <= shape.bounds[1]:
                return value
        value = make()
        for key in (shape, shape.kind):
            self._used.setdefault(key, []).append(value)
        return value

    def _is_special(self) -> bool:
        return self._draw.integer(1, self._rarity) == 1

    def _number(self, shape: Shape) -> Any:
        draw = self._draw
        if self._has_ties and self._rarity == 2:
            # Small whole numbers also tie once they are added up.
            value: float = draw.integer(0, 5)
        elif self._is_special():
            value = numbers.special(draw, shape, self._family, self._numbers)
        else:
            is_kept = self._keeps_the_rest or draw.chance(2)
            value = draw.choice(shape.seen) if is_kept else numbers.ordinary(draw, shape)
        return self._fitted(value, shape)

    def _fitted(self, value: float, shape: Shape) -> Any:
        least, most = numbers.allowed_in(shape)
        if not least <= value <= most:
            value = numbers.ordinary(self._draw, shape)
        # Adding 0 makes a negative zero an ordinary one, which is all that JSON is sure to keep.
        return float(value) + 0.0 if shape.is_fraction else int(value)

    def _text(self, shape: Shape) -> str:
        return self._text_like(shape.seen)

    def _text_like(self, seen: Sequence[str]) -> str:
        draw, family = self._draw, self._family
        if family is Family.TEXTS and self._is_special():
            return texts.odd(draw, seen)
        if family is Family.CONSTANTS and self._words and self._is_special():
            return texts.with_constant(draw, seen, self._words)
        if family is Family.ZEROS and draw.chance(4):
            return draw.choice(("", "0", " "))
        is_kept = self._keeps_the_rest and family in (Family.TEXTS, Family.CONSTANTS)
        return draw.choice(seen) if is_kept else texts.ordinary(draw, seen)

    def _length(self, shape: Shape) -> int:
        draw, tied = self._draw, shape.tied_length
        if tied in self._lengths and not (shape.is_free and draw.chance(2)):
            return self._lengths[tied]
        own = max(map(len, shape.seen))
        usual = min(own + 3, _USUAL_LENGTH)
        if self._may_be_long:
            length, self._may_be_long = draw.choice(_LONG), False
        elif own > usual and draw.chance(2):
            length = own + draw.integer(-2, 2)
        else:
            length = draw.integer(self._family is not Family.ZEROS, usual)
        if tied is not None:
            self._lengths.setdefault(tied, length)
        return length

    def _list(self, shape: Shape) -> list[Any]:
        if not (item := shape.item):
            parts = list(shape.parts.values())[: len(self._draw.choice(shape.seen))]
            return list(map(self._value, parts))
        values = self._items(item, self._length(shape))
        is_plain = item.kind in (int, float, str) and not item.may_be_null
        is_sorted = is_plain and all(len(each) > 2 and each == sorted(each) for each in shape.seen)
        return sorted(values) if is_sorted and not self._draw.chance(3) else values

    def _items(self, item: Shape, count: int) -> list[Any]:
        values = [self._value(item) for _ in range(count)]
        if self._family is Family.CANCELLING and all(map(is_number, values)):
            return [self._fitted(n, item) for n in numbers.cancelling(self._draw, item, values)]
        return values

    def _map(self, shape: Shape) -> dict[str, Any]:
        draw = self._draw
        if not shape.item:
            is_sparse = self._family is Family.ZEROS and draw.chance(2)
            kept = (
                n
                for n in shape.parts.items()
                if not (n[1].is_optional and is_sparse and draw.chance(2))
            )
            return {key: self._value(part) for key, part in kept}
        seen = [key for each in shape.seen for key in each] or ["a"]
        keys = dict.fromkeys(self._text_like(seen) or "a" for _ in range(self._length(shape) * 2))
        keys = dict.fromkeys(list(keys)[: 1 + len(keys) * 2 // 3])
        return dict(zip(keys, self._items(shape.item, len(keys)), strict=True))

"""Where each logged value came from.

A logger writes only points and values, which keeps it small in every language. The rest is worked
out here, and only for the events that are asked about. An operation's operands are the latest
unused events of its operand points. A variable's value comes from the latest store of that value
under that name, and an item's from the latest store of it into that container.

This can link two equal values that have nothing to do with each other, so it only ever suggests.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import chain
from typing import Any

from harness.compare.languages import points as kinds
from harness.compare.languages.points import Point
from harness.compare.observe.values import containers_in, identity_of, token_of

# A parameter's argument was computed among this many events before it.
_ARGUMENT_REACH = 300
# An item is sought among this many stores of its value, as a table may hold thousands of zeros.
_STORES_SEARCHED = 50


def latest(events: Sequence[int], before: int) -> int | None:
    place = bisect_left(events, before)
    return events[place - 1] if place else None


class Flow:
    def __init__(
        self,
        points: Sequence[Point],
        at: Sequence[int],
        values: Sequence[Any],
        events: Mapping[int, Sequence[int]],
    ) -> None:
        self._points, self._at, self._values, self._events = points, at, values, events
        self._given: dict[tuple[int, int], dict[int, int]] = {}
        self._bound: dict[Hashable, dict[Hashable, list[int]]] = {}
        self._stored: dict[int, dict[Hashable, list[int]]] = {}
        self._callers: dict[int, int | None] = {}

    def operands(self, event: int) -> list[int]:
        number = self._at[event]
        given = (self._given_by(each, number).get(event) for each in self._points[number].operands)
        return [each for each in given if each is not None]

    def _given_by(self, operand: int, user: int) -> dict[int, int]:
        if (operand, user) not in self._given:
            made, found = self._events.get(operand, ()), {}
            # In a recursion, an operand waits while inner calls use theirs.
            waiting, place = list[int](), 0
            for event in self._events[user]:
                while place < len(made) and made[place] < event:
                    waiting.append(made[place])
                    place += 1
                if waiting:
                    found[event] = waiting.pop()
            self._given[operand, user] = found
        return self._given[operand, user]

    def origin(self, event: int) -> int | None:
        """What a loop goes through, or what a name was unpacked from."""
        origin = self._points[self._at[event]].origin
        return None if origin is None else latest(self._events.get(origin, ()), event)

    def returns(self, event: int) -> list[int]:
        """What was returned to a call: by the function, or by each run of a callback."""
        points, at = self._points, self._at
        point = points[at[event]]
        if point.kind not in (kinds.CALL, kinds.BUILD) or not event:
            return []
        if self.is_watched_call(event):
            return [event - 1]
        operands = self.operands(event)
        start = bisect_right(self._returned, max(operands, default=event))
        during = self._returned[start : bisect_left(self._returned, event)]
        own = {
            number
            for number in {at[each] for each in during}
            if self._is_callback(points[number], point)
        }
        inner = {a for a in own for b in own if a != b and points[b].span.holds(points[a].span)}
        return [each for each in during if at[each] in own and at[each] not in inner]

    def is_watched_call(self, event: int) -> bool:
        """Whether the event before it is the return of the function that it calls."""
        call, last = self._points[self._at[event]], self._points[self._at[event - 1]]
        return last.kind == kinds.RETURN and event > 0 and not self._is_callback(last, call)

    def _is_callback(self, returning: Point, call: Point) -> bool:
        if returning.file == call.file and call.span.holds(returning.span):
            return True
        given = (self._points[each].name for each in call.operands)
        return returning.scope != call.name and returning.scope in filter(None, given)

    @cached_property
    def _returned(self) -> list[int]:
        return self._events_of(p for p in self._events if self._points[p].kind == kinds.RETURN)

    def _events_of(self, points: Iterable[int]) -> list[int]:
        return sorted(chain.from_iterable(self._events[each] for each in points))

    def source(self, event: int) -> int | None:
        """For a read or a name that is bound, the event that gave it its value."""
        point, value = self._points[self._at[event]], self._values[event]
        found = None
        if point.kind == kinds.STORE and point.operands:
            return None
        if point.kind == kinds.READ:
            found = self._binding(event, (point.file, point.scope, point.name))
            found = self._binding(event, point.name) if found is None else found
        elif point.kind == kinds.FIELD and self._is_getter(event):
            found = event - 1
        elif point.kind in (kinds.FIELD, kinds.INDEX):
            if operands := self.operands(event):
                key = self._values[operands[-1]] if point.kind == kinds.INDEX else point.name
                found = self.maker_in(self._values[operands[0]], value, event, key)
            elif not point.operands:
                found = self._binding(event, point.name)
        elif point.kind == kinds.PARAMETER:
            found = self._argument(event)
            found = self._default(event) if found is None else found
        elif point.kind != kinds.STORE or point.origin is None:
            return None
        if found is None and (container := self.drawn_from(event)) is not None:
            found = self.maker_in(self._values[container], value, event)
        return latest(self._computed.get(token_of(value), ()), event) if found is None else found

    def _is_getter(self, event: int) -> bool:
        last, field = (self._points[self._at[each]] for each in (event - 1, event))
        return last.kind == kinds.RETURN and last.scope == field.name

    def _binding(self, event: int, name: Hashable) -> int | None:
        if name not in self._bound:
            self._bound[name] = self._by_value(self._events_of(self._binders.get(name, ())))
        return latest(self._bound[name].get(token_of(self._values[event]), ()), event)

    def _by_value(self, events: Iterable[int]) -> dict[Hashable, list[int]]:
        found, values = defaultdict(list), self._values
        for event in events:
            found[token_of(values[event])].append(event)
        return found

    @cached_property
    def _binders(self) -> Mapping[Hashable, Sequence[int]]:
        found: dict[Hashable, list[int]] = defaultdict(list)
        for number in self._events:
            point = self._points[number]
            if point.kind in kinds.BINDINGS and point.holder is None:
                found[point.name].append(number)
                found[point.file, point.scope, point.name].append(number)
        return found

    @cached_property
    def _computed(self) -> Mapping[Hashable, Sequence[int]]:
        """The steps and literals with each fraction, which is as good as a name."""
        points = (p for p in self._events if self._points[p].kind in (*kinds.STEPS, kinds.LITERAL))
        values = self._values
        return self._by_value(
            each
            for each in self._events_of(points)
            if type(values[each]) is float and not values[each].is_integer()
        )

    @cached_property
    def _arguments(self) -> Mapping[int, int]:
        """The call of each."""
        calls = ((p, point) for p, point in enumerate(self._points) if point.kind == kinds.CALL)
        return {each: number for number, call in calls for each in call.operands}

    def _argument(self, event: int) -> int | None:
        """The one with this value, of the latest call that has not yet ended."""
        if self._caller(self._at[event]) is not None:
            return None
        value, ended, given = self._values[event], set(), dict[int, int]()
        for each in range(event - 1, max(-1, event - _ARGUMENT_REACH), -1):
            call = self._arguments.get(self._at[each])
            if (
                call is not None
                and call not in ended
                and (not given or call == self._arguments[next(iter(given))])
            ):
                given.setdefault(self._at[each], each)
                if token_of(self._values[each]) == token_of(value):
                    return each
                if len(given) == len(self._points[call].operands):
                    break
            ended.add(self._at[each])
        # Arguments may be spread from a list, or taken apart by a pattern.
        made = (self.maker_in(self._values[each], value, event) for each in given.values())
        return next((each for each in made if each is not None), None)

    def _default(self, event: int) -> int | None:
        default = self._points[self._at[event]].default
        found = None if default is None else latest(self._events.get(default, ()), event)
        is_same = found is not None and token_of(self._values[found]) == token_of(
            self._values[event]
        )
        return found if is_same else None

    def takes_default(self, parameter: int) -> bool:
        return self._argument(parameter) is None and self._default(parameter) is not None

    def _caller(self, parameter: int) -> int | None:
        """The smallest call that a callback is written inside of."""
        if parameter not in self._callers:
            own, points = self._points[parameter], self._points
            around = (p for p in self._calls.get((own.file, own.scope), ()))
            self._callers[parameter] = max(
                (
                    p
                    for p in around
                    if points[p].span.holds(own.span) and points[p].span != own.span
                ),
                key=lambda p: (points[p].span[:2], -p),
                default=None,
            )
        return self._callers[parameter]

    @cached_property
    def _calls(self) -> Mapping[tuple[str, str], Sequence[int]]:
        found = defaultdict(list)
        for number, point in enumerate(self._points):
            if point.kind == kinds.CALL and point.operands:
                found[point.file, point.scope].append(number)
        return found

    def drawn_from(self, event: int) -> int | None:
        """The container that a loop's variable, or a callback's, is an item of."""
        point = self._points[self._at[event]]
        if point.kind == kinds.PARAMETER and (call := self._caller(self._at[event])) is not None:
            return latest(self._events.get(self._points[call].operands[0], ()), event)
        origin = self.origin(event) if point.kind == kinds.STORE else None
        is_loop = origin is not None and self._points[self._at[origin]].kind == kinds.LOOP
        return self.origin(origin) if origin is not None and is_loop else origin

    def maker_in(self, container: Any, item: Any, before: int, key: Any = None) -> int | None:
        """The event that put this item into that container."""
        if (identity := identity_of(container)) is None:
            return None
        if identity not in self._stored:
            stores = self.writes.get(identity, ())
            self._stored[identity] = self._by_value(
                each for each in stores if self._points[self._at[each]].kind == kinds.STORE
            )
        stores = self._stored[identity].get(token := token_of(item), [])
        end = bisect_left(stores, before)
        for each in reversed(stores[max(0, end - _STORES_SEARCHED) : end]):
            if key is None or (own := self.key(each)) is None or str(own) == str(key):
                return each
        if (made := latest(self._made.get(identity, ()), before + 1)) is None:
            return None
        parts = self.returns(made) or self.operands(made)
        if type(key) is int and 0 <= key < len(parts) == len(self._values[made][2] or ()):
            parts = [parts[key], *parts]
        return next((each for each in parts if token_of(self._values[each]) == token), None)

    @cached_property
    def _made(self) -> Mapping[int, Sequence[int]]:
        """By container, the displays, comprehensions and maps that gave it."""
        points = (p for p in self._events if self._points[p].kind in (kinds.BUILD, kinds.CALL))
        found, values = defaultdict(list), self._values
        for event in self._events_of(points):
            if type(values[event]) is list:
                last = self._points[self._at[event - 1]]
                is_mapped = last.kind == kinds.RETURN and (values[event][2] or [])[-1:] == [
                    values[event - 1]
                ]
                if is_mapped or self._points[self._at[event]].kind == kinds.BUILD:
                    found[values[event][1]].append(event)
        return found

    def holder(self, store: int) -> int | None:
        """The event that gave the container which a store goes into."""
        return self._beside(store, self._points[self._at[store]].holder)

    def key_event(self, store: int) -> int | None:
        point = self._points[self._at[store]]
        return (
            self._beside(store, self._keys.get(point.holder)) if point.kind != kinds.KEY else None
        )

    def key(self, store: int) -> Any:
        """None for one that is added at the end."""
        if (event := self.key_event(store)) is not None:
            return self._values[event]
        name = self._points[self._at[store]].name
        return None if name.endswith("[]") else name

    @cached_property
    def _keys(self) -> Mapping[int | None, int]:
        keys = (
            (point.holder, p) for p, point in enumerate(self._points) if point.kind == kinds.KEY
        )
        return {holder: number for holder, number in keys if holder is not None}

    def _beside(self, store: int, point: int | None) -> int | None:
        if point is None:
            return None
        if not self._points[self._at[store]].is_holder_late:
            return self._given_by(point, self._at[store]).get(store)
        events = self._events.get(point, ())
        place = bisect_right(events, store)
        return events[place] if place < len(events) else None

    @cached_property
    def writes(self) -> Mapping[int, Sequence[int]]:
        """By container, the stores into it and the calls that may have changed it."""
        found, points = defaultdict(list), self._points
        writing = (
            p
            for p in self._events
            if points[p].kind == kinds.CHANGED
            or (points[p].kind != kinds.KEY and points[p].holder is not None)
        )
        for event in self._events_of(writing):
            holder = event if points[self._at[event]].holder is None else self.holder(event)
            if holder is not None and (identity := identity_of(self._values[holder])) is not None:
                found[identity].append(event)
        return found

    def writes_into(self, event: int) -> list[int]:
        """All that went before it into the container that it gives, or into one inside that."""
        found: list[int] = []
        for identity in {each[1] for each in containers_in(self._values[event])}:
            own = self.writes.get(identity, ())
            # A language may give a dead container's identity to a new one.
            born = latest(self._made.get(identity, ()), event + 1) or 0
            found += own[bisect_left(own, born) : bisect_left(own, event)]
        return sorted(found)

    def inputs(self, event: int) -> list[int]:
        """All the events that it takes a value from, apart from stores into a container."""
        single = (self.source(event), self.origin(event), self.drawn_from(event))
        return [*self.operands(event), *self.returns(event), *(n for n in single if n is not None)]

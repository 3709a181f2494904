"""How the harness talks to a *caller*, the small program that calls one function in its language.

A value is a row of words on one line, as not every language has JSON or prints every digit:

| Word | Stands for |
|---|---|
| `n`, `t`, `f` | Null, true and false |
| `i` and digits | A whole number |
| `d` and 16 hex digits | The bits of a double |
| `s` and hex digits | A text in UTF-8 |
| `l` and a count | A list, whose items follow |
| `m` and a count | A map, whose keys and values follow in turn |
| `L`, `M` | In a request, the language's other form of those. In an answer, `L` is a set. |
| `e` and hex digits | In place of an answer, why the function rejects its input |

A request is the list of arguments. An answer stands after `@harness ` on a line of its own, since
the function may print too. The first says that the function is loaded, and lists the name and the
type of each parameter where those are known.
"""

import struct
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any, NamedTuple

MARK = "@harness "
EXACT = 2**53
"""Up to here, a double holds every whole number."""
_WORDS = {"n": None, "t": True, "f": False}
_NEVER = 10**6


@dataclass(frozen=True)
class Rejection:
    message: str
    is_hang: bool = False
    has_ended: bool = False
    """Whether its process did, by a hang or a crash."""


class Form(NamedTuple):
    """Which containers are sent as tuples, arrays, `Map`s, or with atoms or keywords for keys."""

    other_lists_from: int = _NEVER
    """A depth, where an argument has 1."""
    has_other_maps: bool = False


FORMS = [Form(*each) for each in product((_NEVER, 2, 1), (False, True))]


def request(arguments: Sequence[Any], form: Form) -> bytes:
    return (" ".join(_words(arguments, form, 0)) + "\n").encode()


def _words(value: Any, form: Form, depth: int) -> Iterator[str]:
    if value is None or isinstance(value, bool):
        yield {None: "n", True: "t", False: "f"}[value]
    elif isinstance(value, int):
        yield f"i{value}"
    elif isinstance(value, float):
        yield f"d{struct.pack('>d', value).hex()}"
    elif isinstance(value, str):
        yield f"s{value.encode(errors='replace').hex()}"
    elif isinstance(value, dict):
        yield f"{'mM'[form.has_other_maps]}{len(value)}"
        for item in value.items():
            yield from (word for each in item for word in _words(each, form, depth + 1))
    else:
        yield f"{'lL'[depth >= form.other_lists_from]}{len(value)}"
        yield from (word for each in value for word in _words(each, form, depth + 1))


def answer_in(line: str) -> Any:
    try:
        return _value(iter(line.split()))
    except (ValueError, LookupError, StopIteration, RuntimeError, struct.error):
        return Rejection("its answer is too deeply nested, too long a number, or garbled")


def answers_in(printed: str) -> list[Any]:
    """Of a whole run, without the first."""
    lines = (each for each in printed.split("\n") if each.startswith(MARK))
    return [answer_in(each.removeprefix(MARK)) for each in lines][1:]


def _value(words: Iterator[str]) -> Any:
    word = next(words)
    kind, rest = word[0], word[1:]
    if kind == "d":
        return struct.unpack(">d", bytes.fromhex(rest))[0]
    if kind in "se":
        text = bytes.fromhex(rest).decode(errors="backslashreplace")
        return text if kind == "s" else Rejection(" ".join(text.split()))
    if kind in "lL":
        items = [_value(words) for _ in range(int(rest))]
        return items if kind == "l" else sorted(items, key=_order_in_a_set)
    if kind == "m":
        return {_key(_value(words)): _value(words) for _ in range(int(rest))}
    return int(rest) if kind == "i" else _WORDS[kind]


def _order_in_a_set(item: Any) -> tuple[float, str]:
    return (item, "") if type(item) in (int, float) else (0, _key(item))


def _key(value: Any) -> str:
    """Some languages have only texts for keys, and some only doubles for numbers."""
    if isinstance(value, list):
        return ",".join(map(_key, value))
    return value if isinstance(value, str) else repr(value).removesuffix(".0").lower()

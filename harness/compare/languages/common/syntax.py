"""The table in which a language names its kinds of tree-sitter node."""

from collections.abc import Mapping
from dataclasses import dataclass, field

Kinds = frozenset[str]


def kinds_of(words: str) -> Kinds:
    return frozenset(words.split())


@dataclass(frozen=True, kw_only=True)
class Syntax:
    roles: Mapping[str, str]
    """For each role, its kinds of node, with spaces between. A kind with none is looked into.

    | Role | Its parts |
    |---|---|
    | `literal`, `name` | None |
    | `untouched` | None is watched, as it is a type, a constant, or code that is not run |
    | `around` | Parentheses, or the like: the last part is the value |
    | `operation`, `cast`, `choice` | Operands; the value; a test and two values |
    | `field`, `index` | The holder, and then the name or the keys |
    | `call` | A function, or a receiver and a name, and then a list of arguments |
    | `build` | The items of a container |
    | `items`, `named` | Values, in what cannot itself be wrapped; a field's name and value |
    | `assignment`, `update`, `declarator` | A target, and last any value |
    | `statement` | One expression, which is there for its effect |
    | `block`, `function`, `return`, `jump` | As their names say |
    | `if`, `while`, `for`, `each` | A `condition` or the items, and a `body` |
    """
    call: str = "{function}({point},{text})"
    """How the logger's `part`, `step` or `keeps` is called."""
    truth: str = "{}"
    """Makes a boolean of a condition."""
    sequence: str = "{{{};}}"
    """Makes one statement of several, which stand with semicolons between."""
    guarded: str = "{{if({test}){{{statement}}}}}"
    spellings: Mapping[str, str] = field(default_factory=dict)
    """For operators and functions, the names that points have in all languages."""
    printing: Kinds = frozenset()
    adding: Kinds = frozenset()
    """Methods that put their last argument into their receiver."""
    joining: Kinds = frozenset({"+"})
    """Operators that join texts."""
    unnamed_parameters: str = ""
    """An expression for the names by which a short function reads its arguments."""
    is_typed: bool = False
    """Whether a store may be one that its compiler must see run."""
    counts_from_one: bool = False
    shows_holders: bool = True
    """Whether a container can go through the logger on its way to being indexed."""

"""How a compiled language holds many edits in one text, so that one build serves to try them all.

The variable `HARNESS_EDIT` has the number of the edit that is switched on, or else 0.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from tree_sitter import Node

SWITCH = "HARNESS_EDIT"


class Choice(NamedTuple):
    whole: str
    """Takes the `branches`, their `low` and `high` numbers, and the `old` text."""
    branch: str
    """Takes an edit's `number`, its `new` text, and the file's `name`."""


@dataclass(frozen=True, kw_only=True)
class Switching:
    expression: Choice | None = None
    statement: Choice | None = None
    """Without it, only an edit that is of a whole expression gets a switch."""
    is_statement: Callable[["Node"], bool] = lambda node: False
    declarations: frozenset[str] = frozenset()
    """Kinds of statement whose names reach to the end of their block, which is copied with them."""
    declarators: frozenset[str] = frozenset()
    """Kinds of node whose `value` may be a choice of expressions, which is far less to copy."""
    set_up: Callable[[str, str], str] = lambda text, name: text
    """Takes a file's text and name, and adds what reads the variable."""


def standing_in(*blocks: str) -> Callable[["Node"], bool]:
    def is_statement(node: "Node") -> bool:
        is_label = "case" in node.type or "label" in node.type
        is_code = node.type.endswith(("statement", "declaration", "comment", "_loop"))
        return bool(node.parent and node.parent.type in blocks) and is_code and not is_label

    return is_statement

"""How operators group. The grammar has `-a^2` as `(-a)^2`, and `a<b & c<d` as `a < (b & c) < d`."""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tree_sitter import Node

from harness.compare.languages.common.rewriting import Reach, Stretch

OPERATIONS = (
    "binary_operator comparison_operator boolean_operator unary_operator not_operator "
    "postfix_operator range"
)
_LOOSEST_FIRST = ("||", "&&", "|", "&", "< <= > >= == ~=", ":", "+ -", "* / \\ .* ./ .\\", "^ .^")
_LEVELS = {sign: level for level, own in enumerate(_LOOSEST_FIRST) for sign in own.split()}
_POWER = _LEVELS["^"]
_POSTFIX = ("'", ".'")
# `a:b:c` is one range. Other languages take a chain of `&&` for one operation too.
_CHAINING = (":", "&&", "||")


class Operation(NamedTuple):
    sign: Node
    operands: Sequence["Operation | Node"]
    reach: Reach


def reach_of(own: Operation | Node) -> Stretch:
    return own.reach if isinstance(own, Operation) else own


def grouped(node: Node) -> Operation | Node:
    """Raises LookupError for an operator that is not known."""
    return _expression(deque(_in_a_row(node)), 0)


def _in_a_row(node: Node) -> Iterator[Node]:
    if node.type not in OPERATIONS.split():
        yield node
        return
    for each in node.children:
        yield from () if each.is_extra else _in_a_row(each)


def _expression(row: deque[Node], least: int) -> Operation | Node:
    left = _operand(row, max(least, _POWER))
    while row and (level := _POWER if row[0].type in _POSTFIX else _LEVELS[row[0].type]) >= least:
        sign, operands = row.popleft(), [left]
        if sign.type not in _POSTFIX:
            operands.append(_expression(row, level + 1))
        while sign.type in _CHAINING and row and row[0].type == sign.type:
            row.popleft()
            operands.append(_expression(row, level + 1))
        left = _operation(sign, operands)
    return left


def _operand(row: deque[Node], least: int) -> Operation | Node:
    """A sign takes in the powers after it, unless it stands in an exponent."""
    first = row.popleft()
    return first if first.is_named else _operation(first, [_expression(row, least)])


def _operation(sign: Node, operands: Sequence[Operation | Node]) -> Operation:
    first, *_, last = sorted([sign, *map(reach_of, operands)], key=lambda each: each.start_byte)
    return Operation(sign, operands, Reach.over(first, last))

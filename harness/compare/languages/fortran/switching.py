"""Many edits in one text of Fortran."""

from typing import TYPE_CHECKING

from harness.compare.languages.common.syntax import kinds_of
from harness.compare.languages.switching import SWITCH, Choice, Switching

if TYPE_CHECKING:
    from tree_sitter import Node

# Fortran's own way to read the environment is barred in a pure procedure.
_CHOICE = f"""block
interface
pure integer(8) function harness_getenv(name) bind(c, name="getenv")
character, intent(in) :: name(*)
end function
pure integer function harness_atoi(text) bind(c, name="atoi")
integer(8), value :: text
end function
end interface
select case (harness_atoi(harness_getenv("{SWITCH}"//char(0))))
{{branches}}case default{{old}}end select
end block
"""
_STATEMENTS = kinds_of(
    "assignment_statement if_statement do_loop do_loop_statement subroutine_call print_statement "
    "write_statement keyword_statement select_case_statement where_statement"
)


def _is_statement(node: "Node") -> bool:
    """Not the action of an `if` on one line, which must stay a single statement."""
    before = node.prev_named_sibling
    is_an_action = before and before.type == "parenthesized_expression"
    return node.type in _STATEMENTS and not (
        is_an_action and node.parent and node.parent.end_point[0] <= node.end_point[0] + 1
    )


SWITCHING = Switching(statement=Choice(_CHOICE, "case ({number}){new}"), is_statement=_is_statement)

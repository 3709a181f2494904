"""Many edits in one text of C or C++."""

from harness.compare.languages.switching import SWITCH, Choice, Switching, standing_in

_READER = f"""#ifndef {SWITCH}
#define {SWITCH}
#include <stdlib.h>
static int harness_edit(void) {{
  static int number = -1;
  return number < 0 ? number = atoi(getenv("{SWITCH}")) : number;
}}
#endif
"""

SWITCHING = Switching(
    expression=Choice("({branches}({old}))", "harness_edit() == {number} ? ({new}) : "),
    statement=Choice("{branches}{{{old}}}", "if (harness_edit() == {number}) {{{new}}} else "),
    is_statement=standing_in("compound_statement", "case_statement"),
    declarations=frozenset({"declaration", "alias_declaration", "using_declaration"}),
    declarators=frozenset({"init_declarator"}),
    set_up=lambda text, name: _READER + text,
)

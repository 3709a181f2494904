"""Many edits in one text of Go."""

import re

from harness.compare.languages.switching import SWITCH, Choice, Switching, standing_in


def _with_a_reader(text: str, name: str) -> str:
    text = re.sub(r"(?m)^package \w+", r'\g<0>; import harness_os "os"', text, count=1)
    return f'{text}\nvar harness{name} = harness_os.Getenv("{SWITCH}")\n'


SWITCHING = Switching(
    statement=Choice("{branches}{{{old}}}\n", 'if harness{name} == "{number}" {{{new}}} else '),
    is_statement=standing_in("block", "statement_list", "expression_case", "default_case"),
    declarations=frozenset({"short_var_declaration", "var_declaration", "const_declaration"}),
    set_up=_with_a_reader,
)

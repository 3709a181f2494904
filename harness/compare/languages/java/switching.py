"""Many edits in one text of Java."""

import re

from harness.compare.languages.switching import SWITCH, Choice, Switching, standing_in

_IS_ON = "Harness{name}.EDIT == {number}"
# A process cannot change its own environment, so a batch sets a property.
_NUMBER = f'Integer.getInteger("{SWITCH}", Integer.decode(System.getenv("{SWITCH}")))'


def _with_a_reader(text: str, name: str) -> str:
    # The compiler objects to one store into a final variable at a time, so each would cost a build.
    text = re.sub(r"(?<!static )\bfinal (?!static)", "", text)
    return f"{text}\nclass Harness{name} {{ static final int EDIT = {_NUMBER}; }}\n"


SWITCHING = Switching(
    expression=Choice("({branches}({old}))", _IS_ON + " ? ({new}) : "),
    statement=Choice("{branches}{{{old}}}", "if (" + _IS_ON + ") {{{new}}} else "),
    is_statement=standing_in("block", "constructor_body", "switch_block_statement_group"),
    declarations=frozenset({"local_variable_declaration"}),
    declarators=frozenset({"variable_declarator"}),
    set_up=_with_a_reader,
)

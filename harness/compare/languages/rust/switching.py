"""Many edits in one text of Rust."""

from harness.compare.languages.rust.lints import without_lints
from harness.compare.languages.switching import SWITCH, Choice, Switching

_READER = f"""
fn harness_edit() -> i32 {{
    extern crate std;
    std::thread_local!(static NUMBER: i32 = std::env::var("{SWITCH}").unwrap().parse().unwrap());
    NUMBER.with(|number| *number)
}}
"""
# The old text comes first, so that the compiler blames an edit for a type that does not fit.
_CHOICE = Choice(
    "match harness_edit() {{ harness_on if harness_on < {low} || harness_on > {high} => {{{old}}}"
    "{branches} _ => loop {{}} }}",
    " {number} => {{{new}}}",
)

SWITCHING = Switching(
    expression=_CHOICE,
    statement=_CHOICE,
    is_statement=lambda node: (
        bool(node.parent and node.parent.type == "block") and not node.type.endswith("_item")
    ),
    declarations=frozenset({"let_declaration"}),
    declarators=frozenset({"let_declaration"}),
    set_up=lambda text, name: without_lints(text) + _READER,
)

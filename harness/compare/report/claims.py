"""Names for the sides, and sentences about the port that are no surer than their evidence."""

from collections.abc import Sequence

from harness.compare.languages import LANGUAGES, PYTHON
from harness.compare.outputs.comparison import Difference
from harness.compare.propose.advice import code_for
from harness.compare.propose.candidates import Candidate
from harness.compare.prove.explanation import Explanation
from harness.compare.prove.luck import Certainty
from harness.render.blocks import counted

SHOWN = 5
"""How many items of a list the terminal shows."""
WIDEST = 110
"""How many characters of a line it quotes."""
_OPENINGS = {
    Certainty.POSSIBLE: "It may be that ",
    Certainty.AS_IF: "The numbers are as if ",
    Certainty.FACT: "",
}


def port_name(found: Explanation) -> str:
    language = found.port.language
    return LANGUAGES[language].title if language and language != PYTHON else _unnamed(found)


def _unnamed(found: Explanation) -> str:
    return "the original" if found.is_swapped else "the port"


def claim(found: Explanation, sentence: str, certainty: Certainty) -> str:
    """`{port}` in the sentence stands for the port's name."""
    is_plain_word = sentence.startswith(("For ", "In ", "The ", "This ", "A "))
    sentence = sentence[0].lower() + sentence[1:] if is_plain_word else sentence
    text = _OPENINGS[certainty] + sentence.replace("{port}", port_name(found))
    return text[0].upper() + text[1:]


def cause_of(found: Explanation, edit: Candidate, certainty: Certainty = Certainty.POSSIBLE) -> str:
    return claim(found, edit.rule.cause.replace("{}", edit.edit.detail), certainty)


def fix_of(found: Explanation, edit: Candidate, certainty: Certainty = Certainty.POSSIBLE) -> str:
    """A rule's advice is for the other side, so it does not apply where the Python is the port."""
    advice = edit.rule.fix
    if found.is_swapped:
        advice = "Make this edit, which --patch FILE saves."
    elif code := code_for(edit, found.port.language):
        advice += f" In {port_name(found)}: `{code}`"
    return advice if certainty else f"If so: {advice}"


def side_names(found: Explanation) -> tuple[str, str]:
    """For a table's columns."""
    ours, theirs = found.script.language, found.port.language
    if ours and theirs and ours != theirs:
        return LANGUAGES[ours].title, LANGUAGES[theirs].title
    return ("Python", "port") if ours == PYTHON else ("first", "second")


def place_of(edit: Candidate) -> str:
    return f"{edit.site.module.name}:{edit.site.line}"


def but_for_last_bits(values: int) -> str:
    return f", but for the last bits of {counted(values, 'value')}" if values else ""


def extent_of(moved: Sequence[Difference]) -> str:
    count, numbers = (
        counted(len(moved), "value"),
        [each.relative for each in moved if each.is_numeric],
    )
    if not any(each.is_visible for each in moved):
        return f"the last bits of {count}"
    widest = max(numbers, default=0)
    size = f"{100 * widest:.2g}%" if 1e-4 <= widest < 0.99 else f"{widest:.0e} of their size"
    return f"{count}, by up to {size}" if 0 < widest < 0.99 else count

"""What Python, NumPy, pandas, polars and PyTorch print around their values."""

import re

from harness.compare.languages.formats import Display, Format
from harness.compare.languages.printing import ELLIPSIS, FRACTION, WRAPPER, Displays, Printing

NUMPY = Display(Format(8), Format(digits=9))
TORCH = Display(Format(4), Format(digits=5))
PANDAS = Display(Format(6), Format(digits=7))
POLARS = Display(Format(6), Format(digits=5))
_KEYWORD = r",\s*(?:dtype|grad_fn|device|requires_grad|shape)=(?:<.*?>|\([\d, ]*\)|[^,()\s]+)"
_CLASSES = (
    r"np\.(?:float|u?int|str_|bool_?|complex)[0-9]*|array|tensor|torch\.Size|Decimal|Counter"
    r"|OrderedDict|dict_keys|dict_values|dict_items|deque|frozenset|Set(?=\(\[)|Some"
)
_ARRAY = re.compile(r"(tensor|array)\([^()]*|\[(?:[-\d\s.e+\[]++|nan|inf|\](?=\s*[\[\].]))*+\]")


def _note_arrays(text: str, displays: Displays, language: str | None) -> str:
    """Go and Julia also print a list without commas, but with all of each number's digits."""
    if language not in (None, "python") or not ("[" in text or "tensor(" in text):
        return text
    line = position = 0
    for match in _ARRAY.finditer(text):
        longest = max(map(len, FRACTION.findall(match[0])), default=0)
        is_numpy = match[1] or longest == 8 or (language == "python" and " " in match[0])
        line, position = line + text.count("\n", position, match.start()), match.start()
        if longest <= 8 and is_numpy:
            lines = range(line, line + match[0].count("\n") + 1)
            displays |= dict.fromkeys(lines, TORCH if match[1] == "tensor" else NUMPY)
    return text


PRINTING = Printing(
    prepare=_note_arrays,
    substitutions=(
        ("=", rf"(?:{_KEYWORD})+(?=\))", lambda match: "\n" * match[0].count("\n")),
        ("(", rf"\b(?:{_CLASSES})(?=\()", WRAPPER),
        ("<class", r"\bdefaultdict\(<class '\w+'>, ", f"{WRAPPER}("),
        ("np.", r"\bnp\.(?=True_|False_)", ""),
        ("dtype: ", r"^(?:Freq: \S+ )?(?:Name: .*, )?(?:Length: \d+, )?dtype: \S+$", ""),
        (" columns]", r"^\[\d+ rows x \d+ columns\]$", ELLIPSIS),
        ("shape: (", r"shape: \([\d_, ]+\)(?=\n(?:┌|Series: ))", ""),
        ("Series: '", r"^Series: '.*' \[\w+\]$", ""),
    ),
)

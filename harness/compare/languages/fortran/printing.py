"""Fortran writes D for a double's exponent, and no letter before one of three digits."""

import re

from harness.compare.languages.printing import Printing


def _with_exponent_letter(match: re.Match[str]) -> str:
    before = match.string[max(0, match.start() - 40) : match.start()]
    return "e" * bool(re.search(r"(?<![\w.])0\.\d+$", before)) + match[0]


PRINTING = Printing(
    substitutions=(
        ("D", r"(?<=[\d.])D(?=[-+]\d)", "e"),
        *(
            (sign, rf"\{sign}(?<=\d{{3}}.)[1-3]\d\d(?![\w.])", _with_exponent_letter)
            for sign in "+-"
        ),
    )
)

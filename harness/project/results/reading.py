"""Reads the final numbers of a program from a file or from its output, as JSON or as a table."""

import math
from collections.abc import Sequence
from pathlib import Path

from harness.compare.languages.formats import shape_of
from harness.core.errors import InputError
from harness.core.evidence import Reported
from harness.core.figures import Figure
from harness.core.files import read_text
from harness.core.limits import RESULTS_BYTES
from harness.project.csv.columns import listed
from harness.project.results.items import Found
from harness.project.results.json import holds_json, read_json
from harness.project.results.table import TableReader

MOST_DECIMALS = 60


def read_results(
    path: Path,
    figures: Sequence[Figure],
    *,
    decimals: int | None = None,
    encoding: str = "utf-8-sig",
) -> Reported:
    advice = ", or name its encoding, as in --encoding shift_jis"
    text = read_text(path, RESULTS_BYTES, encoding, advice)
    return parse_results(text, str(path), figures, decimals)


def parse_results(
    text: str, source: str, figures: Sequence[Figure], decimals: int | None = None
) -> Reported:
    """Unless it is given, `decimals` is a table's printed digits; JSON is taken as exact."""
    if decimals is not None and not 0 <= decimals <= MOST_DECIMALS:
        raise InputError(f"--decimals is {decimals}; give a number from 0 to {MOST_DECIMALS}")
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    found = Found(source, figures)
    table = TableReader(found)
    if holds_json(text):
        read_json(text, found)
    else:
        table.read(text)
    if not found.numbers:
        raise _nothing_to_compare(found)
    if decimals is None:
        decimals = _printed_decimals(table.printed, source)
    else:
        _check_rounded(found, decimals)
    return Reported(source, found.numbers, decimals, found.not_compared)


def _printed_decimals(printed: Sequence[str], source: str) -> int | None:
    """The most digits that any number has, since a printer may drop zeros at the end."""
    shapes = {text: shape for text in printed if (shape := shape_of(text))}
    digits = {text: shape.decimals for text, shape in shapes.items() if shape.decimals > 0}
    if not digits:
        return None
    longest = max(digits, key=digits.__getitem__)
    keeps_zeros = any(shape.is_padded for shape in shapes.values())
    for text, count in digits.items():
        if keeps_zeros and count < digits[longest] and not float(text).is_integer():
            raise InputError(
                f"{source}: {text!r} and {longest!r} are rounded differently; print all numbers "
                f"alike, or pass --decimals {digits[longest]} if only zeros were dropped"
            )
    return digits[longest] if digits[longest] <= MOST_DECIMALS else None


def _check_rounded(found: Found, decimals: int) -> None:
    for key, items in found.numbers.items():
        for item in items:
            if isinstance(item, float) and math.isfinite(item) and round(item, decimals) != item:
                raise InputError(
                    f"{found.source}: {key} holds {item!r}, which has more digits than "
                    f"--decimals {decimals}; leave the option out, or give the digits printed"
                )


def _nothing_to_compare(found: Found) -> InputError:
    others = f" (it has only {listed(list(found.not_compared))})" if found.not_compared else ""
    return InputError(
        f"{found.source}: no number to compare{others}; give the table that `run` prints, or JSON "
        f"nested by some of these keys: {listed([figure.key for figure in found.figures])}"
    )

"""Fortran, of which only the way to print is known."""

from harness.compare.languages.fortran.printing import PRINTING
from harness.compare.languages.language import Language

LANGUAGE = Language(
    name="fortran",
    title="Fortran",
    printing=PRINTING,
)

"""MATLAB and Octave."""

from harness.compare.languages.language import Language, Trait
from harness.compare.languages.matlab.printing import PRINTING

LANGUAGE = Language(
    name="matlab",
    title="MATLAB",
    aliases=("octave",),
    programs=("matlab", "octave", "octave-cli"),
    endings=(".m",),
    runners={".m": "octave -q"},
    traits=Trait.STATISTICAL,
    printing=PRINTING,
)

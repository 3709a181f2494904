"""Julia."""

from harness.compare.languages.julia.printing import PRINTING
from harness.compare.languages.language import Language, Trait

LANGUAGE = Language(
    name="julia",
    title="Julia",
    programs=("julia",),
    endings=(".jl",),
    runners={".jl": "julia"},
    traits=Trait.STATISTICAL,
    printing=PRINTING,
)

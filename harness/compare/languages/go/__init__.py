"""Go."""

from harness.compare.languages.go.printing import PRINTING
from harness.compare.languages.language import Language, Trait

LANGUAGE = Language(
    name="go",
    title="Go",
    aliases=("golang",),
    programs=("go",),
    endings=(".go",),
    runners={".go": "go run"},
    traits=Trait.LIKE_C,
    printing=PRINTING,
)

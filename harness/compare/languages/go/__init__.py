"""Go."""

from harness.compare.languages.common.sources import watcher_for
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
    watcher=watcher_for(__name__, [".go"], lambda scratch: {"GOTMPDIR": scratch}),
)

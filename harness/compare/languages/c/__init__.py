"""C."""

from harness.compare.languages.common.building import built_by
from harness.compare.languages.common.sources import watcher_for
from harness.compare.languages.language import Language, Trait

LANGUAGE = Language(
    name="c",
    title="C",
    programs=("gcc", "cc", "clang"),
    endings=(".c",),
    traits=Trait.LIKE_C,
    runners={".c": built_by('cc -O2 -o "$out" "$0" -lm')},
    watcher=watcher_for(__name__, [".c", ".h"]),
)

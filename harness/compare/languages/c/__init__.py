"""C."""

from harness.compare.languages.language import Language, Trait

LANGUAGE = Language(
    name="c",
    title="C",
    programs=("gcc", "cc", "clang"),
    endings=(".c",),
    traits=Trait.LIKE_C,
)

"""C++."""

from harness.compare.languages.language import Language, Trait

LANGUAGE = Language(
    name="c++",
    title="C++",
    aliases=("cpp", "cxx"),
    programs=("g++", "c++", "clang++"),
    endings=(".cpp", ".cc", ".cxx"),
    traits=Trait.LIKE_C,
)

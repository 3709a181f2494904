"""Rust."""

from harness.compare.languages.language import Language, Trait

LANGUAGE = Language(
    name="rust",
    title="Rust",
    programs=("cargo", "rustc"),
    endings=(".rs",),
    traits=Trait.LIKE_C,
)

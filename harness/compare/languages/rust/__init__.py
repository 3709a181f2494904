"""Rust."""

from harness.compare.languages.common.building import built_by
from harness.compare.languages.common.sources import watcher_for
from harness.compare.languages.language import Language, Trait

LANGUAGE = Language(
    name="rust",
    title="Rust",
    programs=("cargo", "rustc"),
    endings=(".rs",),
    traits=Trait.LIKE_C,
    runners={".rs": built_by('rustc -O --edition 2021 -o "$out" "$0"')},
    watcher=watcher_for(__name__, [".rs"]),
)

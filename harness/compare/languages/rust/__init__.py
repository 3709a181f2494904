"""Rust."""

from harness.compare.languages.common.building import built_by
from harness.compare.languages.common.sources import watcher_for
from harness.compare.languages.language import Language, Trait
from harness.compare.languages.spelling import Spelling, math_as

LANGUAGE = Language(
    name="rust",
    title="Rust",
    programs=("cargo", "rustc"),
    endings=(".rs",),
    traits=Trait.LIKE_C,
    runners={".rs": built_by('rustc -O --edition 2021 -o "$out" "$0"')},
    spelling=Spelling(
        math=math_as("f64::{}", log="f64::ln"),
        forms={
            ("index", 2): ["{0}[{1}]"],
            ("neg", 1): ["-{0}"],
            ("%", 2): ["{0}.rem_euclid({1})"],
            ("/", 2): ["{0} as f64 / {1} as f64"],
        },
        statement_end=";",
    ),
    watcher=watcher_for(__name__, [".rs"]),
)

"""Rust."""

from harness.compare.languages.common.building import built_by
from harness.compare.languages.common.sources import watcher_for
from harness.compare.languages.language import Language, Trait
from harness.compare.languages.rust.switching import SWITCHING
from harness.compare.languages.spelling import (
    DIVIDED_LAST,
    Pitfall,
    Spelling,
    Swap,
    math_as,
)

_RUNNER = built_by(
    'rustc -C opt-level=3 --edition 2021 -o "$out" "$0"',
    "-C opt-level=0 -C debug-assertions=off -A warnings",
)

LANGUAGE = Language(
    name="rust",
    title="Rust",
    programs=("cargo", "rustc"),
    endings=(".rs",),
    traits=Trait.LIKE_C | Trait.EXACT_TYPES,
    runners={".rs": _RUNNER},
    spelling=Spelling(
        pitfalls={
            **{
                name: [
                    Pitfall(f"{{0}}.{each}() as {name}", "fraction") for each in ("floor", "round")
                ]
                for name in ("i32", "i64", "u32", "u64", "usize")
            },
            **{
                name: [Pitfall(Swap(f".{name}(", f".rev().{name}("))]
                for name in ("max_by", "max_by_key")
            },
            "/": [
                Pitfall("{0} as f64 / {1} as f64", "remainder"),
                Pitfall("{0}.div_euclid({bare[1]})", "negative"),
                Pitfall("{0}.div_ceil({bare[1]})", "remainder"),
            ],
            "%": [Pitfall("{0}.rem_euclid({bare[1]})", "negative")],
            "^": [Pitfall("{0}.pow({bare[1]})")],
            "round": [Pitfall(Swap("round", "round_ties_even"), "half")],
            "..": [Pitfall(Swap("..", "..="))],
            "..=": [Pitfall(Swap("..=", ".."))],
        },
        math=math_as("f64::{}", log="f64::ln"),
        forms={
            ("reversed", 1): ["{0}.rev()"],
            ("index", 2): ["{0}[{1}]"],
            ("lower", 1): ["{0}.to_lowercase()"],
            ("abs", 1): ["{0}.abs()"],
            ("degrees", 1): ["{0}.to_degrees()"],
            ("radians", 1): ["{0}.to_radians()"],
            ("neg", 1): ["-{0}"],
            ("%", 2): ["{0}.rem_euclid({1})"],
            ("/", 2): ["{0} as f64 / {1} as f64"],
        },
        statement_end=";",
        mistaken={"chunks_exact": ["chunks"], "chunks": ["windows"], "windows": ["chunks"]}
        | {"f32": ["f64"], "i32": ["i64"], "..": ["..="], "..=": [".."]}
        | {"sort_unstable_by": ["sort_by"], "len": ["chars().count"]},
        mistaken_phrases=[
            DIVIDED_LAST,
            (r"\.rev\(\)", ""),
            (r"\.iter\(\)", r"\g<0>.rev()"),
            (r"(\.(?:total|partial)_cmp\()&?([\w.]+)\)", r".abs()\1&\2.abs())"),
        ],
        kin="ln log2 log10 exp ln_1p, ln_1p exp_m1, find rfind, position rposition, fract trunc, "
        "rem_euclid div_euclid div_ceil, abs signum sqrt recip, wrapping_add wrapping_mul, "
        "iter into_iter, skip step_by, next last, hypot atan2 powf",
    ),
    switching=SWITCHING,
    watcher=watcher_for(__name__, [".rs"]),
)

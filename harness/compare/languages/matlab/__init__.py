"""MATLAB and Octave."""

import os
from pathlib import Path

from harness.compare.languages.common.sources import watcher_for
from harness.compare.languages.language import BatchRunner, Language, Trait
from harness.compare.languages.matlab.printing import PRINTING
from harness.compare.languages.spelling import Pitfall, Spelling, Swap, cutting, math_as


def _loading_the_logger(scratch: Path) -> dict[str, str]:
    return {
        "OCTAVE_PATH": os.pathsep.join(
            [str(Path(__file__).parent), os.environ.get("OCTAVE_PATH", "")]
        )
    }


LANGUAGE = Language(
    name="matlab",
    title="MATLAB",
    aliases=("octave",),
    programs=("matlab", "octave", "octave-cli"),
    endings=(".m",),
    runners={".m": "octave -q"},
    traits=Trait.STATISTICAL,
    printing=PRINTING,
    spelling=Spelling(
        pitfalls={
            **cutting("int32 int64 uint8", "{head}{f}({tail})", "floor", "fix"),
            "sort": [Pitfall('{open}, "descend")')],
            **{name: [Pitfall("{open}, [], 2)")] for name in ("max", "min")},
            "/": [Pitfall("floor({it})", "remainder")],
            "rem": [Pitfall(Swap("rem(", "mod("), "negative")],
            **{name: [Pitfall("{open}, 1)")] for name in ("std", "var")},
            **{name: [Pitfall("{open}, 2)")] for name in ("sum", "mean", "cumsum", "any")},
        },
        mistaken={"*": [".*"], "/": ["./"], "^": [".^"], "length": ["numel", "rows"]},
        math=math_as("{}", pi="pi"),
        forms={
            ("reversed", 1): ["flip({0})"],
            ("turned", 1): ["{0}.'"],
            ("%", 2): ["mod({0}, {1})"],
            ("pow", 2): ["{0} .^ {1}"],
            ("neg", 1): ["-{0}"],
        },
        statement_end=";",
    ),
    batch=BatchRunner("batch.m"),
    watcher=watcher_for(__name__, [".m"], _loading_the_logger),
)

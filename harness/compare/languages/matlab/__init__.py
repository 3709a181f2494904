"""MATLAB and Octave."""

import os
from collections.abc import Sequence
from pathlib import Path

from harness.compare.languages.common.sources import watcher_for
from harness.compare.languages.language import BatchRunner, Language, Trait
from harness.compare.languages.matlab.printing import PRINTING
from harness.compare.languages.spelling import Pitfall, Spelling, Swap, cutting, math_as


def _loading_the_logger(scratch: Path, files: Sequence[str]) -> dict[str, str]:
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
        mistaken_phrases=[
            (r"\b(std|var)\(([^,]*), (?:\[\]|0),", r"\1(\2, 1,"),
            (r"\b(sin|cos|tan)\(", r"\1d("),
            (r"(?<=\()end(?=[,)])|(?<=, )end(?=\))", "1"),
            (r"(?<=[\w)])\.?'(?![^']*'[,)])", ""),
        ],
        kin="sum prod mean median max min norm numel nnz, cumsum cumprod cummax cummin diff, "
        "std var, floor ceil round fix, fliplr flipud, ones zeros eye, triu tril, "
        "mod rem min max, abs real imag angle sqrt, deg2rad rad2deg, sind cosd tand, sin sind, "
        "cos cosd, fft ifft, trapz cumtrapz sum, rows columns numel, dot cross, erf erfc, "
        "sumsq meansq sum, conv filter, union intersect setdiff, linspace logspace, det trace, "
        "inv pinv",
        math=math_as("{}", pi="pi"),
        forms={
            ("reversed", 1): ["flip({0})"],
            ("turned", 1): ["{0}.'"],
            ("%", 2): ["mod({0}, {1})"],
            ("pow", 2): ["{0} .^ {1}"],
            ("lower", 1): ["lower({0})"],
            ("set", 1): ["unique({0})"],
            ("sorted", 1): ["sort({0})"],
            ("radians", 1): ["deg2rad({0})"],
            ("degrees", 1): ["rad2deg({0})"],
            ("neg", 1): ["-{0}"],
        },
        statement_end=";",
    ),
    batch=BatchRunner("batch.m"),
    watcher=watcher_for(__name__, [".m"], _loading_the_logger),
)

"""C."""

from harness.compare.languages.c.switching import SWITCHING
from harness.compare.languages.common.building import built_by
from harness.compare.languages.common.sources import watcher_for
from harness.compare.languages.language import Language, Trait
from harness.compare.languages.spelling import (
    DIVIDED_LAST,
    FLOORED,
    SQUARED,
    WHOLE_DIVIDEND,
    WHOLE_DIVISOR,
    WRAPPED,
    Pitfall,
    Spelling,
    Swap,
    cutting,
    math_as,
)

LANGUAGE = Language(
    name="c",
    title="C",
    programs=("gcc", "cc", "clang"),
    endings=(".c",),
    traits=Trait.LIKE_C,
    runners={".c": built_by('cc -O2 -o "$out" "$0" -lm', "-O0 -Werror=implicit")},
    spelling=Spelling(
        pitfalls={
            **cutting("int long size_t", "{head}{f}({tail})", "floor", "rint"),
            "lround": [Pitfall("lrint({bare[0]})", "half")],
            "/": [Pitfall("(double){it}", "remainder"), Pitfall("floor({it})", "remainder")],
            "%": [FLOORED, WRAPPED],
            "^": [SQUARED, Pitfall("pow({bare[0]}, {bare[1]})")],
            "*": [Pitfall("(long long){it}", "wide product")],
            "abs": [Pitfall("fabs({bare[0]})", "fraction")],
            "round": [Pitfall("rint({bare[0]})", "half")],
            "accumulate": [Pitfall(Swap(f", 0{end}", f", 0.0{end}")) for end in "),"],
        },
        mistaken={"resize": ["assign"], "insert": ["insert_or_assign"], "char": ["unsigned char"]}
        | {"int": ["double", "long long"], "float": ["double"], "auto": ["auto&"]}
        | {"sort": ["stable_sort"], "unsigned": ["signed"], "size_t": ["long"]}
        | {"unordered_map": ["map"], "unordered_set": ["set"]},
        mistaken_phrases=[
            *(DIVIDED_LAST, WHOLE_DIVIDEND, WHOLE_DIVISOR),
            # A gap under 1 is a tie, once it is returned as an int.
            (r"return (?:\(int\) ?\()?(\S+) - ([^\s;]+?)\)?;", r"return (\1 > \2) - (\1 < \2);"),
        ],
        kin="isalpha isalnum islower isupper isdigit isspace, tolower toupper, strchr strrchr, "
        "find rfind, norm abs arg, lround lrint, rint floor ceil, fmod remainder, "
        "fmin fmax hypot, fabs sqrt, erf erfc, begin rbegin, end rend, lgamma tgamma, "
        "partial_sum adjacent_difference",
        math=math_as("{}", abs="fabs", min="fmin", max="fmax", pi="M_PI"),
        forms={
            ("index", 2): ["{0}[{1}]"],
            ("lower", 1): ["tolower({0})"],
            ("degrees", 1): ["({0} * 180 / M_PI)"],
            ("radians", 1): ["({0} * M_PI / 180)"],
            ("neg", 1): ["-{0}"],
            ("%", 2): ["(({0} % {1}) + {1}) % {1}"],
            ("/", 2): ["(double){0} / {1}"],
            ("pow", 2): ["pow({0}, {1})"],
        },
        statement_end=";",
    ),
    builds_hastily=True,
    switching=SWITCHING,
    watcher=watcher_for(__name__, [".c", ".h"]),
)

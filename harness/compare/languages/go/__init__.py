"""Go."""

from harness.compare.languages.common.sources import watcher_for
from harness.compare.languages.go.compiling import settings_for
from harness.compare.languages.go.printing import PRINTING
from harness.compare.languages.go.switching import SWITCHING
from harness.compare.languages.language import Language, Trait
from harness.compare.languages.spelling import (
    DIVIDED_LAST,
    FLOORED,
    SQUARED,
    WHOLE_DIVIDEND,
    WHOLE_DIVISOR,
    Pitfall,
    Spelling,
    Swap,
    cutting,
    math_as,
)

LANGUAGE = Language(
    name="go",
    title="Go",
    aliases=("golang",),
    programs=("go",),
    endings=(".go",),
    runners={".go": "go run"},
    traits=Trait.LIKE_C | Trait.EXACT_TYPES,
    printing=PRINTING,
    spelling=Spelling(
        parallel_store="{} = {}",
        pitfalls={
            **cutting("int int64", "{head}math.{f}({tail})", "Floor", "RoundToEven"),
            "Split": [Pitfall("strings.Fields({bare[0]})")],
            "/": [
                Pitfall("float64({bare[0]}) / float64({bare[1]})", "remainder"),
                Pitfall("{0}.0 / {1}", "remainder"),
                Pitfall("int(math.Floor(float64({bare[0]}) / float64({bare[1]})))", "negative"),
            ],
            "%": [FLOORED, Pitfall("math.Mod({it}+{1}, {1})", "negative")],
            "^": [SQUARED, Pitfall("int(math.Pow(float64({0}), float64({1})))")],
            "Round": [Pitfall(Swap("Round", "RoundToEven"), "half")],
        },
        mistaken={
            ":=": ["="],
            "float32": ["float64"],
            "int32": ["int64"],
            "Slice": ["SliceStable"],
        },
        mistaken_phrases=[
            *(DIVIDED_LAST, WHOLE_DIVIDEND, WHOLE_DIVISOR),
            # A copy for a pointer, and the other way round.
            (r"(?<=^func \()(\w+) \*", r"\1 "),
            (r"(?<=^func \()(\w+) (\w+\))", r"\1 *\2"),
            (r":= (\w[\w.]*\[.*\])$", r":= &\1"),
            (r"for (\w+) := range", r"for _, \1 := range"),
        ],
        kin="Index LastIndex, Mod Remainder, Erf Erfc, IsLetter IsDigit IsUpper IsLower IsSpace, "
        "len cap, Gamma Lgamma, Ints Float64s",
        math={name: f"math.{name.capitalize()}" for name in (*math_as("{}"), "pi")},
        forms={
            ("copy", 1): ["append({0}[:0:0], {0}...)"],
            ("index", 2): ["{0}[{1}]"],
            ("lower", 1): ["strings.ToLower({0})"],
            ("degrees", 1): ["({0} * 180 / math.Pi)"],
            ("radians", 1): ["({0} * math.Pi / 180)"],
            ("neg", 1): ["-{0}"],
            ("%", 2): ["(({0} % {1}) + {1}) % {1}"],
            ("/", 2): ["float64({0}) / float64({1})"],
        },
    ),
    switching=SWITCHING,
    watcher=watcher_for(__name__, [".go"], settings_for),
)

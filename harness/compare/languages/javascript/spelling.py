"""How JavaScript writes another language's expression."""

from harness.compare.languages.spelling import Spelling, math_as

SPELLING = Spelling(
    operators={"==": "===", "!=": "!=="},
    math=math_as("Math.{}", fabs="Math.abs", int="Math.trunc", pi="Math.PI", e="Math.E")
    | {"inf": "Infinity"},
    statement_end=";",
    forms={
        ("//", 2): ["Math.floor({0} / {1})"],
        ("%", 2): ["(({0} % {1}) + {1}) % {1}"],
        ("pow", 2): ["{0} ** {1}"],
        ("neg", 1): ["-{0}"],
        ("!", 1): ["!{0}"],
        ("?", 3): ["{0} ? {1} : {2}"],
        ("len", 1): ["{0}.length", "{0}.size"],
        ("index", 2): ["{0}[{1}]", "{0}.at({1})"],
        ("in", 2): ["{1}.includes({0})", "{1}.has({0})"],
        ("copy", 1): ["[...{0}]", "structuredClone({0})"],
        ("sort", 1): ["{0}.sort((a, b) => a - b)"],
        ("sorted", 1): ["[...{0}].sort((a, b) => a - b)"],
    },
)

"""How Python writes another language's expression."""

from harness.compare.languages.spelling import MATH, Pitfall, Spelling

SPELLING = Spelling(
    operators={"&&": "and", "||": "or"},
    math={name: f"math.{name}" for name in MATH}
    | {name: name for name in ("abs", "min", "max", "len")}
    | {"PI": "math.pi", "E": "math.e"},
    forms={
        ("%", 2): ["math.fmod({0}, {1})"],
        ("pow", 2): ["{0} ** {1}"],
        ("round", 1): ["math.floor({0} + 0.5)"],
        ("neg", 1): ["-{0}"],
        ("!", 1): ["not {0}"],
        ("?", 3): ["{1} if {0} else {2}"],
        ("index", 2): ["{0}[{1}]"],
    },
    pitfalls={
        "/": [Pitfall("{0} // {1}", "remainder")],
        "//": [Pitfall("int({0} / {1})", "negative"), Pitfall("{0} / {1}", "remainder")],
        "%": [Pitfall("math.fmod({bare[0]}, {bare[1]})", "negative")],
        "round": [Pitfall("int({0} + 0.5)", "half")],
        **{name: [Pitfall("{open}, ddof=1)"), Pitfall("{open}ddof=1)")] for name in ("std", "var")},
        "ttest_ind": [Pitfall("{open}, equal_var=False)")],
    },
    parallel_store="{} = {}",
    words={True: "True", False: "False", None: "None"},
)

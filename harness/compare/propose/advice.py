"""What to write in the port, for the causes whose cure depends on its language.

The tests run each of these in its language, beside what people write at first. So nothing is here
for a language that they cannot run.
"""

from collections.abc import Mapping

from harness.compare.propose.candidates import Candidate

# Adding the divisor to every remainder would round those that were right.
_FLOORED = "a % b + (a % b * b < 0 ? b : 0)"
_FLOORED_FLOATS = "fmod(a, b) + (fmod(a, b) * b < 0 ? b : 0)"
_EXACT_PLACES = "(.setScale (BigDecimal. x) 2 java.math.RoundingMode/HALF_EVEN)"

CODE: Mapping[tuple[str, str], Mapping[str, str]] = {
    ("remainder-sign", "int"): {
        **dict.fromkeys(("javascript", "c", "c++"), _FLOORED),
        **dict.fromkeys(("go", "rust"), "(a % b + b) % b"),
        "java": "Math.floorMod(a, b)",
        "php": "($a % $b + $b) % $b",
        "elixir": "Integer.mod(a, b)",
        "clojure": "(mod a b)",
    },
    ("remainder-sign", "float"): {
        **dict.fromkeys(("javascript", "java"), _FLOORED),
        **dict.fromkeys(("c", "c++"), _FLOORED_FLOATS),
        "php": "fmod($a, $b) + (fmod($a, $b) * $b < 0 ? $b : 0)",
    },
    ("quotient-sign", "int"): {
        **dict.fromkeys(("c", "c++"), "a / b - (a % b * b < 0)"),
        **dict.fromkeys(("go", "rust"), "(a - (a % b + b) % b) / b"),
        "javascript": "Math.floor(a / b)",
        "java": "Math.floorDiv(a, b)",
        "php": "(int) floor($a / $b)",
        "elixir": "Integer.floor_div(a, b)",
        "clojure": "(Math/floorDiv a b)",
    },
    ("true-division", "int"): {
        "javascript": "Math.floor(a / b)",
        "php": "(int) floor($a / $b)",
        "r": "a %/% b",
        "matlab": "floor(a / b)",
    },
    ("integer-division", "float"): {
        **dict.fromkeys(("java", "c", "c++"), "(double) a / b"),
        "go": "float64(a) / float64(b)",
        "rust": "a as f64 / b as f64",
    },
    ("round-half", "int"): {
        **dict.fromkeys(("c", "c++"), "rint(x)"),
        "javascript": "Math.abs(x % 1) === 0.5 ? 2 * Math.round(x / 2) : Math.round(x)",
        "java": "Math.rint(x)",
        "go": "math.RoundToEven(x)",
        "rust": "if x.fract().abs() == 0.5 { 2.0 * (x / 2.0).round() } else { x.round() }",
        "php": "round($x, 0, PHP_ROUND_HALF_EVEN)",
        "elixir": "if abs(x - trunc(x)) == 0.5, do: 2 * round(x / 2), else: round(x)",
        "clojure": "(Math/rint x)",
        "matlab": "round(x) - (abs(x - fix(x)) == 0.5) * rem(round(x), 2)",
    },
    ("round-half", "float"): {
        "java": "new java.math.BigDecimal(x).setScale(2, java.math.RoundingMode.HALF_EVEN)"
        ".doubleValue()",
        "clojure": f"(double {_EXACT_PLACES})",
        "r": 'as.numeric(sprintf("%.2f", x))',
        "matlab": 'str2double(sprintf("%.2f", x))',
    },
    ("integer-abs", "float"): {"c": "fabs(x)"},
    ("overflow", "int"): {
        "java": "(long) a * b",
        **dict.fromkeys(("c", "c++"), "(long long) a * b"),
    },
    ("variance-divisor", "float"): {"r": "sqrt(mean((xs - mean(xs))^2))", "matlab": "std(xs, 1)"},
    ("negative-index", "float"): {"javascript": "xs.at(a)"},
    ("zero-is-missing", "float"): {"javascript": "a ?? b", "php": "$a ?? $b"},
    ("chained-comparison", "bool"): dict.fromkeys(
        ("javascript", "c", "c++", "matlab"), "a < x && x < b"
    ),
    ("text-length", "int"): {
        "javascript": "[...s].length",
        "java": "s.codePointCount(0, s.length())",
        "php": "preg_match_all('/./su', $s)",
        "go": "len([]rune(s))",
        "rust": "s.chars().count()",
        "elixir": "length(String.codepoints(s))",
    },
    ("ascii-only", "list"): {"javascript": r"s.match(/[\p{L}\p{N}_]+/gu)"},
    ("sort-as-text", "list"): {"javascript": "xs.sort((a, b) => a - b)"},
    ("replace-once", "str"): {"javascript": 's.replaceAll("a", "")'},
}
"""By rule, and by the kind of value that Python gets there."""


def code_for(edit: Candidate, language: str | None) -> str:
    """Empty where the rule's own words must do."""
    # The other way round, the advice would be to divide by n - 1.
    if edit.rule.name == "variance-divisor" and edit.edit.detail != "n - 1":
        return ""
    return CODE.get((edit.rule.name, edit.site.kind), {}).get(language or "", "")

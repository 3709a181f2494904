"""What Node's `console.log` prints around its values."""

from harness.compare.languages.printing import ELLIPSIS, Printing

PRINTING = Printing(
    substitutions=(
        (") ", r"\b(?:(?:Float|Int|Uint|BigInt|BigUint)\d+Array|Map|Set)\(\d+\) (?=[\[{])", ""),
        ("[Object: ", r"\[Object: null prototype\] ", ""),
        ("[", r"\[(?:Object|Array|Map|Set)\]", ELLIPSIS),
        (
            " more ",
            r"(?:\.\.\.|^# \S) [\d,]+ more (?:items?|characters?|rows?|variables?.*)",
            ELLIPSIS,
        ),
        ("n", r"n(?<=\dn)(?=[,\s\]}]|$)", ""),
    )
)

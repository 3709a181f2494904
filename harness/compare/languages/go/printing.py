"""What Go's `fmt` prints around maps, slices and structs."""

import re

from harness.compare.languages.printing import MAP, Printing

PRINTING = Printing(
    substitutions=(
        ("map[", r"^.*\bmap\[.*", lambda m: re.sub(r"\bmap\[", f"{MAP}[", m[0].replace(":", ": "))),
        ("{", r"&(?=\{)|(?:\[\d*\])+\w+(?=\{)|%(?=\{)", ""),
        ("<", r"<(nil|NA)>", r"\1"),
    )
)

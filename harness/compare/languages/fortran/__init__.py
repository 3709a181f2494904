"""Fortran, in free form."""

from harness.compare.languages.common.building import built_by
from harness.compare.languages.common.sources import watcher_for
from harness.compare.languages.fortran.printing import PRINTING
from harness.compare.languages.fortran.switching import SWITCHING
from harness.compare.languages.language import Language
from harness.compare.languages.spelling import Pitfall, Spelling, Swap, math_as

_ENDINGS = (".f90", ".f95", ".f03", ".f08")
_RUNNER = built_by('gfortran -O2 -J "$own" -o "$out" "$0"', "-O0 -w -fmax-errors=0")

LANGUAGE = Language(
    name="fortran",
    title="Fortran",
    programs=("gfortran",),
    endings=_ENDINGS,
    runners=dict.fromkeys(_ENDINGS, _RUNNER),
    printing=PRINTING,
    spelling=Spelling(
        pitfalls={
            "/": [Pitfall("dble({bare[0]}) / {1}", "remainder")],
            "mod": [Pitfall(Swap("mod(", "modulo("), "negative")],
            "int": [Pitfall(Swap("int(", "floor("), "negative")],
            "literal": [Pitfall("{it}d0", "single")],
        },
        mistaken={"real": ["dble"]},
        kin="floor ceiling nint int, sum product maxval minval, sqrt abs norm2",
        operators={"&&": ".and.", "||": ".or.", "!=": "/="},
        math=math_as("{}", ceil="ceiling"),
        forms={("%", 2): ["modulo({0}, {1})"], ("pow", 2): ["{0}**{1}"], ("neg", 1): ["-{0}"]},
        owning=("%",),
        words={True: ".true.", False: ".false."},
    ),
    switching=SWITCHING,
    watcher=watcher_for(__name__, _ENDINGS),
)

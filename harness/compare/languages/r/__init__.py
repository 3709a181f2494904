"""R."""

from harness.compare.languages.common.sources import watcher_for
from harness.compare.languages.language import Language, Runtime, Trait
from harness.compare.languages.r.printing import PRINTING
from harness.compare.languages.r.runtime import r_command
from harness.compare.languages.spelling import Spelling, math_as

LANGUAGE = Language(
    name="r",
    title="R",
    programs=("Rscript",),
    endings=(".r", ".R"),
    runners={".r": "Rscript"},
    traits=Trait.STATISTICAL,
    runtimes=(Runtime("r", "Rscript", r_command),),
    printing=PRINTING,
    spelling=Spelling(
        operators={"%": "%%"},
        math=math_as("{}", ceil="ceiling", pi="pi"),
        forms={("//", 2): ["{0} %/% {1}"], ("pow", 2): ["{0}^{1}"], ("neg", 1): ["-{0}"]},
        words={True: "TRUE", False: "FALSE"},
    ),
    watcher=watcher_for(__name__, [".r", ".R"]),
)

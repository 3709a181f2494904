"""R."""

from harness.compare.languages.common.sources import watcher_for
from harness.compare.languages.language import Language, Runtime, Trait
from harness.compare.languages.r.printing import PRINTING
from harness.compare.languages.r.runtime import r_command

LANGUAGE = Language(
    name="r",
    title="R",
    programs=("Rscript",),
    endings=(".r", ".R"),
    runners={".r": "Rscript"},
    traits=Trait.STATISTICAL,
    runtimes=(Runtime("r", "Rscript", r_command),),
    printing=PRINTING,
    watcher=watcher_for(__name__, [".r", ".R"]),
)

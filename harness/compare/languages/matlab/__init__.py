"""MATLAB and Octave."""

import os
from pathlib import Path

from harness.compare.languages.common.sources import watcher_for
from harness.compare.languages.language import Language, Trait
from harness.compare.languages.matlab.printing import PRINTING


def _loading_the_logger(scratch: Path) -> dict[str, str]:
    return {
        "OCTAVE_PATH": os.pathsep.join(
            [str(Path(__file__).parent), os.environ.get("OCTAVE_PATH", "")]
        )
    }


LANGUAGE = Language(
    name="matlab",
    title="MATLAB",
    aliases=("octave",),
    programs=("matlab", "octave", "octave-cli"),
    endings=(".m",),
    runners={".m": "octave -q"},
    traits=Trait.STATISTICAL,
    printing=PRINTING,
    watcher=watcher_for(__name__, [".m"], _loading_the_logger),
)

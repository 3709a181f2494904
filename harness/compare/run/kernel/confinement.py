"""The command line that runs a command confined, and why this machine cannot, if so."""

import json
import shutil
import sys
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from harness.compare.run.kernel import landlock, syscalls
from harness.compare.run.kernel.layers import BASE, layers_in

_LAUNCH = "from harness.compare.run.kernel.launcher import main; main(*sys.argv[1:])"
_MACOS_PROFILE = """(version 1) (allow default) (deny file-write*)
(allow file-write* (subpath (param "SCRATCH")) (subpath "/dev/fd") (literal "/dev/null"))"""


class CannotConfine(Exception):
    """Why changed code cannot be run safely here."""


@dataclass(frozen=True)
class Confinement:
    allows_sockets: bool = False
    has_overlay: bool = False
    """Whether writes outside scratch space go to copies. Otherwise they fail."""
    absent: Collection[str] = ()
    """Paths that the command is not to find, as it made them itself in an earlier run."""

    def command(self, words: Sequence[str], scratch: Path) -> list[str]:
        """`scratch` must be a real path. Raises CannotConfine."""
        if why := obstacle():
            raise CannotConfine(why)
        Path(layers_in(scratch), BASE).mkdir(parents=True)
        if sys.platform == "darwin":
            profile = _MACOS_PROFILE + " (deny network*)" * (not self.allows_sockets)
            words = ["env", f"TMPDIR={scratch}", *words]
            return ["sandbox-exec", "-D", f"SCRATCH={scratch}", "-p", profile, *words]
        settings = scratch / "confinement.json"
        settings.write_text(json.dumps({**vars(self), "absent": list(self.absent)}))
        return [*bare_python(_LAUNCH), str(scratch), str(settings), *words]


@cache
def obstacle() -> str:
    """Empty if the kernel can confine."""
    if sys.platform == "darwin":
        return "" if shutil.which("sandbox-exec") else "`sandbox-exec` is missing"
    if sys.platform != "linux" or syscalls.ARCHITECTURE is None:
        return f"the harness has no sandbox for {sys.platform} on {syscalls.MACHINE}"
    try:
        landlock.version()
    except OSError as error:
        return (
            f"this kernel offers no Landlock ({error.strerror}); it takes Linux 5.13 or later, "
            "with Landlock enabled, and in a container a profile that admits it"
        )
    return ""


def bare_python(code: str) -> list[str]:
    """A command that starts quickly, and finds this package and no other."""
    package = str(Path(__file__).parents[4])
    return [sys.executable, "-I", "-S", "-c", f"import sys; sys.path.append({package!r}); {code}"]

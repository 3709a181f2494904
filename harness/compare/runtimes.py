"""Which edits ask a runtime for its answers, and whether this machine can start it."""

import re
import shutil
from collections.abc import Callable, Sequence
from typing import NamedTuple

from harness.compare.helpers import runtime_commands as commands


class Runtime(NamedTuple):
    program: str
    languages: Sequence[str]
    command: Callable[[], list[str]]

    @property
    def is_installed(self) -> bool:
        return shutil.which(self.program) is not None


_RUNTIMES = {
    "node": Runtime("node", ("javascript",), commands.node_command),
    "jvm": Runtime("java", ("java", "clojure"), commands.jvm_command),
    "php": Runtime("php", ("php",), commands.php_command),
    "elixir": Runtime("elixir", ("elixir",), commands.elixir_command),
    "clojure": Runtime("clojure", ("clojure",), commands.clojure_command),
    "r": Runtime("Rscript", ("r",), commands.r_command),
}
_QUESTION = re.compile(rf"\b({'|'.join(_RUNTIMES)})_(?:math|order|value)\(")


def asked_by(source: str) -> list[Runtime]:
    return [_RUNTIMES[name] for name in dict.fromkeys(_QUESTION.findall(source))]

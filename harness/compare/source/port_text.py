"""The source that a real run of the port was seen to read."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from harness.compare.languages import SOURCE_ENDINGS
from harness.compare.run.kernel.file_access import FileAccess
from harness.compare.run.programs import Program
from harness.core.limits import MEGABYTE
from harness.core.sources import is_compiled

_MOST_BYTES = 8 * MEGABYTE
_RUNTIME = re.compile(
    r"^/(usr|lib|opt|etc|nix|snap|proc|sys|dev)/|/lib/python3|/share/(octave|julia)/"
)
# Code that the port runs, and whose source is not at hand.
_UNREAD = re.compile(
    r"(site|dist)-packages/[^_/]+/|-library/|/\.julia/|/_build/|\.(jar|node|wasm|class)$"
)
_PACKAGE = re.compile(
    r"/node_modules/|(site|dist)-packages/(?!numpy)[^_/]+/|-library/|/\.julia/|/\.m2/"
)
_INCLUDES = re.compile(
    r'#include\s*(?:"|<\w+/)|^\s*(?:pub )?mod \w+;|^use (?!std)|"\w+\.\w+/', re.M
)


@dataclass(frozen=True)
class PortText:
    language: str | None = None
    own: str = ""
    text: str = ""
    """With that of the packages which it loads."""
    is_whole: bool = False
    """Whether that is all the code that it runs, apart from its language's own library."""
    has_packages: bool = False

    @classmethod
    def of(cls, port: Program, access: FileAccess) -> "PortText":
        here = f"{Path.cwd()}{os.sep}"
        names = (each for each in access.read if each.startswith(here) or not _RUNTIME.search(each))
        read = list(filter(Path.is_file, map(Path, names)))
        found = {path for path in read if path.suffix.lower() in SOURCE_ENDINGS}
        paths = sorted(found | {path.resolve() for path in port.sources})
        is_small = sum(path.stat().st_size for path in paths) <= _MOST_BYTES
        texts = {str(path): path.read_text(errors="replace") for path in paths if is_small}
        own = (text for name, text in texts.items() if not _PACKAGE.search(name))
        # A program that was built beforehand is known only by the source that lies beside it.
        is_built = any(str(path).startswith(here) and is_compiled(path) for path in read)
        is_lacking = is_built and (not port.sources or _INCLUDES.search(port.source))
        is_unread = is_lacking or any(map(_UNREAD.search, access.read))
        return cls(
            port.language,
            "\n".join(own) or port.source,
            "\n".join([port.command, *texts.values()]),
            is_whole=bool(texts) and access.is_whole and not is_unread,
            has_packages=any(map(_PACKAGE.search, access.read)),
        )

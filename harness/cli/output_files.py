"""An option that names a file to write may replace an earlier one of its kind, and nothing else."""

import re
from pathlib import Path
from typing import NamedTuple

from harness.core.errors import InputError

_SNIFFED_BYTES = 4096


class Kind(NamedTuple):
    option: str
    name: str
    endings: tuple[str, ...]
    ours: bytes
    """A pattern for the start of what the harness writes."""
    foreign: bytes = rb"(?!)"
    """One for a document that has the same ending, such as a README or a pom.xml."""


PATCH = Kind("--patch", "patch", (".patch", ".diff"), rb"\A--- a/")
FIX = PATCH._replace(option="--fix")
JUNIT = Kind("--junit", "JUnit file", (".xml",), rb"\A(<\?xml[^>]*>)?\s*<testsuite", rb"<")
SUMMARY = Kind(
    "--markdown", "summary", (".md",), rb"\A\W*The gate (passes|fails)", rb"(?m)^#|\n.*\n"
)
REPORT = Kind("-o", "report", (".html", ".htm"), rb"(?s)\A<!doctype html>.*<title>The gate ", rb"<")
PAIR_PAGE = REPORT._replace(option="--html", ours=rb"(?s)\A\s*<!doctype html>.*<title>Compared: ")


def require_free(path: Path | None, kind: Kind) -> None:
    if path is None or not path.exists():
        return
    if not path.is_file():
        raise InputError(f"cannot write {path}: {kind.option} takes a file's name")
    with path.open("rb") as file:
        start = file.read(_SNIFFED_BYTES)
    is_plain = path.resolve().suffix.lower() in kind.endings and not re.search(kind.foreign, start)
    if start and not (is_plain or re.search(kind.ours, start)):
        raise InputError(
            f"{kind.option} would overwrite {path}, which is not a {kind.name}; name a new file "
            f"for the {kind.name}, such as new{kind.endings[0]}"
        )

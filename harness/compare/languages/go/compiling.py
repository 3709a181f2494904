"""How `go` is to build a rewritten text."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from harness.compare.languages.common.building import path_with

# The logger is generic. Older code means the same under this version.
_WITH_GENERICS = 18


def settings_for(scratch: Path, files: Sequence[str]) -> dict[str, str]:
    flags = " ".join([os.environ.get("GOFLAGS", ""), *_flags_for(files)])
    linking_once = path_with(Path(__file__).with_name("go.sh"), scratch)
    return {"GOTMPDIR": str(scratch), "GOFLAGS": flags, **linking_once}


def _flags_for(files: Sequence[str]) -> Iterator[str]:
    """`-e` lists every error. A package can get only one flag this way, and the last one counts."""
    above = {each / "go.mod" for file in files for each in Path(file).parents}
    yield "-gcflags=-e"
    for text in (each.read_text(errors="replace") for each in sorted(above) if each.is_file()):
        version = re.search(r"(?m)^go 1\.(\d+)", text)
        is_old = not version or int(version[1]) < _WITH_GENERICS
        flag = f"-lang=go1.{_WITH_GENERICS}" if is_old else "-e"
        for name in re.findall(r'(?m)^module "?([\w./~-]+)', text):
            yield from (f"-gcflags={n}={flag}" for n in (f"{name}/...", "command-line-arguments"))

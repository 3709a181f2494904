"""A run's whole output as one text: what it printed, and then each file that it wrote.

A file that both sides write is given in full, or by its digest if it is no text. Any other is only
named. A pair's goldens hold this text, so its headings are part of their format.
"""

import hashlib
import re
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from harness.compare.run.npy import npy_text
from harness.core.errors import InputError
from harness.core.files import decoded
from harness.core.limits import PRINTED_BYTES

_HEADING = re.compile(r"\n\f== (file|also written): (.*)\n")
_DIGEST = "\fsha256 "
_INPUT = re.compile(r" \(input_\d+\)$")


class Parts(NamedTuple):
    printed: str
    files: Mapping[str, str] = {}
    others: Sequence[str] = ()

    @classmethod
    def of(cls, text: str) -> "Parts":
        printed, *rest = _HEADING.split(text) if "\f" in text else [text]
        sections = list(zip(rest[::3], rest[1::3], rest[2::3], strict=True))
        files = {name: content for kind, name, content in sections if kind == "file"}
        return cls(printed, files, [name for _, name, _ in sections if name not in files])

    @property
    def text(self) -> str:
        files = (f"\n\f== file: {name}\n{self.files[name]}" for name in sorted(self.files))
        others = (f"\n\f== also written: {name}\n" for name in sorted(self.others))
        return "".join([self.printed, *files, *others])

    @property
    def shared(self) -> set[str]:
        return {_INPUT.sub("", name) for name in self.files}

    @property
    def names(self) -> set[str]:
        return {*self.shared, *self.others}

    def sharing(self, names: Collection[str]) -> "Parts":
        """With the content of these files only."""
        files = {name: text for name, text in self.files.items() if _INPUT.sub("", name) in names}
        return Parts(self.printed, files, list(self.names - set(names) | set(self.others)))


def joined(outputs: Sequence[Parts]) -> str:
    """The runs on several inputs, as if they were one."""
    if len(outputs) == 1:
        return outputs[0].text
    numbered = list(enumerate(outputs, 1))
    return Parts(
        "".join(f"input_{n}\n{each.printed.rstrip()}\n" for n, each in numbered),
        {f"{name} (input_{n})": text for n, each in numbered for name, text in each.files.items()},
        list({name for each in outputs for name in each.others}),
    ).text


def content_of(path: Path, offset: int = 0) -> str:
    """From `offset` on, which is where a run began to append."""
    with path.open("rb") as file:
        file.seek(offset)
        content = file.read(PRINTED_BYTES + 1)
        try:
            if len(content) <= PRINTED_BYTES:
                text = npy_text(path) if path.suffix == ".npy" else decoded(content)
                if "\0" not in text:
                    return text.replace("\r\n", "\n")
        except (InputError, UnicodeError):
            pass  # It is no text, so its digest stands for it.
        file.seek(offset)
        return _DIGEST + hashlib.file_digest(file, "sha256").hexdigest()


def is_digest(content: str) -> bool:
    return content.startswith(_DIGEST)

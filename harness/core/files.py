"""Bounded reads and atomic writes."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

import webencodings

from harness.core.errors import InputError
from harness.core.limits import MEGABYTE
from harness.core.process import endings_held


def cache_folder() -> Path:
    home = os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache"
    return Path(home).absolute() / "edition-harness"


def decoded(content: bytes) -> str:
    """UTF-8, unless a byte-order mark says otherwise."""
    return webencodings.decode(content, "utf-8", "strict")[0]


def read_text(path: Path, limit: int, encoding: str = "utf-8-sig", advice: str = "") -> str:
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
        if len(content) > limit:
            raise InputError(f"{path}: larger than the limit of {limit // MEGABYTE} MB")
        return decoded(content) if encoding == "utf-8-sig" else content.decode(encoding)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise InputError(
            f"{path}, line {line}: not {error.encoding} text; save it as UTF-8{advice}"
        ) from error
    except LookupError as error:
        raise InputError(f"{error}; try utf-8, shift_jis or cp1252") from error


def write_files(contents: dict[Path, bytes]) -> None:
    """Writes all files aside first, so that a failure leaves none of them changed."""
    for path in contents:
        if path.exists() and not path.is_file():
            raise InputError(f"cannot write {path}: it is no regular file; name one")
    # A link stays, and the file that it leads to is replaced.
    real = {path: Path(os.path.realpath(path)) for path in contents}
    drafts = {path: to.with_name(f".{to.name}.{os.getpid()}.draft") for path, to in real.items()}
    try:
        for path, draft in drafts.items():
            draft.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(contents[path])
            with suppress(FileNotFoundError):
                shutil.copymode(path, draft)
        with endings_held():
            for path, draft in drafts.items():
                draft.replace(real[path])
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from error
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()

"""A golden's trace: the protocol's lines, each with a check that locates an edit."""

import gzip
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path

from harness.core.errors import GoldenUnusable
from harness.core.limits import MEGABYTE, TRACE_BYTES
from harness.core.trace import Trace

_MARK = " #"


def _checked(lines: Iterable[str]) -> Iterator[str]:
    previous = ""
    for line in lines:
        # Covering the previous name too locates a line that was dropped or moved.
        yield f"{line}{_MARK}{zlib.crc32((previous + line).encode()) & 0xFFFF:04x}\n"
        previous = _name(line)


def _name(line: str) -> str:
    return [*line.split(" ", 2), ""][1]


def plain_bytes(trace: Trace) -> bytes:
    return "".join(_checked(trace.lines())).encode()


def packed(plain: bytes) -> bytes:
    return gzip.compress(plain, mtime=0)


def read_plain(path: Path) -> bytes:
    try:
        with gzip.open(path) as file:
            plain = file.read(TRACE_BYTES + 1)
    except FileNotFoundError as error:
        raise GoldenUnusable(f"{path.name} is missing") from error
    except (OSError, EOFError, zlib.error) as error:
        raise GoldenUnusable(f"{path.name} is truncated or damaged ({error})") from error
    if len(plain) > TRACE_BYTES:
        raise GoldenUnusable(f"{path.name} unpacks past the limit of {TRACE_BYTES // MEGABYTE} MB")
    return plain


def parse(plain: bytes) -> Trace:
    records: dict[str, list[tuple[str, str]]] = {"step": [], "fact": []}
    for line in plain.decode(errors="replace").splitlines():
        keyword, _, rest = line.rpartition(_MARK)[0].partition(" ")
        name, _, fields = rest.partition(" ")
        records.get(keyword, []).append((name, fields))
    return Trace(records["step"], records["fact"])


def locate_damage(plain: bytes) -> str:
    """Words for where a trace that fails its digest went wrong."""
    lines = plain.decode(errors="replace").splitlines(keepends=True)
    bodies = [line.rpartition(_MARK)[0] or line for line in lines]
    for line, expected in zip(lines, _checked(bodies), strict=True):
        if line != expected:
            return f"was edited at step {_name(line)[:200]}"
    if not lines:
        return "is empty"
    return f"is truncated after step {_name(lines[-1])}, or belongs to another summary"

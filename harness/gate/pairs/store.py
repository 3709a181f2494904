"""A pair's goldens: what each side printed, any accepted patch, and what they were made from."""

import os
import shlex
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import yaml

from harness.compare.run.inputs import PLACEHOLDER
from harness.compare.run.programs import Program
from harness.core import sources
from harness.core.errors import GoldenStale, GoldenUnusable, InputError
from harness.core.files import read_text
from harness.core.limits import PRINTED_BYTES, RESULTS_BYTES
from harness.gate.pairs.pair import Pair
from harness.gate.pairs.reads import Reads
from harness.project.loader import CONFIG
from harness.render.blocks import joined

FORMAT = 2
OUTPUTS, PATCH = ("first.txt", "second.txt"), "accepted.patch"
_ORIGIN = "origin.yaml"
_SHORT = 16


@dataclass(frozen=True)
class Stored:
    outputs: Sequence[str]
    """The script's, and the port's."""
    reads: Reads
    format: int = FORMAT
    """Format 1 has no written files, and of what was read only the script's data."""
    is_rebuilt: bool = False
    """Whether a program that the port ran has been built anew since."""


def named_files(side: Program, pair: Pair) -> Iterator[Path]:
    """A compiled program is left out, as another machine builds its own."""
    words = [side.text, *shlex.split(side.command)]
    names = (
        word.replace(PLACEHOLDER, each) for word in words for each in pair.entry.inputs or [""]
    )
    for path in (Path(name.rpartition("=")[2]) for name in names):
        is_own = not path.is_absolute() or path.is_relative_to(pair.root)
        is_data = not side.command or path.suffix.lower() in (".npy", ".npz", ".onnx", ".parquet")
        if is_own and (sources.is_script(path) or (is_data and os.path.isfile(path))):  # noqa: PTH113
            yield path


def hashed_paths(pair: Pair, script: Program, port: Program, opened: Sequence[str]) -> list[Path]:
    """The script's own code is not among them, since it runs at every check."""
    entry = pair.entry
    paths = [*(p for p in named_files(script, pair) if p.suffix != ".py"), *named_files(port, pair)]
    paths += map(Path, (*opened, *entry.inputs, *entry.sources, *filter(None, [entry.vary])))
    return list(dict.fromkeys(paths))


def _digests(pair: Pair, script: Program, port: Program, reads: Reads) -> dict[str, str]:
    entry, paths = pair.entry, hashed_paths(pair, script, port, reads.opened)
    found = {
        "the commands": sources.digest_of(
            repr((entry.first, entry.second, entry.inputs, entry.vary))
        )
    }
    for name, path in sorted(sources.by_name(paths, Path()).items()):
        files = sources.files_below(path, frozenset({(pair.root / "golden").resolve()}))
        found[name] = sources.files_digest(sources.by_name(files, path))
    for pattern in map(Path, reads.listed):
        names = sorted(
            each.name for each in pattern.parent.glob(pattern.name) if each.name != CONFIG
        )
        found[f"the list of {pattern}"] = sources.digest_of(repr(names))
    found |= {name: "present" for name in reads.absent if Path(name).is_file()}
    return {name: digest[:_SHORT] for name, digest in found.items()}


def _build_digest(reads: Reads) -> str:
    present = {name: Path(name) for name in reads.built if Path(name).is_file()}
    return sources.files_digest(present)[:_SHORT]


def files_for(pair: Pair, script: Program, port: Program, stored: Stored) -> dict[Path, bytes]:
    outputs = dict(zip(OUTPUTS, stored.outputs, strict=True))
    origin = {
        "format": FORMAT,
        "outputs": {name: _output_digest(text) for name, text in outputs.items()},
        "opened": list(stored.reads.opened),
        "listed": list(stored.reads.listed),
        "absent": list(stored.reads.absent),
        "built": list(stored.reads.built),
        "all_reads_seen": stored.reads.is_whole,
        "inputs": _digests(pair, script, port, stored.reads),
        "build": _build_digest(stored.reads),
    }
    texts = {**outputs, _ORIGIN: yaml.safe_dump(origin, sort_keys=False, allow_unicode=True)}
    return {pair.golden / name: text.encode() for name, text in texts.items()}


class _Newer(GoldenUnusable):
    """A later release wrote it."""


def _output_digest(text: str) -> str:
    """Git may change line ends."""
    return sources.digest_of(text.replace("\r\n", "\n"))[:_SHORT]


def read(pair: Pair) -> tuple[Stored, Mapping[str, str]]:
    """With the digests of its inputs as they were."""
    advice = f"`harness record {pair.name}` writes it"
    if not all((pair.golden / name).is_file() for name in (*OUTPUTS, _ORIGIN)):
        raise GoldenUnusable(f"its golden is missing; {advice}")
    outputs = [read_text(pair.golden / name, 4 * PRINTED_BYTES) for name in OUTPUTS]
    try:
        origin = yaml.safe_load(read_text(pair.golden / _ORIGIN, RESULTS_BYTES))
        if origin["format"] > FORMAT:
            raise _Newer("its golden is newer than this harness reads; upgrade it")
        if [origin["outputs"][name] for name in OUTPUTS] != list(map(_output_digest, outputs)):
            raise GoldenUnusable(f"its golden was edited after it was recorded; {advice}")
        opened, listed, absent, built = (
            list(map(str, origin.get(key, ()))) for key in ("opened", "listed", "absent", "built")
        )
        reads = Reads(opened, listed, absent, built, origin.get("all_reads_seen") is True)
        is_rebuilt = bool(reads.built) and origin["build"] != _build_digest(reads)
        return Stored(outputs, reads, origin["format"], is_rebuilt), dict(origin["inputs"])
    except (
        yaml.YAMLError,
        RecursionError,
        AttributeError,
        LookupError,
        TypeError,
        ValueError,
    ) as error:
        raise GoldenUnusable(f"its {_ORIGIN} is damaged; {advice}") from error


def outputs_to_keep(pair: Pair) -> Sequence[str]:
    """None of a missing or damaged golden, which recording mends. A newer one must not be lost."""
    try:
        return read(pair)[0].outputs
    except _Newer as error:
        raise InputError(f"{pair.name}: {error}") from error
    except (GoldenUnusable, InputError):
        return ()


def read_fresh(pair: Pair, script: Program, port: Program) -> Stored:
    stored, then = read(pair)
    now = _digests(pair, script, port, stored.reads)
    if changed := [name for name in {**then, **now} if then.get(name) != now.get(name)]:
        gone = [name for name in changed if name in stored.reads.opened and not Path(name).exists()]
        if gone:
            raise GoldenStale(
                f"its golden is stale, as {joined(gone, 3)} cannot be found; install or restore "
                f"what it read, or `harness record {pair.name}` refreshes it"
            )
        raise GoldenStale(
            f"its golden is stale, as {joined(changed, 5)} changed; `harness record {pair.name}` "
            "refreshes it"
        )
    return stored

"""The project's files that a pair's real runs were seen to depend on."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from harness.compare.languages import SOURCE_ENDINGS
from harness.compare.run.runs import Runs
from harness.core import sources
from harness.gate.pairs.pair import Pair
from harness.project.loader import CONFIG

_MADE_ON_EACH_MACHINE = frozenset({"target", "site-packages", "dist-packages"})


@dataclass(frozen=True)
class Reads:
    """Names are relative to the pair's folder."""

    opened: Sequence[str] = ()
    """A change to one of these makes the golden stale."""
    listed: Sequence[str] = ()
    """Patterns for what the port reads from the folders that it lists. So does a new such file."""
    absent: Sequence[str] = ()
    """Files that the port looked for in vain. So does the arrival of one."""
    built: Sequence[str] = ()
    """Two machines need not build the same bytes, so a change only has the port run again."""
    is_whole: bool = False

    @property
    def has_source(self) -> bool:
        return any(_is_source(Path(name)) for name in self.opened)


def reads_of(pair: Pair, script: Runs, port: Runs) -> Reads:
    """The script's own code is left out, since it runs at every check."""
    ours, theirs = _read_by(script, pair), _read_by(port, pair)
    # `make` and Python's importer only ask for a source's time, if what they built is newer.
    looked_at = _in_project({p for each in port.accesses for p in each.looked_at}, pair)
    for path in looked_at - _written_by(port):
        if _is_source(path) and (path.suffix != ".py" or _is_imported(path, port)):
            theirs.add(path)
    built = {path for path in theirs if path.is_file() and _is_built(path, pair)}
    own = (p for p in ours if p.is_file() and p.suffix != ".py" and not _is_built(p, pair))
    opened = {*own, *(path for path in theirs - built if path.is_file())}
    data = (each for each in opened & theirs if each.parent in theirs and each.suffix != ".py")
    listed = {
        each.with_name(f"*{each.suffix}")
        for each in data
        if each.suffix and "node_modules" not in each.parts
    }
    # What a run writes beside its data would count as more of it.
    listed -= {
        each.with_name(f"*{each.suffix}") for each in _written_by(script) | _written_by(port)
    }
    changed = {Path(path) for access in port.accesses for path in access.changed}
    sought = (each for each in (theirs | looked_at) - changed if not os.path.lexists(each))
    absent = {each for each in sought if "node_modules" not in each.parts and each.suffix}
    is_whole = all(access.is_whole for access in port.accesses)
    return Reads(_names(opened), _names(listed), _names(absent), _names(built), is_whole)


def _names(paths: set[Path]) -> list[str]:
    return sorted(map(os.path.relpath, paths))


def _read_by(runs: Runs, pair: Pair) -> set[Path]:
    read = {path for access in runs.accesses for path in access.read}
    # A link that is pointed elsewhere changes no file that was read.
    read |= {name for each in runs.accesses for name, real in each.links.items() if real in read}
    return _in_project(read, pair) - _written_by(runs)


def _written_by(runs: Runs) -> set[Path]:
    return {Path(path) for access in runs.accesses for path in access.written}


def _in_project(paths: set[str], pair: Pair) -> set[Path]:
    root = pair.root.resolve()
    tops = tuple(f"{each}{os.sep}" for each in _tops(root))
    own = (Path(path) for path in paths if f"{path}{os.sep}".startswith(tops))
    return {
        path
        for path in own
        if not (
            path == root / CONFIG or path.is_relative_to(root / "golden") or ".git" in path.parts
        )
        and "__pycache__" not in path.parts
    }


def _tops(root: Path) -> Iterator[Path]:
    """The folder of editions.yaml, the repository around it, and the packages that Node finds."""
    yield root
    for folder in root.parents:
        yield folder / "node_modules"
        if (folder / ".git").exists() and folder != Path.home():
            yield folder
            return


def _is_source(path: Path) -> bool:
    return path.suffix.lower() in SOURCE_ENDINGS


def _is_imported(module: Path, port: Runs) -> bool:
    cached = str(module.parent / "__pycache__" / f"{module.stem}.")
    return any(path.startswith(cached) for access in port.accesses for path in access.read)


def _is_built(path: Path, pair: Pair) -> bool:
    name = Path(os.path.relpath(path, pair.root.resolve()))
    is_local = not _MADE_ON_EACH_MACHINE.isdisjoint(name.parent.parts)
    return is_local or sources.is_by_product(name) or sources.is_compiled(path)

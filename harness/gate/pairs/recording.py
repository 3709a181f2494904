"""Writing a pair's goldens: for `compare --save`, and again for `record`."""

import os
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from harness.compare.languages import SOURCE_ENDINGS
from harness.compare.options import Options
from harness.compare.outputs.comparison import UNSTABLE, Comparison
from harness.compare.outputs.sides import compared
from harness.compare.prove.explanation import Explanation
from harness.compare.run.programs import Program
from harness.compare.run.runs import Runs, runs_of_both
from harness.compare.run.written import Parts
from harness.core.errors import InputError
from harness.core.files import write_files
from harness.gate.entries import config_with, root_for, test_file_for
from harness.gate.git_attributes import with_attributes
from harness.gate.pairs import store
from harness.gate.pairs.accepted import is_below
from harness.gate.pairs.bounds import MEASURES, measures_of, require_labels
from harness.gate.pairs.checks import change_from, judged, under_patch
from harness.gate.pairs.pair import Pair, absent_program
from harness.gate.pairs.reads import Reads, reads_of
from harness.gate.verdict import Outcome
from harness.project.project import PROGRAMS
from harness.project.schema import PairEntry


def planned(name: str, **options: Any) -> Pair:
    """Refuses, before anything runs, what could not be saved."""
    root = root_for(PROGRAMS, name, options["within"])
    if options["accept"] and options["within"]:
        raise InputError("give one of --accept and --within")
    if absent := [each for each in options["sources"] if not Path(each).exists()]:
        raise InputError(f"--source {absent[0]}: no such file or folder")
    pair = Pair(name, PairEntry(folder=os.path.relpath(Path(), root), **options), root)
    with pair.opened() as (_, port, _):
        is_prebuilt = re.match(r"\.?\.?/", port.command) and not port.build
        if is_prebuilt and not Path(port.arguments[0]).exists():
            raise InputError(f"there is no {port.arguments[0]}; add --build COMMAND")
    return pair


def _require_sources(pair: Pair, port: Program, reads: Reads) -> None:
    is_named = any(path.suffix.lower() in SOURCE_ENDINGS for path in store.named_files(port, pair))
    is_inline = re.search(r"\s-[cer]\s", port.command)
    is_blind = bool(reads.built) or not (reads.is_whole or is_inline)
    if is_blind and not (pair.entry.sources or is_named or reads.has_source):
        raise InputError(
            "the port was seen to read no source file, so nothing would show that its golden is "
            "stale; add --source PATH"
        )


def save(pair: Pair, found: Explanation, options: Options) -> tuple[list[Path], Outcome]:
    """What was written, and what the gate will say."""
    if pair.entry.accept and (found.left or not found.findings):
        raise InputError(
            f"--accept needs edits that leave no difference, and the verdict is {found.verdict}; "
            "nothing was saved. Run it without --save to see what is left"
        )
    if pair.entry.accept and not all(
        is_below(e.site.module.name) for f in found.findings for e in f.edits
    ):
        raise InputError(
            "--accept needs the edited files below this folder; run it from one above them"
        )
    sides, reads = (found.script, found.port), reads_of(pair, *found.runs)
    _require_sources(pair, found.port, reads)
    require_labels(pair, found.comparison)
    files = _goldens(pair, sides, found.comparison, options, reads)
    if pair.entry.accept:
        files[pair.golden / store.PATCH] = found.patch
    files |= measures_of(pair, sides, found.runs, found.comparison, options)
    files |= test_file_for(pair.root)
    hashed = store.hashed_paths(pair, found.script, found.port, reads.opened)
    names = (os.path.relpath(path, pair.root) + "/**" * path.is_dir() for path in hashed)
    kept = (name for name in names if is_below(name) and "node_modules" not in Path(name).parts)
    files |= with_attributes(pair.root, [f"/{name}" for name in kept])
    # Last, so that an entry never stands without its goldens.
    files |= config_with(pair.root, PROGRAMS, pair.name, pair.entry)
    write_files(files)
    for path in {pair.golden / store.PATCH, pair.golden / MEASURES} - files.keys():
        path.unlink(missing_ok=True)
    patched = None
    if pair.entry.accept:
        patched = under_patch(found.patched_output, sides, found.comparison, options)
    return list(files), judged(pair, found.comparison, patched)


def _goldens(
    pair: Pair,
    sides: tuple[Program, Program],
    comparison: Comparison,
    options: Options,
    reads: Reads,
) -> dict[Path, bytes]:
    if unstable := [each for each in comparison.omissions() if each.reason == UNSTABLE]:
        raise InputError(
            f"{pair.name}: `{unstable[0].text[:60]}` changes from run to run, so it cannot be a "
            "golden; leave it out with --ignore"
        )
    outputs = [runs[0] for runs in comparison.runs]
    if earlier := store.outputs_to_keep(pair):
        # A change in ignored lines alone is no news.
        both = zip(earlier, outputs, strict=True)
        outputs = [old if _is_same(old, new, options) else new for old, new in both]
    return store.files_for(pair, *sides, store.Stored(outputs, reads))


def _is_same(old: str, new: str, options: Options) -> bool:
    has_same_files = Parts.of(old)[1:] == Parts.of(new)[1:]
    return has_same_files and not change_from(old, Runs.saved(new), options)


def record_pairs(pairs: Sequence[Pair]) -> tuple[dict[Path, bytes], dict[str, str]]:
    """The files to write, and by name why a pair must stay untouched."""
    files, untouched = dict[Path, bytes](), {}
    for pair in pairs:
        with pair.opened() as (script, port, options):
            if why := absent_program(options.inputs[0].given_to(port)):
                untouched[pair.name] = why
                continue
            runs = runs_of_both((script, port), replace(options, notes_reads=True))
            comparison, reads = (
                compared((script, port), runs, options.ignore),
                reads_of(pair, *runs),
            )
            files |= _goldens(pair, (script, port), comparison, options, reads)
            files |= measures_of(pair, (script, port), runs, comparison, options)
    changed = {
        path: new for path, new in files.items() if not path.is_file() or path.read_bytes() != new
    }
    return changed, untouched

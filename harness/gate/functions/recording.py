"""Writing two functions' vectors: for `probe --save`, and again for `record`."""

import os
from collections.abc import Sequence
from pathlib import Path

from harness.core.errors import InputError, RuntimeMissing, unknown
from harness.core.files import write_files
from harness.core.limits import CONFIG_BYTES
from harness.core.tolerance import MEASURED
from harness.functions.answers import Size, paired
from harness.functions.inputs.families import Family
from harness.functions.pairing import key_of
from harness.functions.probing import Probed
from harness.functions.vectors import Vector, Vectors
from harness.functions.wire import Rejection
from harness.gate.entries import config_with, root_for, test_file_for
from harness.gate.functions.checks import second_on
from harness.gate.functions.frozen import Frozen
from harness.gate.git_attributes import with_attributes
from harness.gate.verdict import Outcome
from harness.project.loader import CONFIG
from harness.project.located_yaml import read_yaml
from harness.project.project import FUNCTIONS
from harness.project.schema import FunctionsEntry, validated


def planned(name: str, first: str, second: str, within: list[str], timeout: float) -> Frozen:
    root = root_for(FUNCTIONS, name, within)
    if MEASURED in within:
        raise InputError("--within measured is for `compare`; give probe a gap, such as 1e-12")
    folder, config = os.path.relpath(Path(), root), root / CONFIG
    old = config.exists() and validated(read_yaml(config, CONFIG_BYTES)).functions.get(name)
    if old and old.first != first:
        raise InputError(
            f"{config}: {name!r} is for {old.first}; choose another name, or remove it"
        )
    entry = FunctionsEntry(
        first=first, second=second, folder=folder, within=within, timeout=timeout
    )
    return Frozen(name, entry, root)


def save(frozen: Frozen, found: Probed) -> tuple[list[Path], Outcome]:
    """What was written, and what the gate will say."""
    labels = list({n.label: 0 for c in found.calls for n in paired(c.first, c.first, False)})
    for label in frozen.tolerance.unused_among(labels):
        raise InputError(f"--within: {unknown('label', label, filter(None, labels[:50]))}")
    every = {key_of(n.arguments): n for n in (*found.calls, *(f.smallest for f in found.findings))}
    # What a side cannot hold is no fair test of a port, and a hang of the first is no answer.
    calls = [
        each
        for each in every.values()
        if all(isinstance(answer, Rejection) for answer in (each.first, each.second))
        or each.size is not Size.OUT_OF_RANGE
        if not (isinstance(each.first, Rejection) and each.first.has_ended)
    ]
    items = [Vector(each.arguments, each.first) for each in calls]
    vectors = Vectors(frozen.entry.first, min(len(items), found.families[Family.EXAMPLE]), items)
    files = {
        frozen.golden: vectors.text.encode(),
        **test_file_for(frozen.root),
        **with_attributes(frozen.root, []),
        # Last, so that an entry never stands without its vectors.
        **config_with(frozen.root, FUNCTIONS, frozen.name, frozen.entry),
    }
    write_files(files)
    return list(files), second_on(frozen, calls)


def record_vectors(wanted: Sequence[Frozen]) -> tuple[dict[Path, bytes], dict[str, str]]:
    """The files to write, and by name why one must stay untouched. The inputs stay as they are."""
    files, untouched = {}, {}
    for frozen in wanted:
        try:
            calls = frozen.calls_of(0, stored := frozen.read())
        except RuntimeMissing as error:
            untouched[frozen.name] = str(error)
            continue
        answers = [each.second for each in calls if not isinstance(each.first, Rejection)]
        if 2 * len(lost := [each for each in answers if isinstance(each, Rejection)]) > len(
            answers
        ):
            raise InputError(
                f"{frozen.entry.first} now fails on most vectors, as with {lost[0].message}; "
                f"if that is meant, run `harness probe --save {frozen.name}` again"
            )
        if (text := stored.with_answers([each.second for each in calls]).text) != stored.text:
            files[frozen.golden] = text.encode()
    return files, untouched

"""Running the script under its accepted patch, which never touches the user's files."""

import importlib.util
import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

from harness.compare.languages import runtimes_asked_by
from harness.compare.options import Options
from harness.compare.run.programs import Program
from harness.compare.run.replayer import Job, NotReplayable
from harness.compare.run.replays import replayed_afresh
from harness.compare.run.runs import Runs
from harness.core.errors import GoldenUnusable, InputError, RuntimeMissing

_EDITED = re.compile(rb"^--- a/(.*?)\t?\r?$", re.MULTILINE)


def printed_under(patch: Path, script: Program, runs: Sequence[Runs], options: Options) -> str:
    """`runs` are those of both sides, which tell what files there are to compare."""
    if not patch.is_file():
        raise GoldenUnusable(f"its {patch.name} is missing")
    asked = runtimes_asked_by(patch.read_bytes().decode(errors="replace"))
    if absent := [each.program for each in asked if not each.is_installed]:
        raise RuntimeMissing(f"its accepted patch calls `{absent[0]}`, which is not installed")
    job = Job(_patched(patch), [each.command() for each in asked])
    try:
        run = replayed_afresh(job, script, runs, options)
    except NotReplayable as error:
        raise InputError(f"the script cannot be replayed: {error}") from error
    if run.printed is None:
        raise GoldenUnusable(f"the patched script fails ({run.report.get('error')})")
    return run.printed


def _patched(patch: Path) -> dict[str, str]:
    """The text of each module, by its real path."""
    names = list(map(os.fsdecode, _EDITED.findall(patch.read_bytes())))
    if not shutil.which("git"):
        raise RuntimeMissing("applying its accepted patch needs `git`, which is not installed")
    if not all(Path(name).is_file() and is_below(name) for name in names):
        raise GoldenUnusable("its accepted patch names a file that is not in its folder")
    with tempfile.TemporaryDirectory(prefix="harness-") as scratch:
        for name in names:
            Path(scratch, name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(name, Path(scratch, name))
        # Inside a repository, git would take the names from that one's root.
        alone = {**os.environ, "GIT_DIR": os.devnull}
        if subprocess.run(
            ["git", "apply", patch], cwd=scratch, env=alone, capture_output=True
        ).returncode:
            raise GoldenUnusable(
                "its accepted patch no longer applies; save the pair again with --accept"
            )
        decode = importlib.util.decode_source
        return {os.path.realpath(name): decode(Path(scratch, name).read_bytes()) for name in names}


def is_below(name: str) -> bool:
    return not Path(name).is_absolute() and ".." not in Path(name).parts

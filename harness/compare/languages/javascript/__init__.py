"""JavaScript and TypeScript."""

import json
import shutil
from collections.abc import Sequence
from pathlib import Path

from harness.compare.languages.javascript.printing import PRINTING
from harness.compare.languages.javascript.runtime import node_command
from harness.compare.languages.javascript.spelling import SPELLING
from harness.compare.languages.language import BatchRunner, Language, Runtime, Trait
from harness.compare.languages.watching import Extent, Watcher

# npx finds only a project's own tools, and those under its own prefix.
_TSX = "tsx" if shutil.which("tsx") else "npx --no-install tsx"
_CONFINED = str(Path(__file__).with_name("confined.cjs"))


def _v8_math(function: str) -> str | None:
    if function in ("exp", "log"):
        return f"fdlibm_{function}("
    return None if function.startswith("erf") else f'node_math("{function}", '


def _watcher(files: Sequence[str], scratch: Path, extent: Extent) -> Watcher:
    # Most commands watch nothing, and start sooner without the parser.
    from harness.compare.languages.javascript.watcher import JavaScriptWatcher

    return JavaScriptWatcher(files, scratch, extent)


LANGUAGE = Language(
    name="javascript",
    title="JavaScript",
    aliases=("js", "node", "typescript"),
    programs=("node", "nodejs", "deno", "bun", "tsx", "ts-node"),
    endings=(".js", ".mjs", ".cjs", ".ts", ".mts", ".cts"),
    runners=dict.fromkeys((".js", ".mjs", ".cjs"), "node")
    | dict.fromkeys((".ts", ".mts", ".cts"), _TSX),
    traits=Trait.C_OPERATORS | Trait.OWN_LOOPS,
    runtimes=(Runtime("node", "node", node_command),),
    own_math=_v8_math,
    printing=PRINTING,
    spelling=SPELLING,
    watcher=_watcher,
    confined_settings={"NODE_OPTIONS": f"--require {json.dumps(_CONFINED)}"},
    batch=BatchRunner(
        "batch.mjs",
        ["--experimental-vm-modules", "--experimental-import-meta-resolve"],
        edits_in_memory=True,
    ),
    caller="caller.cjs",
    widest_integer=2**53,
)

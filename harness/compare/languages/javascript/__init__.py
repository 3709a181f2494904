"""JavaScript and TypeScript."""

from harness.compare.languages.javascript.printing import PRINTING
from harness.compare.languages.javascript.runtime import node_command
from harness.compare.languages.language import Language, Runtime, Trait


def _v8_math(function: str) -> str | None:
    if function in ("exp", "log"):
        return f"fdlibm_{function}("
    return None if function.startswith("erf") else f'node_math("{function}", '


LANGUAGE = Language(
    name="javascript",
    title="JavaScript",
    aliases=("js", "node", "typescript"),
    programs=("node", "nodejs", "deno", "bun", "tsx"),
    endings=(".js", ".mjs", ".cjs", ".ts"),
    runners=dict.fromkeys((".js", ".mjs", ".cjs"), "node"),
    traits=Trait.C_OPERATORS | Trait.OWN_LOOPS,
    runtimes=(Runtime("node", "node", node_command),),
    own_math=_v8_math,
    printing=PRINTING,
)

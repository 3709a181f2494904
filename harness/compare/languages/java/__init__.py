"""Java."""

from harness.compare.languages.common.sources import watcher_for
from harness.compare.languages.java.runtime import jvm_command
from harness.compare.languages.language import Language, Runtime, Trait

JVM = Runtime("jvm", "java", jvm_command)


def jvm_math(function: str) -> str | None:
    return None if function.startswith(("erf", "log2")) else f'jvm_math("Math.{function}", '


LANGUAGE = Language(
    name="java",
    title="Java",
    programs=("java", "mvn", "gradle"),
    endings=(".java",),
    runners={".java": "java"},
    traits=Trait.LIKE_C,
    runtimes=(JVM,),
    own_math=jvm_math,
    watcher=watcher_for(__name__, [".java"]),
)

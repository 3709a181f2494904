"""Python."""

from harness.compare.languages.language import Language
from harness.compare.languages.python.printing import PRINTING
from harness.compare.languages.python.spelling import SPELLING
from harness.compare.languages.python.watcher import PythonWatcher

LANGUAGE = Language(
    name="python",
    title="Python",
    endings=(".py",),
    runners={".py": "python"},
    printing=PRINTING,
    spelling=SPELLING,
    watcher=PythonWatcher,
    caller="agent/caller.py",
    widest_integer=float("inf"),
)

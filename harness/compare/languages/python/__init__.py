"""Python."""

from harness.compare.languages.language import Language
from harness.compare.languages.python.printing import PRINTING

LANGUAGE = Language(
    name="python",
    title="Python",
    endings=(".py",),
    runners={".py": "python"},
    printing=PRINTING,
)

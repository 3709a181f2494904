"""A Jupyter notebook as a script, with each line of code where the notebook's file has it."""

import ast
import json
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from harness.core.errors import InputError
from harness.core.files import cache_folder, read_text, write_files
from harness.core.limits import DATA_BYTES

ENDING = ".ipynb"
_MAGIC = re.compile(r"(\s*)(?:%time\s+(.*)|%{1,2}[a-zA-Z].*|![^=].*)")
_OTHER_CELL = re.compile(r"\s*%%(?!time\b|capture\b)")
# Jupyter runs a notebook in its folder, and shows the value that a cell ends with.
_OPENING = (
    "__import__('os').chdir({folder!r}); __import__('sys').path[0] = {folder!r}; "
    "__import__('os').environ['MPLBACKEND'] = 'agg'; "
    "display = lambda value: value is None or ' at 0x' in repr(value) or print(repr(value))"
)


def _scripts() -> Path:
    return cache_folder().resolve() / "notebooks"


def script_of(notebook: Path) -> Path:
    real, text = notebook.resolve(), read_text(notebook, DATA_BYTES)
    lines, rows = [_OPENING.format(folder=str(real.parent))], text.split("\n")
    for cell in _cells(notebook, text):
        places = range(len(lines), len(rows))
        start = next((n for n in places if _holds(rows, n, cell[0])), len(lines))
        lines += [""] * (start - len(lines)) + _as_python(cell)
    script, content = Path(f"{_scripts()}{real}"), "\n".join([*lines, ""]).encode(errors="replace")
    if not script.is_file() or script.read_bytes() != content:
        write_files({script: content})
    return script


def name_of(file: str) -> str:
    """As the user knows it, relative to the current folder."""
    if file.endswith(ENDING):
        file = file.removeprefix(str(_scripts()))
    return Path(os.path.relpath(file)).as_posix()


def _cells(notebook: Path, text: str) -> Iterator[list[str]]:
    try:
        content = json.loads(text)
        language = content.get("metadata", {}).get("kernelspec", {}).get("language", "python")
        code = ["".join(n["source"]) for n in content["cells"] if n["cell_type"] == "code"]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise InputError(f"{notebook} is no notebook of format 4; save it from Jupyter") from error
    if str(language).lower() != "python":
        raise InputError(f"{notebook} is in {language}; export it as a script, and give that")
    yield from (n.removesuffix("\n").split("\n") for n in code if n and not _OTHER_CELL.match(n))


def _holds(rows: Sequence[str], place: int, first_line: str) -> bool:
    """Whether a cell's source opens on this row, as Jupyter writes it."""
    with suppress(ValueError):
        if rows[place - 1].rstrip().endswith('"source": ['):
            return bool(json.loads(rows[place].strip().rstrip(",")).rstrip("\n") == first_line)
    return False


def _as_python(cell: Sequence[str]) -> list[str]:
    lines = [f"{n[1]}{n[2] or 'pass'}" if (n := _MAGIC.fullmatch(each)) else each for each in cell]
    with suppress(SyntaxError, ValueError, RecursionError):
        for last in ast.parse("\n".join(lines)).body[-1:]:
            end = (last.end_lineno or 1) - 1
            row, column = lines[end].encode(), last.end_col_offset
            is_shown = isinstance(last, ast.Expr) and not row[column:].strip().startswith(b";")
            if is_shown and not (last.col_offset or lines[last.lineno - 1].startswith("print(")):
                lines[end] = (row[:column] + b"))" + row[column:]).decode()
                lines[last.lineno - 1] = f"display(({lines[last.lineno - 1]}"
    return lines

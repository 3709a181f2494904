"""The rules, in a file for each family, and those that a user brings."""

import runpy
import traceback
from collections.abc import Mapping, Sequence
from pathlib import Path

from harness.compare.propose.rule import Rule
from harness.compare.propose.rules import (
    arithmetic,
    arrays,
    by_hand,
    containers,
    formulas,
    functions,
    models,
    operators,
    precision,
    runtimes,
    series,
    slips,
    statistics,
    sums,
)
from harness.core.errors import InputError

FAMILIES: Mapping[str, Sequence[Rule]] = {
    "Sums": sums.RULES,
    "Arithmetic": arithmetic.RULES,
    "Precision": precision.RULES,
    "Operators and conversions": operators.RULES,
    "Containers, sorting and text": containers.RULES,
    "Mathematical functions": functions.RULES,
    "Statistics and metrics": statistics.RULES,
    "Arrays and signals": arrays.RULES,
    "Library functions, written by hand": by_hand.RULES,
    "The port's own formulas, as watched": formulas.RULES,
    "Columns and time series": series.RULES,
    "Runtimes and random streams": runtimes.RULES,
    "Exported scikit-learn models": models.RULES,
    "Slips": slips.RULES,
}


def all_rules(files: Sequence[Path] = ()) -> list[Rule]:
    own = (rule for path in files for rule in _rules_in(path))
    return [*own, *(rule for family in FAMILIES.values() for rule in family)]


def _rules_in(path: Path) -> list[Rule]:
    """Every Rule at the file's top level, alone or in a list."""
    if not path.is_file():
        raise InputError(f"{path}: no such file; --rules takes a Python file that defines rules")
    try:
        names = runpy.run_path(str(path), run_name="rules")
    except Exception as error:
        raised = traceback.format_exception(error, limit=-1)[-2:]
        raise InputError(f"cannot load {path} as Python:\n{''.join(raised).rstrip()}") from error
    values = (
        v for each in names.values() for v in (each if isinstance(each, list | tuple) else [each])
    )
    if not (found := list(dict.fromkeys(each for each in values if isinstance(each, Rule)))):
        raise InputError(f"{path} defines no Rule; import it from harness.api")
    return found

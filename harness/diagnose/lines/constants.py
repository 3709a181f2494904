"""The numbers that Python's code names, for an edition that may have miscopied one."""

import sys
from types import FrameType
from typing import Any

from harness.compare.observe.values import EXACT_INTEGERS
from harness.core.workload import Problem

# A smaller whole number is a count, which other edits reach.
_LEAST_TELLING = 10


def constants_of(problem: Problem) -> set[float]:
    """Those written in the functions that it runs, or in the globals that they read."""
    functions, outer = {}, sys.getprofile()

    def note(frame: FrameType, event: str, argument: Any) -> None:
        functions[frame.f_code] = frame.f_globals

    sys.setprofile(note)
    try:
        problem.run()
    finally:
        sys.setprofile(outer)
    found = set[float]()
    for code, names in functions.items():
        values = () if _is_a_librarys(names) else (*code.co_consts, *map(names.get, code.co_names))
        numbers = (abs(each) for each in values if isinstance(each, int | float))
        found.update(float(each) for each in numbers if each < EXACT_INTEGERS and is_telling(each))
    return found


def is_telling(number: float) -> bool:
    return number % 1 > 0 or number >= _LEAST_TELLING


def _is_a_librarys(names: dict[str, Any]) -> bool:
    package = str(names.get("__name__")).partition(".")[0]
    return package in sys.stdlib_module_names or package in ("numpy", "scipy")

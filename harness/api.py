"""The names for writing a rule or a workload of your own; the guides under docs/ show how.

The built-in ones are made of the same classes.
"""

from harness.compare.propose.rule import Edit, Match, Rule
from harness.compare.source.sites import Site
from harness.core.conventions import Convention
from harness.core.errors import InputError
from harness.core.figures import Figure, Sheet
from harness.core.generator import Generator
from harness.core.map_order import MapOrder
from harness.core.mathlib import MATH
from harness.core.run import Run
from harness.core.table import Table
from harness.core.trace import Trace
from harness.core.workload import Part, Probe, Problem, Workload

__all__ = [
    "MATH",
    "Convention",
    "Edit",
    "Figure",
    "Generator",
    "InputError",
    "MapOrder",
    "Match",
    "Part",
    "Probe",
    "Problem",
    "Rule",
    "Run",
    "Sheet",
    "Site",
    "Table",
    "Trace",
    "Workload",
]

"""Reading a subtree out of a trace, to be drawn."""

import re

from harness.core.trace import Trace
from harness.workloads.trees.node_steps import child_name


def outline(trace: Trace, step: str) -> dict[str, tuple[str, str]]:
    """Each node's rule or label, and its size, by its path from `step`, as far as reported."""
    below_root = re.search(r"/[LR]+$", step) is not None
    nodes, waiting = {}, [""]
    while waiting:
        path = waiting.pop()
        name = child_name(step, below_root, path) if path else step
        if name in trace.steps:
            nodes[path] = _described(trace, name)
            waiting += (f"{path}R", f"{path}L")
    return nodes


def _described(trace: Trace, name: str) -> tuple[str, str]:
    # A port may leave a field out, or give it another type.
    label, column, threshold, rows = (
        next(iter(trace.items(name, field)), "?")
        for field in ("label", "column", "threshold", "rows")
    )
    size = f"{rows} row{'s' * (rows != 1)}"
    if "label" in trace.fields(name):
        return str(label), size
    return f"{column} ≤ {f'{threshold:.6g}' if type(threshold) is float else threshold}", size

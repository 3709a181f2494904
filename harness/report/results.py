"""The tables that `run` prints."""

from collections.abc import Sequence

from harness.core.figures import Sheet
from harness.core.trace import Trace
from harness.core.workload import Problem


def result_sheets(problem: Problem, trace: Trace) -> Sequence[Sheet]:
    if problem.workload.sheets:
        return problem.workload.sheets(problem.data, problem.parameters, trace)
    rows = [
        (figure.label(index), item)
        for figure in problem.figures(trace)
        for index, item in enumerate(trace.items(figure.step, figure.field))
    ]
    return [Sheet(("result", "value"), rows)]

"""The numbers that `select` reports."""

from collections.abc import Mapping
from typing import Any

from harness.core.figures import Figure, Sheet
from harness.core.table import Table
from harness.core.trace import Trace
from harness.workloads.select.candidates import grid_of, search_order
from harness.workloads.select.metrics import METRICS


def candidate_names(data: Table, parameters: Mapping[str, Any], trace: Trace) -> list[str]:
    grid = grid_of(parameters, len(data.columns))
    order = trace.items("search/candidates", "grid") or search_order(parameters, len(grid))
    names = dict(enumerate(map(str, grid)))
    return [names.get(index, f"grid index {index}") for index in order]


def figures(data: Table, parameters: Mapping[str, Any], trace: Trace) -> list[Figure]:
    names, tested = candidate_names(data, parameters, trace), ("test metric", "test metrics")
    return [
        Figure("means", "data/means", "values", ("mean", "means"), data.columns),
        Figure("search.scores", "search/scores", "values", ("score", "scores"), names),
        Figure("search.winner", "search/winner", "chosen", ("winner", "winners"), headline=True),
        *(Figure(f"test.{name}", "refit/metrics", name, tested, headline=True) for name in METRICS),
    ]


def sheets(data: Table, parameters: Mapping[str, Any], trace: Trace) -> list[Sheet]:
    names, scores = candidate_names(data, parameters, trace), trace.items("search/scores", "values")
    winner = trace.items("search/winner", "chosen")
    ranked = sorted(
        zip(range(len(names)), names, scores, strict=False),
        key=lambda row: (-row[2], row[0] not in winner),
    )
    # Equal scores share a rank, which shows where the tie rule had the last word.
    order = [score for _, _, score in ranked]
    rows = [(name, index, order.index(score) + 1, score) for index, name, score in ranked]
    title = next((f"winner: {name}" for index, name, _ in ranked if index in winner), "winner")
    tested = [(name, value) for name in METRICS for value in trace.items("refit/metrics", name)]
    return [
        Sheet(("candidate", "number", "rank", f"mean {parameters['metric']}"), rows),
        Sheet((title, "test"), tested),
    ]

"""Line charts, one line for each set of editions that would draw the same one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from harness.report.html.axes import Axis, linear_axis, log_axis

Curve: TypeAlias = Mapping[int, float]
Point: TypeAlias = tuple[float, float]

_STRETCHES = 125
_MARKERS = 3
# Beyond this, the span of an axis could overflow.
_LARGEST = 1e300


@dataclass(frozen=True)
class Line:
    editions: Sequence[str]
    points: str
    markers: Sequence[Point]
    """Shapes along the line, which tell it from the others without colour."""


@dataclass(frozen=True)
class Chart:
    title: str
    x_name: str
    note: str
    lines: Sequence[Line] = ()
    x_ticks: Sequence[tuple[float, str]] = ()
    y_ticks: Sequence[tuple[float, str]] = ()


def chart_of(
    title: str, x_name: str, curves: Mapping[str, Curve], note: str = "", logarithmic: bool = False
) -> Chart:
    finite = {n: [(x, y) for x, y in c.items() if abs(y) < _LARGEST] for n, c in curves.items()}
    if any(len(finite[name]) < len(curves[name]) for name in curves):
        note = f"{note} Values that overflowed, or are NaN, are left out.".strip()
    thinned = {name: _thinned(points, logarithmic) for name, points in finite.items() if points}
    if not thinned:
        return Chart(title, x_name, note)
    xs, ys = zip(*(point for points in thinned.values() for point in points), strict=True)
    across, up = linear_axis(xs, whole=True), log_axis(ys) if logarithmic else linear_axis(ys)
    drawn: dict[tuple[Point, ...], list[str]] = {}
    for name, points in thinned.items():
        drawn.setdefault(tuple(_placed(across, up, p) for p in points), []).append(name)
    lines = [
        Line(names, " ".join(f"{x:g},{y:g}" for x, y in path), _markers(path, index, len(drawn)))
        for index, (path, names) in enumerate(drawn.items())
    ]
    x_ticks = [(round(across.percent(value), 2), text) for value, text in across.ticks]
    y_ticks = [(round(100 - up.percent(value), 2), text) for value, text in up.ticks]
    return Chart(title, x_name, note, lines, x_ticks, y_ticks)


def _placed(across: Axis, up: Axis, point: Point) -> Point:
    return round(across.percent(point[0]), 1), round(100 - up.percent(point[1]), 1)


def _thinned(points: Sequence[Point], peaks_only: bool) -> Sequence[Point]:
    """Keeps each stretch's extremes: taking every nth point would hide an oscillation."""
    size = -(-len(points) // _STRETCHES)
    if size <= 2:
        return points
    kept = [points[0]]
    for start in range(1, len(points), size):
        stretch = points[start : start + size]
        heights = [y for _, y in stretch]
        ends = (min(heights), max(heights))[:: -1 if heights[0] > heights[-1] else 1]
        # Fixed places within a stretch let curves that look alike share a line.
        first, last = (stretch[0][0], ends[0]), (stretch[-1][0], ends[1])
        kept += [(last[0], max(ends))] if peaks_only else [first, last]
    return kept


def _markers(path: Sequence[Point], index: int, lines: int) -> list[Point]:
    """Staggered, so that lines which overlap still show their own."""
    shares = ((n + (index + 1) / (lines + 1)) / _MARKERS for n in range(_MARKERS))
    wanted = (path[0][0] + share * (path[-1][0] - path[0][0]) for share in shares)
    return [min(path, key=lambda point: abs(point[0] - x)) for x in wanted]

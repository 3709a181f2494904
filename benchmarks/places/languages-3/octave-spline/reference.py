"""Natural cubic spline through a measured river cross-section."""
import numpy as np

X = np.array([0.0, 1.5, 3.5, 5.0, 8.0, 10.5, 12.0, 15.0])
DEPTH = np.array([0.0, 0.82, 1.94, 2.61, 2.35, 1.48, 1.12, 0.0])


def curvatures(x, y):
    n = len(x)
    h = np.diff(x)
    slope = np.diff(y) / h
    a = np.eye(n)
    rhs = np.zeros(n)
    for i in range(1, n - 1):
        a[i, i - 1] = h[i - 1]
        a[i, i] = 2 * (h[i - 1] + h[i])
        a[i, i + 1] = h[i]
        rhs[i] = 6 * (slope[i] - slope[i - 1])
    return np.linalg.solve(a, rhs)


def evaluate(x, y, m, points):
    i = np.clip(np.searchsorted(x, points, side="right") - 1, 0, len(x) - 2)
    h = x[i + 1] - x[i]
    t = (points - x[i]) / h
    s = 1 - t
    bend = ((s ** 3 - s) * m[i] + (t ** 3 - t) * m[i + 1]) * h ** 2 / 6
    return s * y[i] + t * y[i + 1] + bend


m = curvatures(X, DEPTH)
for i in range(1, len(X) - 1):
    print(f"curvature at {X[i]:.1f}: {m[i]:.5f}")
probes = np.array([0.7, 2.5, 6.2, 9.0, 11.3, 14.0])
for p, d in zip(probes, evaluate(X, DEPTH, m, probes)):
    print(f"depth at {p:.1f}: {d:.5f}")

h = np.diff(X)
area = np.sum(h * (DEPTH[:-1] + DEPTH[1:]) / 2 - h ** 3 * (m[:-1] + m[1:]) / 24)
grid = np.linspace(X[0], X[-1], 61)
bed = evaluate(X, DEPTH, m, grid)
perimeter = np.sum(np.hypot(np.diff(grid), np.diff(bed)))
discharge = area * (area / perimeter) ** (2 / 3) * np.sqrt(0.0008) / 0.035
print(f"deepest point: {bed.max():.4f} at {grid[bed.argmax()]:.2f}")
print(f"area: {area:.4f}")
print(f"wetted perimeter: {perimeter:.4f}")
print(f"discharge: {discharge:.4f}")

import math


def solve(off, diagonal, rhs):
    n = len(rhs)
    pivots, values = [diagonal] * n, list(rhs)
    for i in range(1, n):
        weight = off / pivots[i - 1]
        pivots[i] -= weight * off
        values[i] -= weight * values[i - 1]
    values[-1] /= pivots[-1]
    for i in range(n - 2, -1, -1):
        values[i] = (values[i] - off * values[i + 1]) / pivots[i]
    return values


cells = 9
dx = 1 / (cells + 1)
ratio = 0.35 * 0.02 / (dx * dx)
heat = [20.0 + 15.0 * math.sin(2.5 * (i + 1) * dx) for i in range(cells)]
for _ in range(10):
    heat[0] += ratio * 55.0
    heat[-1] += ratio * 12.0
    heat = solve(-ratio, 1.0 + 2.0 * ratio, heat)
print(f"left {heat[0]:.9f}")
print(f"middle {heat[cells // 2]:.9f}")
print(f"right {heat[-1]:.9f}")
print(f"stored {sum(heat) * dx:.9f}")

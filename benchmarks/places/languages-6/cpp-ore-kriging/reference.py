"""Ordinary kriging of gold grades on one bench of an open pit."""
import math

HOLES = [(12, 18, 1.42), (55, 9, 0.61), (93, 27, 2.85), (31, 52, 3.37), (74, 61, 11.9),
         (8, 88, 0.38), (49, 95, 1.96), (104, 83, 4.12), (118, 49, 0.94)]
BLOCKS = [(20, 25), (60, 30), (100, 40), (20, 80), (65, 70), (95, 95)]
NUGGET, SILL, RANGE = 0.35, 2.4, 85.0
AZIMUTH, RATIO, TOP_CUT, CUTOFF = 35.0, 0.6, 6.5, 1.75
BLOCK_TONNES = 20 * 20 * 5 * 2.72


def lag(p, q):
    dx, dy = p[0] - q[0], p[1] - q[1]
    t = math.radians(AZIMUTH)
    along = dx * math.sin(t) + dy * math.cos(t)
    across = dx * math.cos(t) - dy * math.sin(t)
    return math.hypot(along, across / RATIO)


def variogram(h):
    if h == 0:
        return 0.0
    r = min(h / RANGE, 1.0)
    return NUGGET + (SILL - NUGGET) * (1.5 * r - 0.5 * r ** 3)


def solve(matrix, rhs):
    rows = [row + [b] for row, b in zip(matrix, rhs)]
    n = len(rows)
    for c in range(n):
        p = max(range(c, n), key=lambda r: abs(rows[r][c]))
        rows[c], rows[p] = rows[p], rows[c]
        for r in range(n):
            if r != c:
                f = rows[r][c] / rows[c][c]
                rows[r] = [a - f * b for a, b in zip(rows[r], rows[c])]
    return [rows[i][n] / rows[i][i] for i in range(n)]


def krige(point):
    near = sorted(HOLES, key=lambda h: lag(h, point))[:5]
    matrix = [[variogram(lag(a, b)) for b in near] + [1.0] for a in near]
    matrix.append([1.0] * len(near) + [0.0])
    rhs = [variogram(lag(h, point)) for h in near] + [1.0]
    weights = solve(matrix, rhs)
    grade = sum(w * min(h[2], TOP_CUT) for w, h in zip(weights, near))
    return grade, sum(w * g for w, g in zip(weights, rhs))


tonnes = grams = 0.0
for name, block in zip("ABCDEF", BLOCKS):
    grade, variance = krige(block)
    print(f"block {name} grade {grade:.10g}")
    print(f"block {name} std_error {math.sqrt(variance):.10g}")
    if grade >= CUTOFF:
        tonnes += BLOCK_TONNES
        grams += BLOCK_TONNES * grade
print(f"ore_tonnes {tonnes:.10g}")
print(f"head_grade {grams / tonnes:.10g}")
print(f"recovered_ounces {grams * 0.915 / 31.1035:.10g}")

"""Natural cubic spline through a drug concentration curve."""
import bisect
import math

HOURS = [0.0, 0.5, 1.0, 2.0, 3.5, 5.0, 8.0, 12.0, 18.0]
LEVEL = [0.0, 3.9, 6.4, 7.8, 6.6, 5.0, 2.7, 1.15, 0.33]


def second_derivatives(x, y):
    n = len(x)
    upper, rhs = [0.0] * n, [0.0] * n
    for i in range(1, n - 1):
        left, right = x[i] - x[i - 1], x[i + 1] - x[i]
        bend = (y[i + 1] - y[i]) / right - (y[i] - y[i - 1]) / left
        pivot = 2 * (left + right) - left * upper[i - 1]
        upper[i] = right / pivot
        rhs[i] = (6 * bend - left * rhs[i - 1]) / pivot
    m = [0.0] * n
    for i in reversed(range(1, n - 1)):
        m[i] = rhs[i] - upper[i] * m[i + 1]
    return m


M = second_derivatives(HOURS, LEVEL)


def evaluate(t):
    i = min(bisect.bisect_right(HOURS, t), len(HOURS) - 1) - 1
    h = HOURS[i + 1] - HOURS[i]
    b = (t - HOURS[i]) / h
    a = 1 - b
    curve = ((a ** 3 - a) * M[i] + (b ** 3 - b) * M[i + 1]) * h * h / 6
    return a * LEVEL[i] + b * LEVEL[i + 1] + curve


area = 0.0
for i in range(len(HOURS) - 1):
    h = HOURS[i + 1] - HOURS[i]
    area += h * (LEVEL[i] + LEVEL[i + 1]) / 2 - h ** 3 * (M[i] + M[i + 1]) / 24
decay = math.log(LEVEL[-2] / LEVEL[-1]) / (HOURS[-1] - HOURS[-2])
grid = [k / 60 for k in range(18 * 60 + 1)]
peak = max(grid, key=evaluate)

for t in (0.25, 0.75, 1.5, 2.75, 4.0, 6.5, 10.0, 15.0):
    print(f"level at {t:.2f} h: {evaluate(t):.5f}")
print(f"peak time: {peak:.4f}")
print(f"peak level: {evaluate(peak):.5f}")
print(f"minutes above 4: {sum(evaluate(t) > 4.0 for t in grid)}")
print(f"area observed: {area:.5f}")
print(f"area to infinity: {area + LEVEL[-1] / decay:.5f}")
print(f"half life: {math.log(2) / decay:.5f}")

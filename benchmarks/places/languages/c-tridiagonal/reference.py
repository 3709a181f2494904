import math


def solve(lower, diagonal, upper, rhs):
    n = len(rhs)
    pivots, work = list(diagonal), list(rhs)
    for i in range(1, n):
        factor = lower[i] / pivots[i - 1]
        pivots[i] -= factor * upper[i - 1]
        work[i] -= factor * work[i - 1]
    x = [0.0] * n
    x[-1] = work[-1] / pivots[-1]
    for i in reversed(range(n - 1)):
        x[i] = (work[i] - upper[i] * x[i + 1]) / pivots[i]
    return x


N = 14
lower = [-1.0 - 0.03 * i for i in range(N)]
diagonal = [3.2 + 0.11 * i for i in range(N)]
upper = [-0.7 + 0.02 * i for i in range(N)]
rhs = [2.5 * math.cos(0.45 * i) for i in range(N)]
x = solve(lower, diagonal, upper, rhs)
variation = sum(abs(b - a) for a, b in zip(x, x[1:]))
print(f"first {x[0]:.9f}")
print(f"last {x[-1]:.9f}")
print(f"norm {math.sqrt(sum(v * v for v in x)):.9f}")
print(f"variation {variation:.9f}")

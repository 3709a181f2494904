import math


def curve(x):
    return math.exp(-0.4 * x) * math.sin(2.3 * x) + 0.15 * x


def trapezoid(f, a, b, n):
    h = (b - a) / n
    inner = sum(f(a + i * h) for i in range(1, n))
    return h * (inner + (f(a) + f(b)) / 2)


def simpson(f, a, b, n):
    h = (b - a) / n
    inner = sum((4 if i % 2 else 2) * f(a + i * h) for i in range(1, n))
    return h * (f(a) + inner + f(b)) / 3


coarse = trapezoid(curve, 0.3, 3.7, 10)
fine = trapezoid(curve, 0.3, 3.7, 20)
print(f"coarse {coarse:.9f}")
print(f"fine {fine:.9f}")
print(f"richardson {fine + (fine - coarse) / 3:.9f}")
print(f"simpson {simpson(curve, 0.3, 3.7, 16):.9f}")

"""Compare quadrature rules on a few smooth integrals."""
import math

PROBLEMS = [("gauss", lambda x: math.exp(-x * x), 0.0, 2.0),
            ("runge", lambda x: 1 / (1 + 25 * x * x), -1.0, 1.0),
            ("chirp", lambda x: math.sin(x * x), 0.5, 3.0),
            ("xlog", lambda x: x * math.log(x), 1.0, 4.0)]


def trapezoid(f, a, b, n):
    h = (b - a) / n
    return h * ((f(a) + f(b)) / 2 + sum(f(a + i * h) for i in range(1, n)))


def simpson(f, a, b, n):
    h = (b - a) / n
    inner = sum((4 if i % 2 else 2) * f(a + i * h) for i in range(1, n))
    return h / 3 * (f(a) + f(b) + inner)


def legendre(f, a, b):
    mid, half = (a + b) / 2, (b - a) / 2
    node = math.sqrt(0.6)
    return half * sum(w * f(mid + half * x) for x, w in [(-node, 5), (0, 8), (node, 5)]) / 9


def romberg(f, a, b, levels):
    row = [trapezoid(f, a, b, 2 ** k) for k in range(levels)]
    for k in range(1, levels):
        row = [fine + (fine - coarse) / (4 ** k - 1) for coarse, fine in zip(row, row[1:])]
    return row[0]


def main():
    for name, f, a, b in PROBLEMS:
        print(f"{name} trapezoid: {trapezoid(f, a, b, 12)}")
        print(f"{name} simpson: {simpson(f, a, b, 12)}")
        print(f"{name} legendre: {legendre(f, a, b)}")
        print(f"{name} romberg: {romberg(f, a, b, 4)}")


main()

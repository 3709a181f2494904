"""Continued fractions of square roots and solutions of Pell's equation."""
from math import isqrt

RADICANDS = [7, 13, 29, 46, 61, 94]


def expansion(n):
    root = isqrt(n)
    m, d, a = 0, 1, root
    period = []
    while a != 2 * root:
        m = d * a - m
        d = (n - m * m) // d
        a = (root + m) // d
        period.append(a)
    return root, period


def convergent(terms):
    p, p_prev, q, q_prev = 1, 0, 0, 1
    for a in terms:
        p, p_prev = a * p + p_prev, p
        q, q_prev = a * q + q_prev, q
    return p, q


def fundamental(root, period):
    cycle = period * 2 if len(period) % 2 else period
    return convergent([root] + cycle[:-1])


for n in RADICANDS:
    root, period = expansion(n)
    x, y = fundamental(root, period)
    x2, y2 = x * x + n * y * y, 2 * x * y
    print(f"sqrt {n}: {root}; {' '.join(map(str, period))}")
    print(f"pell {n}: x {x} y {y}")
    print(f"second {n}: x {x2} y {y2} digit sum {sum(map(int, str(x2)))}")

lengths = {n: len(expansion(n)[1]) for n in range(2, 151) if isqrt(n) ** 2 != n}
print(f"odd periods: {sum(1 for k in lengths.values() if k % 2)}")
print(f"longest period: {max(lengths.values())}")
print(f"total period length: {sum(lengths.values())}")

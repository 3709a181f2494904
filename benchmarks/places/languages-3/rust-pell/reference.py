"""Continued fractions of square roots and solutions of Pell's equation."""
from itertools import cycle, islice
from math import isqrt

MODULUS = 1_000_003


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


def fundamental(root, period):
    length = len(period) * (2 if len(period) % 2 else 1)
    p, p_old, q, q_old = root, 1, 1, 0
    for a in islice(cycle(period), length - 1):
        p, p_old = a * p + p_old, p
        q, q_old = a * q + q_old, q
    return p, q


def nth_solution(n, x, y, k):
    u, v = 1, 0
    for _ in range(k):
        u, v = (u * x + n * v * y) % MODULUS, (u * y + v * x) % MODULUS
    return u, v


for n in (13, 31, 46, 61, 94, 109):
    root, period = expansion(n)
    x, y = fundamental(root, period)
    u, v = nth_solution(n, x, y, 25)
    print(f"sqrt {n} period: {period}")
    print(f"sqrt {n} smallest solution: {x} {y}")
    print(f"sqrt {n} solution 25 residues: {u} {v}")

lengths = {n: len(expansion(n)[1]) for n in range(2, 500) if isqrt(n) ** 2 != n}
print(f"odd periods: {sum(size % 2 for size in lengths.values())}")
print(f"total period length: {sum(lengths.values())}")
print(f"first longest period: {max(lengths, key=lengths.get)}")

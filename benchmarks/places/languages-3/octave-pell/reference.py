"""Continued fractions of square roots and Pell's equation."""
import math


def expansion(n):
    root = math.isqrt(n)
    m, d, a = 0, 1, root
    period = []
    while a != 2 * root:
        m = d * a - m
        d = (n - m * m) // d
        a = (root + m) // d
        period.append(a)
    return root, period


def convergent(terms):
    p, p_prev = 1, 0
    q, q_prev = 0, 1
    for a in terms:
        p, p_prev = a * p + p_prev, p
        q, q_prev = a * q + q_prev, q
    return p, q


def pell(n):
    root, period = expansion(n)
    if len(period) % 2 == 1:
        period = period * 2
    return convergent([root] + period[:-1])


for n in (7, 13, 19, 29, 31, 46, 53):
    root, period = expansion(n)
    x, y = pell(n)
    print(f"sqrt {n}: {root}; {' '.join(map(str, period))}")
    print(f"pell {n}: x {x} y {y}")

lengths = {n: len(expansion(n)[1]) for n in range(2, 61) if math.isqrt(n) ** 2 != n}
longest = max(lengths, key=lengths.get)
print(f"odd periods: {sum(k % 2 for k in lengths.values())}")
print(f"longest period: {lengths[longest]} at {longest}")
print(f"mean period: {sum(lengths.values()) / len(lengths):.4f}")

"""Continued fractions of square roots and Pell's equation."""
from math import isqrt

NUMBERS = [13, 29, 46, 61, 94, 109]


def period(n):
    root = isqrt(n)
    m, d, a = 0, 1, root
    terms = []
    while a != 2 * root:
        m = d * a - m
        d = (n - m * m) // d
        a = (root + m) // d
        terms.append(a)
    return terms


def convergent(terms):
    p, p_prev, q, q_prev = 1, 0, 0, 1
    for a in terms:
        p, p_prev = a * p + p_prev, p
        q, q_prev = a * q + q_prev, q
    return p, q


def fundamental(n):
    cycle = period(n)
    if len(cycle) % 2:
        cycle = cycle * 2
    return convergent([isqrt(n)] + cycle[:-1])


def main():
    for n in NUMBERS:
        x, y = fundamental(n)
        print(f"n={n} period: {','.join(map(str, period(n)))}")
        print(f"n={n} x: {x}")
        print(f"n={n} y: {y}")
        print(f"n={n} next x digit sum: {sum(map(int, str(x * x + n * y * y)))}")
    odd = sum(len(period(n)) % 2 for n in range(2, 201) if isqrt(n) ** 2 != n)
    print(f"odd periods: {odd}")


main()

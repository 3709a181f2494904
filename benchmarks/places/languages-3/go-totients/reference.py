"""Arithmetic functions from a smallest-prime-factor sieve."""
import math
from collections import Counter

LIMIT = 2000


def sieve(limit):
    smallest = list(range(limit + 1))
    for p in range(2, math.isqrt(limit) + 1):
        if smallest[p] == p:
            for multiple in range(p * p, limit + 1, p):
                if smallest[multiple] == multiple:
                    smallest[multiple] = p
    return smallest


def describe(n, smallest):
    factors = Counter()
    while n > 1:
        factors[smallest[n]] += 1
        n //= smallest[n]
    phi = sigma = mu = 1
    for p, e in factors.items():
        phi *= p ** (e - 1) * (p - 1)
        sigma *= (p ** (e + 1) - 1) // (p - 1)
        mu = 0 if e > 1 else -mu
    return phi, sigma, mu


smallest = sieve(LIMIT)
table = {n: describe(n, smallest) for n in range(1, LIMIT + 1)}
for n in (36, 97, 360, 1001, 1849):
    phi, sigma, mu = table[n]
    print(f"n {n}: phi {phi} sigma {sigma} mu {mu}")
for bound in (100, 500, 2000):
    span = range(1, bound + 1)
    coprime = 2 * sum(table[n][0] for n in span) - 1
    print(f"coprime share to {bound}: {coprime / bound ** 2:.6f}")
    print(f"mertens at {bound}: {sum(table[n][2] for n in span)}")
    print(f"abundant to {bound}: {sum(table[n][1] > 2 * n for n in span)}")
for a in range(2, LIMIT + 1):
    b = table[a][1] - a
    if a < b <= LIMIT and table[b][1] - b == a:
        print(f"amicable pair: {a} {b}")

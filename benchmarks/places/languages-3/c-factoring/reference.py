"""Factorisations and the arithmetic functions that follow from them."""
import math
from collections import Counter

NUMBERS = [5040, 41041, 360448, 9699691, 123456789]


def factorise(n):
    found = Counter()
    p = 2
    while p * p <= n:
        while n % p == 0:
            found[p] += 1
            n //= p
        p += 1 if p == 2 else 2
    if n > 1:
        found[n] += 1
    return found


def carmichael(factors):
    parts = []
    for p, e in factors.items():
        part = (p - 1) * p ** (e - 1)
        parts.append(part // 2 if p == 2 and e >= 3 else part)
    return math.lcm(*parts)


def order(base, n, exponent):
    for p in factorise(exponent):
        while exponent % p == 0 and pow(base, exponent // p, n) == 1:
            exponent //= p
    return exponent


for n in NUMBERS:
    factors = factorise(n)
    phi = math.prod((p - 1) * p ** (e - 1) for p, e in factors.items())
    sigma = math.prod((p ** (e + 1) - 1) // (p - 1) for p, e in factors.items())
    lam = carmichael(factors)
    print(f"{n} divisors: {math.prod(e + 1 for e in factors.values())}")
    print(f"{n} totient: {phi}")
    print(f"{n} abundance: {sigma - 2 * n}")
    print(f"{n} carmichael: {lam}")
    print(f"{n} order of 23: {order(23, n, lam)}")
    print(f"{n} inverse of 23: {pow(23, -1, n)}")

"""Factorisation, divisor functions and the Chinese remainder theorem."""
NUMBERS = [360, 1001, 8128, 9409, 65520, 104729]
SYSTEMS = [
    [(2, 3), (3, 5), (2, 7)],
    [(10, 11), (4, 12), (1, 13)],
    [(15, 17), (3, 19), (7, 23), (1, 4)],
    [(90, 101), (6, 64), (20, 81)],
]


def factorise(n):
    factors = {}
    p = 2
    while p * p <= n:
        if n % p == 0:
            factors[p] = factors.get(p, 0) + 1
            n //= p
        else:
            p += 1
    factors[n] = factors.get(n, 0) + 1
    return factors


def bezout(a, b):
    if b == 0:
        return 1, 0
    x, y = bezout(b, a % b)
    return y, x - a // b * y


def solve(system):
    value, modulus = 0, 1
    for residue, m in system:
        inverse, _ = bezout(modulus, m)
        k = (residue - value) * inverse % m
        value += k * modulus
        modulus *= m
    return value, modulus


for n in NUMBERS:
    phi, sigma, tau = 1, 1, 1
    factors = factorise(n)
    for p, e in factors.items():
        phi *= (p - 1) * p ** (e - 1)
        sigma *= (p ** (e + 1) - 1) // (p - 1)
        tau *= e + 1
    print(f"{n} factors: " + " ".join(f"{p}^{e}" for p, e in factors.items()))
    print(f"{n} functions: phi {phi} aliquot {sigma - n} divisors {tau}")
for i, system in enumerate(SYSTEMS, 1):
    value, modulus = solve(system)
    print(f"system {i}: {value} mod {modulus}")

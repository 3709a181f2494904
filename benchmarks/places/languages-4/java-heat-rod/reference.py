"""Implicit finite differences for a rod heated at one end and cooled along its length."""
import math

N = 21
LENGTH = 0.5
ALPHA = 9.7e-5
DT = 4.0
LOSS = 0.0008
AMBIENT = 20.0


def thomas(off, diag, rhs):
    n = len(rhs)
    c, d = [0.0] * n, [0.0] * n
    c[0], d[0] = off / diag[0], rhs[0] / diag[0]
    for i in range(1, n):
        m = diag[i] - off * c[i - 1]
        c[i] = off / m
        d[i] = (rhs[i] - off * d[i - 1]) / m
    for i in range(n - 2, -1, -1):
        d[i] -= c[i] * d[i + 1]
    return d


def step(u, t):
    r = ALPHA * DT / (LENGTH / N) ** 2
    diag = [1 + 2 * r + LOSS * DT] * N
    diag[-1] -= r
    rhs = [x + LOSS * DT * AMBIENT for x in u]
    rhs[0] += r * (AMBIENT + 160 * (1 - math.exp(-t / 90)))
    return thomas(-r, diag, rhs)


def main():
    u = [AMBIENT] * N
    for k in range(1, 301):
        u = step(u, k * DT)
        if k % 50 == 0:
            print(f"step {k} middle: {u[N // 2]}")
            print(f"step {k} tip: {u[-1]}")
            print(f"step {k} mean: {sum(u) / N}")
            print(f"step {k} hot nodes: {sum(x > 60 for x in u)}")


main()

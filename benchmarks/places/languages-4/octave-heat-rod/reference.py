"""Explicit finite differences for a rod with one heated and one insulated end."""
import math

NODES = 21
LENGTH = 0.5
DIFFUSIVITY = 1.1e-4
AMBIENT = 20.0
LOSS = 4e-4
DT = 2.0
DX = LENGTH / (NODES - 1)


def initial_profile():
    return [AMBIENT + 30 * math.sin(math.pi * i * DX / LENGTH) ** 2 for i in range(NODES)]


def step(u, time):
    ratio = DIFFUSIVITY * DT / DX ** 2
    new = u[:]
    for i in range(1, NODES - 1):
        new[i] += ratio * (u[i - 1] - 2 * u[i] + u[i + 1]) - LOSS * DT * (u[i] - AMBIENT)
    new[0] = min(95.0, AMBIENT + 0.25 * time)
    new[-1] = new[-2]
    return new


def average(u):
    return sum((a + b) / 2 * DX for a, b in zip(u, u[1:])) / LENGTH


def main():
    u = initial_profile()
    for n in range(1, 301):
        u = step(u, n * DT)
        if n % 60 == 0:
            print(f"middle_{n}: {u[NODES // 2]}")
            print(f"tip_{n}: {u[-1]}")
            print(f"average_{n}: {average(u)}")
            print(f"warm_nodes_{n}: {sum(t > 40 for t in u)}")


main()

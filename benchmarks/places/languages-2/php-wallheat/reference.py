"""Follow a day of heat flow through a layered wall with implicit steps."""
import math

# Each layer has a thickness, a conductivity, a heat capacity and a cell count.
LAYERS = [(0.10, 0.77, 1.4e6, 3), (0.06, 0.04, 4.5e4, 2), (0.12, 0.51, 1.1e6, 3)]
INDOOR, DT = 20.0, 3600.0

cells = [(d / n, k, c) for d, k, c, n in LAYERS for _ in range(n)]
halves = [dx / (2 * k) for dx, k, _ in cells]
links = [1 / (a + b) for a, b in zip([0.04] + halves, halves + [0.13])]
inertia = [dx * c / DT for dx, _, c in cells]


def outdoor(hour):
    return 4 + 7 * math.sin(2 * math.pi * (hour - 9) / 24)


def step(temps, outside):
    n = len(temps)
    diag = [inertia[i] + links[i] + links[i + 1] for i in range(n)]
    rhs = [m * t for m, t in zip(inertia, temps)]
    rhs[0] += links[0] * outside
    rhs[-1] += links[-1] * INDOOR
    for i in range(1, n):
        factor = links[i] / diag[i - 1]
        diag[i] -= factor * links[i]
        rhs[i] += factor * rhs[i - 1]
    result = [0.0] * n
    result[-1] = rhs[-1] / diag[-1]
    for i in range(n - 2, -1, -1):
        result[i] = (rhs[i] + links[i + 1] * result[i + 1]) / diag[i]
    return result


temps = [5.0 + 2.0 * i for i in range(len(cells))]
losses = []
for hour in range(1, 25):
    temps = step(temps, outdoor(hour))
    losses.append(links[-1] * (INDOOR - temps[-1]))

u_value = 1 / sum(1 / g for g in links)
energy = sum(losses) * DT / 3.6e6
evening = sum(losses[17:22]) / 5
for i, t in enumerate(temps):
    print(f"cell {i} {t:.8f}")
print(f"u value {u_value:.8f}")
print(f"energy {energy:.8f}")
print(f"evening loss {evening:.8f}")
print(f"peak loss {max(losses):.8f}")

"""Solve a plane truss by the direct stiffness method."""
import math

NODES = [(0.0, 0.0), (4.0, 0.0), (8.5, 0.0), (2.0, 3.0), (6.0, 3.5)]
BARS = [(0, 1, 0.04), (1, 2, 0.04), (0, 3, 0.05), (3, 1, 0.03),
        (1, 4, 0.03), (4, 2, 0.05), (3, 4, 0.045)]
MODULUS = 7.0e7
UNIT_WEIGHT = 27.0
FIXED = [0, 1, 5]


def dot(a, b):
    return sum(x * y for x, y in zip(a, b))


def solve(rows):
    for i, pivot in enumerate(rows):
        for row in rows:
            if row is not pivot:
                factor = row[i] / pivot[i]
                row[:] = [x - factor * p for x, p in zip(row, pivot)]
    return [row[-1] / row[i] for i, row in enumerate(rows)]


size = 2 * len(NODES)
load = [0.0] * size
load[3], load[6], load[9] = -60.0, 15.0, -25.0
stiffness = [[0.0] * size for _ in range(size)]
members = []
for a, b, diameter in BARS:
    dx, dy = NODES[b][0] - NODES[a][0], NODES[b][1] - NODES[a][1]
    length = math.hypot(dx, dy)
    area = math.pi * diameter ** 2 / 4
    axis = [v / length for v in (-dx, -dy, dx, dy)]
    dofs = [2 * a, 2 * a + 1, 2 * b, 2 * b + 1]
    k = MODULUS * area / length
    for i, p in zip(dofs, axis):
        for j, q in zip(dofs, axis):
            stiffness[i][j] += k * p * q
    for node in (a, b):
        load[2 * node + 1] -= UNIT_WEIGHT * area * length / 2
    members.append((dofs, axis, k, length, diameter))

free = [d for d in range(size) if d not in FIXED]
u = [0.0] * size
system = [[stiffness[i][j] for j in free] + [load[i]] for i in free]
for d, value in zip(free, solve(system)):
    u[d] = value
reactions = [dot(stiffness[d], u) - load[d] for d in FIXED]

worst = 0.0
for n, (dofs, axis, k, length, diameter) in enumerate(members, 1):
    force = k * dot(axis, [u[d] for d in dofs])
    inertia = math.pi * diameter ** 4 / 64
    critical = math.pi ** 2 * MODULUS * inertia / length ** 2
    worst = max(worst, -force / critical)
    print(f"bar {n} force: {force:.6f}")
for n, r in enumerate(reactions, 1):
    print(f"reaction {n}: {r:.6f}")
movement = 1000 * max(math.hypot(u[d], u[d + 1]) for d in range(0, size, 2))
energy = 0.5 * dot(load, u)
print(f"largest movement mm: {movement:.6f}")
print(f"strain energy: {energy:.8f}")
print(f"buckling ratio: {worst:.6f}")

"""Deflections, member forces and buckling check of a Fink roof truss under snow and wind."""

import numpy as np
from scipy.linalg import solve

MODULUS = 11.0e9  # Pa
WIDTH = 0.047  # m
NODES = np.array([[0, 0], [2.8, 0], [5.6, 0], [8.4, 0], [2.1, 1.2], [4.2, 2.4], [6.3, 1.2]])
CHORDS = [(0, 1), (1, 2), (2, 3), (0, 4), (4, 5), (5, 6), (6, 3)]
WEBS = [(1, 4), (1, 5), (2, 5), (2, 6)]
MEMBERS = [(i, j, 0.147) for i, j in CHORDS] + [(i, j, 0.072) for i, j in WEBS]
LOADS = {1: (0, -650), 2: (0, -650), 4: (820, -3900), 5: (410, -3300), 6: (0, -2700)}
FIXED = [0, 1, 7]

size = 2 * len(NODES)
stiffness = np.zeros((size, size))
elements = []
for i, j, depth in MEMBERS:
    span = NODES[j] - NODES[i]
    length = np.linalg.norm(span)
    direction = np.concatenate([-span, span]) / length
    dofs = [2 * i, 2 * i + 1, 2 * j, 2 * j + 1]
    axial = MODULUS * WIDTH * depth / length
    stiffness[np.ix_(dofs, dofs)] += axial * np.outer(direction, direction)
    elements.append((dofs, direction, axial, length))

force = np.zeros(size)
for node, load in LOADS.items():
    force[2 * node : 2 * node + 2] = load

free = np.setdiff1d(np.arange(size), FIXED)
u = np.zeros(size)
u[free] = solve(stiffness[np.ix_(free, free)], force[free], assume_a="pos")

for node in LOADS:
    print(f"sag_mm_{node}", -1000 * u[2 * node + 1])
for dof in FIXED:
    print(f"reaction_{dof}", stiffness[dof] @ u - force[dof])

usage = []
for (i, j, depth), (dofs, direction, axial, length) in zip(MEMBERS, elements, strict=True):
    tension = axial * (direction @ u[dofs])
    inertia = depth * WIDTH**3 / 12
    critical = np.pi**2 * MODULUS * inertia / length**2
    usage.append(max(-tension, 0) / critical)
    print(f"force_{i}_{j}", tension)
print("buckling_usage", max(usage))
print("strain_energy", 0.5 * force @ u)

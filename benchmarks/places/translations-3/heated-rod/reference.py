import numpy as np

POINTS = 15
DIFFUSIVITY = 0.8
DX = 0.1
DT = 0.004


def initial_profile():
    u = np.full(POINTS, 20.0)
    u[5:8] = 180.0
    u[-1] = 60.0
    return u


def advance(u, steps):
    r = DIFFUSIVITY * DT / DX ** 2
    for _ in range(steps):
        u[1:-1] += r * (u[2:] - 2 * u[1:-1] + u[:-2])


rod = initial_profile()
print(f"initial mean: {rod.mean():.3f}")
for stage in range(1, 4):
    advance(rod, 10)
    print(f"stage {stage}: peak {rod.max():.3f} at {rod.argmax()}, mean {rod.mean():.3f}")
print(f"left flux: {DIFFUSIVITY * (rod[1] - rod[0]) / DX:.3f}")

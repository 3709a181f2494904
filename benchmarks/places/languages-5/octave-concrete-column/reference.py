"""Axial force and moment capacity of a reinforced concrete column."""
import math

WIDTH, DEPTH = 400.0, 550.0
FC, FY, ES = 35.0, 420.0, 200000.0
CRUSH_STRAIN = 0.003
# depth from the compressed face (mm), bar count, diameter (mm)
BARS = [(60.0, 4, 25.0), (205.0, 2, 20.0), (345.0, 2, 20.0), (490.0, 4, 28.0)]


def bar_area(count, diameter):
    return count * math.pi * diameter ** 2 / 4


def section_forces(axis):
    beta = max(0.65, min(0.85, 0.85 - 0.05 * (FC - 28) / 7))
    block = min(beta * axis, DEPTH)
    axial = 0.85 * FC * WIDTH * block
    moment = axial * (DEPTH - block) / 2
    for depth, count, diameter in BARS:
        stress = max(-FY, min(FY, ES * CRUSH_STRAIN * (axis - depth) / axis))
        if depth < block:
            stress -= 0.85 * FC
        force = stress * bar_area(count, diameter)
        axial += force
        moment += force * (DEPTH / 2 - depth)
    return axial / 1e3, moment / 1e6


def reduction(axis):
    strain = CRUSH_STRAIN * (BARS[-1][0] - axis) / axis
    ductility = (strain - FY / ES) / (0.005 - FY / ES)
    return 0.65 + 0.25 * max(0.0, min(1.0, ductility))


def axis_for(load):
    low, high = 1.0, 3 * DEPTH
    for _ in range(60):
        middle = (low + high) / 2
        if reduction(middle) * section_forces(middle)[0] < load:
            low = middle
        else:
            high = middle
    return (low + high) / 2


steel = sum(bar_area(count, diameter) for _, count, diameter in BARS)
print(f"steel percent: {100 * steel / (WIDTH * DEPTH):.10f}")
print(f"squash load: {(0.85 * FC * (WIDTH * DEPTH - steel) + FY * steel) / 1e3:.7f}")
for axis in (90, 220, 300, 460, 720):
    axial, moment = section_forces(axis)
    print(f"axis {axis} axial: {axial:.8f}")
    print(f"axis {axis} moment: {moment:.8f}")
for load in (0, 1200, 3000):
    axis = axis_for(load)
    print(f"load {load} neutral axis: {axis:.8f}")
    print(f"load {load} design moment: {reduction(axis) * section_forces(axis)[1]:.8f}")

"""Combine spectacle lenses with an over-refraction and derive dispensing figures."""
import math

VERTEX = 0.013
INDEX = 1.6
# name, worn lens and over-refraction as (sphere, cylinder, axis), decentration (mm)
EYES = [("right", (-5.25, -1.50, 20), (-0.50, -0.75, 65), (2.5, -4.0)),
        ("left", (-4.00, -2.25, 160), (0.25, -0.50, 125), (-3.0, -4.0)),
        ("spare", (3.75, -1.00, 95), (0.75, -0.25, 140), (1.5, 6.0))]


def to_vector(sphere, cylinder, axis):
    angle = math.radians(2 * axis)
    return sphere + cylinder / 2, -cylinder / 2 * math.cos(angle), -cylinder / 2 * math.sin(angle)


def from_vector(mean, j0, j45):
    cylinder = -2 * math.hypot(j0, j45)
    axis = math.degrees(math.atan2(j45, j0)) / 2
    return mean - cylinder / 2, cylinder, axis + 180 if axis <= 0 else axis


def at_cornea(power):
    return power / (1 - VERTEX * power)


def prism(vector, shift):
    mean, j0, j45 = vector
    x, y = shift[0] / 10, shift[1] / 10
    return math.hypot((mean + j0) * x + j45 * y, j45 * x + (mean - j0) * y)


def magnification(power):
    front = max(6 + power / 2, 1.0)
    thickness = 0.002 + 0.0006 * max(power, 0.0)
    shape = 1 / (1 - thickness / INDEX * front)
    return 100 * (shape / (1 - (VERTEX + 0.003) * power) - 1)


for name, worn, over, shift in EYES:
    vector = [a + b for a, b in zip(to_vector(*worn), to_vector(*over))]
    sphere, cylinder, axis = from_vector(*vector)
    contact = at_cornea(sphere)
    print(f"{name} sphere: {sphere:.10f}")
    print(f"{name} cylinder: {cylinder:.10f}")
    print(f"{name} axis: {axis:.10f}")
    print(f"{name} contact sphere ordered: {math.floor(contact * 4 + 0.5) / 4:.10f}")
    print(f"{name} contact cylinder: {at_cornea(sphere + cylinder) - contact:.10f}")
    print(f"{name} prism: {prism(vector, shift):.10f}")
    print(f"{name} magnification: {magnification(vector[0]):.10f}")

"""Countercurrent multiplication in the loop of Henle, and the urine it concentrates."""
import math

PLASMA = 290.0
LEVELS = 8
CASES = [("thirst", 200.0, 0.55, 0.01), ("water_load", 180.0, 0.03, 0.05),
         ("loop_diuretic", 45.0, 0.4, 0.02)]


def pump(down, up, gradient):
    for i in range(LEVELS):
        centre = (down[i] + up[i]) / 2
        effect = gradient * centre / (centre + 70.0)
        down[i], up[i] = centre + effect / 2, centre - effect / 2


def multiply(gradient, washout):
    down, up = [PLASMA] * LEVELS, [PLASMA] * LEVELS
    for _ in range(60):
        down, up = [PLASMA] + down[:-1], up[1:] + [down[-1]]
        pump(down, up, gradient)
        down = [d - washout * (d - PLASMA) * (i + 1) / LEVELS for i, d in enumerate(down)]
    return down, up[0]


def collect(medulla, distal, permeability):
    flow, osm = 9.0, distal
    for depth, outside in enumerate(medulla):
        approach = 1 - math.exp(-permeability * (1 + 0.15 * depth))
        leaving = osm + approach * (outside - osm)
        flow *= 0.96 * osm / leaving
        osm = leaving
    return flow, osm


def report(name, gradient, permeability, washout):
    medulla, distal = multiply(gradient, washout)
    flow, osm = collect(medulla, distal, permeability)
    clearance = flow * osm / PLASMA
    print(f"{name} papilla_osm {medulla[-1]:.10g}")
    print(f"{name} distal_osm {distal:.10g}")
    print(f"{name} urine_osm {osm:.10g}")
    print(f"{name} litres_per_day {flow * 1440 / 1000:.10g}")
    print(f"{name} free_water {flow - clearance:.10g}")


for case in CASES:
    report(*case)

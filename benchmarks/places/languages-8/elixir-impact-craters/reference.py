"""Crater size and ejecta cover for a few impacts, from scaling laws."""
import math

# gravity (m/s2), rock density (kg/m3), escape speed (m/s), simple-to-complex diameter (m)
WORLDS = {"earth": (9.81, 2500.0, 11186.0, 3200.0), "moon": (1.62, 2700.0, 2380.0, 18000.0),
          "mars": (3.71, 2900.0, 5030.0, 7000.0)}
# name, world, diameter (m), density (kg/m3), approach speed (m/s), angle (deg)
IMPACTS = [("iron", "earth", 45, 7800, 6500, 50), ("stone", "earth", 1400, 3000, 14000, 35),
           ("comet", "moon", 2600, 900, 38000, 60), ("rubble", "mars", 180, 1800, 8200, 25)]
TOWNS_KM = [3, 12, 40, 95, 210, 480]


def transient_diameter(size, density, speed, angle, gravity, rock):
    scale = size ** 0.78 * speed ** 0.44 * gravity ** -0.22
    return 1.161 * (density / rock * math.sin(math.radians(angle))) ** (1 / 3) * scale


def final_crater(transient, transition):
    if 1.25 * transient < transition:
        return 1.25 * transient, 0.213 * 1.25 * transient
    diameter = 1.17 * transient ** 1.13 / transition ** 0.13
    return diameter, 294 * (diameter / 1000) ** 0.301


def megatons(size, density, speed):
    return math.pi / 12 * density * size ** 3 * speed ** 2 / 4.184e15


def ejecta_depths(transient, diameter):
    outside = [1000 * km for km in TOWNS_KM if 1000 * km > diameter / 2]
    return [transient ** 4 / (112 * r ** 3) for r in outside]


def report(name, world, size, density, approach, angle):
    gravity, rock, escape, transition = WORLDS[world]
    speed = math.hypot(approach, escape)
    transient = transient_diameter(size, density, speed, angle, gravity, rock)
    diameter, depth = final_crater(transient, transition)
    energy = megatons(size, density, speed)
    depths = ejecta_depths(transient, diameter)
    print(f"{name} megatons: {energy:.10f}" if energy < 1000 else f"{name} gigatons: {energy / 1000:.8f}")
    print(f"{name} magnitude: {0.67 * math.log10(energy * 4.184e15) - 5.87:.10f}")
    print(f"{name} diameter km: {diameter / 1000:.10f}")
    print(f"{name} depth: {depth:.8f}")
    print(f"{name} nearest cover mm: {1000 * depths[0]:.7f}")
    print(f"{name} towns dusted: {sum(d > 0.01 for d in depths)}")


for impact in IMPACTS:
    report(*impact)

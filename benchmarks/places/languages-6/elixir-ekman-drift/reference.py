"""Wind-driven Ekman currents and coastal upwelling at four moorings."""
import math

OMEGA, RHO_AIR, RHO_SEA = 7.2921e-5, 1.22, 1025.0
# name, latitude, wind speed (m/s), bearing the wind comes from, offshore bearing
SITES = [("oregon", 44.6, 9.5, 350.0, 272.0), ("peru", -14.2, 7.2, 155.0, 238.0),
         ("benguela", -27.5, 13.4, 170.0, 255.0), ("biscay", 45.3, 16.8, 62.0, 285.0)]


def drag(speed):
    return 1.2e-3 if speed < 11 else (0.49 + 0.065 * speed) * 1e-3


def forcing(lat, speed, source):
    f = 2 * OMEGA * math.sin(math.radians(lat))
    stress = RHO_AIR * drag(speed) * speed ** 2
    viscosity = 0.01 + 4.3e-4 * speed ** 2
    depth = math.sqrt(2 * viscosity / abs(f))
    return f, stress, depth, math.radians(source + 180)


def current(f, stress, depth, downwind, z):
    surface = math.sqrt(2) * stress / (RHO_SEA * abs(f) * depth)
    speed = surface * math.exp(-z / depth)
    heading = downwind + math.copysign(math.pi / 4 + z / depth, f)
    return speed * math.sin(heading), speed * math.cos(heading)


def layer_mean(state, bottom, slices):
    dz = bottom / slices
    samples = [current(*state, (k + 0.5) * dz) for k in range(slices)]
    return sum(u for u, _ in samples) / slices, sum(v for _, v in samples) / slices


def upwelling(f, stress, downwind, offshore):
    heading = downwind + math.copysign(math.pi / 2, f)
    return 100 * stress / (RHO_SEA * abs(f)) * math.cos(heading - math.radians(offshore))


def main():
    for name, lat, speed, source, offshore in SITES:
        state = forcing(lat, speed, source)
        f, stress, depth, downwind = state
        east, north = layer_mean(state, 15.0, 12)
        bearing = math.degrees(math.atan2(east, north)) % 360
        print(f"{name} stress: {stress:.12f}")
        print(f"{name} ekman depth: {math.pi * depth:.10f}")
        print(f"{name} drift km per day: {math.hypot(east, north) * 86.4:.10f}")
        print(f"{name} drift bearing: {bearing:.10f}")
        print(f"{name} upwelling index: {upwelling(f, stress, downwind, offshore):.10f}")


main()

"""Short journal bearing: running position and heat balance."""
import math

RADIUS, LENGTH, CLEARANCE = 0.04, 0.032, 55e-6
SUPPLY, RHO_CP = 45.0, 1.68e6
DUTIES = [(1500, 2400.0), (3000, 5200.0), (4800, 3100.0)]


def viscosity(temp):
    z40, z100 = (math.log10(math.log10(v + 0.7)) for v in (46.0, 6.8))
    slope = (z100 - z40) / math.log10(373.15 / 313.15)
    z = z40 + slope * math.log10((temp + 273.15) / 313.15)
    return (10 ** 10 ** z - 0.7) * 865e-6


def capacity(ecc, mu, speed):
    shape = ecc / (1 - ecc ** 2) ** 2 * math.sqrt(math.pi ** 2 * (1 - ecc ** 2) + 16 * ecc ** 2)
    return mu * speed * LENGTH ** 3 / (4 * CLEARANCE ** 2) * shape


def eccentricity(load, mu, speed):
    lo, hi = 0.0, 0.99
    for _ in range(50):
        mid = (lo + hi) / 2
        if capacity(mid, mu, speed) < load:
            lo = mid
        else:
            hi = mid
    return (lo + hi) / 2


def peak_pressure(ecc, mu, speed):
    angles = [math.radians(a) for a in range(0, 181, 2)]
    shape = max(ecc * math.sin(a) / (1 + ecc * math.cos(a)) ** 3 for a in angles)
    return 0.75 * mu * speed * LENGTH ** 2 / (RADIUS * CLEARANCE ** 2) * shape


def settle(rpm, load):
    speed, temp = rpm * math.pi / 30 * RADIUS, SUPPLY + 10
    for _ in range(12):
        mu = viscosity(temp)
        ecc = eccentricity(load, mu, speed)
        attitude = math.atan2(math.pi * math.sqrt(1 - ecc ** 2), 4 * ecc)
        shear = 2 * math.pi * mu * speed * RADIUS * LENGTH / (CLEARANCE * math.sqrt(1 - ecc ** 2))
        power = (shear + CLEARANCE * ecc * load * math.sin(attitude) / (2 * RADIUS)) * speed
        flow = speed * CLEARANCE * LENGTH * ecc
        temp += 0.4 * (SUPPLY + 0.8 * power / (RHO_CP * flow) - temp)
    return temp, ecc, attitude, power, peak_pressure(ecc, mu, speed)


def main():
    for rpm, load in DUTIES:
        temp, ecc, attitude, power, peak = settle(rpm, load)
        print(f"{rpm} rpm oil temperature {temp:.10g}")
        print(f"{rpm} rpm film microns {CLEARANCE * (1 - ecc) * 1e6:.10g}")
        print(f"{rpm} rpm attitude {math.degrees(attitude):.10g}")
        print(f"{rpm} rpm power loss {power:.10g}")
        print(f"{rpm} rpm peak MPa {peak / 1e6:.10g}")


main()

"""Tightening torque, load sharing and safety factors of bolted flange joints (N, mm)."""
import math

STEEL_MODULUS = 207000.0
# name, diameter, pitch, grip, proof stress, member modulus, friction, external load
JOINTS = [
    ("pump", 10.0, 1.5, 25, 600.0, 100000.0, 0.14, 9000.0),
    ("gearbox", 12.0, 1.75, 37, 830.0, 71000.0, 0.11, 16500.0),
    ("press", 20.0, 2.5, 64, 650.0, 207000.0, 0.16, 58000.0),
]


def stress_area(d, pitch):
    return math.pi / 4 * (d - 0.9382 * pitch) ** 2


def bolt_stiffness(d, pitch, grip):
    length = 5 * math.ceil((grip + 1.4 * d) / 5)
    shank = max(length - (2 * d + 6), 0.0)
    threaded = grip - shank
    full = math.pi * d * d / 4
    return STEEL_MODULUS / (shank / full + threaded / stress_area(d, pitch))


def member_stiffness(d, grip, modulus):
    slope = math.tan(math.radians(30))
    washer = 1.5 * d
    spread = 2 * (grip / 2) * slope
    ratio = (spread + washer - d) * (washer + d) / ((spread + washer + d) * (washer - d))
    return math.pi * modulus * d * slope / (2 * math.log(ratio))


def tightening_torque(preload, d, pitch, mu):
    mean_d = d - 0.6495 * pitch
    lead = math.atan(pitch / (math.pi * mean_d))
    friction = math.atan(mu / math.cos(math.radians(30)))
    thread = mean_d / 2 * math.tan(lead + friction)
    collar = 0.625 * d * mu
    return preload * (thread + collar) / 1000


def goodman_factor(preload, swing, area, proof):
    ultimate = 1.3 * proof
    amplitude = swing / (2 * area)
    return 129.0 * (ultimate - preload / area) / (amplitude * (ultimate + 129.0))


def main():
    for name, d, pitch, grip, proof, modulus, mu, load in JOINTS:
        area = stress_area(d, pitch)
        preload = 0.75 * proof * area
        kb = bolt_stiffness(d, pitch, grip)
        km = member_stiffness(d, grip, modulus)
        share = kb / (kb + km)
        settled = preload - 0.008 * share * km
        print(f"{name} torque: {tightening_torque(preload, d, pitch, mu):#.12g}")
        print(f"{name} bolt share: {share:#.12g}")
        print(f"{name} settled preload: {settled:#.12g}")
        print(f"{name} separation factor: {settled / (load * (1 - share)):#.12g}")
        print(f"{name} fatigue factor: {goodman_factor(settled, share * load, area, proof):#.12g}")


main()

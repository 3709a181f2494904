"""Ideal performance of conical rocket nozzles."""
import math

GAMMA, GAS_R, CHAMBER_T, CHAMBER_P = 1.22, 378.0, 3350.0, 6.8e6
THROAT_D, HALF_ANGLE, G0 = 0.11, 15.0, 9.80665
EXPANSIONS = [8, 22, 60]
ALTITUDES = [0, 4000, 9000, 16000, 30000]


def area_ratio(mach):
    core = (2 + (GAMMA - 1) * mach ** 2) / (GAMMA + 1)
    return core ** ((GAMMA + 1) / (2 * (GAMMA - 1))) / mach


def exit_mach(ratio):
    mach = 3.0
    for _ in range(15):
        slope = 2 * (mach ** 2 - 1) / (mach * (2 + (GAMMA - 1) * mach ** 2))
        mach -= math.log(area_ratio(mach) / ratio) / slope
    return mach


def mass_flow(throat):
    choke = (2 / (GAMMA + 1)) ** ((GAMMA + 1) / (2 * (GAMMA - 1)))
    return CHAMBER_P * throat * math.sqrt(GAMMA / (GAS_R * CHAMBER_T)) * choke


def ambient(height):
    return 101325 * math.exp(-height / 7600)


def design(ratio):
    throat = math.pi * THROAT_D ** 2 / 4
    mach = exit_mach(ratio)
    temp = CHAMBER_T / (1 + (GAMMA - 1) / 2 * mach ** 2)
    pressure = CHAMBER_P * (temp / CHAMBER_T) ** (GAMMA / (GAMMA - 1))
    speed = mach * math.sqrt(GAMMA * GAS_R * temp)
    divergence = (1 + math.cos(math.radians(HALF_ANGLE))) / 2
    flow = mass_flow(throat)
    thrusts = [divergence * flow * speed + (pressure - ambient(h)) * throat * ratio for h in ALTITUDES]
    area = sum((thrusts[i] + thrusts[i + 1]) / 2 * (ALTITUDES[i + 1] - ALTITUDES[i])
               for i in range(len(ALTITUDES) - 1))
    separated = sum(1 for h in ALTITUDES if pressure < 0.4 * ambient(h))
    length = THROAT_D / 2 * (math.sqrt(ratio) - 1) / math.tan(math.radians(HALF_ANGLE))
    return [("exit Mach", mach), ("exit kPa", pressure / 1000), ("liftoff kN", thrusts[0] / 1000),
            ("mean impulse", area / ALTITUDES[-1] / (flow * G0)), ("separated", separated),
            ("length", length)]


def main():
    for ratio in EXPANSIONS:
        for label, value in design(ratio):
            print(f"ratio {ratio} {label} {value:.11g}")


main()

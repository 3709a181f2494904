"""Sound speed, ray paths and echo margin for a sonar in layered sea water."""
import math

DEPTHS = [0.0, 40.0, 120.0, 300.0, 650.0, 1100.0, 2000.0]
TEMPS = [19.5, 18.9, 14.2, 10.1, 6.3, 4.1, 2.6]
SALTS = [35.9, 35.8, 35.5, 35.2, 34.8, 34.7, 34.9]
KHZ, SOURCE_DB, TARGET_DB, NOISE_DB = 7.5, 214.0, 12.0, 58.0


def sound_speed(t, s, z):
    thermal = 1448.96 + 4.591 * t - 0.05304 * t ** 2 + 2.374e-4 * t ** 3
    return thermal + (1.340 - 0.01025 * t) * (s - 35) + 0.0163 * z + 1.675e-7 * z ** 2


def absorption(f):
    f2 = f * f
    return 0.11 * f2 / (1 + f2) + 44 * f2 / (4100 + f2) + 2.75e-4 * f2 + 0.003


def trace(speeds, grazing_deg):
    p = math.cos(math.radians(grazing_deg)) / speeds[0]
    reach = seconds = length = 0.0
    for i in range(len(DEPTHS) - 1):
        gradient = (speeds[i + 1] - speeds[i]) / (DEPTHS[i + 1] - DEPTHS[i])
        top, bottom = math.acos(p * speeds[i]), math.acos(p * speeds[i + 1])
        reach += (math.sin(top) - math.sin(bottom)) / (p * gradient)
        seconds += (math.atanh(math.sin(top)) - math.atanh(math.sin(bottom))) / gradient
        length += (top - bottom) / (p * gradient)
    return reach, seconds, length, math.degrees(bottom)


def echo_margin(length):
    one_way = 20 * math.log10(length) + absorption(KHZ) * length / 1000
    return SOURCE_DB - 2 * one_way + TARGET_DB - NOISE_DB


def main():
    speeds = [sound_speed(t, s, z) for t, s, z in zip(TEMPS, SALTS, DEPTHS)]
    axis = speeds.index(min(speeds))
    print(f"channel depth {DEPTHS[axis]:.11g}")
    print(f"channel speed {speeds[axis]:.11g}")
    print(f"absorption {absorption(KHZ):.11g}")
    for angle in range(10, 70, 15):
        reach, seconds, length, arrival = trace(speeds, angle)
        print(f"ray {angle} range {reach:.11g}")
        print(f"ray {angle} time {seconds:.11g}")
        print(f"ray {angle} arrival {arrival:.11g}")
        print(f"ray {angle} margin {echo_margin(length):.11g}")


main()

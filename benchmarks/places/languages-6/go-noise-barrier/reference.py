"""Outdoor noise from a compressor, heard behind a thin screen."""
import math

BANDS = [63, 125, 250, 500, 1000, 2000, 4000, 8000]
POWER_DB = [104.0, 106.5, 103.2, 101.8, 99.4, 96.1, 91.7, 85.3]
AIR_DB_PER_KM = [0.1, 0.4, 1.0, 1.9, 3.7, 9.7, 32.8, 117.0]
SOURCE, SCREEN = (0.0, 1.4), (9.0, 3.8)
RECEIVERS = [("garden", 32.0, 1.5), ("balcony", 48.0, 9.5), ("tower", 60.0, 22.0), ("school", 210.0, 4.0)]
PERIODS = [(12, 0.85, 0.0), (4, 0.5, 5.0), (8, 0.15, 10.0)]
CELSIUS = 14.0


def a_weight(f):
    f2 = f * f
    poles = (f2 + 20.6 ** 2) * math.sqrt((f2 + 107.7 ** 2) * (f2 + 737.9 ** 2)) * (f2 + 12194.0 ** 2)
    return 20 * math.log10(12194.0 ** 2 * f2 * f2 / poles) + 2.0


def detour(point):
    extra = math.dist(SOURCE, SCREEN) + math.dist(SCREEN, point) - math.dist(SOURCE, point)
    sight = SOURCE[1] + (point[1] - SOURCE[1]) * SCREEN[0] / point[0]
    return extra if sight < SCREEN[1] else -extra


def screening(delta, f):
    speed = 331.3 * math.sqrt(1 + CELSIUS / 273.15)
    fresnel = 2 * delta * f / speed
    if fresnel < -0.19:
        return 0.0
    root = math.sqrt(2 * math.pi * abs(fresnel))
    shape = math.tanh(root) if fresnel > 0 else math.tan(root)
    return min(20.0, 5 + 20 * math.log10(root / shape))


def combine(levels):
    return 10 * math.log10(sum(10 ** (level / 10) for level in levels))


def day_evening_night(level):
    return combine([level + penalty + 10 * math.log10(duty * (hours / 24)) for hours, duty, penalty in PERIODS])


def main():
    for name, x, z in RECEIVERS:
        r, delta = math.dist(SOURCE, (x, z)), detour((x, z))
        ground = max(0.0, 4.8 - (SOURCE[1] + z) / r * (17 + 300 / r))
        bare, screened = [], []
        for f, power, air in zip(BANDS, POWER_DB, AIR_DB_PER_KM):
            level = power + a_weight(f) - 20 * math.log10(r) - 8 - air * r / 1000
            bare.append(level - ground)
            screened.append(level - max(ground, screening(delta, f)))
        print(f"{name} detour {delta:.11g}")
        print(f"{name} open {combine(bare):.11g}")
        print(f"{name} screened {combine(screened):.11g}")
        print(f"{name} lden {day_evening_night(combine(screened)):.11g}")
        print(f"{name} loudest band {BANDS[screened.index(max(screened))]}")


main()

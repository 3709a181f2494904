"""Choose lathe change gears for cutting metric threads on an inch leadscrew."""
import math
from itertools import permutations

GEARS = [20, 24, 35, 40, 45, 57, 63, 80]
LEAD_UM = 3175
CLEARANCE = 15
MIN_REACH, MAX_REACH = 140, 225
THREADS = [("M4", 700), ("M8", 1250), ("M12", 1750), ("M20", 2500)]


def fits(a, b, c, d):
    clears = a + b >= c + CLEARANCE and c + d >= b + CLEARANCE
    return clears and MIN_REACH <= a + b + c + d <= MAX_REACH


def error_ppm(train, pitch):
    a, b, c, d = train
    wanted = pitch * b * d
    return (LEAD_UM * a * c - wanted) * 1000000 // wanted


def hunting_period(train):
    a, b, c, d = train
    return math.lcm(a, b) + math.lcm(c, d)


def ranked(trains, pitch):
    return sorted(trains, key=lambda t: (abs(error_ppm(t, pitch)), -hunting_period(t), t))


def distinct_ratios(trains):
    ratios = set()
    for a, b, c, d in trains:
        common = math.gcd(a * c, b * d)
        ratios.add((a * c // common, b * d // common))
    return len(ratios)


trains = [t for t in permutations(GEARS, 4) if fits(*t)]
print(f"trains that fit: {len(trains)}")
print(f"distinct ratios: {distinct_ratios(trains)}")
usage = dict.fromkeys(GEARS, 0)
for name, pitch in THREADS:
    order = ranked(trains, pitch)
    a, b, c, d = best = order[0]
    for train in order[:5]:
        for gear in train:
            usage[gear] += 1
    print(f"{name} gears: {a} {b} {c} {d}")
    print(f"{name} error ppm: {error_ppm(best, pitch)}")
    print(f"{name} hunting period: {hunting_period(best)}")
    print(f"{name} close trains: {sum(abs(error_ppm(t, pitch)) <= 20000 for t in trains)}")
for gear in GEARS:
    print(f"uses of gear {gear}: {usage[gear]}")

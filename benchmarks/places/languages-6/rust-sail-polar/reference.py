"""Target angles, apparent wind and leg times from a yacht's polar table."""
import math
from bisect import bisect_right

WINDS = [6.0, 10.0, 14.0, 20.0]
ANGLES = [32.0, 40.0, 52.0, 75.0, 110.0, 135.0, 150.0, 180.0]
SPEEDS = [[3.1, 4.4, 5.2, 5.8, 5.7, 4.8, 4.0, 3.1],
          [4.6, 6.0, 6.8, 7.2, 7.4, 6.8, 6.0, 4.9],
          [5.3, 6.5, 7.2, 7.7, 8.1, 7.8, 7.3, 6.3],
          [5.5, 6.7, 7.4, 8.1, 9.2, 9.6, 8.7, 7.6]]


def locate(axis, x):
    i = min(max(bisect_right(axis, x) - 1, 0), len(axis) - 2)
    return i, (x - axis[i]) / (axis[i + 1] - axis[i])


def boat_speed(wind, angle):
    i, u = locate(WINDS, wind)
    j, v = locate(ANGLES, angle)
    low, high = (row[j] + v * (row[j + 1] - row[j]) for row in SPEEDS[i:i + 2])
    return low + u * (high - low)


def made_good(wind, angle):
    leeway = 0.35 * wind / boat_speed(wind, angle) ** 2 * 9 * math.cos(math.radians(angle / 2))
    return boat_speed(wind, angle) * math.cos(math.radians(angle + leeway))


def apparent(wind, angle):
    ahead = wind * math.cos(math.radians(angle)) + boat_speed(wind, angle)
    abeam = wind * math.sin(math.radians(angle))
    return math.hypot(ahead, abeam), math.degrees(math.atan2(abeam, ahead))


def report(name, masthead):
    wind = masthead * (10 / 16.5) ** 0.11
    beat = max(range(32, 90), key=lambda a: made_good(wind, a))
    run = min(range(90, 181), key=lambda a: made_good(wind, a))
    for leg, angle in (("beat", beat), ("run", run)):
        speed, bearing = apparent(wind, angle)
        print(f"{name}_{leg}_angle {angle}")
        print(f"{name}_{leg}_apparent_speed {speed:.10f}")
        print(f"{name}_{leg}_apparent_angle {bearing:.10f}")
        print(f"{name}_{leg}_minutes {60 * 1.8 / abs(made_good(wind, angle)):.10f}")


for name, masthead in (("light", 7.5), ("medium", 12.5), ("fresh", 19.0)):
    report(name, masthead)

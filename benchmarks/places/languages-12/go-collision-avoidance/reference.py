"""Radar plotting: closest approach of each contact, and a turn that clears them all."""
import math

OWN_COURSE, OWN_SPEED = 20.0, 14.0
SAFE_MILES = 1.2
# name, first bearing and range, second bearing and range, minutes between them
CONTACTS = [
    ("ferry", 62.0, 8.4, 61.5, 7.1, 6.0),
    ("tanker", 12.0, 11.0, 11.0, 8.6, 6.0),
    ("trawler", 318.0, 5.2, 311.0, 4.5, 4.0),
    ("coaster", 165.0, 2.9, 168.0, 3.6, 3.0),
]


def vector(bearing, length):
    a = math.radians(bearing)
    return length * math.sin(a), length * math.cos(a)


def direction(x, y):
    return math.degrees(math.atan2(x, y)) % 360


def track(b1, r1, b2, r2, minutes):
    x1, y1 = vector(b1, r1)
    x2, y2 = vector(b2, r2)
    ox, oy = vector(OWN_COURSE, OWN_SPEED)
    per_hour = 60 / minutes
    return x2, y2, (x2 - x1) * per_hour + ox, (y2 - y1) * per_hour + oy


def closest(target, course, speed):
    x, y, vx, vy = target
    ox, oy = vector(course, speed)
    rx, ry = vx - ox, vy - oy
    hours = max(0.0, -(x * rx + y * ry) / (rx * rx + ry * ry))
    return math.hypot(x + rx * hours, y + ry * hours), hours * 60


def clearing_turn(targets):
    for turn in range(5, 91, 5):
        speed = OWN_SPEED * (1 - 0.0015 * turn)
        least = min(closest(t, OWN_COURSE + turn, speed)[0] for t in targets)
        if least >= SAFE_MILES:
            return turn, least
    return 0, 0.0


def main():
    targets = []
    for name, *plots in CONTACTS:
        target = track(*plots)
        targets.append(target)
        miles, minutes = closest(target, OWN_COURSE, OWN_SPEED)
        print(f"{name}_course {direction(target[2], target[3]):.10f}")
        print(f"{name}_speed {math.hypot(target[2], target[3]):.10f}")
        print(f"{name}_cpa {miles:.11f}")
        print(f"{name}_tcpa {minutes:.10f}")
    turn, least = clearing_turn(targets)
    print(f"starboard_turn {turn}")
    print(f"least_cpa {least:.10f}")


main()

"""Great-circle and rhumb-line legs of a flight around the world."""
from math import asin, atan2, cos, degrees, hypot, log, pi, radians, sin, sqrt, tan

RADIUS = 6371.0088
STOPS = [
    ("Lisbon", 38.77, -9.13), ("Recife", -8.13, -34.92), ("Lima", -12.02, -77.11),
    ("Auckland", -37.01, 174.79), ("Manila", 14.51, 121.02), ("Nairobi", -1.32, 36.93),
    ("Oslo", 60.19, 11.10),
]


def wrap(angle):
    return (angle + pi) % (2 * pi) - pi


def great_circle(p1, p2, dl):
    a = sin((p2 - p1) / 2) ** 2 + cos(p1) * cos(p2) * sin(dl / 2) ** 2
    return 2 * RADIUS * asin(sqrt(a))


def bearing(p1, p2, dl):
    east = sin(dl) * cos(p2)
    north = cos(p1) * sin(p2) - sin(p1) * cos(p2) * cos(dl)
    return degrees(atan2(east, north)) % 360


def rhumb(p1, p2, dl):
    stretched = log(tan(pi / 4 + p2 / 2) / tan(pi / 4 + p1 / 2))
    q = (p2 - p1) / stretched if abs(stretched) > 1e-12 else cos(p1)
    return RADIUS * hypot(p2 - p1, q * dl)


def mid_latitude(p1, p2, dl):
    bx, by = cos(p2) * cos(dl), cos(p2) * sin(dl)
    return degrees(atan2(sin(p1) + sin(p2), hypot(cos(p1) + bx, by)))


total = saved = 0.0
for (origin, lat1, lon1), (target, lat2, lon2) in zip(STOPS, STOPS[1:]):
    leg = radians(lat1), radians(lat2), wrap(radians(lon2 - lon1))
    direct, steady = great_circle(*leg), rhumb(*leg)
    total += direct
    saved += steady - direct
    print(f"{origin}-{target} distance: {direct:.2f}")
    print(f"{origin}-{target} rhumb: {steady:.2f}")
    print(f"{origin}-{target} bearing: {bearing(*leg):.3f}")
    print(f"{origin}-{target} mid latitude: {mid_latitude(*leg):.3f}")
print(f"total distance: {total:.2f}")
print(f"saved over rhumb: {saved:.2f}")

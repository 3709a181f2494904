"""Great-circle legs of a flight around the Pacific."""
from math import asin, atan2, cos, degrees, hypot, radians, sin, sqrt

RADIUS_KM = 6371.0088
ROUTE = [
    ("SFO", 37.6188, -122.3750),
    ("HNL", 21.3187, -157.9224),
    ("AKL", -37.0081, 174.7917),
    ("SYD", -33.9461, 151.1772),
    ("NRT", 35.7653, 140.3856),
    ("ANC", 61.1744, -149.9964),
]


def distance(lat1, lon1, lat2, lon2):
    a = sin((lat2 - lat1) / 2) ** 2 + cos(lat1) * cos(lat2) * sin((lon2 - lon1) / 2) ** 2
    return 2 * RADIUS_KM * asin(sqrt(a))


def bearing(lat1, lon1, lat2, lon2):
    east = sin(lon2 - lon1) * cos(lat2)
    north = cos(lat1) * sin(lat2) - sin(lat1) * cos(lat2) * cos(lon2 - lon1)
    return degrees(atan2(east, north)) % 360


def midpoint(lat1, lon1, lat2, lon2):
    bx = cos(lat2) * cos(lon2 - lon1)
    by = cos(lat2) * sin(lon2 - lon1)
    lat = atan2(sin(lat1) + sin(lat2), hypot(cos(lat1) + bx, by))
    lon = lon1 + atan2(by, cos(lat1) + bx)
    return degrees(lat), (degrees(lon) + 540) % 360 - 180


total = 0.0
hours = 0.0
for (src, *start), (dst, *end) in zip(ROUTE, ROUTE[1:]):
    coords = [radians(x) for x in start + end]
    km = distance(*coords)
    course = bearing(*coords)
    lat, lon = midpoint(*coords)
    ground_speed = 880 + 65 * sin(radians(course))
    total += km
    hours += km / ground_speed + 0.5
    print(f"{src}-{dst} km: {km:.2f}")
    print(f"{src}-{dst} course: {course:.3f}")
    print(f"{src}-{dst} midpoint: {lat:.3f} {lon:.3f}")
print(f"total km: {total:.2f}")
print(f"block hours: {hours:.3f}")

"""Distances, bearings and flight times on a round-the-world trip."""
import math

RADIUS_KM = 6371.0088
STOPS = [
    ("LHR", 51.47, -0.4543),
    ("JFK", 40.6413, -73.7781),
    ("LIM", -12.0219, -77.1143),
    ("SYD", -33.9399, 151.1753),
    ("NRT", 35.772, 140.3929),
    ("DXB", 25.2532, 55.3657),
]


def distance(a, b):
    lat1, lat2 = math.radians(a[1]), math.radians(b[1])
    dlon = math.radians(b[2] - a[2])
    h = math.sin((lat2 - lat1) / 2) ** 2 + math.cos(lat1) * math.cos(lat2) * math.sin(dlon / 2) ** 2
    return 2 * RADIUS_KM * math.asin(math.sqrt(h))


def bearing(a, b):
    lat1, lat2 = math.radians(a[1]), math.radians(b[1])
    dlon = math.radians(b[2] - a[2])
    east = math.sin(dlon) * math.cos(lat2)
    north = math.cos(lat1) * math.sin(lat2) - math.sin(lat1) * math.cos(lat2) * math.cos(dlon)
    return math.degrees(math.atan2(east, north)) % 360


def block_minutes(km, course):
    ground_speed = 880 + 70 * math.sin(math.radians(course))
    return math.ceil(km / ground_speed * 60) + 35


total = 0.0
for a, b in zip(STOPS, STOPS[1:] + STOPS[:1]):
    km, course = distance(a, b), bearing(a, b)
    total += km
    print(f"{a[0]}_{b[0]}_km: {km}")
    print(f"{a[0]}_{b[0]}_bearing: {course}")
    print(f"{a[0]}_{b[0]}_minutes: {block_minutes(km, course)}")
print(f"total_km: {total}")

import math

RADIUS = 3440.065
PORTS = [
    ("Falmouth", 50.15, -5.07), ("Coruna", 43.37, -8.40), ("Lisbon", 38.70, -9.16),
    ("Funchal", 32.64, -16.91), ("Palmas", 28.13, -15.42),
]
WIND_FROM = 20.0


def leg(origin, target):
    lat1, lon1 = map(math.radians, origin[1:])
    lat2, lon2 = map(math.radians, target[1:])
    delta = lon2 - lon1
    h = math.sin((lat2 - lat1) / 2) ** 2
    h += math.cos(lat1) * math.cos(lat2) * math.sin(delta / 2) ** 2
    east = math.sin(delta) * math.cos(lat2)
    north = math.cos(lat1) * math.sin(lat2) - math.sin(lat1) * math.cos(lat2) * math.cos(delta)
    bearing = math.degrees(math.atan2(east, north)) % 360
    return 2 * RADIUS * math.asin(math.sqrt(h)), bearing


total = 0.0
for origin, target in zip(PORTS, PORTS[1:]):
    miles, bearing = leg(origin, target)
    speed = 5.5 - 1.5 * math.cos(math.radians(bearing - WIND_FROM))
    total += miles / speed
    print(f"to {target[0]} miles {miles:.1f} knots {speed:.2f}")
print(f"hours {total:.2f}")

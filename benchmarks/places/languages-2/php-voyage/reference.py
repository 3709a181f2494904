"""Measure the legs of a sea voyage on a sphere and hash its waypoints."""
import math

RADIUS = 6371.0088
ROUTE = [(38.69, -9.42), (28.13, -15.41), (14.91, -23.52), (-8.06, -34.86), (-33.9, 18.43)]
ALPHABET = "0123456789bcdefghjkmnpqrstuvwxyz"


def leg(a, b):
    lat1, lon1, lat2, lon2 = map(math.radians, a + b)
    dlon = lon2 - lon1
    h = math.sin((lat2 - lat1) / 2) ** 2 + math.cos(lat1) * math.cos(lat2) * math.sin(dlon / 2) ** 2
    east = math.sin(dlon) * math.cos(lat2)
    north = math.cos(lat1) * math.sin(lat2) - math.sin(lat1) * math.cos(lat2) * math.cos(dlon)
    return 2 * RADIUS * math.asin(math.sqrt(h)), math.degrees(math.atan2(east, north)) % 360


def geohash(lat, lon, length):
    bounds = [[-180.0, 180.0], [-90.0, 90.0]]
    target = [lon, lat]
    text, value = "", 0
    for bit in range(5 * length):
        axis = bit % 2
        mid = sum(bounds[axis]) / 2
        upper = target[axis] >= mid
        bounds[axis][0 if upper else 1] = mid
        value = value * 2 + upper
        if bit % 5 == 4:
            text += ALPHABET[value]
            value = 0
    return text


total = hours = 0.0
for i in range(1, len(ROUTE)):
    km, bearing = leg(ROUTE[i - 1], ROUTE[i])
    knots = 11 + 1.5 * math.cos(math.radians(bearing - 225))
    total += km
    hours += km / 1.852 / knots
    print(f"leg {i} km {km:.6f}")
    print(f"leg {i} bearing {bearing:.6f}")
    print(f"leg {i} ends {geohash(*ROUTE[i], 6)}")
print(f"total km {total:.6f}")
print(f"total hours {hours:.6f}")

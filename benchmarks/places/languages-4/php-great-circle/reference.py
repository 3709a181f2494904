"""Nearest-neighbour flight plan over great circles."""
import math

RADIUS = 6371.0088
AIRPORTS = {"LIS": (38.774, -9.134), "KEF": (63.985, -22.606), "YUL": (45.471, -73.741),
            "BOG": (4.702, -74.147), "DKR": (14.74, -17.49), "NBO": (-1.319, 36.928),
            "HEL": (60.317, 24.963), "SCL": (-33.393, -70.786)}


def distance(a, b):
    lat1, lon1, lat2, lon2 = map(math.radians, a + b)
    h = math.sin((lat2 - lat1) / 2) ** 2
    h += math.cos(lat1) * math.cos(lat2) * math.sin((lon2 - lon1) / 2) ** 2
    return 2 * RADIUS * math.asin(math.sqrt(h))


def bearing(a, b):
    lat1, lon1, lat2, lon2 = map(math.radians, a + b)
    y = math.sin(lon2 - lon1) * math.cos(lat2)
    x = math.cos(lat1) * math.sin(lat2) - math.sin(lat1) * math.cos(lat2) * math.cos(lon2 - lon1)
    return math.degrees(math.atan2(y, x)) % 360


def tour(start):
    route, left = [start], [code for code in AIRPORTS if code != start]
    while left:
        nearest = min(left, key=lambda c: distance(AIRPORTS[route[-1]], AIRPORTS[c]))
        left.remove(nearest)
        route.append(nearest)
    return route + [start]


def main():
    route, hours = tour("LIS"), 0.0
    for k, (a, b) in enumerate(zip(route, route[1:]), 1):
        km = distance(AIRPORTS[a], AIRPORTS[b])
        hours += km / 840 + 0.75
        print(f"leg {k} to: {b}")
        print(f"leg {k} km: {km}")
        print(f"leg {k} bearing: {bearing(AIRPORTS[a], AIRPORTS[b])}")
    print(f"hours: {hours}")


main()

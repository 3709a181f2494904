"""Great-circle helpers."""

from math import asin, cos, radians, sin, sqrt

EARTH_RADIUS_M = 6371000.0
METRES_PER_NM = 1852.0


def distance_nm(a, b):
    lat_a, lon_a = map(radians, a)
    lat_b, lon_b = map(radians, b)
    north = sin((lat_b - lat_a) / 2)
    east = sin((lon_b - lon_a) / 2)
    h = north * north + cos(lat_a) * cos(lat_b) * east * east
    return 2 * EARTH_RADIUS_M * asin(sqrt(h)) / METRES_PER_NM

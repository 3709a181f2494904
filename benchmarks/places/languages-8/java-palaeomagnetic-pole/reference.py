from math import acos, asin, atan, atan2, cos, degrees, radians, sin, sqrt, tan

# latitude, longitude, dip direction, dip, then (declination, inclination) of each core
SITES = {
    "quarry": (46.2, 7.4, 120, 18, [(352, 51), (4, 47), (347, 56), (358, 44), (9, 53)]),
    "gorge": (44.8, 11.9, 285, 27, [(17, 58), (203, -61), (25, 52), (191, -55), (12, 64), (30, 60)]),
    "coast": (41.3, -8.6, 40, 12, [(158, -49), (149, -55), (166, -52), (331, 46)]),
}


def to_vector(dec, inc):
    d, i = radians(dec), radians(inc)
    return cos(i) * cos(d), cos(i) * sin(d), sin(i)


def untilt(dec, inc, azimuth, dip):
    x, y, z = to_vector(dec - azimuth, inc)
    c, s = cos(radians(dip)), sin(radians(dip))
    x, z = x * c + z * s, z * c - x * s
    return azimuth + degrees(atan2(y, x)), degrees(asin(z))


def fisher(directions):
    vectors = [to_vector(d, i) for d, i in directions]
    x, y, z = (sum(axis) for axis in zip(*vectors))
    n, r = len(vectors), sqrt(x * x + y * y + z * z)
    precision = (n - 1) / (n - r)
    cone = degrees(acos(1 - (n - r) / r * (20 ** (1 / (n - 1)) - 1)))
    return degrees(atan2(y, x)) % 360, degrees(asin(z / r)), precision, cone


def pole(lat, lon, dec, inc):
    unflattened = tan(radians(inc)) / 0.85
    colat = radians(90) - atan(unflattened / 2)
    la, d = radians(lat), radians(dec)
    plat = asin(sin(la) * cos(colat) + cos(la) * sin(colat) * cos(d))
    beta = degrees(asin(sin(colat) * sin(d) / cos(plat)))
    plon = lon + beta if cos(colat) >= sin(la) * sin(plat) else lon + 180 - beta
    return plon % 360, degrees(plat)


poles = []
for name, (lat, lon, azimuth, dip, cores) in SITES.items():
    normal = [(d + 180, -i) if i < 0 else (d, i) for d, i in cores]
    dec, inc, precision, cone = fisher([untilt(d, i, azimuth, dip) for d, i in normal])
    poles.append(pole(lat, lon, dec, inc))
    print(f"{name} declination {dec:.10f}")
    print(f"{name} inclination {inc:.10f}")
    print(f"{name} precision {precision:.8f}")
    print(f"{name} alpha95 {cone:.10f}")
plon, plat, precision, cone = fisher(poles)
print(f"pole longitude {plon:.10f}")
print(f"pole latitude {plat:.10f}")
print(f"pole scatter {81 / sqrt(precision):.10f}")
print(f"pole alpha95 {cone:.10f}")

"""Shaded relief and hachure spacing for a small topographic map."""
import math

CELL = 25.0
HEIGHTS = [[412, 418, 431, 447, 452, 444, 429],
           [409, 421, 442, 468, 474, 455, 433],
           [404, 419, 448, 481, 489, 461, 430],
           [398, 411, 436, 463, 470, 449, 422],
           [395, 402, 417, 432, 441, 428, 415],
           [397, 399, 406, 411, 419, 416, 413]]
# azimuth and altitude in degrees, weight
LAMPS = [(315.0, 40.0, 0.55), (270.0, 30.0, 0.25), (20.0, 55.0, 0.20)]


def gradient(r, c):
    east = south = 0.0
    for k, w in ((-1, 1), (0, 2), (1, 1)):
        east += w * (HEIGHTS[r + k][c + 1] - HEIGHTS[r + k][c - 1])
        south += w * (HEIGHTS[r + 1][c + k] - HEIGHTS[r - 1][c + k])
    return east / (8 * CELL), -south / (8 * CELL)


def slope_aspect(r, c):
    east, north = gradient(r, c)
    slope = math.atan(math.hypot(east, north))
    aspect = math.degrees(math.atan2(-east, -north)) % 360
    return slope, aspect


def shade(slope, aspect):
    total = 0.0
    for azimuth, altitude, weight in LAMPS:
        zenith = math.radians(90 - altitude)
        facing = math.cos(math.radians(azimuth - aspect))
        light = math.cos(zenith) * math.cos(slope) + math.sin(zenith) * math.sin(slope) * facing
        total += weight * max(0.0, light)
    return total


def haze(tone, height):
    contrast = 0.6 + 0.4 * (height - 395) / (489 - 395)
    return 255 * (0.7 + contrast * (tone - 0.7)) ** (1 / 2.2)


def main():
    surface = 0.0
    for r in range(1, len(HEIGHTS) - 1):
        cells = [slope_aspect(r, c) for c in range(1, len(HEIGHTS[r]) - 1)]
        greys = [haze(shade(s, a), HEIGHTS[r][c]) for c, (s, a) in enumerate(cells, 1)]
        slope, aspect = max(cells)
        surface += sum(CELL * CELL / math.cos(s) for s, _ in cells)
        print(f"row {r} mean grey: {sum(greys) / len(greys):.9f}")
        print(f"row {r} darkest: {min(greys):.9f}")
        print(f"row {r} steepest: {math.degrees(slope):.9f}")
        print(f"row {r} steepest faces: {aspect:.9f}")
        print(f"row {r} hachure length: {10 / math.tan(slope):.9f}")
    print(f"surface area: {surface:.7f}")


main()

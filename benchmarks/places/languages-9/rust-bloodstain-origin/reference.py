"""Locate the origin of an impact spatter from elliptical stains on a floor."""
import math
import statistics

# x, y in cm; width, length in mm; direction of travel in degrees
STAINS = [(182.0, 131.0, 3.1, 4.4, 21.0), (149.0, 188.0, 2.6, 3.8, 63.5), (71.0, 176.0, 3.4, 4.5, 109.0),
          (12.0, 139.0, 2.2, 3.3, 157.5), (38.0, 41.0, 2.9, 4.0, 222.0), (118.0, 8.0, 2.4, 3.5, 283.0),
          (205.0, 52.0, 1.8, 3.1, 334.0), (160.0, 60.0, 3.6, 4.3, 291.0), (131.0, 139.0, 4.2, 4.7, 53.0)]


def convergence(stains):
    a = b = c = p = q = 0.0
    for x, y, width, length, heading in stains:
        weight = 1 - (width / length) ** 2
        nx, ny = -math.sin(math.radians(heading)), math.cos(math.radians(heading))
        offset = nx * x + ny * y
        a += weight * nx * nx
        b += weight * nx * ny
        c += weight * ny * ny
        p += weight * nx * offset
        q += weight * ny * offset
    det = a * c - b * b
    return (p * c - q * b) / det, (a * q - b * p) / det


def miss(stain, centre):
    heading = math.radians(stain[4])
    return abs((stain[1] - centre[1]) * math.cos(heading) - (stain[0] - centre[0]) * math.sin(heading))


def height(stain, centre):
    impact = math.asin(stain[2] / stain[3])
    return math.dist(stain[:2], centre) * math.tan(impact)


rough = convergence(STAINS)
cutoff = 3 * statistics.median(miss(s, rough) for s in STAINS)
kept = [s for s in STAINS if miss(s, rough) <= cutoff]
centre = convergence(kept)
heights = [height(s, centre) for s in kept]
print(f"rough {rough[0]:.10f} {rough[1]:.10f}")
print(f"cutoff {cutoff:.10f}")
print(f"kept {len(kept)}")
print(f"centre {centre[0]:.10f} {centre[1]:.10f}")
for number, value in enumerate(heights[:5], 1):
    print(f"height_{number} {value:.10f}")
print(f"median_height {statistics.median(heights):.10f}")
print(f"height_spread {statistics.stdev(heights):.10f}")
print(f"worst_miss {max(miss(s, centre) for s in kept):.10f}")

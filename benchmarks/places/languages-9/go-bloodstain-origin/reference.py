"""Area of origin from elliptical stains on a floor."""
import math
import statistics

# x, y (cm), width, length (mm), direction of travel (degrees)
SCENES = {
    "hall": [(182, 95, 3.1, 5.2, 12), (160, 171, 2.6, 4.9, 55), (71, 160, 3.8, 5.1, 108), (205, 30, 2.2, 4.6, 337), (20, 118, 3.3, 4.8, 151), (139, 12, 2.9, 4.1, 301)],
    "kitchen": [(310, 240, 2.0, 5.5, 38), (255, 290, 2.4, 5.8, 71), (150, 262, 2.7, 5.6, 124), (330, 150, 2.1, 4.7, 354), (118, 120, 3.0, 6.4, 203)],
    "porch": [(40, 66, 4.0, 4.9, 140), (122, 80, 3.5, 4.6, 49), (131, 5, 3.6, 4.4, 333), (52, -20, 3.2, 4.3, 241)],
}


def impact_angle(width, length):
    return math.asin(width / length)


def convergence(stains):
    sxx = sxy = syy = bx = by = 0.0
    for x, y, width, length, heading in stains:
        nx, ny = -math.sin(math.radians(heading)), math.cos(math.radians(heading))
        weight = 1.0 - (width / length) ** 2
        offset = nx * x + ny * y
        sxx += weight * nx * nx
        sxy += weight * nx * ny
        syy += weight * ny * ny
        bx += weight * nx * offset
        by += weight * ny * offset
    det = sxx * syy - sxy * sxy
    return (syy * bx - sxy * by) / det, (sxx * by - sxy * bx) / det


def heights(stains, cx, cy):
    out = []
    for x, y, width, length, _ in stains:
        reach = math.hypot(x - cx, y - cy)
        straight = reach * math.tan(impact_angle(width, length))
        out.append(straight / (1.0 + 0.0018 * reach))
    return out


def main():
    for name, stains in SCENES.items():
        cx, cy = convergence(stains)
        zs = heights(stains, cx, cy)
        print(f"{name} x {cx:.9f}")
        print(f"{name} y {cy:.9f}")
        print(f"{name} height {statistics.median(zs):.9f}")
        print(f"{name} spread {statistics.stdev(zs):.10f}")
        print(f"{name} steepest {math.degrees(max(impact_angle(s[2], s[3]) for s in stains)):.9f}")


main()

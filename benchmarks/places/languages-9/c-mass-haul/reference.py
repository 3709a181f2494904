"""Cut, fill and haul quantities for earthworks."""
import math

# chainage, ground level, formation level
SECTIONS = [(0, 101.2, 100.4), (40, 103.9, 100.9), (75, 104.6, 101.3), (120, 102.5, 101.8),
            (160, 100.1, 102.3), (210, 98.7, 102.9), (245, 100.4, 103.3), (300, 103.1, 104.0),
            (340, 107.3, 104.4), (385, 109.2, 104.9), (430, 106.8, 105.5), (470, 105.2, 105.9)]
WIDTH = 9.5
CUT_BATTER = 1.5
FILL_BATTER = 2.0
SHRINKAGE = 0.88


def section_area(depth):
    batter = CUT_BATTER if depth > 0 else FILL_BATTER
    d = abs(depth)
    return d * (WIDTH + batter * d)


def prismoid(d0, d1, length):
    middle = section_area((d0 + d1) / 2)
    return length * (section_area(d0) + 4 * middle + section_area(d1)) / 6


def bay_volumes(a, b):
    length = b[0] - a[0]
    d0, d1 = a[1] - a[2], b[1] - b[2]
    if d0 * d1 >= 0:
        volume = prismoid(d0, d1, length)
        return (volume, 0.0) if d0 + d1 > 0 else (0.0, volume)
    split = length * d0 / (d0 - d1)
    first, second = prismoid(d0, 0.0, split), prismoid(0.0, d1, length - split)
    return (first, second) if d0 > 0 else (second, first)


def haul(m0, m1, length):
    if m0 * m1 >= 0:
        return length * abs(m0 + m1) / 2
    return length * (m0 * m0 + m1 * m1) / (2 * abs(m0 - m1))


def main():
    mass = total_cut = total_fill = moved = 0.0
    for a, b in zip(SECTIONS, SECTIONS[1:]):
        cut, fill = bay_volumes(a, b)
        following = mass + cut - fill / SHRINKAGE
        moved += haul(mass, following, b[0] - a[0])
        mass = following
        total_cut += cut
        total_fill += fill
        print(f"ordinate_{b[0]} {mass:.10g}")
    loads = math.ceil(abs(mass) * 1.25 / 14)
    cost = 4.2 * total_cut + 2.75 * total_fill + 0.006 * moved + 38 * loads
    print(f"cut {total_cut:.10g}")
    print(f"fill {total_fill:.10g}")
    print(f"haul {moved:.10g}")
    print(f"loads {loads}")
    print(f"cost {cost:.10g}")


main()

"""Cutting list for a wooden bowl that is glued from rings of segments and then turned."""
import math

# wood, segments, thickness in mm, from the foot up
RINGS = [("walnut", 8, 15.0), ("maple", 12, 19.0), ("padauk", 18, 6.0), ("maple", 18, 22.0), ("walnut", 24, 12.0)]
DENSITY = {"maple": 0.705, "padauk": 0.745, "walnut": 0.61}
FOOT, RIM, WALL, SPARE, KERF = 45.0, 130.0, 7.0, 3.0, 2.4
HEIGHT = sum(ring[2] for ring in RINGS)


def outside(z):
    return FOOT + (RIM - FOOT) * math.sin(0.5 * math.pi * z / HEIGHT) ** 0.8


def inside(z):
    return outside(z) - WALL * (1.4 - 0.4 * z / HEIGHT)


def segment(count, bottom, top):
    """Long edge, strip width and strip length for one ring."""
    half = math.pi / count
    outer = outside(top) + SPARE
    inner = (inside(bottom) - SPARE) * math.cos(half)
    long_edge = 2.0 * outer * math.tan(half)
    width = outer - inner
    pitch = long_edge - width * math.tan(half) + KERF / math.cos(half)
    return long_edge, width, count * pitch + 40.0


def turned_volume(bottom, top, slices=8):
    dz = (top - bottom) / slices
    total = 0.0
    for i in range(slices):
        z = bottom + (i + 0.5) * dz
        total += math.pi * (outside(z) ** 2 - inside(z) ** 2) * dz
    return total / 1000.0


def main():
    bottom, stock, mass, kept = 0.0, {}, 0.0, 0.0
    for n, (wood, count, thickness) in enumerate(RINGS, 1):
        top = bottom + thickness
        long_edge, width, length = segment(count, bottom, top)
        sawn_width = 5 * math.ceil(width / 5)
        stock[wood] = stock.get(wood, 0.0) + sawn_width * length * thickness / 1000.0
        volume = turned_volume(bottom, top)
        kept += volume
        mass += volume * DENSITY[wood]
        print(f"ring{n} long_edge {long_edge:.10f}")
        print(f"ring{n} strip_width {width:.10f}")
        print(f"ring{n} strip_length {length:.10f}")
        bottom = top
    for wood in sorted(stock):
        print(f"{wood} stock_cc {stock[wood]:.10f}")
    print(f"bowl_grams {mass:.10f}")
    print(f"waste_percent {100.0 * (1.0 - kept / sum(stock.values())):.10f}")


main()

import math

RHO_DUST = 1850.0
# inlet height, inlet width, outlet, body length, cone length, as shares of the diameter
DESIGNS = {
    "stairmand": (0.5, 0.2, 0.5, 1.5, 2.5),
    "swift": (0.44, 0.21, 0.4, 1.4, 2.5),
    "lapple": (0.5, 0.25, 0.5, 2.0, 2.0),
}
EDGES_UM = [0.5, 1, 2, 4, 6, 10, 18, 30, 50, 100]


def gas(celsius):
    t = celsius + 273.15
    density = 101325 / (287.05 * t)
    viscosity = 1.458e-6 * t ** 1.5 / (t + 110.4)
    return density, viscosity


def mass_fractions(median, spread):
    cdf = [0.5 * (1 + math.erf(math.log(e / median) / (math.sqrt(2) * math.log(spread)))) for e in EDGES_UM]
    raw = [hi - lo for lo, hi in zip(cdf, cdf[1:])]
    total = sum(raw)
    return [r / total for r in raw]


def size_up(shape, diameter, flow, celsius):
    a, b, outlet, body, cone = (s * diameter for s in shape)
    rho, mu = gas(celsius)
    speed = flow / (a * b)
    turns = (body + cone / 2) / a
    cut = 1e6 * math.sqrt(9 * mu * b / (2 * math.pi * turns * speed * (RHO_DUST - rho)))
    heads = 16 * a * b / outlet ** 2
    return cut, 0.5 * rho * speed ** 2 * heads


def collect(fractions, cut):
    escaped = []
    for i, share in enumerate(fractions):
        size = math.sqrt(EDGES_UM[i] * EDGES_UM[i + 1])
        slip = 1 + 0.167 / size
        grade = 1 / (1 + (cut / size) ** 2 / slip)
        escaped.append(share * (1 - grade))
    passing = sum(escaped)
    return 1 - passing, [e / passing for e in escaped]


def main():
    feed = mass_fractions(11.0, 2.6)
    flow = 2.4
    for name, shape in DESIGNS.items():
        cut, drop = size_up(shape, 1.1, flow, 140.0)
        first, leftover = collect(feed, cut)
        small_cut, small_drop = size_up(shape, 0.5, flow / 6, 115.0)
        second, stack = collect(leftover, small_cut)
        fine = sum(s for s, top in zip(stack, EDGES_UM[1:]) if top <= 10)
        print(f"{name} cut_um {cut:.10f}")
        print(f"{name} first_stage {first:.12f}")
        print(f"{name} overall {1 - (1 - first) * (1 - second):.12f}")
        print(f"{name} fine_share {fine:.12f}")
        print(f"{name} fan_kw {flow * (drop + small_drop) / 0.68 / 1000:.10f}")


main()

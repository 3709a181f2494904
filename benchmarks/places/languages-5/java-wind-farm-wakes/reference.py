"""Annual yield of a wind farm with Jensen wakes."""
import math

SITES = [(0, 0), (430, 60), (880, -40), (120, 510), (560, 590), (1010, 470)]
# bearing the wind comes from, share of the year, Weibull scale, Weibull shape
ROSE = [(10, 0.14, 7.1, 1.9), (85, 0.17, 6.4, 2.0), (195, 0.26, 8.3, 2.2), (265, 0.43, 9.4, 2.35)]
RADIUS, DECAY, THRUST = 46.0, 0.075, 0.78
CUT_IN, RATED_SPEED, CUT_OUT, RATED_MW = 3.5, 12.5, 25, 2.3


def power(speed):
    if speed < CUT_IN:
        return 0.0
    return RATED_MW * min((speed ** 3 - CUT_IN ** 3) / (RATED_SPEED ** 3 - CUT_IN ** 3), 1.0)


def shaded_share(wake, offset):
    if offset >= wake + RADIUS:
        return 0.0
    if offset <= wake - RADIUS:
        return 1.0
    a = math.acos((offset ** 2 + RADIUS ** 2 - wake ** 2) / (2 * offset * RADIUS))
    b = math.acos((offset ** 2 + wake ** 2 - RADIUS ** 2) / (2 * offset * wake))
    lens = RADIUS ** 2 * a + wake ** 2 * b - offset * RADIUS * math.sin(a)
    return lens / (math.pi * RADIUS ** 2)


def deficit(site, bearing):
    ux, uy = -math.sin(math.radians(bearing)), -math.cos(math.radians(bearing))
    squares = 0.0
    for x, y in SITES:
        dx, dy = site[0] - x, site[1] - y
        along = dx * ux + dy * uy
        if along > 0:
            wake = RADIUS + DECAY * along
            loss = (1 - math.sqrt(1 - THRUST)) * (RADIUS / wake) ** 2
            squares += (loss * shaded_share(wake, abs(dx * uy - dy * ux))) ** 2
    return math.sqrt(squares)


def sector_energy(share, scale, shape, slowdown):
    mean = 0.0
    for v in range(1, CUT_OUT + 1):
        chance = math.exp(-((v - 0.5) / scale) ** shape) - math.exp(-((v + 0.5) / scale) ** shape)
        mean += chance * power(v * (1 - slowdown))
    return 8760 * share * mean


net = 0.0
for number, site in enumerate(SITES, 1):
    energy = sum(sector_energy(f, a, k, deficit(site, bearing)) for bearing, f, a, k in ROSE)
    net += energy
    print(f"turbine {number} MWh: {energy:.7f}")
    print(f"turbine {number} worst deficit: {max(deficit(site, s[0]) for s in ROSE):.12f}")
gross = len(SITES) * sum(sector_energy(f, a, k, 0.0) for _, f, a, k in ROSE)
print(f"gross MWh: {gross:.6f}")
print(f"wake loss percent: {100 * (1 - net / gross):.10f}")
print(f"capacity factor: {net / (len(SITES) * RATED_MW * 8760):.11f}")

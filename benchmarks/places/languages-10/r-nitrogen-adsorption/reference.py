"""Surface area and pore sizes of a powder from its nitrogen isotherm at 77 K."""
import math

PRESSURE = [0.02, 0.05, 0.10, 0.15, 0.20, 0.25, 0.30, 0.40, 0.50, 0.60, 0.70, 0.80, 0.90, 0.97]
UPTAKE = [38.1, 45.9, 53.2, 58.4, 63.1, 67.7, 72.6, 83.0, 96.4, 118.9, 163.5, 228.2, 262.7, 274.3]
AVOGADRO = 6.02214076e23
MOLAR_VOLUME = 22414.0
FOOTPRINT = 0.162e-18
LIQUID_RATIO = 0.0015468


def fit_line(points):
    mx = sum(x for x, _ in points) / len(points)
    my = sum(y for _, y in points) / len(points)
    slope = sum((x - mx) * (y - my) for x, y in points) / sum((x - mx) ** 2 for x, _ in points)
    return my - slope * mx, slope


def bet():
    points = [(p, p / (v * (1 - p))) for p, v in zip(PRESSURE, UPTAKE) if 0.05 <= p <= 0.30]
    intercept, slope = fit_line(points)
    return 1 / (slope + intercept), 1 + slope / intercept


def thickness(p):
    return 0.1 * math.sqrt(13.99 / (0.034 - math.log10(p)))


def pore_radius(p):
    return -0.953 / math.log(p) + thickness(p)


def mesopores():
    classes = []
    for i in range(7, len(PRESSURE) - 1):
        low, high = PRESSURE[i], PRESSURE[i + 1]
        radius = (pore_radius(low) + pore_radius(high)) / 2
        film = (thickness(low) + thickness(high)) / 2
        core = (UPTAKE[i + 1] - UPTAKE[i]) * LIQUID_RATIO
        classes.append((2 * radius, core * (radius / (radius - film)) ** 2))
    return classes


def main():
    monolayer, constant = bet()
    area = monolayer / MOLAR_VOLUME * AVOGADRO * FOOTPRINT
    intercept, slope = fit_line([(thickness(p), v) for p, v in zip(PRESSURE, UPTAKE) if 0.35 < thickness(p) < 0.6])
    total = UPTAKE[-1] * LIQUID_RATIO
    print(f"monolayer {monolayer:.11g}")
    print(f"BET constant {constant:.11g}")
    print(f"BET area {area:.11g}")
    print(f"external area {slope * LIQUID_RATIO * 1000:.11g}")
    print(f"micropore volume {intercept * LIQUID_RATIO:.11g}")
    print(f"hydraulic diameter {4000 * total / area:.11g}")
    classes = mesopores()
    for k, (diameter, volume) in enumerate(classes, 1):
        print(f"class {k} diameter {diameter:.11g} volume {volume:.11g}")
    mean_log = sum(v * math.log(d) for d, v in classes) / sum(v for _, v in classes)
    print(f"geometric mean diameter {math.exp(mean_log):.11g}")


main()

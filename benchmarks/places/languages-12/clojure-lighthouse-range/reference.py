"""How far off each light is raised, from its flash pattern, its height and the haze."""
import math

EYE = 9.0  # m
# name, elevation in m, peak candela, seconds lit and (dark)
LIGHTS = [
    ("skerry", 23.0, 42000.0, "0.3+(1.7)+0.3+(7.7)"),
    ("headland", 71.0, 610000.0, "0.15+(4.85)"),
    ("mole", 8.0, 900.0, "2+(1)+0.5+(1)+0.8+(6.7)"),
]


def phases(pattern):
    parts = pattern.split("+")
    lit = [float(p) for p in parts if not p.startswith("(")]
    dark = [float(p[1:-1]) for p in parts if p.startswith("(")]
    return lit, dark


def effective_intensity(peak, lit):
    flash = min(lit)
    return peak * flash / (0.2 + flash)


def luminous_range(candela, visibility):
    extinction = -math.log(0.05) / visibility
    target = math.log(candela / 0.686)
    miles = 1.0
    for _ in range(25):
        excess = 2 * math.log(miles) + extinction * miles - target
        miles -= excess / (2 / miles + extinction)
    return miles


def geographic_range(elevation):
    return 2.03 * (math.sqrt(elevation) + math.sqrt(EYE))


def main():
    charted = []
    for name, elevation, peak, pattern in LIGHTS:
        lit, dark = phases(pattern)
        candela = effective_intensity(peak, lit)
        nominal = luminous_range(candela, 10.0)
        charted.append(round(nominal))
        print(f"{name}_duty {sum(lit) / (sum(lit) + sum(dark)):.12f}")
        print(f"{name}_nominal {nominal:.10f}")
        for weather, visibility in (("haze", 3.5), ("clear", 22.0)):
            raised = min(luminous_range(candela, visibility), geographic_range(elevation))
            print(f"{name}_{weather} {raised:.10f}")
    print(f"charted_total {sum(charted)}")


main()

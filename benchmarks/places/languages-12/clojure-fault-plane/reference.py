"""Moment tensors of an earthquake sequence, and the axes of each fault plane (north, east, down)."""
import math

# name, strike, dip, rake, magnitude
EVENTS = [
    ("foreshock", 212.0, 48.0, 71.0, 5.3),
    ("mainshock", 198.0, 35.0, 104.0, 6.1),
    ("aftershock", 305.0, 78.0, -22.0, 5.6),
]


def fault_vectors(strike, dip, rake):
    s, d, r = (math.radians(a) for a in (strike, dip, rake))
    normal = [-math.sin(d) * math.sin(s), math.sin(d) * math.cos(s), -math.cos(d)]
    slip = [math.cos(r) * math.cos(s) + math.cos(d) * math.sin(r) * math.sin(s),
            math.cos(r) * math.sin(s) - math.cos(d) * math.sin(r) * math.cos(s),
            -math.sin(r) * math.sin(d)]
    return normal, slip


def trend_plunge(axis):
    north, east, down = axis if axis[2] >= 0 else [-c for c in axis]
    trend = math.degrees(math.atan2(east, north)) % 360
    return trend, math.degrees(math.atan2(down, math.hypot(north, east)))


def moment(magnitude):
    return 10 ** (1.5 * magnitude + 9.1)


def tensor(normal, slip, size):
    return [size * (normal[i] * slip[j] + normal[j] * slip[i]) for i in range(3) for j in range(3)]


def scalar_moment(components):
    return math.sqrt(sum(c * c for c in components) / 2)


def main():
    total = [0.0] * 9
    for name, strike, dip, rake, magnitude in EVENTS:
        normal, slip = fault_vectors(strike, dip, rake)
        for label, sign in (("p", -1), ("t", 1)):
            trend, plunge = trend_plunge([n + sign * u for n, u in zip(normal, slip)])
            print(f"{name}_{label}_trend {trend:.10f}")
            print(f"{name}_{label}_plunge {plunge:.10f}")
        total = [a + b for a, b in zip(total, tensor(normal, slip, moment(magnitude)))]
    combined = scalar_moment(total)
    print(f"combined_magnitude {(math.log10(combined) - 9.1) / 1.5:.10f}")
    print(f"consistency {combined / sum(moment(e[4]) for e in EVENTS):.11f}")
    print(f"vertical_share {total[8] / combined:.11f}")


main()

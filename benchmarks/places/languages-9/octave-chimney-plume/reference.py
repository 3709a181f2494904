"""Ground-level sulphur dioxide around a chimney from a Gaussian plume."""
import math

HEIGHT, DIAMETER, EXIT_SPEED, GAS_KELVIN, RATE = 45.0, 2.2, 13.0, 415.0, 85.0
# wind exponent, lateral coefficient, vertical coefficient, vertical growth, vertical power
CLASSES = {"B": (0.07, 0.16, 0.12, 0.0, 1.0), "C": (0.10, 0.11, 0.08, 0.0002, -0.5),
           "D": (0.15, 0.08, 0.06, 0.0015, -0.5)}
# class, wind at 10 m, bearing it blows from, air temperature (K), mixing height, share of time
WEATHER = [("B", 2.5, 250, 298.0, 900, 0.15), ("C", 4.2, 262, 290.0, 600, 0.30),
           ("D", 7.5, 243, 281.0, 350, 0.40), ("D", 5.0, 75, 272.0, 280, 0.15)]
SITES = [("school", 900, 310), ("farm", 2400, 650), ("clinic", 4100, 1700), ("lake", -2600, -820)]


def plume_rise(air, wind):
    flux = 9.81 * EXIT_SPEED * DIAMETER ** 2 / 4 * (GAS_KELVIN - air) / GAS_KELVIN
    if flux < 50:
        return 21.425 * flux ** 0.75 / wind
    return 38.71 * flux ** 0.6 / wind


def wind_frame(east, north, bearing):
    angle = math.radians(bearing + 180)
    return (east * math.sin(angle) + north * math.cos(angle),
            east * math.cos(angle) - north * math.sin(angle))


def concentration(east, north, weather):
    name, wind10, bearing, air, lid, _ = weather
    exponent, lateral, vertical, growth, power = CLASSES[name]
    x, y = wind_frame(east, north, bearing)
    if x <= 0:
        return 0.0
    wind = wind10 * (HEIGHT / 10) ** exponent
    height = HEIGHT + plume_rise(air, wind)
    sy = lateral * x / math.sqrt(1 + 0.0001 * x)
    sz = vertical * x * (1 + growth * x) ** power
    images = sum(math.exp(-0.5 * ((height + 2 * n * lid) / sz) ** 2) for n in range(-2, 3))
    surviving = math.exp(-math.log(2) * x / wind / 14400)
    return 1e6 * RATE * surviving * images * math.exp(-0.5 * (y / sy) ** 2) / (math.pi * wind * sy * sz)


def main():
    for name, east, north in SITES:
        levels = [concentration(east, north, w) for w in WEATHER]
        print(f"{name}_peak {max(levels):.10g}")
        print(f"{name}_mean {sum(c * w[5] for c, w in zip(levels, WEATHER)):.10g}")
        print(f"{name}_hours {8760 * sum(w[5] for c, w in zip(levels, WEATHER) if c > 40):.10g}")


main()

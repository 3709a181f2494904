"""Winter chill and spring heat in a cherry orchard, from daily temperature ranges."""
import math

# (days, mean minimum, mean maximum) in degrees Celsius
MONTHS = {"nov": (30, 3.8, 14.6), "dec": (31, -0.7, 8.9), "jan": (31, -2.4, 7.3),
          "feb": (28, 0.6, 12.2), "mar": (31, 4.1, 19.4)}
UTAH = [(1.4, 0.0), (2.4, 0.5), (9.1, 1.0), (12.4, 0.5), (15.9, 0.0), (18.0, -0.5)]


def hourly(days, low, high):
    temps = []
    for day in range(days):
        front = 3.2 * math.sin(0.9 * day) + 0.4 * ((day - 10) % 7 - 3)
        for hour in range(24):
            phase = 2 * math.pi * (hour - 15) / 24
            temps.append((high + low) / 2 + front + (high - low) / 2 * math.cos(phase))
    return temps


def utah_weight(t):
    for limit, weight in UTAH:
        if t <= limit:
            return weight
    return -1.0


def chill_portions(temps, precursor):
    """The dynamic model. The precursor carries over from month to month."""
    portions = 0.0
    for t in temps:
        kelvin = t + 273.0
        sr = math.exp(1.6 * 277.0 * (kelvin - 277.0) / kelvin)
        steady = 139500.0 / 2.567e18 * math.exp((12888.8 - 4153.5) / kelvin)
        rate = 2.567e18 * math.exp(-12888.8 / kelvin)
        precursor = steady - (steady - precursor) * math.exp(-rate)
        if precursor >= 1.0:
            banked = precursor * sr / (1 + sr)
            portions += banked
            precursor -= banked
    return portions, precursor


def growing_degrees(t, base=4.0, best=25.0):
    if t <= base:
        return 0.0
    rise = (min(t, best) - base) / (best - base)
    return (best - base) / 2 * (1 + math.cos(math.pi + math.pi * rise))


def main():
    precursor = season = 0.0
    for name, (days, low, high) in MONTHS.items():
        temps = hourly(days, low, high)
        portions, precursor = chill_portions(temps, precursor)
        season += portions
        print(f"{name} chill_hours {sum(0 < t <= 7.2 for t in temps)}")
        print(f"{name} utah_units {sum(map(utah_weight, temps)):.12g}")
        print(f"{name} portions {portions:.12g}")
        print(f"{name} degree_hours {sum(map(growing_degrees, temps)):.12g}")
    print(f"season portions {season:.12g}")


main()

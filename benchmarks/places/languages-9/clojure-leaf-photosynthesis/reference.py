import math

VCMAX25, JMAX25, RD25 = 62.0, 108.0, 0.93
OXYGEN, AMBIENT_CO2 = 210.0, 415.0
# hour, photon flux, leaf temperature, relative humidity
DAY = [(6, 18.0, 13.5, 0.91), (9, 840.0, 19.2, 0.74), (12, 1720.0, 27.8, 0.52),
       (14, 1490.0, 33.4, 0.41), (18, 210.0, 24.1, 0.63)]


def scaled(value, energy, celsius):
    kelvin = celsius + 273.15
    return value * math.exp(energy * (kelvin - 298.15) / (298.15 * 8.314 * kelvin))


def electron_flow(light, jmax, theta=0.7):
    absorbed = 0.36 * light
    b = absorbed + jmax
    return (b - math.sqrt(b * b - 4 * theta * absorbed * jmax)) / (2 * theta)


def assimilation(ci, light, celsius):
    gamma = scaled(42.75, 37830.0, celsius)
    km = scaled(404.9, 79430.0, celsius) * (1 + OXYGEN / scaled(278.4, 36380.0, celsius))
    j = electron_flow(light, scaled(JMAX25, 43540.0, celsius))
    rubisco = scaled(VCMAX25, 65330.0, celsius) * (ci - gamma) / (ci + km)
    regeneration = j * (ci - gamma) / (4 * ci + 8 * gamma)
    return min(rubisco, regeneration) - scaled(RD25, 46390.0, celsius)


def solve_leaf(light, celsius, humidity):
    ci = 0.7 * AMBIENT_CO2
    for _ in range(40):
        net = assimilation(ci, light, celsius)
        gs = 0.02 + 9.0 * max(net, 0.0) * humidity / AMBIENT_CO2
        ci = 0.5 * (ci + AMBIENT_CO2 - 1.6 * net / gs)
    vapour = 0.6108 * math.exp(17.27 * celsius / (celsius + 237.3))
    water = 1000 * gs * vapour * (1 - humidity) / 101.3
    return net, ci, water


def daily_total(hours, rates):
    total = 0.0
    for i in range(1, len(hours)):
        total += (hours[i] - hours[i - 1]) * 3600 * (rates[i] + rates[i - 1]) / 2
    return total


def main():
    hours, nets, waters = [], [], []
    for hour, light, celsius, humidity in DAY:
        net, ci, water = solve_leaf(light, celsius, humidity)
        print(f"hour {hour} net {net:.10f} ci {ci:.8f} water {water:.11f}")
        hours.append(hour)
        nets.append(net)
        waters.append(water)
    carbon = daily_total(hours, nets) * 12.011e-6
    loss = daily_total(hours, waters) * 18.015e-6
    print(f"carbon_g {carbon:.10f}")
    print(f"water_kg {loss:.10f}")
    print(f"efficiency {carbon / loss:.10f}")


main()

"""Net carbon uptake of a C3 leaf over one day (Farquhar model with Medlyn stomata)."""
import math

GAS = 8.314
OXYGEN = 210.0
AMBIENT = 415.0
# hour, light (umol/m2/s), leaf temperature (C), relative humidity
DAY = [(6, 90, 14.5, 0.88), (8, 520, 18.0, 0.76), (11, 1480, 25.5, 0.55),
       (13, 1820, 31.0, 0.41), (16, 940, 28.5, 0.46), (19, 130, 21.0, 0.67)]


def at_temperature(value25, energy, celsius):
    kelvin = celsius + 273.15
    return value25 * math.exp(energy * (kelvin - 298.15) / (298.15 * GAS * kelvin))


def vapour_deficit(celsius, humidity):
    saturated = 0.61078 * math.exp(17.27 * celsius / (celsius + 237.3))
    return saturated * (1 - humidity)


def electron_flow(light, jmax, curvature=0.7):
    absorbed = 0.36 * light
    b = absorbed + jmax
    return (b - math.sqrt(b * b - 4 * curvature * absorbed * jmax)) / (2 * curvature)


def exchange(light, celsius, humidity):
    deficit = vapour_deficit(celsius, humidity)
    ci = AMBIENT * 4.1 / (4.1 + math.sqrt(deficit))
    gamma = at_temperature(42.75, 37830, celsius)
    kc = at_temperature(404.9, 79430, celsius)
    ko = at_temperature(278.4, 36380, celsius)
    rubisco = at_temperature(62.0, 65330, celsius) * (ci - gamma) / (ci + kc * (1 + OXYGEN / ko))
    flow = electron_flow(light, at_temperature(118.0, 43540, celsius))
    regeneration = flow * (ci - gamma) / (4 * ci + 8 * gamma)
    net = min(rubisco, regeneration) - at_temperature(0.95, 46390, celsius)
    conductance = max(0.04, 1.6 * net / (AMBIENT - ci))
    return net, 1000 * conductance * deficit / 101.3


def daily_total(hours, rates):
    total = 0.0
    for i in range(1, len(hours)):
        total += (hours[i] - hours[i - 1]) * (rates[i] + rates[i - 1]) / 2
    return total * 3600


def main():
    hours, uptake, loss = [], [], []
    for hour, light, celsius, humidity in DAY:
        net, water = exchange(light, celsius, humidity)
        hours.append(hour)
        uptake.append(net)
        loss.append(water)
        print(f"net_h{hour} {net:.10f}")
        print(f"water_h{hour} {water:.10f}")
    carbon = daily_total(hours, uptake) * 12.011e-6
    water = daily_total(hours, loss) * 18.015e-6
    print(f"carbon_g {carbon:.10f}")
    print(f"water_kg {water:.10f}")
    print(f"efficiency {carbon / water:.10f}")


main()

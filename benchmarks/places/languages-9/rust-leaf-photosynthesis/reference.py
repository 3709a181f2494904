"""Carbon gain and water use of a leaf through one day."""
import math

# hour, light, leaf temperature, relative humidity
DAY = [(6, 90, 13.5, 0.88), (8, 620, 17.0, 0.74), (11, 1540, 25.5, 0.52),
       (13, 1780, 31.0, 0.38), (16, 940, 28.5, 0.43), (19, 140, 21.0, 0.61)]
AIR_CO2, OXYGEN = 415.0, 210.0


def at_temperature(base, energy, celsius):
    kelvin = celsius + 273.15
    return base * math.exp(energy * (kelvin - 298.15) / (298.15 * 8.314 * kelvin))


def smaller_root(curvature, a, b):
    total = a + b
    return (total - math.sqrt(total ** 2 - 4 * curvature * a * b)) / (2 * curvature)


def assimilation(inner, light, celsius):
    vmax = at_temperature(62.0, 65330, celsius)
    jmax = at_temperature(108.0, 43540, celsius)
    gamma = at_temperature(42.75, 37830, celsius)
    km = at_temperature(404.9, 79430, celsius) * (1 + OXYGEN / at_temperature(278.4, 36380, celsius))
    electrons = smaller_root(0.7, 0.36 * light, jmax)
    rubisco = vmax * (inner - gamma) / (inner + km)
    regeneration = electrons * (inner - gamma) / (4 * inner + 8 * gamma)
    return smaller_root(0.98, rubisco, regeneration) - 0.9 * 2 ** ((celsius - 25) / 10)


def exchange(light, celsius, humidity):
    inner = 0.7 * AIR_CO2
    for _ in range(60):
        net = assimilation(inner, light, celsius)
        stomata = 0.02 + 9.2 * max(net, 0.0) * humidity / AIR_CO2
        inner += 0.4 * (AIR_CO2 - 1.6 * net / stomata - inner)
    deficit = 0.6108 * math.exp(17.27 * celsius / (celsius + 237.3)) * (1 - humidity)
    return net, inner, 1000 * stomata * deficit / 101.3


def daily(values):
    return sum(1800 * (DAY[i + 1][0] - DAY[i][0]) * (values[i] + values[i + 1]) for i in range(len(DAY) - 1))


gains, losses = [], []
for hour, light, celsius, humidity in DAY:
    net, inner, water = exchange(light, celsius, humidity)
    gains.append(net)
    losses.append(water)
    print(f"net_{hour} {net:.10f}")
    print(f"inner_{hour} {inner:.10f}")
carbon, water = daily(gains) * 12.011e-6, daily(losses) * 18.015e-6
print(f"carbon_g {carbon:.10f}")
print(f"water_kg {water:.10f}")
print(f"efficiency {carbon / water:.10f}")
print(f"peak_water {max(losses):.10f}")

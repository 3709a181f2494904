"""Natural draught of a stove flue built from several sections."""
import math

G, CP, PRESSURE = 9.81, 1080.0, 98400.0
# length, slope in degrees, bore, wall U-value, fitting loss, outdoors
FLUE = [
    (0.9, 90, 0.15, 7.5, 0.5, False),
    (1.2, 45, 0.15, 6.8, 0.7, False),
    (3.4, 90, 0.18, 2.1, 0.3, False),
    (2.3, 90, 0.18, 2.9, 1.1, True),
]


def density(celsius, gas_constant=287.05):
    return PRESSURE / (gas_constant * (celsius + 273.15))


def friction(flow, bore, celsius):
    viscosity = 1.5e-5 + 4.7e-8 * celsius - 2e-11 * celsius ** 2
    reynolds = 4 * flow / (math.pi * bore * viscosity)
    if reynolds < 2300:
        return 64 / reynolds
    return 0.25 / math.log10(0.001 / (3.7 * bore) + 5.74 / reynolds ** 0.9) ** 2


def climb(flow, inlet, outside):
    temp, lift, loss = inlet, 0.0, 0.0
    for length, slope, bore, u, fitting, outdoors in FLUE:
        around = outside if outdoors else 19.0
        cooling = u * math.pi * bore * length / (flow * CP)
        mean = around + (temp - around) * (1 - math.exp(-cooling)) / cooling
        rho = density(mean, 284.0)
        speed = flow / (rho * math.pi * bore ** 2 / 4)
        lift += G * length * math.sin(math.radians(slope)) * (density(outside) - rho)
        loss += (friction(flow, bore, mean) * length / bore + fitting) * rho * speed ** 2 / 2
        temp = around + (temp - around) * math.exp(-cooling)
    return lift, loss, temp


def settle(inlet, outside, damper):
    flow = 0.01
    for _ in range(40):
        lift, loss, _ = climb(flow, inlet, outside)
        flow *= (lift / (loss + damper * flow ** 2)) ** 0.3
    return flow


for name, inlet, outside, damper in [("winter", 260, -8, 9e4), ("spring", 190, 12, 1.5e5), ("slumber", 110, 3, 1.2e6)]:
    flow = settle(inlet, outside, damper)
    lift, loss, top = climb(flow, inlet, outside)
    print(f"{name}_flow {1000 * flow:.10f}")
    print(f"{name}_lift {lift:.10f}")
    print(f"{name}_loss {loss:.10f}")
    print(f"{name}_top {top:.10f}")
    print(f"{name}_waste {flow * CP * (top - outside):.10f}")

"""Start-up of a substrate-inhibited chemostat under a swinging feed, by RK4."""

import numpy as np

MU_MAX = 0.52
K_S = 0.8
K_I = 22.0
YIELD = 0.46
HOURS = 48.0
STEPS = 480


def rates(t, state, dilution):
    biomass, substrate, product = state
    feed = 12.0 * (1 + 0.2 * np.sin(2 * np.pi * t / 24))
    growth = MU_MAX * substrate / (K_S + substrate + substrate**2 / K_I)
    return np.array(
        [
            (growth - dilution) * biomass,
            dilution * (feed - substrate) - growth * biomass / YIELD,
            (0.3 * growth + 0.015) * biomass - dilution * product,
        ]
    )


def integrate(times, dilution):
    path = np.empty((len(times), 3))
    path[0] = [0.4, 5.0, 0.0]
    for i, h in enumerate(np.diff(times)):
        t, y = times[i], path[i]
        k1 = rates(t, y, dilution)
        k2 = rates(t + h / 2, y + h / 2 * k1, dilution)
        k3 = rates(t + h / 2, y + h / 2 * k2, dilution)
        k4 = rates(t + h, y + h * k3, dilution)
        path[i + 1] = y + h / 6 * (k1 + 2 * k2 + 2 * k3 + k4)
    return path


times = np.linspace(0, HOURS, STEPS + 1)
for name, dilution in [("slow", 0.12), ("design", 0.26), ("fast", 0.39)]:
    biomass, substrate, product = integrate(times, dilution).T
    print(f"{name}_biomass", biomass[-1])
    print(f"{name}_substrate", substrate[-1])
    print(f"{name}_product", product[-1])
    print(f"{name}_peak_biomass", biomass.max())
    print(f"{name}_harvest", dilution * np.trapezoid(product, times))
    print(f"{name}_day2_substrate", substrate[STEPS // 2 :].mean())

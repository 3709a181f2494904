"""Integrate a jacketed batch fermenter with classical Runge-Kutta."""

import numpy as np

MU_REF = 0.21  # 1/h at 30 C
ACTIVATION = 5200.0  # K
K_SUGAR = 9.5  # g/L
ETHANOL_LIMIT = 95.0  # g/L
BIOMASS_YIELD = 0.09
ETHANOL_YIELD = 0.46
HEAT = 0.135  # K per g/L of sugar
COOLING = 0.3  # 1/h
HOURS = 36
STEPS = 720


def rates(t, state):
    biomass, sugar, ethanol, temp = state
    arrhenius = np.exp(-ACTIVATION * (1 / (temp + 273.15) - 1 / 303.15))
    inhibition = max(0.0, 1 - ethanol / ETHANOL_LIMIT) ** (2 / 3)
    growth = MU_REF * arrhenius * sugar / (K_SUGAR + sugar) * inhibition * biomass
    uptake = growth / BIOMASS_YIELD
    jacket = 25 + 1.5 * np.sin(2 * np.pi * t / 24)
    warming = HEAT * uptake - COOLING * (temp - jacket)
    return np.array([growth - 0.004 * biomass, -uptake, ETHANOL_YIELD * uptake, warming])


def rk4_step(t, y, h):
    k1 = rates(t, y)
    k2 = rates(t + h / 2, y + h / 2 * k1)
    k3 = rates(t + h / 2, y + h / 2 * k2)
    k4 = rates(t + h, y + h * k3)
    return y + h / 6 * (k1 + 2 * k2 + 2 * k3 + k4)


times, h = np.linspace(0, HOURS, STEPS + 1, retstep=True)
history = np.empty((STEPS + 1, 4))
history[0] = [0.25, 180.0, 0.0, 24.0]
for i in range(STEPS):
    history[i + 1] = rk4_step(times[i], history[i], h)

for i in range(180, STEPS + 1, 180):
    for name, value in zip(["biomass", "sugar", "ethanol", "temp"], history[i], strict=True):
        print(f"{name}_{times[i]:.0f}h", value)

print("peak_temp", history[:, 3].max())
print("mean_temp", np.trapezoid(history[:, 3], times) / HOURS)
print("hours_to_40_g_l", np.interp(40.0, history[:, 2], times))

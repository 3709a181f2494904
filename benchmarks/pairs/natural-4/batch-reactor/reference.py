"""Cooled batch reactor with the series reaction A -> B -> C, integrated by RK4."""

import numpy as np

GAS_CONSTANT = 8.314462618
PREFACTOR = np.array([4.0e7, 9.0e8])  # 1/min
ACTIVATION = np.array([58_000.0, 71_000.0])  # J/mol
REACTION_HEAT = np.array([52_000.0, 34_000.0])  # J/mol
HEAT_CAPACITY = 3900.0  # J/(L K)
COOLING = 0.18  # 1/min
DURATION = 90.0
STEPS = 360


def jacket_temperature(t):
    return np.interp(t, [0.0, 15.0, 50.0, 90.0], [320.0, 340.0, 335.0, 305.0])


def derivatives(t, state):
    temperature = state[3]
    rates = PREFACTOR * np.exp(-ACTIVATION / (GAS_CONSTANT * temperature)) * state[:2]
    heating = REACTION_HEAT @ rates / HEAT_CAPACITY
    cooling = COOLING * (temperature - jacket_temperature(t))
    return np.array([-rates[0], rates[0] - rates[1], rates[1], heating - cooling])


def rk4_step(f, t, y, h):
    k1 = f(t, y)
    k2 = f(t + h / 2, y + h / 2 * k1)
    k3 = f(t + h / 2, y + h / 2 * k2)
    k4 = f(t + h, y + h * k3)
    return y + h / 6 * (k1 + 2 * k2 + 2 * k3 + k4)


times, step = np.linspace(0.0, DURATION, STEPS + 1, retstep=True)
states = np.empty((STEPS + 1, 4))
states[0] = [2.4, 0.0, 0.0, 315.0]
for i in range(STEPS):
    states[i + 1] = rk4_step(derivatives, times[i], states[i], step)

for i in range(72, STEPS + 1, 72):
    print(f"a_{times[i]:.0f}min", states[i, 0])
    print(f"b_{times[i]:.0f}min", states[i, 1])
    print(f"temp_{times[i]:.0f}min", states[i, 3])

best = states[:, 1].argmax()
print("best_time", times[best])
print("best_yield", states[best, 1] / states[0, 0])
print("selectivity", states[best, 1] / (states[best, 1] + states[best, 2]))
print("peak_temp", states[:, 3].max())
duty = COOLING * HEAT_CAPACITY * (states[:, 3] - jacket_temperature(times))
print("heat_removed_kj", np.trapezoid(duty, times) / 1000)

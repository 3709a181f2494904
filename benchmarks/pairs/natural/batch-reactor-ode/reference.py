"""Jacketed batch reactor with the exothermic reactions A -> B -> C, integrated by RK4."""

import numpy as np

GAS_CONSTANT = 8.314
PREFACTOR = np.array([4.0e6, 9.0e8])  # 1/s
ACTIVATION = np.array([61_000.0, 80_000.0])  # J/mol
HEAT = np.array([72_000.0, 45_000.0])  # J/mol released
HEAT_CAPACITY = 3900.0  # J/(L K)
COOLING = 0.004  # 1/s
STEP = 5.0
STEPS = 720


def jacket(t):
    return np.interp(t, [0, 600, 1800, 3600], [300.0, 335.0, 330.0, 305.0])


def derivative(t, state):
    temperature = state[3]
    rates = PREFACTOR * np.exp(-ACTIVATION / (GAS_CONSTANT * temperature)) * state[:2]
    warming = HEAT @ rates / HEAT_CAPACITY - COOLING * (temperature - jacket(t))
    return np.array([-rates[0], rates[0] - rates[1], rates[1], warming])


def rk4(t, state, h):
    k1 = derivative(t, state)
    k2 = derivative(t + h / 2, state + h / 2 * k1)
    k3 = derivative(t + h / 2, state + h / 2 * k2)
    k4 = derivative(t + h, state + h * k3)
    return state + h / 6 * (k1 + 2 * k2 + 2 * k3 + k4)


times = STEP * np.arange(STEPS + 1)
history = np.empty((STEPS + 1, 4))
history[0] = [2.2, 0.0, 0.0, 298.15]
for i in range(STEPS):
    history[i + 1] = rk4(times[i], history[i], STEP)

a, b, c, temperature = history.T
for i in range(120, STEPS + 1, 120):
    minute = int(times[i] / 60)
    print(f"a_{minute}min", a[i])
    print(f"b_{minute}min", b[i])
    print(f"temperature_{minute}min", temperature[i])

best = b.argmax()
print("best_stop_s", times[best])
print("best_yield", b[best] / a[0])
print("selectivity", b[best] / (b[best] + c[best]))
print("peak_temperature", temperature.max())
duty = COOLING * HEAT_CAPACITY * (temperature - jacket(times))
print("heat_removed_kj_per_l", np.trapezoid(duty, times) / 1000)

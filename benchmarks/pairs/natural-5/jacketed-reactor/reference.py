"""Exothermic A -> B -> C in a jacketed batch reactor, integrated with classical RK4."""

import numpy as np

GAS_CONSTANT = 8.314
PREFACTOR = np.array([4.0e6, 9.0e8])  # 1/s
ACTIVATION = np.array([60.0e3, 80.0e3])  # J/mol
HEAT = np.array([52.0e3, 31.0e3])  # J/mol released
RHO_CP = 3.9e3  # J/(L K)
UA = 14.0  # W/(L K)
DT = 2.0
STEPS = 1500


def jacket(t):
    return 305.0 + 25.0 * min(t / 600.0, 1.0)


def derivative(t, y):
    rates = PREFACTOR * np.exp(-ACTIVATION / (GAS_CONSTANT * y[3])) * y[:2]
    heating = (HEAT @ rates - UA * (y[3] - jacket(t))) / RHO_CP
    return np.array([-rates[0], rates[0] - rates[1], rates[1], heating])


def rk4_step(t, y):
    k1 = derivative(t, y)
    k2 = derivative(t + DT / 2, y + DT / 2 * k1)
    k3 = derivative(t + DT / 2, y + DT / 2 * k2)
    k4 = derivative(t + DT, y + DT * k3)
    return y + DT / 6 * (k1 + 2 * k2 + 2 * k3 + k4)


times = DT * np.arange(STEPS + 1)
states = np.empty((STEPS + 1, 4))
states[0] = [2.4, 0.0, 0.0, 298.15]
for i in range(STEPS):
    states[i + 1] = rk4_step(times[i], states[i])

for i in range(300, STEPS + 1, 300):
    print(f"conc_a_{times[i]:.0f}s", states[i, 0])
    print(f"conc_b_{times[i]:.0f}s", states[i, 1])
    print(f"temp_{times[i]:.0f}s", states[i, 3])

best = states[:, 1].argmax()
duty = UA * (states[:, 3] - np.array([jacket(t) for t in times]))
print("best_stop_s", times[best])
print("best_yield", states[best, 1] / states[0, 0])
print("peak_temp", states[:, 3].max())
print("heat_removed_kj_per_l", np.trapezoid(duty, times) / 1000)

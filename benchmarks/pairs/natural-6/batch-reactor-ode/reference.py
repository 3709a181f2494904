"""Jacketed batch reactor with exothermic reactions 2A -> B -> C, integrated by RK4."""

import math

GAS_CONSTANT = 8.314462618
HEAT_CAPACITY = 3900.0  # J/(L K)
COOLING = 9.5  # W/(L K)
STEP = 5.0  # s
STEPS = 1440


def arrhenius(rate_at_330, energy, temp):
    return rate_at_330 * math.exp(-energy / GAS_CONSTANT * (1 / temp - 1 / 330.0))


def jacket(t):
    return 335.0 - 20.0 * min(t / 5400.0, 1.0)


def slopes(t, state):
    a, b, _, temp = state
    main = arrhenius(2.4e-4, 58000.0, temp) * a**2
    side = arrhenius(9.0e-5, 81000.0, temp) * b
    heat = 92000.0 * main + 41000.0 * side - COOLING * (temp - jacket(t))
    return [-2 * main, main - side, side, heat / HEAT_CAPACITY]


def rk4(t, state, h):
    k1 = slopes(t, state)
    k2 = slopes(t + h / 2, [y + h / 2 * k for y, k in zip(state, k1, strict=True)])
    k3 = slopes(t + h / 2, [y + h / 2 * k for y, k in zip(state, k2, strict=True)])
    k4 = slopes(t + h, [y + h * k for y, k in zip(state, k3, strict=True)])
    return [y + h / 6 * (k1[i] + 2 * k2[i] + 2 * k3[i] + k4[i]) for i, y in enumerate(state)]


def main():
    charge = 2.2
    history = [[charge, 0.0, 0.0, 305.0]]
    for i in range(STEPS):
        history.append(rk4(i * STEP, history[-1], STEP))

    for minute in range(20, 121, 20):
        a, b, _, temp = history[round(minute * 60 / STEP)]
        print(f"a_{minute}min", a)
        print(f"b_{minute}min", b)
        print(f"celsius_{minute}min", temp - 273.15)

    best = max(range(len(history)), key=lambda i: history[i][1])
    a, b, c, _ = history[best]
    print("best_stop_min", best * STEP / 60)
    print("conversion", 1 - a / charge)
    print("selectivity", b / (b + c))
    print("peak_celsius", max(row[3] for row in history) - 273.15)


if __name__ == "__main__":
    main()

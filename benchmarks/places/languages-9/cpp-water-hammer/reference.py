"""Pressure surge after a valve closes, by the method of characteristics."""
import math

G = 9.81
LENGTH, DIAMETER, WALL = 840.0, 0.35, 0.008
SUPPLY_HEAD, FLOW = 95.0, 0.14
REACHES = 8
AREA = math.pi * DIAMETER ** 2 / 4


def wave_speed():
    bulk, young = 2.15e9, 2.07e11
    return math.sqrt(bulk / 998.0 / (1 + bulk * DIAMETER / (young * WALL)))


def friction_factor():
    reynolds = FLOW / AREA * DIAMETER / 1.004e-6
    return 0.25 / math.log10(1.5e-4 / (3.7 * DIAMETER) + 5.74 / reynolds ** 0.9) ** 2


def opening(t, closure):
    return max(0.0, 1 - t / closure) ** 1.5


def simulate(closure):
    dx = LENGTH / REACHES
    dt = dx / wave_speed()
    b = wave_speed() / (G * AREA)
    r = friction_factor() * dx / (2 * G * DIAMETER * AREA ** 2)
    head = [SUPPLY_HEAD - i * r * FLOW ** 2 for i in range(REACHES + 1)]
    flow = [FLOW] * (REACHES + 1)
    steady = head[-1]
    valve, middle = [], []
    for step in range(1, 121):
        plus = [h + b * q - r * q * abs(q) for h, q in zip(head, flow)]
        minus = [h - b * q + r * q * abs(q) for h, q in zip(head, flow)]
        for i in range(1, REACHES):
            head[i] = (plus[i - 1] + minus[i + 1]) / 2
            flow[i] = (plus[i - 1] - minus[i + 1]) / (2 * b)
        flow[0] = (SUPPLY_HEAD - minus[1]) / b
        cv = (FLOW * opening(step * dt, closure)) ** 2 / (2 * steady)
        flow[-1] = -b * cv + math.sqrt((b * cv) ** 2 + 2 * cv * plus[-2])
        head[-1] = plus[-2] - b * flow[-1]
        valve.append(head[-1])
        middle.append(head[REACHES // 2])
    return valve, middle


def main():
    print(f"wave_speed {wave_speed():.10g}")
    print(f"friction {friction_factor():.10g}")
    for name, closure in [("fast", 2.0), ("medium", 4.5), ("slow", 8.0)]:
        valve, middle = simulate(closure)
        hoop = 998.0 * G * max(valve) * DIAMETER / (2 * WALL) / 1e6
        print(f"{name} peak {max(valve):.10g}")
        print(f"{name} trough {min(valve):.10g}")
        print(f"{name} mid_mean {sum(middle) / len(middle):.10g}")
        print(f"{name} hoop_mpa {hoop:.10g}")


main()

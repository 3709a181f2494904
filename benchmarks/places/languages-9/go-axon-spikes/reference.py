"""Hodgkin-Huxley membrane patch under a current step."""
import math

DT = 0.02
CASES = [("weak", 7.5, 6.3), ("strong", 18.0, 6.3), ("heated", 14.0, 13.0)]


def trap(x, scale):
    return x / (1.0 - math.exp(-x / scale))


def rates(v):
    return [
        (0.1 * trap(v + 40.0, 10.0), 4.0 * math.exp(-(v + 65.0) / 18.0)),
        (0.07 * math.exp(-(v + 65.0) / 20.0), 1.0 / (1.0 + math.exp(-(v + 35.0) / 10.0))),
        (0.01 * trap(v + 55.0, 10.0), 0.125 * math.exp(-(v + 65.0) / 80.0)),
    ]


def simulate(current, celsius):
    speed = 3.0 ** ((celsius - 6.3) / 10.0)
    v = -65.0
    gates = [a / (a + b) for a, b in rates(v)]
    trace, charge = [v], 0.0
    for _ in range(2500):
        for k, (a, b) in enumerate(rates(v)):
            steady = a / (a + b)
            gates[k] = steady + (gates[k] - steady) * math.exp(-DT * speed * (a + b))
        m, h, n = gates
        sodium = 120.0 * m ** 3 * h * (v - 50.0)
        potassium = 36.0 * n ** 4 * (v + 77.0)
        v += DT * (current - sodium - potassium - 0.3 * (v + 54.4))
        charge -= sodium * DT
        trace.append(v)
    return trace, charge


def spike_times(trace, level=-10.0):
    times = []
    for i in range(1, len(trace)):
        if trace[i - 1] < level <= trace[i]:
            times.append(DT * (i - 1 + (level - trace[i - 1]) / (trace[i] - trace[i - 1])))
    return times


def main():
    for name, current, celsius in CASES:
        trace, charge = simulate(current, celsius)
        times = spike_times(trace)
        print(f"{name} spikes {len(times)}")
        print(f"{name} latency {times[0]:.9f}")
        print(f"{name} rate {1000.0 * (len(times) - 1) / (times[-1] - times[0]):.8f}")
        print(f"{name} trough {min(trace):.8f}")
        print(f"{name} sodium_per_spike {charge / len(times):.7f}")


main()

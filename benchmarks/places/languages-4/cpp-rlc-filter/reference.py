"""Frequency response of a loaded RLC low-pass ladder."""
import cmath
import math

SOURCE = 50.0
LOAD = 75.0
STAGES = [(1.2, 2.2e-3, 470e-9), (0.8, 3.3e-3, 220e-9)]


def parallel(a, b):
    return a * b / (a + b)


def response(hertz):
    omega = 2 * math.pi * hertz
    impedance, gain = complex(LOAD), 1 + 0j
    for resistance, inductance, capacitance in reversed(STAGES):
        shunt = parallel(impedance, 1 / (1j * omega * capacitance))
        impedance = shunt + complex(resistance, omega * inductance)
        gain *= shunt / impedance
    return gain * impedance / (impedance + SOURCE), impedance


def cutoff():
    target = abs(response(1.0)[0]) / math.sqrt(2)
    low, high = 1.0, 1e6
    for _ in range(60):
        middle = math.sqrt(low * high)
        if abs(response(middle)[0]) > target:
            low = middle
        else:
            high = middle
    return low


for hertz in (100, 1000, 3000, 5000, 8000, 20000):
    gain, impedance = response(hertz)
    print(f"gain_db_{hertz}: {20 * math.log10(abs(gain))}")
    print(f"phase_{hertz}: {math.degrees(cmath.phase(gain))}")
    print(f"reflection_{hertz}: {abs((impedance - SOURCE) / (impedance + SOURCE))}")
print(f"cutoff: {cutoff()}")

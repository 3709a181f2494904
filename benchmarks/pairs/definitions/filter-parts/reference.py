"""Corner frequencies and loads of the RC filters on a board."""

import math

SUPPLY = 3.3
FILTERS = {
    "mic": (2200.0, 4.7e-9),
    "reset": (100000.0, 1e-6),
    "adc": (47.0, 2.2e-10),
    "thermistor": (10000.0, 1e-7),
    "button": (4700.0, 2.2e-6),
}

for name, (ohms, farads) in FILTERS.items():
    tau = ohms * farads
    corner = 1 / (2 * math.pi * tau)
    stored = 0.5 * farads * SUPPLY * SUPPLY
    print(f"{name}: ohms={ohms} tau={tau} corner={corner} stored={stored}")

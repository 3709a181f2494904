"""Shallow-ice growth of a valley glacier along its flowline."""
DX = 500.0
RHO_G = 910.0 * 9.81
SOFTNESS = 7.5e-17
BED = [3400, 3310, 3230, 3170, 3090, 2990, 2920, 2870, 2790, 2700, 2630, 2570, 2500, 2440]
WIDTH = [900, 1100, 1200, 1050, 900, 750, 640, 600, 560, 520, 480, 450, 430, 400]


def mass_balance(height, ela):
    gradient = 0.004 if height > ela else 0.0075
    return min(gradient * (height - ela), 1.2)


def fluxes(ice):
    out = [0.0]
    for i in range(len(ice) - 1):
        slope = (BED[i + 1] + ice[i + 1] - BED[i] - ice[i]) / DX
        depth = 0.5 * (ice[i] + ice[i + 1])
        diffusivity = 0.4 * SOFTNESS * RHO_G ** 3 * depth ** 5 * slope ** 2
        out.append(-diffusivity * slope * (WIDTH[i] + WIDTH[i + 1]) / 2)
    return out + [0.0]


def advance(ice, ela, years):
    dt = 0.05
    for _ in range(years * 20):
        q = fluxes(ice)
        ice = [max(0.0, h + dt * (mass_balance(BED[i] + h, ela) - (q[i + 1] - q[i]) / (DX * WIDTH[i])))
               for i, h in enumerate(ice)]
    return ice


def survey(ice, ela):
    area = upper = volume = 0.0
    for i, h in enumerate(ice):
        if h > 5.0:
            cell = WIDTH[i] * DX
            area += cell
            volume += cell * h
            if BED[i] + h >= ela:
                upper += cell
    return area / 1e6, volume / 1e9, upper / area


def main():
    ice = [0.0] * len(BED)
    for name, ela, years in [("cold", 3050.0, 90), ("mild", 3140.0, 40), ("warm", 3290.0, 35)]:
        ice = advance(ice, ela, years)
        area, volume, ratio = survey(ice, ela)
        print(f"{name} area {area:.10f}")
        print(f"{name} volume {volume:.11f}")
        print(f"{name} accumulation_ratio {ratio:.11f}")
        print(f"{name} thickest {max(ice):.9f}")


main()

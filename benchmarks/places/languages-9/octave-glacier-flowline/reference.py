"""Growth and retreat of a valley glacier under the shallow-ice approximation."""

NODES, DX, DT = 24, 400.0, 0.1
SOFTNESS = 7.5e-17
RHO_G = 910 * 9.81
BED = [3300 - 0.14 * i * DX + 4e-6 * (i * DX) ** 2 for i in range(NODES)]
# name, years, equilibrium-line altitude (m)
PERIODS = [("cold", 120, 2980), ("mild", 40, 3080), ("warm", 30, 3210)]


def mass_balance(surface, ela):
    return min(0.007 * (surface - ela), 1.6)


def fluxes(ice):
    out = [0.0]
    for i in range(NODES - 1):
        slope = (BED[i + 1] + ice[i + 1] - BED[i] - ice[i]) / DX
        depth = (ice[i] + ice[i + 1]) / 2
        stress = -RHO_G * depth * slope
        creep = 2 * SOFTNESS / 5 * stress ** 3 * depth
        sliding = 2.5e-10 * stress * abs(stress)
        out.append((creep + sliding) * depth)
    return out + [0.0]


def evolve(ice, years, ela):
    for _ in range(round(years / DT)):
        q = fluxes(ice)
        ice = [max(0.0, h + DT * (mass_balance(BED[i] + h, ela) - (q[i + 1] - q[i]) / DX))
               for i, h in enumerate(ice)]
    return ice


def describe(name, ice, ela):
    covered = [i for i in range(NODES) if ice[i] > 1]
    surface = [BED[i] + ice[i] for i in covered]
    print(f"{name}_section_km2 {sum(ice) * DX / 1e6:.10g}")
    print(f"{name}_thickest {max(ice):.10g}")
    print(f"{name}_snout_m {covered[-1] * DX:.10g}")
    print(f"{name}_peak_flux {max(fluxes(ice)):.10g}")
    print(f"{name}_balance {sum(mass_balance(s, ela) for s in surface) / len(surface):.10g}")
    print(f"{name}_snow_share {sum(s > ela for s in surface) / len(surface):.10g}")


def main():
    ice = [0.0] * NODES
    for name, years, ela in PERIODS:
        ice = evolve(ice, years, ela)
        describe(name, ice, ela)


main()

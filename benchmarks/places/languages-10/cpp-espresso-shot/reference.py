"""Flow and extraction in a layered espresso puck."""
import math

LAYERS = 6
STEP = 0.1  # seconds
AREA = math.pi * 0.029 ** 2
# name, dose in g, grind in microns, share of fines, bar, Celsius, drink in g
SHOTS = [("ristretto", 18.0, 240, 0.24, 9.0, 92.0, 24.0), ("normale", 18.5, 280, 0.20, 9.0, 93.5, 38.0),
         ("lungo", 16.0, 330, 0.16, 6.5, 95.0, 60.0)]


def viscosity(celsius):
    return 2.414e-5 * 10 ** (247.8 / (celsius + 133.15))


def permeability(grind, fines, porosity):
    sauter = 1e-6 / (fines / 12 + (1 - fines) / grind)
    return sauter ** 2 * porosity ** 3 / (180 * (1 - porosity) ** 2)


def pump(t, bar):
    return 1e5 * min(bar, 1.5 + 1.25 * t)


def pull(dose, grind, fines, bar, celsius, target):
    solids = [0.29 * dose / LAYERS] * LAYERS
    liquor = [0.0] * LAYERS
    pore = 0.6 * dose / LAYERS
    depth = dose * 1e-3 / (480 * AREA)
    release = 0.11 * (300 / grind) * math.exp(0.022 * (celsius - 93))
    drink = dissolved = 0.0
    flows = []
    while drink < target and len(flows) < 900:
        t = len(flows) * STEP
        porosity = 0.062 + 0.03 * math.exp(-t / 5)
        flow = 965e3 * permeability(grind, fines, porosity) * AREA * pump(t, bar) / (viscosity(celsius) * depth)
        incoming = 0.0
        for i in range(LAYERS):
            freed = release * solids[i] * max(0.0, 1 - liquor[i] / 0.22) * STEP
            solids[i] -= freed
            liquor[i] = (liquor[i] * pore + freed + incoming * flow * STEP) / (pore + flow * STEP)
            incoming = liquor[i]
        drink += flow * STEP
        dissolved += incoming * flow * STEP
        flows.append(flow)
    return drink, dissolved, flows, solids


for name, dose, *recipe in SHOTS:
    drink, dissolved, flows, solids = pull(dose, *recipe)
    print(f"{name} seconds {len(flows) * STEP:.11g}")
    print(f"{name} strength {100 * dissolved / drink:.11g}")
    print(f"{name} yield {100 * dissolved / dose:.11g}")
    print(f"{name} peak_flow {max(flows):.11g}")
    print(f"{name} unevenness {solids[-1] / solids[0]:.11g}")

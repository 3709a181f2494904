"""Weight and balance of a light twin over three flights."""
EMPTY = (1452.0, 2.085)
ARMS = {"front": 2.17, "middle": 3.02, "rear": 3.94, "nose": 0.57, "hold": 4.54}
TANKS = [("aux", 110.0, 2.87), ("main", 350.0, 2.38)]
FORWARD_LIMIT = [(1500.0, 2.06), (1750.0, 2.11), (2000.0, 2.22), (2300.0, 2.36)]
AFT_LIMIT = 2.47
FUEL_DENSITY = 0.72
LEADING_EDGE, CHORD = 1.92, 1.61
FLIGHTS = {
    "training": ({"front": 163.0, "nose": 12.0}, 240.0, 130.0),
    "charter": ({"front": 171.0, "middle": 148.0, "rear": 66.0, "hold": 38.0}, 420.0, 305.0),
    "freight": ({"front": 84.0, "middle": 215.0, "nose": 41.0, "hold": 45.0}, 455.0, 80.0),
}


def fuel_loads(litres):
    """The main tank is filled first and used last."""
    loads = []
    for _, capacity, arm in reversed(TANKS):
        taken = min(litres, capacity)
        loads.append((taken * FUEL_DENSITY, arm))
        litres -= taken
    return loads


def balance(payload, litres):
    items = [EMPTY] + [(mass, ARMS[seat]) for seat, mass in payload.items()] + fuel_loads(litres)
    mass = sum(m for m, _ in items)
    return mass, sum(m * arm for m, arm in items) / mass


def forward_limit(mass):
    for (m0, a0), (m1, a1) in zip(FORWARD_LIMIT, FORWARD_LIMIT[1:]):
        if mass <= m1:
            return a0 + (a1 - a0) * (mass - m0) / (m1 - m0)
    return FORWARD_LIMIT[-1][1]


def main():
    for name, (payload, fuel, burn) in FLIGHTS.items():
        mass, cg = balance(payload, fuel)
        landing_mass, landing_cg = balance(payload, fuel - burn)
        margin = min(cg - forward_limit(mass), landing_cg - forward_limit(landing_mass))
        spare_hold = mass * (AFT_LIMIT - cg) / (ARMS["hold"] - AFT_LIMIT)
        print(f"{name}_mass {mass:.8f}")
        print(f"{name}_cg {cg:.10f}")
        print(f"{name}_percent_chord {100 * (cg - LEADING_EDGE) / CHORD:.10f}")
        print(f"{name}_landing_cg {landing_cg:.10f}")
        print(f"{name}_forward_margin {margin:.12f}")
        print(f"{name}_spare_hold {spare_hold:.10f}")


main()

"""Lay out straight and spiral stairs for the storeys of a building, in millimetres."""
import math

STOREYS = [("cellar", 2430, 3900), ("lobby", 4275, 8600), ("office", 3310, 6100), ("attic", 2720, 4300)]
MAX_RISER, MIN_GOING = 190, 230
MAX_FLIGHT, LANDING = 12, 900
STRIDE = 630


def layout(height, risers, room):
    flights = -(-risers // MAX_FLIGHT)
    treads = risers - flights
    riser = height / risers
    going = min(STRIDE - 2 * riser, (room - (flights - 1) * LANDING) / treads)
    return {"risers": risers, "flights": flights, "treads": treads, "riser": riser, "going": going}


def discomfort(s):
    stride = 2 * s["riser"] + s["going"] - STRIDE
    ease = s["going"] - s["riser"] - 120
    return abs(stride) + 0.5 * abs(ease)


def design(height, room):
    fewest = math.ceil(height / MAX_RISER)
    options = [layout(height, n, room) for n in range(fewest, fewest + 5)]
    return min((s for s in options if s["going"] >= MIN_GOING), key=discomfort)


def concrete(s, width=1100, waist=150):
    step = s["riser"] * s["going"] / 2 + waist * math.hypot(s["riser"], s["going"])
    return (s["treads"] * step + (s["flights"] - 1) * LANDING * waist) * width / 1e9


def spiral(s, height, inner=120, outer=950):
    walk = inner + 2 / 3 * (outer - inner)
    sweep = (s["risers"] - 1) * s["going"] / walk
    return math.hypot(sweep * outer, height - s["riser"]), 2 * math.pi * walk / s["going"] * s["riser"] - 60


for name, height, room in STOREYS:
    stair = design(height, room)
    rail, headroom = spiral(stair, height)
    print(f"{name} risers {stair['risers']}")
    print(f"{name} going {stair['going']:.8f}")
    print(f"{name} pitch {math.degrees(math.atan2(stair['riser'], stair['going'])):.9f}")
    print(f"{name} concrete {concrete(stair):.11f}")
    print(f"{name} spiral_rail {rail:.7f}")
    print(f"{name} spiral_headroom {headroom:.7f}")

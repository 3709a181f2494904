"""Check the lashings of deck cargo against sliding and tipping."""
import math

G = 9.81
SHIP_LENGTH, SPEED, BEAM, GM = 142.0, 16.5, 22.4, 2.35
STATIONS = [(0.1, 7.1), (0.3, 6.8), (0.5, 6.7), (0.7, 6.9), (0.9, 7.4)]
ROLL_FACTORS = [(7.0, 1.56), (9.0, 1.27), (11.0, 1.11), (13.0, 1.0)]
# name, tonnes, position, (length, width, height), friction, lashings (kN, vertical angle, horizontal angle)
CARGO = [
    ("transformer", 62.0, 0.64, (6.0, 4.0, 4.4), 0.3, [(125, 40, 20), (125, 48, -15), (90, 66, 30), (90, 35, 5)]),
    ("excavator", 28.5, 0.22, (9.1, 3.1, 3.2), 0.25, [(100, 30, 35), (100, 52, -25), (70, 44, 10)]),
    ("boiler", 41.0, 0.93, (7.4, 3.3, 1.8), 0.1, [(140, 25, -10), (110, 38, 40), (110, 63, 0)]),
]


def lookup(table, x):
    x = min(max(x, table[0][0]), table[-1][0])
    for (x0, y0), (x1, y1) in zip(table, table[1:]):
        if x <= x1:
            return y0 + (y1 - y0) * (x - x0) / (x1 - x0)


def acceleration(position):
    size = 0.345 * SPEED / math.sqrt(SHIP_LENGTH) + (58.62 * SHIP_LENGTH - 1034.5) / SHIP_LENGTH ** 2
    return lookup(STATIONS, position) * size * lookup(ROLL_FACTORS, BEAM / GM)


def restraint(lashings, friction, width, height):
    sliding = tipping = 0.0
    for load, vertical, horizontal in lashings:
        strength = load / 1.35
        a, b = math.radians(vertical), math.radians(horizontal)
        across, down = math.cos(a) * math.cos(b), math.sin(a)
        if vertical <= 60:
            sliding += strength * (across + friction * down)
        tipping += 0.9 * strength * (0.6 * height * across + width * down)
    return sliding, tipping


def assess(mass, position, size, friction, lashings):
    length, width, height = size
    force = mass * acceleration(position) + length * height + length * min(height, 2.0)
    sliding, tipping = restraint(lashings, friction, width, height)
    slide_margin = (friction * mass * G + sliding) / force
    tip_margin = (mass * G * width / 2 + tipping) / (force * 0.45 * height)
    heel = math.degrees(math.atan2(force, mass * G))
    return force, slide_margin, tip_margin, heel


margins = []
for name, *item in CARGO:
    results = assess(*item)
    margins += results[1:3]
    for label, value in zip(("force", "sliding_margin", "tipping_margin", "equivalent_heel"), results):
        print(f"{name}_{label} {value:.10f}")
print(f"lowest_margin {min(margins):.10f}")

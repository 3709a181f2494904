"""Spoke lengths, tensions and stiffness for hand-built bicycle wheels."""
import math

MODULUS = 206000.0
HOLE = 2.6
# Name, rim diameter, spokes, gauge, tension; each side is (flange, offset, crosses).
WHEELS = [("road_rear", 589.0, 28, 1.5, 1200.0, (44.0, 37.2, 2), (56.0, 17.1, 3)),
          ("disc_front", 601.0, 32, 1.8, 1100.0, (58.0, 22.4, 3), (45.0, 35.3, 3)),
          ("folder", 331.0, 20, 2.0, 950.0, (38.0, 29.0, 0), (52.0, 20.5, 1))]


def geometry(erd, count, side):
    flange, offset, crosses = side
    angle = math.radians(720 * crosses / count)
    radial = erd / 2 - flange / 2 * math.cos(angle)
    tangential = flange / 2 * math.sin(angle)
    span = math.sqrt(radial ** 2 + tangential ** 2 + offset ** 2)
    return {"span": span, "brace": offset / span, "lever": erd / 2 * tangential / span}


def order_length(span, tension, area):
    stretch = tension * span / (MODULUS * area)
    return span - HOLE / 2 - stretch


def stiffness(sides, key, count, area):
    return sum(count / 2 * MODULUS * area / s["span"] * s[key] ** 2 for s in sides)


def report(name, erd, count, gauge, tension, left, right):
    area = math.pi * gauge ** 2 / 4
    sides = [geometry(erd, count, left), geometry(erd, count, right)]
    steepest = min(s["brace"] for s in sides)
    for label, s in zip(("left", "right"), sides):
        pull = tension * steepest / s["brace"]
        print(f"{name}_{label}_tension {pull:.8f}")
        print(f"{name}_{label}_length {order_length(s['span'], pull, area):.8f}")
        print(f"{name}_{label}_bracing {math.degrees(math.asin(s['brace'])):.10f}")
    print(f"{name}_lateral {stiffness(sides, 'brace', count, area):.8f}")
    windup = stiffness(sides, "lever", count, area) / 1000 * math.pi / 180
    print(f"{name}_torsional {windup:.8f}")


for wheel in WHEELS:
    report(*wheel)

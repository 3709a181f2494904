"""Sag and tension of an overhead power line in different weather."""
import math

SPANS = [212.0, 265.0, 188.0, 301.0]
DIAMETER = 0.0281
WEIGHT = 15.97
STIFFNESS = 3.47e7
EXPANSION = 1.89e-5
STRUNG_TENSION = 27500.0
STRUNG_CELSIUS = 15.0
# name, conductor temperature, radial ice in metres, wind in m/s
WEATHER = [
    ("cold", -20.0, 0.0, 0.0),
    ("iced", -5.0, 0.0125, 14.0),
    ("gale", 10.0, 0.0, 33.0),
    ("hot", 85.0, 0.0, 0.6),
]


def ruling_span(spans):
    return math.sqrt(sum(s ** 3 for s in spans) / sum(spans))


def loads(ice, wind):
    vertical = WEIGHT + 913 * 9.81 * math.pi * ice * (DIAMETER + ice)
    sideways = 0.613 * wind ** 2 * (DIAMETER + 2 * ice)
    return math.hypot(vertical, sideways), math.atan2(sideways, vertical)


def arc_length(span, load, tension):
    return 2 * tension / load * math.sinh(load * span / (2 * tension))


def solve_tension(span, load, celsius):
    slack = arc_length(span, WEIGHT, STRUNG_TENSION) / (1 + STRUNG_TENSION / STIFFNESS)
    slack *= 1 + EXPANSION * (celsius - STRUNG_CELSIUS)
    low, high = 2000.0, 140000.0
    for _ in range(60):
        middle = (low + high) / 2
        if arc_length(span, load, middle) > slack * (1 + middle / STIFFNESS):
            low = middle
        else:
            high = middle
    return (low + high) / 2


def main():
    ruling = ruling_span(SPANS)
    print(f"ruling span: {ruling:.9f}")
    for name, celsius, ice, wind in WEATHER:
        load, swing = loads(ice, wind)
        tension = solve_tension(ruling, load, celsius)
        sag = tension / load * (math.cosh(load * max(SPANS) / (2 * tension)) - 1)
        print(f"{name} load: {load:.9f}")
        print(f"{name} tension kN: {tension / 1000:.9f}")
        print(f"{name} sag: {sag:.9f}")
        print(f"{name} clearance: {19.5 - sag * math.cos(swing):.9f}")


main()

"""Capacity, belt tensions and drive power of a troughed conveyor."""
import math

WIDTH_M = 1.2
TROUGH_DEG, SURCHARGE_DEG = 35, 20
BULK_DENSITY = 1450.0
BELT_KG_M, IDLER_KG_M = 21.5, 27.0
FRICTION = 0.022
SECTIONS = [(85.0, -3.5), (140.0, 12.0), (60.0, 14.5), (35.0, 0.0)]
G = 9.81


def load_area():
    usable = 0.9 * WIDTH_M - 0.05
    middle = 0.38 * WIDTH_M
    wing = (usable - middle) / 2
    trough = math.radians(TROUGH_DEG)
    top = middle + 2 * wing * math.cos(trough)
    heap = top ** 2 * math.tan(math.radians(SURCHARGE_DEG)) / 6
    return (middle + top) / 2 * wing * math.sin(trough) + heap


def resistance(load_kg_m):
    total = 0.0
    for run, rise in SECTIONS:
        length = math.hypot(run, rise)
        moving = IDLER_KG_M + (2 * BELT_KG_M + load_kg_m) * run / length
        total += 1.3 * FRICTION * length * G * moving + load_kg_m * G * rise
    return total


def slack_tension(effective, load_kg_m):
    grip = effective / (math.exp(0.35 * math.radians(210)) - 1)
    support = 1.2 * (BELT_KG_M + load_kg_m) * G / (8 * 0.015)
    return max(grip, support)


def motor_kw(effective, speed):
    return math.ceil(effective * speed / 0.93 / 1000 / 15) * 15


print(f"load area: {load_area():.12g}")
for tonnes, speed in [(400, 1.6), (950, 2.1), (1500, 2.65), (2100, 3.35)]:
    load = tonnes / 3.6 / speed
    effective = resistance(load) + load * speed ** 2
    print(f"{tonnes} t/h fill: {load / (BULK_DENSITY * load_area()):.12g}")
    print(f"{tonnes} t/h effective pull: {effective:.12g}")
    print(f"{tonnes} t/h tight side: {effective + slack_tension(effective, load):.12g}")
    print(f"{tonnes} t/h motor: {motor_kw(effective, speed)}")

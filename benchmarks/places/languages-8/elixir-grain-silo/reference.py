"""Wall loads and emptying time of round silos filled with bulk solids."""
import math

G = 9.81
# name, density (kg/m3), internal friction (deg), wall friction (deg), grain size (m)
SOLIDS = [("wheat", 790.0, 28.0, 21.0, 0.004), ("maize", 740.0, 31.0, 19.5, 0.009),
          ("pellets", 650.0, 36.0, 24.0, 0.012)]
DIAMETER, HEIGHT, OUTLET = 7.5, 19.0, 0.32
COURSES = 8
ALLOWED_STRESS = 95000.0
GAUGES_MM = [1.0, 1.25, 1.5, 2.0, 2.5, 3.0, 4.0]


def pressures(solid, depth):
    """Vertical and horizontal pressure in kPa."""
    _, density, internal, wall, _ = solid
    ratio = 1.1 * (1 - math.sin(math.radians(internal)))
    scale = DIAMETER / (4 * ratio * math.tan(math.radians(wall)))
    vertical = density * G / 1000 * scale * (1 - math.exp(-depth / scale))
    return vertical, ratio * vertical


def course_gauges(solid):
    gauges = []
    for course in range(1, COURSES + 1):
        _, horizontal = pressures(solid, HEIGHT * course / COURSES)
        needed = 1000 * 1.35 * horizontal * DIAMETER / 2 / ALLOWED_STRESS
        gauges.append(next((g for g in GAUGES_MM if g >= needed), GAUGES_MM[-1]))
    return gauges


def stored_mass(solid):
    radius = DIAMETER / 2
    heap = radius * math.tan(math.radians(solid[2]))
    return solid[1] * math.pi * radius ** 2 * (HEIGHT + heap / 3)


def discharge_rate(solid):
    return 0.58 * solid[1] * math.sqrt(G) * (OUTLET - 1.5 * solid[4]) ** 2.5


for solid in SOLIDS:
    name, mass = solid[0], stored_mass(solid)
    floor, wall = pressures(solid, HEIGHT)
    drag = (mass * G / 1000 - floor * math.pi * DIAMETER ** 2 / 4) / (math.pi * DIAMETER)
    steel = sum(course_gauges(solid)) / 1000 * math.pi * DIAMETER * HEIGHT / COURSES * 7.85
    print(f"{name} floor pressure: {floor:.9f}")
    print(f"{name} wall pressure: {wall:.9f}")
    print(f"{name} wall drag: {drag:.9f}")
    print(f"{name} stored tonnes: {mass / 1000:.9f}")
    print(f"{name} steel tonnes: {steel:.9f}")
    print(f"{name} emptying hours: {mass / discharge_rate(solid) / 3600:.9f}")

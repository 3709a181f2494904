"""Cant, permitted speed and transition geometry for the curves of a railway line."""
import math

GRAVITY = 9.80665
RAIL_CENTRES = 1502.0  # mm
MAX_CANT = 150.0
MAX_DEFICIENCY = 110.0
MAX_EXCESS = 70.0
# name, radius in m, passenger and freight speeds in km/h
CURVES = [("ashby", 1850.0, 160.0, 90.0), ("brook", 620.0, 105.0, 60.0),
          ("colne", 2900.0, 175.0, 75.0), ("denby", 410.0, 80.0, 55.0)]


def equilibrium_cant(radius, kmh):
    speed = kmh / 3.6
    return RAIL_CENTRES * speed ** 2 / (GRAVITY * radius)


def applied_cant(radius, fast, slow):
    wanted = 0.67 * equilibrium_cant(radius, fast)
    ceiling = min(MAX_CANT, equilibrium_cant(radius, slow) + MAX_EXCESS)
    return 5 * math.floor(min(wanted, ceiling) / 5)


def permitted_speed(radius, cant):
    return 3.6 * math.sqrt((cant + MAX_DEFICIENCY) * GRAVITY * radius / RAIL_CENTRES)


def transition_length(cant, deficiency, kmh):
    speed = kmh / 3.6
    by_twist = 0.4 * cant
    by_cant_rate = cant * speed / 55.0
    by_deficiency_rate = deficiency * speed / 35.0
    return max(by_twist, by_cant_rate, by_deficiency_rate)


def clothoid_end(radius, length):
    angle = length / (2 * radius)
    x = y = 0.0
    for n in range(5):
        sign = (-1) ** n
        x += sign * angle ** (2 * n) / ((4 * n + 1) * math.factorial(2 * n))
        y += sign * angle ** (2 * n + 1) / ((4 * n + 3) * math.factorial(2 * n + 1))
    return length * x, length * y, angle


def main():
    total = 0.0
    for name, radius, fast, slow in CURVES:
        cant = applied_cant(radius, fast, slow)
        deficiency = equilibrium_cant(radius, fast) - cant
        length = transition_length(cant, deficiency, fast)
        x, y, angle = clothoid_end(radius, length)
        shift = y - radius * (1 - math.cos(angle))
        total += 2 * length
        print(f"{name} cant: {cant}")
        print(f"{name} deficiency: {deficiency:.9f}")
        print(f"{name} permitted speed: {permitted_speed(radius, cant):.9f}")
        print(f"{name} transition: {length:.9f}")
        print(f"{name} tangent run: {x - radius * math.sin(angle):.9f}")
        print(f"{name} shift mm: {1000 * shift:.8f}")
    print(f"total transition: {total:.9f}")


main()

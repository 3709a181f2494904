"""Hydraulic model of a building emptying through doors and one stair."""
import math

# occupants, door width (m), walk to the door (m), seconds before moving; lowest floor first
BUILDINGS = {
    "office": (1.4, [(85, 0.9, 28.0, 45), (120, 1.1, 35.0, 65), (64, 0.85, 22.0, 25), (97, 0.9, 40.0, 90)]),
    "school": (1.8, [(150, 1.5, 18.0, 15), (180, 1.6, 25.0, 25), (110, 1.2, 30.0, 35)]),
    "flats": (1.1, [(22, 0.8, 12.0, 125), (30, 0.8, 15.0, 85), (18, 0.8, 9.0, 145), (26, 0.8, 14.0, 105)]),
}
TICK = 2.0
LANDING_AREA = 11.0


def speed(density, k):
    return k * (1.0 - 0.266 * min(max(density, 0.54), 3.2))


def start_tick(floor):
    people, _, walk, delay = floor
    return math.ceil((delay + walk / speed(people / 140, 1.4)) / TICK)


def evacuate(stair_width, floors):
    waiting = [float(f[0]) for f in floors]
    stair = [0.0] * len(floors)
    starts = [start_tick(f) for f in floors]
    everyone = sum(waiting)
    out = exposure = crush = 0.0
    tick = 0
    while out < 0.98 * everyone and tick < 2000:
        before = stair[:]
        for i, floor in enumerate(floors):
            density = before[i] / LANDING_AREA
            crush = max(crush, density)
            down = density * speed(density, 1.08) * (stair_width - 0.3) * TICK
            if i == 0:
                out += down
            else:
                down *= max(0.0, 1.0 - before[i - 1] / (3.5 * LANDING_AREA))
                stair[i - 1] += down
            door = 1.3 * (floor[1] - 0.3) * TICK * max(0.0, 1.0 - density / 2.8)
            entering = min(waiting[i], door) if tick >= starts[i] else 0.0
            waiting[i] -= entering
            stair[i] += entering - down
        exposure += (everyone - out) * TICK
        tick += 1
    return tick * TICK, exposure / everyone, crush, everyone - out


def main():
    for name, (stair_width, floors) in BUILDINGS.items():
        seconds, mean_time, crush, left = evacuate(stair_width, floors)
        print(f"{name} clear_time {seconds:.8f}")
        print(f"{name} mean_time {mean_time:.8f}")
        print(f"{name} peak_density {crush:.10f}")
        print(f"{name} remaining {left:.10f}")


main()

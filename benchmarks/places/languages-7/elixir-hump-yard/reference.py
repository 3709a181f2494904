"""Roll wagons down a marshalling hump and set the retarder for each."""
import math

G = 9.81
PUSH_SPEED = 1.4
COUPLING_SPEED = 1.25
# length in m, fall in mm/m, curve angle in degrees, switches
RAMP = [(32.0, 45.0, 0.0, 0), (48.0, 14.0, 9.5, 1), (65.0, 7.0, 16.0, 3)]
SIDING_FALL = 0.8
RETARDER_MAX_HEAD = 1.6
# name, tonnes, axles, frontal area in m2, free siding length in m
WAGONS = [("hopper", 78.0, 4, 9.2, 410.0), ("van", 19.5, 2, 10.4, 260.0),
          ("tank", 61.0, 4, 7.8, 120.0), ("flat", 23.0, 4, 4.1, 540.0)]
HEADWIND = 2.5


def effective_gravity(tonnes, axles):
    return G * tonnes / (tonnes + 0.42 * axles)


def resistance(tonnes, axles, area, speed):
    rolling = 0.65 + 13.2 / (tonnes / axles) + 0.014 * speed
    air = 0.5 * 1.225 * 1.1 * area * (speed + HEADWIND) ** 2
    return rolling + air / (tonnes * G)


def roll(tonnes, axles, area):
    g = effective_gravity(tonnes, axles)
    speed, seconds, speeds = PUSH_SPEED, 0.0, []
    for length, fall, angle, switches in RAMP:
        local = (12 * angle + 20 * switches) / length
        step = length / 8
        for _ in range(8):
            net = fall - local - resistance(tonnes, axles, area, speed)
            after = math.sqrt(speed * speed + 2 * g * net * step / 1000)
            seconds += 2 * step / (speed + after)
            speed = after
        speeds.append(speed)
    return speeds, seconds


def retard(tonnes, axles, area, entry, free):
    g = effective_gravity(tonnes, axles)
    loss = (resistance(tonnes, axles, area, 2.0) - SIDING_FALL) * free / 1000
    wanted = COUPLING_SPEED ** 2 / (2 * g) + loss
    head = entry ** 2 / (2 * g)
    taken = min(max(head - wanted, 0.0), RETARDER_MAX_HEAD)
    return taken, math.sqrt(2 * g * (head - taken))


def main():
    times = []
    for name, tonnes, axles, area, free in WAGONS:
        speeds, seconds = roll(tonnes, axles, area)
        taken, release = retard(tonnes, axles, area, speeds[-1], free)
        times.append(seconds)
        print(f"{name} top speed: {max(speeds):.10f}")
        print(f"{name} ramp time: {seconds:.10f}")
        print(f"{name} retarder kJ: {taken * tonnes * G:.10f}")
        print(f"{name} release speed: {release:.10f}")
    print(f"worst catch-up: {max(a - b for a, b in zip(times, times[1:])):.10f}")


main()

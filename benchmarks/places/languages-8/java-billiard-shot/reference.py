import math

RADIUS, G = 0.028575, 9.81
SLIDE, ROLL = 0.2, 0.011
LENGTH, WIDTH = 2.54, 1.27
# name, speed in m/s, tip height in radii, distance to the object ball in m, cut in degrees
SHOTS = [("follow", 1.6, 0.3, 0.9, 22), ("stun", 2.1, -0.1, 0.25, -38),
         ("draw", 2.6, -0.45, 0.5, 14), ("thin", 1.2, 0.0, 0.7, -61)]


def approach(speed, tip, distance):
    spin = 2.5 * tip * speed
    skid_time = 2 * (speed - spin) / (7 * SLIDE * G)
    skid = speed * skid_time - 0.5 * SLIDE * G * skid_time ** 2
    if distance < skid:
        v = math.sqrt(speed ** 2 - 2 * SLIDE * G * distance)
        return v, spin + 2.5 * (speed - v)
    rolling = speed - SLIDE * G * skid_time
    v = math.sqrt(rolling ** 2 - 2 * ROLL * G * (distance - skid))
    return v, v


def collide(v, cut):
    normal, tangent = v * math.cos(cut), v * math.sin(cut)
    friction = 0.00995 + 0.108 * math.exp(-1.088 * abs(tangent))
    push = normal * (1 + 0.94) / 2
    throw = math.copysign(min(friction * push, abs(tangent) / 7), tangent)
    ox = push * math.cos(cut) + throw * math.sin(cut)
    oy = push * math.sin(cut) - throw * math.cos(cut)
    return (v - ox, -oy), (ox, oy)


def travel(velocity, spin):
    slip = (velocity[0] - spin[0], velocity[1] - spin[1])
    t = 2 * math.hypot(*slip) / (7 * SLIDE * G)
    final = [v - 2 * s / 7 for v, s in zip(velocity, slip)]
    coast = math.hypot(*final) / (2 * ROLL * G)
    return [(v + f) / 2 * t + f * coast for v, f in zip(velocity, final)]


def rebound(position, size):
    low, high, cushions = RADIUS, size - RADIUS, 0
    while not low <= position <= high:
        wall = low if position < low else high
        position = wall - 0.6 * (position - wall)
        cushions += 1
    return position, cushions


for name, speed, tip, distance, degrees in SHOTS:
    v, spin = approach(speed, tip, distance)
    cue, target = collide(v, math.radians(degrees))
    dx, dy = travel(cue, (spin, 0.0))
    x, ends = rebound(0.4 + distance + dx, LENGTH)
    y, sides = rebound(0.55 + dy, WIDTH)
    print(f"{name} object_angle {math.degrees(math.atan2(target[1], target[0])):.10f}")
    print(f"{name} object_run {math.hypot(*travel(target, (0.0, 0.0))):.10f}")
    print(f"{name} cue_x {x:.12f}")
    print(f"{name} cue_y {y:.12f}")
    print(f"{name} cushions {ends + sides}")

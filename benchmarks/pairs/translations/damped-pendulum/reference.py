import math

GRAVITY = 9.81
LENGTH = 1.4
DAMPING = 0.12
DT = 0.02


def slope(angle, speed):
    return speed, -GRAVITY / LENGTH * math.sin(angle) - DAMPING * speed


def step(angle, speed):
    a1, s1 = slope(angle, speed)
    a2, s2 = slope(angle + DT / 2 * a1, speed + DT / 2 * s1)
    a3, s3 = slope(angle + DT / 2 * a2, speed + DT / 2 * s2)
    a4, s4 = slope(angle + DT * a3, speed + DT * s3)
    angle += DT / 6 * (a1 + 2 * a2 + 2 * a3 + a4)
    speed += DT / 6 * (s1 + 2 * s2 + 2 * s3 + s4)
    return angle, speed


def energy(angle, speed):
    return 0.5 * (LENGTH * speed) ** 2 + GRAVITY * LENGTH * (1 - math.cos(angle))


angle, speed = 1.1, 0.0
for n in range(1, 401):
    angle, speed = step(angle, speed)
    if n % 50 == 0:
        print(f"step {n} angle {angle} speed {speed} energy {energy(angle, speed)}")

"""A damped pendulum, stepped through ten seconds."""

import math


def swing(angle, length, damping):
    speed, step = 0.0, 0.01
    for _ in range(1000):
        pull = 9.81 / length * math.sin(angle)
        speed -= (pull + damping * speed) * step
        angle += speed * step
    return angle, speed


for name, length in (("short", 0.5), ("long", 3.0)):
    angle, speed = swing(0.7, length, 0.08)
    print(name, "angle", angle)
    print(name, "speed", speed)

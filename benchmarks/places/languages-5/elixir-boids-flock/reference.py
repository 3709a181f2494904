"""Steering of a small flock of game birds around a hawk."""
import math

START = [(2.0, 3.0, 1.5, 0.4), (4.5, 2.2, 0.8, 1.1), (3.1, 5.4, 1.9, -0.6),
         (7.3, 6.1, -0.7, 0.9), (5.2, 4.0, 0.2, -1.4), (13.0, 1.5, -1.2, 0.3)]
HAWK = (9.0, 4.5)
SIGHT, PERSONAL, FEAR = 4.2, 1.7, 3.5
MIN_SPEED, MAX_SPEED = 0.9, 2.1
DT = 0.15

def mean(values):
    return sum(values) / len(values)

def steering(bird, flock):
    x, y, vx, vy = bird
    ax = ay = 0.0
    near = [b for b in flock if b is not bird and math.dist(b[:2], (x, y)) < SIGHT]
    if near:
        cx, cy, mx, my = (mean(column) for column in zip(*near))
        ax += 0.22 * (cx - x) + 0.45 * (mx - vx)
        ay += 0.22 * (cy - y) + 0.45 * (my - vy)
    threats = [(b[:2], PERSONAL, 1.8) for b in near] + [(HAWK, FEAR, 4.0)]
    for (tx, ty), radius, strength in threats:
        gap = math.hypot(x - tx, y - ty)
        if gap < radius:
            push = strength * (1 - gap / radius) / gap
            ax, ay = ax + push * (x - tx), ay + push * (y - ty)
    return ax, ay

def advance(bird, flock):
    ax, ay = steering(bird, flock)
    vx, vy = bird[2] + ax * DT, bird[3] + ay * DT
    speed = math.hypot(vx, vy)
    scale = min(max(speed, MIN_SPEED), MAX_SPEED) / speed
    vx, vy = vx * scale, vy * scale
    return bird[0] + vx * DT, bird[1] + vy * DT, vx, vy

def summary(flock):
    cx, cy, mx, my = (mean(column) for column in zip(*flock))
    spread = math.sqrt(mean([(b[0] - cx) ** 2 + (b[1] - cy) ** 2 for b in flock]))
    order = math.hypot(mx, my) / mean([math.hypot(b[2], b[3]) for b in flock])
    closest = min(math.dist(b[:2], HAWK) for b in flock)
    return [("centre_x", cx), ("centre_y", cy), ("spread", spread), ("order", order), ("hawk_gap", closest)]

flock = START
for tick in range(1, 37):
    flock = [advance(bird, flock) for bird in flock]
    if tick % 12 == 0:
        for label, value in summary(flock):
            print(f"tick {tick} {label} {value:.11f}")

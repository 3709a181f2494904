"""One lift serving calls with a sweep policy."""
from dataclasses import dataclass


@dataclass
class Rider:
    name: str
    called: int
    origin: int
    target: int
    boarded: int = -1
    arrived: int = -1


CALLS = [
    ("ada", 0, 0, 7), ("ben", 0, 0, 4), ("cho", 3, 2, 9), ("dev", 5, 3, 8),
    ("eve", 12, 6, 1), ("fay", 20, 9, 0), ("gus", 31, 5, 2), ("hal", 40, 1, 6),
    ("ivy", 44, 4, 0), ("jon", 70, 8, 3),
]
CAPACITY = 3
FLOOR_TIME = 2
DOOR_TIME = 5

riders = [Rider(*call) for call in CALLS]
waiting = list(riders)
inside = []
clock = floor = travelled = stops = 0
direction = 1
while (waiting or inside) and clock < 600:
    leaving = [r for r in inside if r.target == floor]
    inside = [r for r in inside if r.target != floor]
    for r in leaving:
        r.arrived = clock
    ready = [r for r in waiting if r.origin == floor and r.called <= clock]
    entering = ready[:CAPACITY - len(inside)]
    for r in entering:
        r.boarded = clock
        waiting.remove(r)
        inside.append(r)
    if leaving or entering:
        stops += 1
        clock += DOOR_TIME
    goals = [r.target for r in inside] + [r.origin for r in waiting if r.called <= clock]
    if not goals:
        clock += 1
        continue
    if not any((g - floor) * direction > 0 for g in goals):
        direction = -direction
    floor += direction
    travelled += 1
    clock += FLOOR_TIME

for r in riders:
    print(f"{r.name}: waited {r.boarded - r.called} rode {r.arrived - r.boarded}")
print(f"floors travelled: {travelled}")
print(f"stops: {stops}")
print(f"mean journey: {sum(r.arrived - r.called for r in riders) / len(riders):.2f}")

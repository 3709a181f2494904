"""Smoothed readings of three humidity sensors and their weighted blend."""
import math

CHANNELS = [
    [41.27, 42.83, 41.95, 43.61, 44.12, 43.38, 45.07],
    [40.64, 41.18, 42.77, 42.35, 43.91, 44.46, 44.03],
    [42.11, 41.73, 43.29, 43.84, 43.17, 44.95, 45.52],
]
WEIGHTS = [0.5, 0.3, 0.2]


def smooth(readings, alpha=0.3):
    level = readings[0]
    for value in readings[1:]:
        level += alpha * (value - level)
    return level


levels = list(map(smooth, CHANNELS))
blend = 0.0
for i in range(len(levels)):
    blend += WEIGHTS[i] * levels[i]
    print("sensor", i + 1, "level", levels[i])
spread = 0.0
for i in range(len(levels)):
    spread += WEIGHTS[i] * (levels[i] - blend) ** 2
print("blend", blend)
print("spread", math.sqrt(spread))

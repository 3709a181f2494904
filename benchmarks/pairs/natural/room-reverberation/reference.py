"""Reverberation time and loudspeaker level by octave band for a lecture room."""

import math
from statistics import fmean

LENGTH, WIDTH, HEIGHT = 14.6, 9.2, 3.85
BANDS = [125, 250, 500, 1000, 2000, 4000]
AIR = [0.0001, 0.0003, 0.0006, 0.0011, 0.0023, 0.0068]  # energy attenuation per metre
SOURCE_POWER_DB = [74.0, 79.5, 82.0, 78.5, 73.0, 67.5]
A_WEIGHTING = [-16.1, -8.6, -3.2, 0.0, 1.2, 1.0]
DIRECTIVITY = 2.5
DISTANCE = 7.5
GLAZING = 21.4

floor = LENGTH * WIDTH
walls = 2 * (LENGTH + WIDTH) * HEIGHT
volume = floor * HEIGHT
surfaces = [
    (floor, [0.05, 0.08, 0.17, 0.28, 0.36, 0.41]),
    (floor, [0.32, 0.44, 0.58, 0.69, 0.71, 0.64]),
    (walls - GLAZING, [0.14, 0.10, 0.06, 0.05, 0.04, 0.04]),
    (GLAZING, [0.28, 0.20, 0.13, 0.09, 0.06, 0.04]),
]
area = sum(size for size, _ in surfaces)

times, weighted = [], []
for i, band in enumerate(BANDS):
    alpha = sum(size * absorption[i] for size, absorption in surfaces) / area
    eyring = 0.161 * volume / (-area * math.log(1 - alpha) + 4 * AIR[i] * volume)
    room_constant = area * alpha / (1 - alpha)
    direct = DIRECTIVITY / (4 * math.pi * DISTANCE**2)
    level = SOURCE_POWER_DB[i] + 10 * math.log10(direct + 4 / room_constant)
    clarity = 10 * math.log10(math.exp(13.82 * 0.05 / eyring) - 1)
    times.append(eyring)
    weighted.append(level + A_WEIGHTING[i])
    print(f"rt60_{band}", eyring)
    print(f"level_{band}", level)
    print(f"c50_{band}", clarity)

mid = fmean(times[2:4])
print("rt60_mid", mid)
print("bass_ratio", fmean(times[:2]) / mid)
print("schroeder_hz", 2000 * math.sqrt(mid / volume))
print("level_dba", 10 * math.log10(sum(10 ** (level / 10) for level in weighted)))

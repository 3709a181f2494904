import math

COUNTS = {
    "riffle": [45.2, 112.5, 64.1, 8.3, 90.7, 33.9, 150.4, 71.6, 22.8, 58.3, 27.1],
    "glide": [18.4, 25.1, 31.7, 12.2, 44.9, 21.3, 16.8, 38.5, 29.6, 14.3],
}
SHIELDS = 0.047


def percentile(sizes, q):
    ordered = sorted(sizes)
    pos = q * (len(ordered) - 1)
    low = math.floor(pos)
    high = min(low + 1, len(ordered) - 1)
    return ordered[low] + (pos - low) * (ordered[high] - ordered[low])


def critical_stress(size_mm):
    return SHIELDS * (2650 - 1000) * 9.81 * size_mm / 1000


for reach, sizes in COUNTS.items():
    d16, d50, d84 = (percentile(sizes, q) for q in (0.16, 0.5, 0.84))
    print(f"{reach} d50:", d50)
    print(f"{reach} spread:", math.sqrt(d84 / d16))
    print(f"{reach} stress:", critical_stress(d50))
    print(f"{reach} cobbles:", sum(1 for s in sizes if s >= 64))

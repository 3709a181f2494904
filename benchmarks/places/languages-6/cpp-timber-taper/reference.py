"""Stem taper, log volumes and stumpage for a few felled conifers."""
import math

# name, diameter at breast height (cm), height (m)
TREES = [("spruce", 41.5, 29.3), ("pine", 33.0, 24.1), ("larch", 52.4, 33.8), ("fir", 24.7, 19.6)]
B1, B2, B3, B4 = -3.0257, 1.4586, -1.4464, 39.1081
UPPER_JOIN, LOWER_JOIN = 0.7431, 0.1125
STUMP, LOG_LENGTH, KERF, MIN_TOP = 0.3, 3.7, 0.1, 9.0


def diameter(dbh, height, h):
    z = h / height
    ratio = B1 * (z - 1) + B2 * (z * z - 1)
    ratio += B3 * max(UPPER_JOIN - z, 0.0) ** 2
    ratio += B4 * max(LOWER_JOIN - z, 0.0) ** 2
    return dbh * math.sqrt(max(ratio, 0.0))


def section(d):
    return math.pi * (d / 200) ** 2


def merchantable_height(dbh, height):
    low, high = 1.3, height
    for _ in range(50):
        mid = (low + high) / 2
        if diameter(dbh, height, mid) > MIN_TOP:
            low = mid
        else:
            high = mid
    return low


def price(top_cm):
    if top_cm >= 30:
        return 96.0
    return 71.5 if top_cm >= 18 else 33.0


def buck(dbh, height, limit):
    logs, base = [], STUMP
    while base + LOG_LENGTH <= limit:
        butt, mid, top = (diameter(dbh, height, base + f * LOG_LENGTH) for f in (0, 0.5, 1))
        volume = LOG_LENGTH * (section(butt) + 4 * section(mid) + section(top)) / 6
        logs.append((int(top), volume))
        base += LOG_LENGTH + KERF
    return logs


total = 0.0
for name, dbh, height in TREES:
    limit = merchantable_height(dbh, height)
    logs = buck(dbh, height, limit)
    volume = sum(v for _, v in logs)
    value = sum(v * price(top) for top, v in logs) - 2.4 * len(logs)
    total += value
    print(f"{name} merchantable_height {limit:.10g}")
    print(f"{name} logs {len(logs)}")
    print(f"{name} volume {volume:.10g}")
    print(f"{name} form_factor {volume / (section(dbh) * height):.10g}")
    print(f"{name} stumpage {value:.10g}")
print(f"total_stumpage {total:.10g}")

import math

# Each constituent has a speed in degrees an hour, an amplitude and a phase.
CONSTITUENTS = [
    (28.9841042, 1.42, 112.0),
    (30.0, 0.47, 151.5),
    (28.4397295, 0.29, 93.2),
    (15.0410686, 0.18, 204.8),
    (13.9430356, 0.12, 340.1),
]
DATUM = 2.6


def height(t):
    level = DATUM
    for speed, amplitude, phase in CONSTITUENTS:
        level += amplitude * math.cos(math.radians(speed * t - phase))
    return level


def rate(t):
    slope = 0.0
    for speed, amplitude, phase in CONSTITUENTS:
        slope -= amplitude * math.radians(speed) * math.sin(math.radians(speed * t - phase))
    return slope


def turning_point(lo, hi):
    rising = rate(lo) > 0
    for _ in range(30):
        mid = (lo + hi) / 2
        if (rate(mid) > 0) == rising:
            lo = mid
        else:
            hi = mid
    return (lo + hi) / 2


def mean_square(start, end, panels):
    step = (end - start) / panels
    total = 0.0
    for i in range(panels + 1):
        weight = 1 if i in (0, panels) else 4 if i % 2 else 2
        anomaly = height(start + i * step) - DATUM
        total += weight * anomaly * anomaly
    return total * step / 3 / (end - start)


turns = [turning_point(h, h + 1) for h in range(-24, 36) if rate(h) * rate(h + 1) < 0]
levels = [height(t) for t in turns]
for i, (t, level) in enumerate(zip(turns, levels)):
    minute = round(t * 60) % 1440
    print(f"turn {i}: {minute // 60:02d}:{minute % 60:02d} level {level:.6f}")
widest = max(abs(b - a) for a, b in zip(levels, levels[1:]))
rms = math.sqrt(mean_square(-24, 36, 120))
print(f"widest range: {widest:.6f}")
print(f"rms anomaly: {rms:.8f}")

"""Zenithal hourly rates of a meteor shower from one night's visual counts."""
import math

LATITUDE, RADIANT_RA, RADIANT_DEC = 47.3, 48.2, 58.1
SIDEREAL_AT_MIDNIGHT = 321.6
# Start (hours from midnight), minutes, limiting magnitude, cloud fraction, meteors.
WATCHES = [(-2.5, 50, 5.8, 0.10, 14), (-1.5, 55, 6.1, 0.0, 27), (-0.5, 45, 6.3, 0.05, 33),
           (0.5, 58, 6.4, 0.0, 61), (1.5, 40, 6.2, 0.25, 29), (2.5, 52, 5.6, 0.15, 24)]
MAGNITUDES = {-2: 2, -1: 4, 0: 9, 1: 19, 2: 36, 3: 52, 4: 45, 5: 21}


def elevation_sine(hour):
    hour_angle = math.radians(SIDEREAL_AT_MIDNIGHT + 15.041 * hour - RADIANT_RA)
    lat, dec = math.radians(LATITUDE), math.radians(RADIANT_DEC)
    return math.sin(lat) * math.sin(dec) + math.cos(lat) * math.cos(dec) * math.cos(hour_angle)


def perception(magnitude):
    return 1 / (1 + math.exp(1.15 * (magnitude - 2.9)))


def population_index():
    total, logs = 0.0, []
    for magnitude in sorted(MAGNITUDES):
        total += MAGNITUDES[magnitude] / perception(magnitude)
        if magnitude <= 4:
            logs.append(math.log10(total))
    steps = [b - a for a, b in zip(logs, logs[1:])]
    return 10 ** (sum(steps) / len(steps))


def exposure(watch, r):
    start, minutes, limit, cloud, _ = watch
    hours = minutes / 60
    return hours * (1 - cloud) * elevation_sine(start + hours / 2) / r ** (6.5 - limit)


def pooled(watches, r):
    seen = sum(w[4] for w in watches)
    rate = (seen + 0.5) / sum(exposure(w, r) for w in watches)
    return rate, rate / math.sqrt(seen + 0.5)


def main():
    r = population_index()
    print(f"population index: {r:.10f}")
    mean = sum(m * n for m, n in MAGNITUDES.items()) / sum(MAGNITUDES.values())
    print(f"mean magnitude: {mean:.10f}")
    for i, watch in enumerate(WATCHES, 1):
        print(f"watch {i} rate: {pooled([watch], r)[0]:.10f}")
    rate, error = pooled(WATCHES, r)
    print(f"night rate: {rate:.10f}")
    print(f"night error: {error:.10f}")
    print(f"clear sky rate: {pooled([w for w in WATCHES if w[3] < 0.15], r)[0]:.10f}")
    peak = max(pooled(WATCHES[i:i + 3], r)[0] for i in range(len(WATCHES) - 2))
    print(f"smoothed peak: {peak:.10f}")


main()

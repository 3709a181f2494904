"""Vowel-space measures from the first two formants of two speakers."""
import math
import statistics
from itertools import combinations

SPEAKERS = {
    "ana": {"i": (342, 2761), "e": (536, 2330), "a": (936, 1551), "o": (555, 1035), "u": (409, 905)},
    "ben": {"i": (282, 2222), "e": (476, 1889), "a": (748, 1293), "o": (497, 910), "u": (338, 847)},
}


def bark(hz):
    z = 26.81 * hz / (1960 + hz) - 0.53
    return z + 0.15 * (3.5 - z) if z < 3.5 else z


def mel(hz):
    return 2595 * math.log10(1 + hz / 700)


def lobanov(values):
    mean, spread = statistics.mean(values), statistics.stdev(values)
    return [(v - mean) / spread for v in values]


def centralisation(v):
    return (v["u"][1] + v["a"][1] + v["i"][0] + v["u"][0]) / (v["i"][1] + v["a"][0])


def crowding(vowels):
    points = [(bark(f1), bark(f2)) for f1, f2 in vowels.values()]
    gaps = [math.dist(p, q) for p, q in combinations(points, 2)]
    return min(gaps), sum(1 / g ** 2 for g in gaps)


def report(name, vowels):
    keys = sorted(vowels)
    height = lobanov([vowels[k][0] for k in keys])
    front = lobanov([vowels[k][1] for k in keys])
    for k, h, f in zip(keys, height, front):
        print(f"{name}_{k}_eccentricity {math.hypot(h, f):.11f}")
    nearest, energy = crowding(vowels)
    seconds = [mel(f2) for _, f2 in vowels.values()]
    print(f"{name}_nearest_bark {nearest:.11f}")
    print(f"{name}_crowding {energy:.11f}")
    print(f"{name}_centralisation {centralisation(vowels):.11f}")
    print(f"{name}_mel_range {max(seconds) - min(seconds):.8f}")


for speaker, table in SPEAKERS.items():
    report(speaker, table)

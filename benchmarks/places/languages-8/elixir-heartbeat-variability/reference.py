"""Time-domain variability of beat-to-beat intervals, given in milliseconds."""
import math
import statistics

RECORDINGS = [
    ("supine", [912, 948, 1004, 981, 925, 897, 934, 610, 1290, 992, 1021, 966,
                916, 889, 941, 998, 1013, 957, 908, 926]),
    ("standing", [702, 715, 731, 724, 698, 681, 676, 693, 1402, 719, 742, 738,
                  711, 688, 672, 684, 707, 729, 735]),
]


def clean(intervals):
    centre = statistics.median(intervals)
    return [rr for rr in intervals if abs(rr - centre) <= 0.2 * centre]


def deviation(values):
    mean = sum(values) / len(values)
    return math.sqrt(sum((v - mean) ** 2 for v in values) / (len(values) - 1))


def matches(series, length, count, tolerance):
    windows = [series[i:i + length] for i in range(count)]
    total = 0
    for i, a in enumerate(windows):
        for b in windows[i + 1:]:
            total += max(abs(x - y) for x, y in zip(a, b)) <= tolerance
    return total


def sample_entropy(series, m=2):
    tolerance, count = 0.9 * deviation(series), len(series) - m
    return -math.log(matches(series, m + 1, count, tolerance) / matches(series, m, count, tolerance))


def stress_index(series):
    bins = {}
    for rr in series:
        bins[rr // 50] = bins.get(rr // 50, 0) + 1
    mode = max(bins, key=lambda b: (bins[b], b))
    share = 100 * bins[mode] / len(series)
    return share / (2 * (mode + 0.5) * 0.05 * (max(series) - min(series)) / 1000)


for name, raw in RECORDINGS:
    beats = clean(raw)
    steps = [b - a for a, b in zip(beats, beats[1:])]
    sdnn, sd1 = deviation(beats), deviation(steps) / math.sqrt(2)
    print(f"{name} kept: {len(beats)}")
    print(f"{name} rate: {60000 * len(beats) / sum(beats):.10f}")
    print(f"{name} sdnn: {sdnn:.10f}")
    print(f"{name} rmssd: {math.sqrt(sum(d * d for d in steps) / len(steps)):.10f}")
    print(f"{name} large steps: {sum(abs(d) > 50 for d in steps)}")
    print(f"{name} long axis: {math.sqrt(2 * sdnn ** 2 - sd1 ** 2):.10f}")
    print(f"{name} entropy: {sample_entropy(beats):.10f}")
    print(f"{name} stress: {stress_index(beats):.10f}")

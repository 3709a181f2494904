"""Put marks from a resit paper on the scale of the summer paper."""
import math

SUMMER = [2, 5, 11, 19, 34, 52, 71, 83, 77, 58, 36, 17, 6]
RESIT = [4, 9, 21, 38, 55, 69, 66, 51, 37, 22, 12, 5, 2]
BOUNDARIES = [3, 5, 7, 9, 11]


def smooth(counts):
    last = len(counts) - 1
    out = []
    for i, count in enumerate(counts):
        left = counts[max(i - 1, 0)]
        right = counts[min(i + 1, last)]
        out.append(0.7 * count + 0.15 * (left + right))
    total = sum(out)
    return [value / total for value in out]


def moments(density):
    mean = sum(mark * p for mark, p in enumerate(density))
    sd = math.sqrt(sum(p * (mark - mean) ** 2 for mark, p in enumerate(density)))
    skew = sum(p * ((mark - mean) / sd) ** 3 for mark, p in enumerate(density))
    return mean, sd, skew


def percentile_rank(density, mark):
    return sum(density[:mark]) + density[mark] / 2


def mark_at(density, rank):
    below = 0.0
    for mark, p in enumerate(density):
        if below + p > rank:
            return mark - 0.5 + (rank - below) / p, p
        below += p
    return len(density) - 0.5, density[-1]


def main():
    summer, resit = smooth(SUMMER), smooth(RESIT)
    old, new = moments(summer), moments(resit)
    for name, (mean, sd, skew) in (("summer", old), ("resit", new)):
        print(f"{name} mean {mean:.10f}")
        print(f"{name} sd {sd:.10f}")
        print(f"{name} skew {skew:.11f}")
    sampling = 1 / sum(SUMMER) + 1 / sum(RESIT)
    for mark in BOUNDARIES:
        rank = percentile_rank(resit, mark)
        equated, height = mark_at(summer, rank)
        linear = old[0] + old[1] / new[1] * (mark - new[0])
        error = math.sqrt(rank * (1 - rank) * sampling) / height
        print(f"mark_{mark} equipercentile {equated:.10f}")
        print(f"mark_{mark} linear {linear:.10f}")
        print(f"mark_{mark} error {error:.10f}")


main()

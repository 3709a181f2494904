"""Diversity and rarefied richness of ground beetles from pitfall traps."""
import math

SITES = {
    "heath": [41, 23, 12, 7, 5, 2, 2, 1, 1, 1, 0, 0, 1, 0],
    "fen": [8, 0, 31, 19, 14, 9, 0, 4, 2, 1, 2, 2, 1, 1],
    "pasture": [96, 44, 3, 0, 1, 0, 6, 0, 0, 2, 0, 1, 0, 1],
}


def shannon(counts):
    total = sum(counts)
    return -sum(c / total * math.log(c / total) for c in counts if c > 0)


def inverse_simpson(counts):
    total = sum(counts)
    return total * (total - 1) / sum(c * (c - 1) for c in counts)


def chao1(counts):
    seen = sum(1 for c in counts if c > 0)
    f1, f2 = counts.count(1), counts.count(2)
    return seen + f1 * (f1 - 1) / (2 * (f2 + 1))


def log_choose(n, k):
    return math.lgamma(n + 1) - math.lgamma(k + 1) - math.lgamma(n - k + 1)


def rarefy(counts, draw):
    total = sum(counts)
    expected = 0.0
    for c in counts:
        missed = 0.0
        if total - c >= draw:
            missed = math.exp(log_choose(total - c, draw) - log_choose(total, draw))
        expected += 1 - missed
    return expected


def bray_curtis(a, b):
    shared = sum(min(x, y) for x, y in zip(a, b))
    return 1 - 2 * shared / (sum(a) + sum(b))


def main():
    for name, counts in SITES.items():
        print(f"{name} shannon {shannon(counts):.10f}")
        print(f"{name} inverse_simpson {inverse_simpson(counts):.10f}")
        print(f"{name} chao1 {chao1(counts):.10f}")
        for draw in (20, 70):
            print(f"{name} richness_at_{draw} {rarefy(counts, draw):.10f}")
    names = list(SITES)
    for i, a in enumerate(names):
        for b in names[i + 1:]:
            print(f"{a}_{b} bray_curtis {bray_curtis(SITES[a], SITES[b]):.10f}")


main()

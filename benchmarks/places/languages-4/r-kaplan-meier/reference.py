"""Kaplan-Meier curves and the log-rank test for two trial arms."""
import math

# weeks followed, 1 if the event was seen
DRUG = [(6, 1), (6, 1), (6, 0), (7, 1), (9, 0), (10, 1), (11, 0), (13, 1), (16, 1),
        (17, 0), (20, 0), (22, 1), (23, 1), (25, 0), (32, 0)]
PLACEBO = [(1, 1), (2, 1), (3, 1), (4, 0), (5, 1), (5, 1), (8, 1), (8, 1), (11, 1),
           (12, 0), (15, 1), (17, 1), (22, 1), (24, 0)]


def counts(arm, t):
    return sum(w >= t for w, _ in arm), sum(e for w, e in arm if w == t)


def survival(arm, horizon):
    s, greenwood, hazard = 1.0, 0.0, 0.0
    for t in sorted({w for w, e in arm if e and w <= horizon}):
        n, d = counts(arm, t)
        s *= 1 - d / n
        greenwood += d / (n * (n - d))
        hazard += d / n
    return s, s * math.sqrt(greenwood), hazard


def log_rank(a, b):
    excess = variance = 0.0
    for t in sorted({w for w, e in a + b if e}):
        n1, d1 = counts(a, t)
        n, d = counts(a + b, t)
        excess += d1 - d * n1 / n
        variance += d * (n1 / n) * (1 - n1 / n) * (n - d) / (n - 1)
    return excess ** 2 / variance


def main():
    for name, arm in (("drug", DRUG), ("placebo", PLACEBO)):
        for week in (8, 16, 22):
            for key, value in zip(("survival", "se", "hazard"), survival(arm, week)):
                print(f"{name} week {week} {key}: {value}")
    print(f"log-rank: {log_rank(DRUG, PLACEBO)}")


main()

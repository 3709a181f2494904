"""Grain-size statistics of sand samples on the phi scale."""
import math

MESH_MM = [4.0, 2.0, 1.0, 0.5, 0.25, 0.125, 0.063, 0.032]
RETAINED = {
    "beach": [0.4, 2.1, 9.8, 41.3, 68.2, 22.5, 3.9, 0.7],
    "dune": [0.1, 0.2, 0.9, 7.4, 55.6, 71.8, 12.3, 2.2],
    "river": [5.2, 18.7, 33.1, 39.4, 27.6, 14.9, 9.3, 6.1],
}
PHI = [-math.log2(d) for d in MESH_MM]


def percentile(masses, p):
    target, below = sum(masses) * p / 100, masses[0]
    for i in range(1, len(masses)):
        if below + masses[i] >= target:
            return PHI[i - 1] + (PHI[i] - PHI[i - 1]) * (target - below) / masses[i]
        below += masses[i]
    return PHI[-1]


def folk_ward(masses):
    p5, p16, p25, p50, p75, p84, p95 = (percentile(masses, p) for p in (5, 16, 25, 50, 75, 84, 95))
    mean = (p16 + p50 + p84) / 3
    sorting = (p84 - p16) / 4 + (p95 - p5) / 6.6
    skew = (p16 + p84 - 2 * p50) / (2 * (p84 - p16)) + (p5 + p95 - 2 * p50) / (2 * (p95 - p5))
    return mean, sorting, skew, (p95 - p5) / (2.44 * (p75 - p25))


def moments(masses):
    mids = [PHI[0] - 0.5] + [(a + b) / 2 for a, b in zip(PHI, PHI[1:])]
    total = sum(masses)
    mean = sum(m * x for m, x in zip(masses, mids)) / total
    sd = math.sqrt(sum(m * (x - mean) ** 2 for m, x in zip(masses, mids)) / total)
    return sd, sum(m * (x - mean) ** 3 for m, x in zip(masses, mids)) / (total * sd ** 3)


def settling_speed(phi):
    d = 2 ** -phi / 1000
    weight = 1.65 * 9.81
    return weight * d * d / (18 * 1.0e-6 + math.sqrt(0.75 * weight * d ** 3))


def main():
    for name, masses in RETAINED.items():
        mean, sorting, skew, kurtosis = folk_ward(masses)
        sd, third = moments(masses)
        d10 = 2 ** -percentile(masses, 90)
        d60 = 2 ** -percentile(masses, 40)
        rows = [("mean", mean), ("sorting", sorting), ("skewness", skew), ("kurtosis", kurtosis),
                ("moment sd", sd), ("moment skewness", third), ("uniformity", d60 / d10),
                ("settling", settling_speed(mean))]
        for label, value in rows:
            print(f"{name} {label} {value:.11g}")


main()

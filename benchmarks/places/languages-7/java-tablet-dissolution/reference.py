"""Compare the dissolution profiles of tablet batches with that of the branded product."""
import math

MINUTES = [5, 10, 15, 20, 30, 45, 60]
VESSEL_ML, SAMPLE_ML, LABEL_MG = 900, 10, 250
# measured concentrations in mg/ml
BRAND = [0.058, 0.112, 0.157, 0.190, 0.231, 0.252, 0.257]
BATCHES = {"pilot": [0.049, 0.101, 0.143, 0.178, 0.222, 0.247, 0.254],
           "coated": [0.021, 0.060, 0.104, 0.141, 0.196, 0.236, 0.250],
           "milled": [0.087, 0.151, 0.194, 0.220, 0.245, 0.255, 0.256]}


def released(readings):
    removed, profile = 0.0, []
    for c in readings:
        profile.append(100 * (c * VESSEL_ML + removed) / LABEL_MG)
        removed += c * SAMPLE_ML
    return profile


def fit_factors(brand, test):
    n = next(i for i, p in enumerate(brand) if p > 85) + 1
    gaps = [b - t for b, t in zip(brand[:n], test[:n])]
    difference = 100 * sum(abs(g) for g in gaps) / sum(brand[:n])
    similarity = 50 * math.log10(100 / math.sqrt(1 + sum(g * g for g in gaps) / n))
    return difference, similarity


def efficiency_and_mean_time(profile):
    area = moment = 0.0
    t0, p0 = 0, 0.0
    for t, p in zip(MINUTES, profile):
        area += (t - t0) * (p + p0) / 2
        moment += (t + t0) / 2 * (p - p0)
        t0, p0 = t, p
    return area / MINUTES[-1], moment / profile[-1]


def time_to(profile, target):
    for i in range(1, len(profile)):
        if profile[i] >= target:
            share = (target - profile[i - 1]) / (profile[i] - profile[i - 1])
            return MINUTES[i - 1] + share * (MINUTES[i] - MINUTES[i - 1])
    return float(MINUTES[-1])


def main():
    brand = released(BRAND)
    for name, readings in BATCHES.items():
        profile = released(readings)
        difference, similarity = fit_factors(brand, profile)
        efficiency, mean_time = efficiency_and_mean_time(profile)
        print(f"{name} final release: {profile[-1]:.9f}")
        print(f"{name} difference: {difference:.9f}")
        print(f"{name} similarity: {similarity:.9f}")
        print(f"{name} efficiency: {efficiency:.9f}")
        print(f"{name} mean time: {mean_time:.9f}")
        print(f"{name} time to target: {time_to(profile, 80):.9f}")


main()

"""Bacterial density of water samples from tube dilutions and from plate counts."""
import math

VOLUMES_ML = [10.0, 1.0, 0.1, 0.01]
TUBES = [5, 5, 5, 3]
PLATE_ML = [1.0, 1.0, 0.1, 0.1, 0.01, 0.01]
SAMPLES = {
    "well": ([4, 2, 0, 0], [31, 25, 4, 2, 0, 1]),
    "river": ([5, 5, 3, 1], [412, 388, 47, 39, 6, 3]),
    "lake": ([5, 3, 1, 0], [250, 231, 28, 19, 2, 4]),
}


def first_guess(positive):
    sterile = sum((n - p) * v for n, p, v in zip(TUBES, positive, VOLUMES_ML))
    total = sum(n * v for n, v in zip(TUBES, VOLUMES_ML))
    return sum(positive) / math.sqrt(sterile * total)


def score(density, positive):
    return sum(p * v / (1 - math.exp(-density * v)) - n * v
               for n, p, v in zip(TUBES, positive, VOLUMES_ML))


def most_probable(positive):
    low, high = first_guess(positive) / 20, first_guess(positive) * 20
    for _ in range(60):
        middle = math.sqrt(low * high)
        if score(middle, positive) > 0:
            low = middle
        else:
            high = middle
    return math.sqrt(low * high)


def log_error(density):
    information = sum(n * v * v / math.expm1(density * v) for n, v in zip(TUBES, VOLUMES_ML))
    return 1 / (density * math.sqrt(information))


def pattern_probability(density, positive):
    product = 1.0
    for n, p, v in zip(TUBES, positive, VOLUMES_ML):
        growth = 1 - math.exp(-density * v)
        product *= math.comb(n, p) * growth ** p * (1 - growth) ** (n - p)
    return product


def plate_count(colonies):
    usable = [(c, v) for c, v in zip(colonies, PLATE_ML) if 25 <= c <= 250]
    density = sum(c for c, _ in usable) / sum(v for _, v in usable)
    return density, sum((c - density * v) ** 2 / (density * v) for c, v in usable)


for name, (positive, colonies) in SAMPLES.items():
    mpn = most_probable(positive)
    cfu, dispersion = plate_count(colonies)
    print(f"{name} thomas_per_100ml {100 * first_guess(positive):.10g}")
    print(f"{name} mpn_per_100ml {100 * mpn:.10g}")
    print(f"{name} upper_limit {100 * mpn * math.exp(1.96 * log_error(mpn)):.10g}")
    print(f"{name} pattern_probability {pattern_probability(mpn, positive):.10g}")
    print(f"{name} log_cfu {math.log10(cfu):.10g}")
    print(f"{name} dispersion {dispersion:.10g}")

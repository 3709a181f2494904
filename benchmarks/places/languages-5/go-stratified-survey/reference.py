"""Estimates of weekly household spending from a stratified sample."""
import math

# name, households in the frame, cost of an interview, answers (None is a refusal)
STRATA = [
    ("city", 420, 18.0, [212.5, 340.0, None, 187.2, 401.9, 265.4, 298.0, None, 156.7]),
    ("suburb", 260, 24.0, [310.2, 288.8, 455.1, 372.6, None, 329.9, 268.3]),
    ("town", 150, 31.0, [198.4, 240.0, 176.5, 221.3, 263.8]),
    ("rural", 70, 55.0, [142.0, None, 305.6, 188.1, 96.4, 230.7]),
]


def summarise(answers):
    given = [a for a in answers if a is not None]
    mean = sum(given) / len(given)
    variance = sum((a - mean) ** 2 for a in given) / (len(given) - 1)
    return given, mean, variance


def weighted_quantile(pairs, q):
    goal = q * sum(w for _, w in pairs)
    running = 0.0
    for value, weight in sorted(pairs):
        running += weight
        if running >= goal:
            return value


def main():
    frame = sum(s[1] for s in STRATA)
    estimate = error = df_terms = spend = 0.0
    pairs, shares = [], []
    for name, size, cost, answers in STRATA:
        given, mean, variance = summarise(answers)
        n = len(given)
        share = size / frame
        part = share ** 2 * (1 - n / size) * variance / n
        estimate += share * mean
        error += part
        df_terms += part ** 2 / (n - 1)
        pairs += [(a, size / n) for a in given]
        shares.append(size * math.sqrt(variance / cost))
        spend += shares[-1] * cost
        print(f"{name} mean {mean:.8f}")
        print(f"{name} sd {math.sqrt(variance):.9f}")
    print(f"overall_mean {estimate:.8f}")
    print(f"standard_error {math.sqrt(error):.9f}")
    print(f"degrees_of_freedom {error ** 2 / df_terms:.9f}")
    print(f"effective_size {frame ** 2 / sum(w * w for _, w in pairs):.9f}")
    for label, q in (("lower_quartile", 0.25), ("median", 0.5), ("upper_quartile", 0.75)):
        print(f"{label} {weighted_quantile(pairs, q):.8f}")
    for stratum, share in zip(STRATA, shares):
        print(f"{stratum[0]} next_sample {3500 * share / spend:.10f}")


main()

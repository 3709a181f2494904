"""A no-claims discount scale for motor insurance, as a Markov chain."""
import math

LEVELS = [0.45, 0.55, 0.70, 0.85, 1.00, 1.30, 1.75]
ENTRY = 4
PENALTY = 2
BASE_PREMIUM = 640.0
DRIVERS = [("careful", 0.045, 0.50), ("average", 0.11, 0.35), ("young", 0.27, 0.15)]


def transitions(rate):
    top = len(LEVELS) - 1
    matrix = [[0.0] * len(LEVELS) for _ in LEVELS]
    for level, row in enumerate(matrix):
        chance = math.exp(-rate)
        row[max(level - 1, 0)] += chance
        for claims in range(1, 12):
            chance *= rate / claims
            row[min(level + PENALTY * claims, top)] += chance
    return matrix


def after_years(rate, years):
    matrix = transitions(rate)
    state = [0.0] * len(LEVELS)
    state[ENTRY] = 1.0
    for _ in range(years):
        state = [sum(p * row[j] for p, row in zip(state, matrix)) for j in range(len(state))]
    return state


def mean_level(state):
    return sum(p * level for p, level in zip(state, LEVELS))


def efficiency(rate):
    up = mean_level(after_years(rate * 1.01, 80))
    down = mean_level(after_years(rate / 1.01, 80))
    return math.log(up / down) / (2 * math.log(1.01))


def discounted_premiums(rate, horizon):
    return sum(BASE_PREMIUM * mean_level(after_years(rate, t)) / 1.035 ** t for t in range(horizon))


def main():
    income = 0.0
    for name, rate, share in DRIVERS:
        steady = after_years(rate, 80)
        mean = mean_level(steady)
        variance = sum(p * (level - mean) ** 2 for p, level in zip(steady, LEVELS))
        income += share * mean * BASE_PREMIUM
        print(f"{name} mean_level {mean:.10f}")
        print(f"{name} variation {math.sqrt(variance) / mean:.10f}")
        print(f"{name} efficiency {efficiency(rate):.12f}")
        print(f"{name} ten_year_cost {discounted_premiums(rate, 10):.7f}")
    print(f"income_per_policy {income:.8f}")


main()

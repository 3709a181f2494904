"""Which prey a shorebird should take, and how long it should stay in a patch."""
import math

# name, energy kJ, handling s, encounters per s
PREY = [("cockle", 3.1, 24.0, 0.011), ("ragworm", 1.4, 6.5, 0.018),
        ("shrimp", 0.35, 2.0, 0.045), ("snail", 0.12, 3.5, 0.16), ("clam", 5.6, 61.0, 0.004)]
# name, food kJ, depletion per s, share of patches
PATCHES = [("mud", 46.0, 0.0052, 0.5), ("sand", 21.0, 0.0085, 0.3), ("gravel", 12.0, 0.0046, 0.2)]


def intake_rate(diet):
    energy = sum(e * rate for _, e, _, rate in diet)
    handling = sum(h * rate for _, _, h, rate in diet)
    return energy / (1 + handling)


def best_diet():
    diet = []
    for item in sorted(PREY, key=lambda p: p[1] / p[2], reverse=True):
        if item[1] / item[2] <= intake_rate(diet):
            break
        diet.append(item)
    return diet


def stay(patch, rate):
    _, food, depletion, _ = patch
    return max(0.0, math.log(food * depletion / rate) / depletion)


def habitat_rate(travel, rate):
    gain, time = 0.0, travel
    for patch in PATCHES:
        _, food, depletion, share = patch
        t = stay(patch, rate)
        gain += share * food * (1 - math.exp(-depletion * t))
        time += share * t
    return (gain - 0.015 * travel) / time


def marginal_rate(travel):
    rate = 0.02
    for _ in range(25):
        rate = habitat_rate(travel, rate)
    return rate


def main():
    diet = best_diet()
    print("diet_size", len(diet))
    print(f"diet_rate {intake_rate(diet):.12f}")
    print(f"generalist_rate {intake_rate(PREY):.12f}")
    for travel in (30, 120, 400):
        rate = marginal_rate(travel)
        print(f"travel_{travel}_rate {rate:.12f}")
        for patch in PATCHES:
            print(f"travel_{travel}_{patch[0]}_stay {stay(patch, rate):.9f}")


main()

"""Power indices of the members of a council with weighted votes."""
import math
from itertools import combinations

WEIGHTS = {"north": 14, "port": 11, "vale": 8, "mills": 6, "heath": 4, "isle": 2}


def coalitions(names):
    for size in range(len(names) + 1):
        yield from combinations(names, size)


def votes(group):
    return sum(WEIGHTS[name] for name in group)


def critical(group, quota):
    spare = votes(group) - quota
    return [name for name in group if WEIGHTS[name] > spare]


def indices(winning, quota):
    n = len(WEIGHTS)
    swings = dict.fromkeys(WEIGHTS, 0)
    shapley = dict.fromkeys(WEIGHTS, 0.0)
    packel = dict.fromkeys(WEIGHTS, 0.0)
    minimal = 0
    for group in winning:
        size = len(group)
        needed = critical(group, quota)
        for name in needed:
            swings[name] += 1
            shapley[name] += math.factorial(size - 1) * math.factorial(n - size) / math.factorial(n)
        if len(needed) == size:
            minimal += 1
            for name in group:
                packel[name] += 1 / size
    total = sum(swings.values())
    return {m: (swings[m] / total, shapley[m], packel[m] / minimal) for m in WEIGHTS}


def main():
    total = votes(WEIGHTS)
    quota = 3 * total // 5 + 1
    winning = [g for g in coalitions(list(WEIGHTS)) if votes(g) >= quota]
    print("quota", quota)
    print(f"power_to_act {len(winning) / 2 ** len(WEIGHTS):.12f}")
    gap = 0.0
    for name, (banzhaf, shapley, packel) in indices(winning, quota).items():
        print(f"{name}_banzhaf {banzhaf:.12f}")
        print(f"{name}_shapley {shapley:.12f}")
        print(f"{name}_deegan_packel {packel:.12f}")
        gap += abs(banzhaf - WEIGHTS[name] / total)
    print(f"distortion {gap / 2:.12f}")


main()

"""Choose nature reserves that between them hold every species, rare ones twice if possible."""
from collections import Counter

SITES = {
    "ashfen": (42, "bittern otter sundew vole"),
    "blackmoor": (31, "adder curlew sundew"),
    "coldharbour": (55, "avocet curlew natterjack otter tern"),
    "deepdale": (18, "dormouse fritillary"),
    "eastmarsh": (26, "avocet bittern vole"),
    "foxheath": (37, "adder fritillary natterjack nightjar"),
    "greenholt": (23, "adder dormouse nightjar"),
    "highcliff": (14, "chough tern"),
    "ironmere": (29, "curlew otter vole"),
}
SPECIES = {name: set(listed.split()) for name, (_, listed) in SITES.items()}
RANGE = Counter(s for held in SPECIES.values() for s in held)


def rarity(species):
    return sum(1 / RANGE[s] for s in sorted(species))


def select(budget):
    need = {s: 2 if n == 2 else 1 for s, n in RANGE.items()}
    chosen = []
    while True:
        wanted = {s for s, n in need.items() if n > 0}
        options = [name for name in SITES
                   if name not in chosen and SITES[name][0] <= budget and SPECIES[name] & wanted]
        if not options:
            return chosen, budget, sum(n for n in need.values() if n > 0)
        best = min(options, key=lambda name: (-rarity(SPECIES[name] & wanted) / SITES[name][0], name))
        chosen.append(best)
        budget -= SITES[best][0]
        for s in SPECIES[best]:
            need[s] -= 1


def turnover(chosen):
    steps = [1 - len(SPECIES[a] & SPECIES[b]) / len(SPECIES[a] | SPECIES[b])
             for a, b in zip(chosen, chosen[1:])]
    return sum(steps) / len(steps)


def main():
    for budget in (81, 150, 260):
        chosen, left, shortfall = select(budget)
        held = set().union(*(SPECIES[name] for name in chosen))
        print(f"sites_{budget} {len(chosen)}")
        print(f"unspent_{budget} {left}")
        print(f"shortfall_{budget} {shortfall}")
        print(f"rarity_{budget} {rarity(held):.10f}")
        print(f"turnover_{budget} {turnover(chosen):.11f}")


main()

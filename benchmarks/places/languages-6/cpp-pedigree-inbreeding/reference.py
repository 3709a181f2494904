"""Kinship, inbreeding and founder shares in a small studbook."""
from functools import lru_cache

# animal, sire, dam; parents come before their young
STUDBOOK = """Ash - -;Briar - -;Cedar - -;Dove - -;Ember Ash Briar;Flint Ash Briar;Gale Cedar Dove
Heath Ash Dove;Iris Gale Ember;Jet Flint Ember;Kite Heath Iris;Lark Jet Iris;Moss Gale -
Nell Kite Lark;Oak Moss Lark;Pip Jet Nell;Quill Oak Nell;Rue Moss Iris"""
ROWS = [row.split() for row in STUDBOOK.replace("\n", ";").split(";")]
PARENTS = {name: (sire, dam) for name, sire, dam in ROWS}
ORDER = {row[0]: i for i, row in enumerate(ROWS)}
LIVING = ["Nell", "Oak", "Pip", "Quill", "Rue"]


@lru_cache(maxsize=None)
def kinship(a, b):
    if a == "-" or b == "-":
        return 0.0
    if a == b:
        return 0.5 * (1 + kinship(*PARENTS[a]))
    if ORDER[a] < ORDER[b]:
        a, b = b, a
    sire, dam = PARENTS[a]
    return 0.5 * (kinship(sire, b) + kinship(dam, b))


def depth(name):
    if name == "-":
        return -1
    return 1 + max(depth(p) for p in PARENTS[name])


def add_shares(name, weight, shares):
    if name == "-":
        shares["wild"] = shares.get("wild", 0.0) + weight
    elif PARENTS[name] == ("-", "-"):
        shares[name] = shares.get(name, 0.0) + weight
    else:
        for parent in PARENTS[name]:
            add_shares(parent, weight / 2, shares)


def mean_kinship(name):
    return sum(kinship(name, other) for other in LIVING) / len(LIVING)


shares = {}
for name in LIVING:
    print(f"{name} generation {depth(name)}")
    print(f"{name} inbreeding {kinship(*PARENTS[name]):.12g}")
    print(f"{name} mean_kinship {mean_kinship(name):.12g}")
    add_shares(name, 1 / len(LIVING), shares)
for founder in sorted(shares):
    print(f"share {founder} {shares[founder]:.12g}")
print(f"founder_equivalents {1 / sum(s * s for s in shares.values()):.12g}")
print(f"gene_diversity {1 - sum(map(mean_kinship, LIVING)) / len(LIVING):.12g}")
pairs = [(a, b) for i, a in enumerate(LIVING) for b in LIVING[i + 1:]]
print("allowed_pairs", sum(kinship(a, b) < 0.27 for a, b in pairs))

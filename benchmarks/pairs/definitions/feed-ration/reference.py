"""Cost and protein of the daily ration for each group in a dairy herd."""

PRICE_PER_KG = [0.045, 0.16, 0.27, 0.48, 0.92]
PROTEIN = [0.031, 0.092, 0.105, 0.44, 0.0]
RATIONS = {
    "milking": (84, [31.5, 2.4, 5.75, 2.2, 0.18]),
    "dry": (17, [18.0, 4.6, 0.8, 0.35, 0.12]),
    "heifers": (26, [14.25, 2.5, 1.4, 0.6, 0.08]),
    "calves": (19, [2.5, 1.2, 1.65, 0.45, 0.03]),
}


def weighted(amounts, factors):
    return sum(a * f for a, f in zip(amounts, factors, strict=True))


herd_cost = 0.0
for group, (head, kilos) in RATIONS.items():
    fresh = sum(kilos)
    cost = weighted(kilos, PRICE_PER_KG)
    protein = weighted(kilos, PROTEIN)
    herd_cost += cost * head
    print(f"[{group}]")
    print("cost per head =", cost)
    print("protein percent =", 100 * protein / fresh)
    print("wagon load kg =", fresh * head)
print("herd cost =", herd_cost)

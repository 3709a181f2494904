"""Two-way analysis of variance for a fertiliser trial in blocks."""
import math
from itertools import combinations
from statistics import mean, stdev

YIELDS = {
    "control": [41.2, 38.7, 44.1, 40.3, 36.9],
    "manure": [46.8, 43.1, 47.9, 45.2, 42.6],
    "nitrate": [50.4, 45.3, 53.8, 47.7, 46.1],
    "potash": [43.5, 42.2, 45.1, 44.9, 38.4],
}
T_CRITICAL = 2.179

k = len(YIELDS)
b = len(YIELDS["control"])
values = [y for row in YIELDS.values() for y in row]
grand = mean(values)
means = {name: mean(row) for name, row in YIELDS.items()}
block_means = [mean(column) for column in zip(*YIELDS.values())]

ss_treatment = b * sum((m - grand) ** 2 for m in means.values())
ss_block = k * sum((m - grand) ** 2 for m in block_means)
residuals = [
    y - means[name] - block_means[j] + grand
    for name, row in YIELDS.items()
    for j, y in enumerate(row)
]
ss_error = sum(r * r for r in residuals)
mse = ss_error / ((k - 1) * (b - 1))
f_treatment = ss_treatment / (k - 1) / mse
f_block = ss_block / (b - 1) / mse
lsd = T_CRITICAL * math.sqrt(2 * mse / b)

for name, row in YIELDS.items():
    print(f"{name}: mean {means[name]:.3f} sd {stdev(row):.3f}")
print(f"SS treatment: {ss_treatment:.4f}")
print(f"SS block: {ss_block:.4f}")
print(f"SS error: {ss_error:.4f}")
print(f"F treatment: {f_treatment:.3f}")
print(f"F block: {f_block:.3f}")
print(f"largest residual: {max(abs(r) for r in residuals):.3f}")
print(f"least significant difference: {lsd:.4f}")
for first, second in combinations(YIELDS, 2):
    gap = means[second] - means[first]
    verdict = "differs" if abs(gap) > lsd else "same"
    print(f"{second} - {first}: {gap:.2f} {verdict}")

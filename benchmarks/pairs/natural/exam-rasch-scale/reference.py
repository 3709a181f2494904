"""Rasch difficulties for a short exam by joint maximum likelihood."""

import math
import statistics
from pathlib import Path

SWEEPS = 40


def chance(ability, difficulty):
    return 1 / (1 + math.exp(difficulty - ability))


lines = Path(__file__).with_name("answers.txt").read_text().split()
answers = [[int(mark) for mark in line] for line in lines]
n_items = len(answers[0])
# Zero and perfect scores have no finite estimate.
answers = [row for row in answers if 0 < sum(row) < n_items]
columns = list(zip(*answers, strict=True))

abilities = [math.log(sum(row) / (n_items - sum(row))) for row in answers]
difficulties = [0.0] * n_items
for _ in range(SWEEPS):
    for j, column in enumerate(columns):
        probs = [chance(a, difficulties[j]) for a in abilities]
        difficulties[j] += (sum(probs) - sum(column)) / sum(p * (1 - p) for p in probs)
    centre = statistics.fmean(difficulties)
    difficulties = [d - centre for d in difficulties]
    for i, row in enumerate(answers):
        probs = [chance(abilities[i], d) for d in difficulties]
        abilities[i] += (sum(row) - sum(probs)) / sum(p * (1 - p) for p in probs)

for j, column in enumerate(columns):
    probs = [chance(a, difficulties[j]) for a in abilities]
    information = sum(p * (1 - p) for p in probs)
    misfit = sum((x - p) ** 2 for x, p in zip(column, probs, strict=True))
    print(f"item{j + 1}_difficulty", difficulties[j] * (n_items - 1) / n_items)
    print(f"item{j + 1}_se", 1 / math.sqrt(information))
    print(f"item{j + 1}_infit", misfit / information)

print("pupils", len(answers))
print("ability_mean", statistics.fmean(abilities))
print("ability_sd", statistics.stdev(abilities))

"""Rank a league with a Bradley-Terry model that includes home advantage."""

import csv
import math
from collections import defaultdict
from pathlib import Path
from statistics import geometric_mean

PRIOR_GAMES = 2.0  # drawn games against an average side
ROUNDS = 60


def home_score(row):
    margin = int(row["home_goals"]) - int(row["away_goals"])
    if margin == 0:
        return 0.5
    return 1.0 if margin > 0 else 0.0


with Path(__file__).with_name("matches.csv").open(newline="") as handle:
    matches = [(row["home"], row["away"], home_score(row)) for row in csv.DictReader(handle)]

points = defaultdict(float)
for home, away, score in matches:
    points[home] += score
    points[away] += 1 - score
home_points = sum(score for _, _, score in matches)

strength = dict.fromkeys(points, 1.0)
advantage = 1.0
for _ in range(ROUNDS):
    exposure = {team: PRIOR_GAMES / (s + 1) for team, s in strength.items()}
    for home, away, _ in matches:
        total = advantage * strength[home] + strength[away]
        exposure[home] += advantage / total
        exposure[away] += 1 / total
    strength = {team: (points[team] + PRIOR_GAMES / 2) / exposure[team] for team in strength}
    advantage = home_points / sum(
        strength[h] / (advantage * strength[h] + strength[a]) for h, a, _ in matches
    )

log_likelihood = 0.0
squared_error = 0.0
for home, away, score in matches:
    p = advantage * strength[home] / (advantage * strength[home] + strength[away])
    log_likelihood += score * math.log(p) + (1 - score) * math.log(1 - p)
    squared_error += (score - p) ** 2

centre = geometric_mean(strength.values())
for team in sorted(strength):
    print(f"strength_{team}", strength[team])
    print(f"rating_{team}", 1500 + 400 * math.log10(strength[team] / centre))
print("home_advantage", advantage)
print("log_likelihood", log_likelihood)
print("brier", squared_error / len(matches))

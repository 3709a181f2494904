"""Monthly Glicko ratings for a hockey league, with home advantage."""

import csv
import math
from collections import defaultdict
from pathlib import Path

Q = math.log(10) / 400
HOME_EDGE = 35.0
DRIFT = 30.0
START = (1500.0, 350.0)


def damping(deviation):
    return 1 / math.sqrt(1 + 3 * (Q * deviation / math.pi) ** 2)


def expected(gap, deviation):
    return 1 / (1 + 10 ** (-damping(deviation) * gap / 400))


def rate_month(table, games):
    table = {t: (r, min(math.hypot(d, DRIFT), START[1])) for t, (r, d) in table.items()}
    information = defaultdict(float)
    surprise = defaultdict(float)
    for home, away, margin in games:
        score = 0.5 if margin == 0 else float(margin > 0)
        sides = [(home, away, HOME_EDGE, score), (away, home, -HOME_EDGE, 1 - score)]
        for team, rival, edge, result in sides:
            rival_rating, rival_deviation = table[rival]
            weight = damping(rival_deviation)
            chance = expected(table[team][0] + edge - rival_rating, rival_deviation)
            information[team] += (Q * weight) ** 2 * chance * (1 - chance)
            surprise[team] += weight * (result - chance)
    updated = {}
    for team, (rating, deviation) in table.items():
        variance = 1 / (1 / deviation**2 + information[team])
        updated[team] = (rating + Q * variance * surprise[team], math.sqrt(variance))
    return updated


months = defaultdict(list)
table = {}
with Path(__file__).with_name("results.csv").open() as handle:
    for row in csv.DictReader(handle):
        margin = int(row["home_goals"]) - int(row["away_goals"])
        months[int(row["month"])].append((row["home"], row["away"], margin))
        table[row["home"]] = table[row["away"]] = START

for month in sorted(months):
    table = rate_month(table, months[month])

best_rating, best_deviation = max(table.values())
for team, (rating, deviation) in sorted(table.items()):
    combined = math.hypot(deviation, best_deviation)
    print(f"{team}_rating", rating)
    print(f"{team}_deviation", deviation)
    print(f"{team}_hosting_leader", expected(rating + HOME_EDGE - best_rating, combined))

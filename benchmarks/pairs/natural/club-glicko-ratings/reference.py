"""Weekly Glicko ratings for the teams of a chess league."""

import csv
import math
from collections import defaultdict
from pathlib import Path

Q = math.log(10) / 400
START = (1500.0, 350.0)
DRIFT = 35.0


def damping(deviation):
    return 1 / math.sqrt(1 + 3 * (Q * deviation / math.pi) ** 2)


def expected(rating, other, deviation):
    return 1 / (1 + 10 ** (-damping(deviation) * (rating - other) / 400))


def update(team, games, table):
    rating, deviation = table[team]
    information = surprise = 0.0
    for home, away, score in games:
        if team not in (home, away):
            continue
        opponent, points = (away, score) if team == home else (home, 1 - score)
        other, other_deviation = table[opponent]
        g = damping(other_deviation)
        e = expected(rating, other, other_deviation)
        information += Q**2 * g**2 * e * (1 - e)
        surprise += g * (points - e)
    precision = 1 / deviation**2 + information
    return rating + Q / precision * surprise, math.sqrt(1 / precision)


weeks = defaultdict(list)
with Path(__file__).with_name("results.csv").open(newline="") as handle:
    for row in csv.DictReader(handle):
        weeks[int(row["week"])].append((row["home"], row["away"], float(row["score"])))

teams = sorted({team for games in weeks.values() for game in games for team in game[:2]})
table = dict.fromkeys(teams, START)
for week, games in sorted(weeks.items()):
    table = {team: (r, min(math.hypot(d, DRIFT), 350.0)) for team, (r, d) in table.items()}
    misses = []
    for home, away, score in games:
        combined = math.hypot(table[home][1], table[away][1])
        misses.append((score - expected(table[home][0], table[away][0], combined)) ** 2)
    print(f"brier_week{week}", sum(misses) / len(misses))
    table = {team: update(team, games, table) for team in teams}

for team in teams:
    rating, deviation = table[team]
    print(f"{team}_rating", rating)
    print(f"{team}_deviation", deviation)

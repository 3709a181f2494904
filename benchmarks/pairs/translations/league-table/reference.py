RESULTS = [
    ("Ashby", "Brook", 2, 0),
    ("Colne", "Derry", 1, 1),
    ("Ashby", "Colne", 0, 1),
    ("Brook", "Derry", 3, 2),
    ("Derry", "Ashby", 0, 4),
    ("Brook", "Colne", 1, 2),
    ("Brook", "Ashby", 2, 1),
    ("Derry", "Colne", 2, 0),
    ("Colne", "Ashby", 3, 1),
    ("Derry", "Brook", 1, 1),
    ("Ashby", "Derry", 2, 1),
    ("Colne", "Brook", 0, 0),
]


def record(table, team, scored, conceded):
    row = table.setdefault(team, {"points": 0, "diff": 0, "goals": 0})
    row["goals"] += scored
    row["diff"] += scored - conceded
    if scored > conceded:
        row["points"] += 3
    elif scored == conceded:
        row["points"] += 1


def rank_key(row):
    return (row["points"], row["diff"], row["goals"])


table = {}
for home, away, home_goals, away_goals in RESULTS:
    record(table, home, home_goals, away_goals)
    record(table, away, away_goals, home_goals)

order = sorted(table, key=lambda team: rank_key(table[team]), reverse=True)
for place, team in enumerate(order, 1):
    row = table[team]
    print(f"{place}. {team} points {row['points']} diff {row['diff']}")

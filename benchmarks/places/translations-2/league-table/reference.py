from collections import defaultdict

MATCHES = [
    ("reds", "blues", 3, 0), ("greens", "golds", 1, 1), ("reds", "greens", 0, 1),
    ("blues", "golds", 2, 1), ("golds", "reds", 0, 2), ("blues", "greens", 1, 0),
]
PRIZES = [500, 300, 150, 50]


def standings(matches):
    table = defaultdict(lambda: {"points": 0, "diff": 0})
    for home, away, hg, ag in matches:
        for team, scored, conceded in ((home, hg, ag), (away, ag, hg)):
            row = table[team]
            row["diff"] += scored - conceded
            if scored > conceded:
                row["points"] += 3
            elif scored == conceded:
                row["points"] += 1
    return sorted(table.items(), key=lambda kv: (kv[1]["points"], kv[1]["diff"]), reverse=True)


prize = {team: PRIZES[i] + 10 * row["points"] for i, (team, row) in enumerate(standings(MATCHES))}
for team in sorted(prize):
    print(f"{team} prize: {prize[team]}")
print("goals:", sum(hg + ag for _, _, hg, ag in MATCHES))

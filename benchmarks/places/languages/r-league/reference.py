RESULTS = ["Ash 3 1 Birch", "Cedar 0 0 Elm", "Ash 2 2 Cedar", "Birch 4 1 Elm",
           "Elm 2 1 Ash", "Birch 0 2 Cedar", "Fir 1 5 Ash", "Fir 3 2 Birch",
           "Cedar 1 2 Fir", "Elm 1 1 Fir"]

points, margin = {}, {}


def record(team, scored, conceded):
    earned = 3 if scored > conceded else 1 if scored == conceded else 0
    points[team] = points.get(team, 0) + earned
    margin[team] = margin.get(team, 0) + scored - conceded


goals = 0
for result in RESULTS:
    home, first, second, away = result.split()
    record(home, int(first), int(second))
    record(away, int(second), int(first))
    goals += int(first) + int(second)

for team in sorted(points, key=lambda t: (-points[t], -margin[t], t)):
    print(team, points[team], margin[team])
print("goals", goals)

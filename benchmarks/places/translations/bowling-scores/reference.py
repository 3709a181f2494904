GAMES = {
    "ada": [10, 7, 2, 9, 0, 10, 0, 8, 8, 1, 0, 6, 10, 10, 10, 8, 1],
    "ben": [3, 4, 5, 5, 5, 2, 10, 6, 4, 7, 1, 2, 2, 9, 1, 10, 4, 3],
    "cy": [1, 4, 4, 5, 6, 4, 5, 5, 10, 0, 1, 7, 3, 6, 4, 10, 2, 8, 6],
}


def score(rolls):
    total = marks = i = 0
    for _ in range(10):
        if rolls[i] == 10:
            total += 10 + rolls[i + 1] + rolls[i + 2]
            marks += 1
            i += 1
        elif rolls[i] + rolls[i + 1] == 10:
            total += 10 + rolls[i + 2]
            marks += 1
            i += 2
        else:
            total += rolls[i] + rolls[i + 1]
            i += 2
    return total, marks


team = 0
for player, rolls in GAMES.items():
    total, marks = score(rolls)
    team += total
    print(f"{player} score {total} marks {marks}")
print("team", team)

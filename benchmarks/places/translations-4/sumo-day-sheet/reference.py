STABLE = {"Arashi": 1612, "Kumo": 1580, "Tetsu": 1547, "Nami": 1503}
BOUTS = [("Arashi", "Nami"), ("Tetsu", "Kumo"), ("Kumo", "Nami"), ("Tetsu", "Arashi"),
         ("Arashi", "Kumo"), ("Nami", "Tetsu")]
PURSE = 62


def expected(a, b):
    return 1 / (1 + 10 ** ((b - a) / 400))


def tournament():
    ratings = dict(STABLE)
    wins = dict.fromkeys(STABLE, 0)
    for winner, loser in BOUTS:
        gain = 24 * (1 - expected(ratings[winner], ratings[loser]))
        ratings[winner] += gain
        ratings[loser] -= gain
        wins[winner] += 1
    return ratings, wins


ratings, wins = tournament()
leader = max(wins, key=wins.get)
for name, rating in ratings.items():
    print(f"{name} rating:", rating)
print("cup:", leader)
print("purse:", PURSE * wins[leader] * ratings[leader] / 1500)

ratings = {"anya": 1612.0, "boris": 1548.0, "chen": 1701.0, "dara": 1475.0}
played = {"anya": 12, "boris": 3, "chen": 30, "dara": 7}
GAMES = [
    ("anya", "boris", 1.0), ("chen", "dara", 0.5), ("boris", "chen", 0.0),
    ("dara", "anya", 1.0), ("boris", "dara", 0.5), ("anya", "chen", 1.0),
]


def k_factor(player):
    return max(16, 40 - 2 * round(played[player] / 2))


def expected(own, other):
    return 1 / (1 + 10 ** ((other - own) / 400))


for white, black, result in GAMES:
    surprise = result - expected(ratings[white], ratings[black])
    ratings[white] += k_factor(white) * surprise
    ratings[black] -= k_factor(black) * surprise
    played[white] += 1
    played[black] += 1

for player in sorted(ratings, key=ratings.get, reverse=True):
    print(f"{player} rating {ratings[player]:.2f} games {played[player]}")
print(f"average {sum(ratings.values()) / len(ratings):.2f}")

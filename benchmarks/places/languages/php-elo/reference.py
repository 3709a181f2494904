GAMES = [
    ("ana", "bo", 1.0), ("cy", "dee", 0.5), ("bo", "cy", 0.0), ("dee", "ana", 1.0),
    ("ana", "cy", 0.5), ("bo", "dee", 1.0), ("cy", "ana", 1.0), ("dee", "bo", 0.0),
    ("bo", "ana", 0.5), ("dee", "cy", 1.0),
]


def expected(own, other):
    return 1 / (1 + 10 ** ((other - own) / 400))


ratings = {"ana": 1612.5, "bo": 1488.0, "cy": 1555.25, "dee": 1430.75}
played = dict.fromkeys(ratings, 0)
surprise = 0.0
for white, black, score in GAMES:
    gap = score - expected(ratings[white] + 25, ratings[black])
    for name, sign in ((white, 1), (black, -1)):
        factor = 40 if played[name] < 3 else 20
        ratings[name] += sign * factor * gap
        played[name] += 1
    surprise += gap * gap
for name, rating in sorted(ratings.items(), key=lambda item: -item[1]):
    print(f"{name} {rating:.9f}")
print(f"brier {surprise / len(GAMES):.9f}")

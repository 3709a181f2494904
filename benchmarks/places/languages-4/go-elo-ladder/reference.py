"""Elo ratings over a club's season, with a larger K for newcomers."""
from dataclasses import dataclass


@dataclass
class Player:
    name: str
    rating: float
    games: int = 0
    points: float = 0.0


def expected(rating, opponent):
    return 1 / (1 + 10 ** ((opponent - rating) / 400))


def record(player, score, expectation):
    k = 40 if player.games < 6 else 20
    player.rating += k * (score - expectation)
    player.games += 1
    player.points += score


def play_season(players, rounds):
    for number in range(rounds):
        for i, white in enumerate(players):
            for j in range(i + 1, len(players)):
                black = players[j]
                score = (i * j + number * (i + 2) + j) % 3 / 2
                chance = expected(white.rating + 25, black.rating)
                record(white, score, chance)
                record(black, 1 - score, 1 - chance)


players = [Player("Ada", 1620), Player("Bo", 1485), Player("Cyd", 1550),
           Player("Dev", 1710), Player("Eli", 1390), Player("Fay", 1500)]
play_season(players, 4)
for place, player in enumerate(sorted(players, key=lambda p: -p.rating), 1):
    print(f"name_{place}: {player.name}")
    print(f"rating_{place}: {player.rating}")
    print(f"share_{place}: {player.points / player.games}")

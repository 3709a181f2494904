"""Chances in a tennis match from each player's record on serve."""
from functools import lru_cache
from math import comb

# first serves in, won on first serve, second serves in, won on second serve
PLAYERS = {
    "ruiz": (0.64, 0.74, 0.91, 0.57),
    "novak": (0.58, 0.81, 0.87, 0.55),
    "haas": (0.69, 0.66, 0.94, 0.51),
}
MATCHES = [("ruiz", "novak", 3), ("novak", "haas", 2), ("haas", "ruiz", 2)]


def serve_point(first_in, first_won, second_in, second_won):
    return first_in * first_won + (1 - first_in) * second_in * second_won


def hold(p):
    q = 1 - p
    deuce = p * p / (1 - 2 * p * q)
    return p ** 4 * (1 + 4 * q + 10 * q * q) + 20 * (p * q) ** 3 * deuce


@lru_cache(maxsize=None)
def tiebreak(serve, receive, won=0, lost=0):
    if won == 7 or lost == 7:
        return float(won > lost)
    if won == 6 and lost == 6:
        both = serve * receive
        return both / (both + (1 - serve) * (1 - receive))
    p = serve if (won + lost + 1) // 2 % 2 == 0 else receive
    return p * tiebreak(serve, receive, won + 1, lost) + (1 - p) * tiebreak(serve, receive, won, lost + 1)


def set_chance(holds, breaks, decider, won=0, lost=0):
    if won == 6 and lost == 6:
        return decider
    if max(won, lost) >= 6 and abs(won - lost) >= 2:
        return float(won > lost)
    p = holds if (won + lost) % 2 == 0 else breaks
    ahead = set_chance(holds, breaks, decider, won + 1, lost)
    behind = set_chance(holds, breaks, decider, won, lost + 1)
    return p * ahead + (1 - p) * behind


def match_chance(s, needed):
    return sum(comb(needed - 1 + k, k) * s ** needed * (1 - s) ** k for k in range(needed))


def main():
    point = {name: serve_point(*record) for name, record in PLAYERS.items()}
    for name, p in point.items():
        print(f"{name} serve_point {p:.10f}")
        print(f"{name} hold {hold(p):.10f}")
    for a, b, needed in MATCHES:
        decider = tiebreak(point[a], 1 - point[b])
        s = set_chance(hold(point[a]), 1 - hold(point[b]), decider)
        print(f"{a}_{b} tiebreak {decider:.10f}")
        print(f"{a}_{b} set {s:.10f}")
        print(f"{a}_{b} match {match_chance(s, needed):.10f}")


main()

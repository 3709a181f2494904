"""Choose the two cards to throw from a six-card cribbage deal."""
from itertools import combinations

RANKS, SUITS = "A23456789TJQK", "cdhs"
DEALS = {"north": "5h 5c Jd 6s 4h Kc", "east": "2d 7d 8d Qd 9s Ac", "south": "3c 3s 4d Jh Th 2c", "west": "9c 6h 9d Qs Js 7c"}


def parse(text):
    return [(RANKS.index(word[0]) + 1, SUITS.index(word[1])) for word in text.split()]


def fifteens(cards):
    ways = [1] + [0] * 15
    for rank, _ in cards:
        pips = min(rank, 10)
        for total in range(15, pips - 1, -1):
            ways[total] += ways[total - pips]
    return 2 * ways[15]


def pairs_and_runs(cards):
    counts = [0] * 15
    for rank, _ in cards:
        counts[rank] += 1
    points, length, copies = 0, 0, 1
    for n in counts[1:]:
        points += n * (n - 1)
        if n:
            length, copies = length + 1, copies * n
        else:
            if length >= 3:
                points += length * copies
            length, copies = 0, 1
    return points


def score(hand, starter):
    cards = list(hand) + [starter]
    points = fifteens(cards) + pairs_and_runs(cards)
    if len({suit for _, suit in hand}) == 1:
        points += 5 if starter[1] == hand[0][1] else 4
    return points + ((11, starter[1]) in hand)


def main():
    for seat, text in DEALS.items():
        deal = parse(text)
        stock = [(r, s) for r in range(1, 14) for s in range(4) if (r, s) not in deal]
        totals = sorted((sum(score(keep, c) for c in stock) for keep in combinations(deal, 4)), reverse=True)
        print(f"{seat} best_total {totals[0]}")
        print(f"{seat} margin {totals[0] - totals[1]}")
        print(f"{seat} worst_total {totals[-1]}")
        print(f"{seat} random_keep {sum(totals) / (len(totals) * len(stock)):.10f}")


main()

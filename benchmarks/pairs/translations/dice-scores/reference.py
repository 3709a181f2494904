def rolls(seed, count):
    values = []
    for _ in range(count):
        seed = seed * 16807 % 2147483647
        values.append(seed // 1000 % 6 + 1)
    return values


def score(hand):
    counts = [0] * 7
    for face in hand:
        counts[face] += 1
    total = sum(hand)
    points = total
    most = max(counts)
    if most >= 3:
        points += 10 * most
    if 20 <= total <= 24:
        points += 15
    return points


def main():
    dice = rolls(20417, 60)
    totals = [0, 0, 0]
    for turn in range(12):
        hand = dice[turn * 5:turn * 5 + 5]
        points = score(hand)
        totals[turn % 3] += points
        print(f"turn {turn + 1} dice {' '.join(map(str, hand))} points {points}")
    for player, total in enumerate(totals):
        print(f"player {player + 1} total {total}")


main()

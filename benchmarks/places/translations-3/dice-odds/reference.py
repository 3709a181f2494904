def add_die(distribution, sides):
    result = {}
    for total, p in distribution.items():
        for face in range(1, sides + 1):
            key = total + face
            result[key] = result.get(key, 0) + p / sides
    return result


def roll(dice):
    distribution = {0: 1.0}
    for sides in dice:
        distribution = add_die(distribution, sides)
    return distribution


ATTACKS = {"dagger": [4], "sword": [6, 6], "maul": [8, 6, 3]}
for weapon, dice in ATTACKS.items():
    outcomes = roll(dice)
    expected = sum(total * p for total, p in outcomes.items())
    heavy = sum(p for total, p in outcomes.items() if total >= 9)
    print(f"{weapon}: outcomes {len(outcomes)} mean {expected:.3f} heavy {heavy:.4f}")

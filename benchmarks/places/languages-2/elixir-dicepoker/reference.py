"""Play rounds of five dice with one reroll and tally the scores."""
from collections import Counter


def roll(seed, count):
    dice = []
    for _ in range(count):
        seed = (seed * 48271) % 2147483647
        dice.append(seed // 128 % 6 + 1)
    return dice, seed


def keepers(dice):
    counts = Counter(dice)
    if len(counts) == 5:
        return sorted(dice)[1:]
    face = max(counts, key=lambda f: (counts[f], f))
    return [d for d in dice if d == face]


def score(dice):
    shape = sorted(Counter(dice).values(), reverse=True)
    if shape[0] == 5:
        return "five", 50
    if shape[0] == 4:
        return "four", sum(dice) + 10
    if shape == [3, 2]:
        return "house", 25
    if len(shape) == 5 and max(dice) - min(dice) == 4:
        return "straight", 40
    if shape[0] == 3:
        return "three", sum(dice)
    return "chance", sum(sorted(dice)[-2:])


seed = 90210
rounds = []
for _ in range(60):
    first, seed = roll(seed, 5)
    held = keepers(first)
    fresh, seed = roll(seed, 5 - len(held))
    rounds.append(score(held + fresh))

points = [p for _, p in rounds]
mean = sum(points) / len(points)
variance = sum((p - mean) ** 2 for p in points) / (len(points) - 1)
best_run = max(sum(points[i:i + 5]) for i in range(len(points) - 4))
for kind, n in sorted(Counter(k for k, _ in rounds).items()):
    print(f"count {kind} {n}")
print(f"total {sum(points)}")
print(f"best run {best_run}")
print(f"mean {mean:.6f}")
print(f"variance {variance:.6f}")

"""Schedule flash cards from a model of memory stability and difficulty."""
import math

FIRST_STABILITY = [0.49, 1.40, 3.71, 13.82]
DECAY = -0.5
FACTOR = 19 / 81
# card, first grade (1 to 4), then (days since the last review, grade)
CARDS = [
    ("photosynthesis", 3, [(4, 3), (13, 3), (41, 2), (55, 4)]),
    ("subjunctive", 1, [(1, 2), (2, 3), (6, 1), (1, 3), (5, 3)]),
    ("pythagoras", 4, [(15, 4), (90, 3)]),
    ("mitosis", 2, [(2, 3), (9, 3), (60, 1), (3, 2)]),
]


def recall(days, stability):
    return (1 + FACTOR * days / stability) ** DECAY


def next_difficulty(difficulty, grade):
    moved = difficulty - 0.8975 * (grade - 3)
    return min(10.0, max(1.0, 0.031 * 5.1618 + 0.969 * moved))


def next_stability(stability, difficulty, chance, grade):
    if grade == 1:
        relearned = 2.1072 * difficulty ** -0.0793 * ((stability + 1) ** 0.3246 - 1)
        return min(stability, relearned * math.exp(1.587 * (1 - chance)))
    bonus = {2: 0.2272, 4: 2.8755}.get(grade, 1.0)
    growth = math.exp(1.6474) * (11 - difficulty) * stability ** -0.1367
    return stability * (1 + growth * math.expm1(1.0461 * (1 - chance)) * bonus)


def replay(first, reviews):
    stability = FIRST_STABILITY[first - 1]
    difficulty = 5.1618 - 1.2298 * (first - 3)
    loss = 0.0
    for days, grade in reviews:
        chance = recall(days, stability)
        loss -= math.log(chance if grade > 1 else 1 - chance)
        stability = next_stability(stability, difficulty, chance, grade)
        difficulty = next_difficulty(difficulty, grade)
    return stability, difficulty, loss / len(reviews)


def main():
    expected = 0.0
    for name, first, reviews in CARDS:
        stability, difficulty, loss = replay(first, reviews)
        wait = max(1, round(stability / FACTOR * (0.85 ** (1 / DECAY) - 1)))
        expected += recall(45, stability)
        print(f"{name} stability: {stability:.11f}")
        print(f"{name} difficulty: {difficulty:.11f}")
        print(f"{name} log loss: {loss:.11f}")
        print(f"{name} next review: {wait}")
    print(f"cards known on exam day: {expected:.11f}")


main()

"""Share out parliamentary seats by three methods."""

VOTES = {"Red": 34120, "Blue": 28075, "Green": 15990, "Gold": 9410, "Teal": 6230, "Grey": 3875}
SEATS = 31


def eligible(votes, percent):
    total = sum(votes)
    return [v if v * 100 >= total * percent else 0 for v in votes]


def highest_averages(votes, step):
    seats = [0] * len(votes)
    for _ in range(SEATS):
        winner = max(range(len(votes)), key=lambda i: votes[i] / (step * seats[i] + 1))
        seats[winner] += 1
    return seats


def largest_remainder(votes):
    total = sum(votes)
    seats = [v * SEATS // total for v in votes]
    order = sorted(range(len(votes)), key=lambda i: votes[i] * SEATS % total, reverse=True)
    for i in order[:SEATS - sum(seats)]:
        seats[i] += 1
    return seats


def gallagher(votes, seats):
    total = sum(votes)
    gaps = [100 * v / total - 100 * s / SEATS for v, s in zip(votes, seats)]
    return (sum(gap ** 2 for gap in gaps) / 2) ** 0.5


votes = list(VOTES.values())
counted = eligible(votes, 5)
results = {
    "dhondt": highest_averages(counted, 1),
    "webster": highest_averages(counted, 2),
    "hamilton": largest_remainder(counted),
}
for method, seats in results.items():
    for party, count in zip(VOTES, seats):
        print(f"{method}_{party}: {count}")
    print(f"{method}_gallagher: {gallagher(votes, seats)}")

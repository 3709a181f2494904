"""Share out council seats by three rules and score their proportionality."""
import math

VOTES = {"amber": 48210, "blue": 31475, "coral": 17930, "green": 12260, "ivory": 7415, "slate": 4120}
SEATS = 37
THRESHOLD = 0.05


def highest_averages(votes, stride):
    won = dict.fromkeys(votes, 0)
    for _ in range(SEATS):
        best = max(votes, key=lambda p: votes[p] / (stride * won[p] + 1))
        won[best] += 1
    return won


def largest_remainder(votes):
    quota = sum(votes.values()) // (SEATS + 1) + 1
    won = {p: v // quota for p, v in votes.items()}
    spare = SEATS - sum(won.values())
    for p in sorted(votes, key=lambda p: -(votes[p] % quota))[:spare]:
        won[p] += 1
    return won


def swings(won):
    sizes = list(won.values())
    majority = SEATS // 2 + 1
    counts = [0] * len(sizes)
    for mask in range(1 << len(sizes)):
        members = [i for i in range(len(sizes)) if mask >> i & 1]
        weight = sum(sizes[i] for i in members)
        for i in members:
            if weight >= majority and weight - sizes[i] < majority:
                counts[i] += 1
    return counts


total = sum(VOTES.values())
eligible = {p: v for p, v in VOTES.items() if v / total >= THRESHOLD}
results = {"whole": highest_averages(eligible, 1), "odd": highest_averages(eligible, 2),
           "remainder": largest_remainder(eligible)}
for rule, won in results.items():
    gaps = [100 * (v / total - won.get(p, 0) / SEATS) for p, v in VOTES.items()]
    distortion = math.sqrt(sum(g * g for g in gaps) / 2)
    effective = 1 / sum((s / SEATS) ** 2 for s in won.values())
    print(f"{rule} seats: " + " ".join(f"{p}={s}" for p, s in won.items()))
    print(f"{rule} swings: " + " ".join(map(str, swings(won))))
    print(f"{rule} distortion: {distortion:.8f}")
    print(f"{rule} effective parties: {effective:.8f}")

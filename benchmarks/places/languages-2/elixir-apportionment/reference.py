"""Share out seats by three methods and measure how proportional each is."""
import math

VOTES = {"amber": 48210, "blue": 31775, "coral": 17340, "green": 9125, "ivory": 6480, "teal": 3890}
SEATS = 37
THRESHOLD = 0.04


def eligible(votes):
    total = sum(votes.values())
    return {p: v for p, v in votes.items() if v / total >= THRESHOLD}


def highest_average(votes, step):
    won = dict.fromkeys(votes, 0)
    for _ in range(SEATS):
        best = max(votes, key=lambda p: votes[p] / (step * won[p] + 1))
        won[best] += 1
    return won


def largest_remainder(votes):
    quota = sum(votes.values()) // (SEATS + 1) + 1
    won = {p: v // quota for p, v in votes.items()}
    spare = SEATS - sum(won.values())
    for p in sorted(votes, key=lambda p: -(votes[p] % quota))[:spare]:
        won[p] += 1
    return won


def measures(won):
    total = sum(VOTES.values())
    gaps = [100 * (v / total - won.get(p, 0) / SEATS) for p, v in VOTES.items()]
    squares = math.sqrt(sum(g * g for g in gaps) / 2)
    worst = max(abs(g) for g in gaps)
    parties = 1 / sum((s / SEATS) ** 2 for s in won.values())
    return squares, worst, parties


field = eligible(VOTES)
outcomes = [
    ("whole", highest_average(field, 1)),
    ("odd", highest_average(field, 2)),
    ("remainder", largest_remainder(field)),
]
for name, won in outcomes:
    squares, worst, parties = measures(won)
    print(f"{name} seats " + " ".join(f"{p}={s}" for p, s in sorted(won.items())))
    print(f"{name} index {squares:.6f}")
    print(f"{name} worst {worst:.6f}")
    print(f"{name} parties {parties:.6f}")

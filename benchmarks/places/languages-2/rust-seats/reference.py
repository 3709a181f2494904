import math

VOTES = {
    "Amber": 341_250, "Blue": 278_900, "Coral": 160_480, "Dune": 92_310,
    "Elm": 61_775, "Fern": 38_020, "Gold": 17_640,
}
SEATS = 47
THRESHOLD_PERCENT = 5


def highest_averages(votes, stride):
    seats = dict.fromkeys(votes, 0)
    for _ in range(SEATS):
        winner = max(votes, key=lambda party: votes[party] / (stride * seats[party] + 1))
        seats[winner] += 1
    return seats


def largest_remainders(votes):
    total = sum(votes.values())
    seats = {party: count * SEATS // total for party, count in votes.items()}
    order = sorted(votes, key=lambda party: votes[party] * SEATS % total, reverse=True)
    for party in order[:SEATS - sum(seats.values())]:
        seats[party] += 1
    return seats


def disproportion(seats):
    total = sum(VOTES.values())
    gaps = [100 * (count / total - seats.get(party, 0) / SEATS) for party, count in VOTES.items()]
    return math.sqrt(sum(gap ** 2 for gap in gaps) / 2)


def majorities(seats):
    sizes = list(seats.values())
    count = 0
    for mask in range(1, 2 ** len(sizes)):
        members = [size for i, size in enumerate(sizes) if mask >> i & 1]
        count += 2 * sum(members) > SEATS >= 2 * (sum(members) - min(members))
    return count


cast = sum(VOTES.values())
eligible = {party: n for party, n in VOTES.items() if n * 100 >= cast * THRESHOLD_PERCENT}
methods = [
    ("whole divisors", highest_averages(eligible, 1)),
    ("odd divisors", highest_averages(eligible, 2)),
    ("remainders", largest_remainders(eligible)),
]
for name, seats in methods:
    effective = 1 / sum((n / SEATS) ** 2 for n in seats.values())
    print(f"{name} seats: " + " ".join(f"{party}={n}" for party, n in seats.items()))
    print(f"{name} disproportion: {disproportion(seats):.6f}")
    print(f"{name} effective parties: {effective:.6f}")
    print(f"{name} minimal majorities: {majorities(seats)}")

"""Compare ways of turning votes into seats."""
VOTES = {"amber": 341200, "blue": 278900, "green": 121450, "pink": 64300,
         "red": 187700, "teal": 52950, "white": 31800}
SEATS = 37
THRESHOLD = 4


def eligible(votes):
    total = sum(votes.values())
    return {p: v for p, v in votes.items() if v * 100 >= total * THRESHOLD}


def highest_averages(votes, step):
    seats = dict.fromkeys(votes, 0)
    for _ in range(SEATS):
        winner = max(votes, key=lambda p: votes[p] / (step * seats[p] + 1))
        seats[winner] += 1
    return seats


def largest_remainder(votes):
    total = sum(votes.values())
    seats = {p: v * SEATS // total for p, v in votes.items()}
    order = sorted(votes, key=lambda p: votes[p] * SEATS % total, reverse=True)
    for party in order[:SEATS - sum(seats.values())]:
        seats[party] += 1
    return seats


def gallagher(seats):
    total = sum(VOTES.values())
    gaps = [100 * (v / total - seats.get(p, 0) / SEATS) for p, v in VOTES.items()]
    return (sum(g * g for g in gaps) / 2) ** 0.5


def main():
    votes = eligible(VOTES)
    results = [("dhondt", highest_averages(votes, 1)), ("webster", highest_averages(votes, 2)),
               ("hare", largest_remainder(votes))]
    for method, seats in results:
        for party in VOTES:
            print(f"{method} {party}: {seats.get(party, 0)}")
        print(f"{method} gallagher: {gallagher(seats)}")


main()

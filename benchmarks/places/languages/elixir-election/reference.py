VOTES = {"river": 34120, "green": 21875, "union": 18440, "coast": 9310, "farm": 3605}
SEATS = 15


def allocate(votes, seats, divisor):
    won = {party: 0 for party in votes}
    for _ in range(seats):
        winner = max(votes, key=lambda party: votes[party] // divisor(won[party]))
        won[winner] += 1
    return won


total = sum(VOTES.values())
eligible = {party: count for party, count in VOTES.items() if count * 100 >= total * 5}
dhondt = allocate(eligible, SEATS, lambda won: won + 1)
lague = allocate(eligible, SEATS, lambda won: 2 * won + 1)
for party in sorted(eligible, key=eligible.get, reverse=True):
    print(party, dhondt[party], lague[party])
print("wasted", total - sum(eligible.values()))
print("dearest_seat", max(eligible[party] // max(dhondt[party], 1) for party in eligible))

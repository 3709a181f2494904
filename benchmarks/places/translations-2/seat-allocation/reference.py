VOTES = {
    "north": ({"oak": 4800, "elm": 3100, "ash": 1250}, 5),
    "south": ({"oak": 6000, "elm": 4000, "ash": 2000}, 4),
    "coast": ({"oak": 1900, "elm": 5200, "ash": 2750}, 6),
}


def allocate(votes, seats):
    won = {party: 0 for party in votes}

    def quotient(party):
        return votes[party] / (won[party] + 1)

    for _ in range(seats):
        leader = max(votes, key=quotient)
        won[leader] += 1
    return won


national = {}
for district, (votes, seats) in VOTES.items():
    won = allocate(votes, seats)
    print(f"{district}:", " ".join(f"{party} {n}" for party, n in won.items()))
    for party, n in won.items():
        national[party] = national.get(party, 0) + n
for party, n in national.items():
    print(f"total {party}: {n}")

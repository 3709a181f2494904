LOANS = [
    ("nora", 3, 15), ("omar", 1, 20), ("nora", 10, 33),
    ("pia", 2, 41), ("omar", 20, 30), ("quinn", 5, 70),
]
LOAN_DAYS = 14
CAP = 1200


def fine(late):
    if late <= 0:
        return 0
    if late <= 7:
        cents = late * 10
    elif 7 < late <= 21:
        cents = 70 + (late - 7) * 20
    else:
        cents = 350 + (late - 21) * 50
    return min(cents, CAP)


owed = {}
for member, taken, returned in LOANS:
    owed[member] = owed.get(member, 0) + fine(returned - taken - LOAN_DAYS)
for member, cents in owed.items():
    print(f"{member} owes {cents}")
print("total", sum(owed.values()))

"""Age unpaid invoices and work out late interest and a bad-debt provision."""
from bisect import bisect_left
from collections import defaultdict

INVOICES = [
    (101, "Acme", 12, 30, 1250.00), (102, "Birch", 25, 60, 840.50),
    (103, "Acme", 58, 30, 2310.75), (104, "Cobalt", 70, 14, 415.20),
    (105, "Delta", 90, 30, 3120.00), (106, "Birch", 104, 60, 1975.40),
    (107, "Cobalt", 136, 14, 660.00), (108, "Delta", 150, 30, 1480.90),
    (109, "Acme", 161, 30, 905.35), (110, "Cobalt", 172, 14, 238.60),
]
PAYMENTS = [(101, 500.00), (102, 840.50), (101, 250.00), (105, 1000.00), (106, 475.40), (105, 620.00)]
TODAY = 180
EDGES = [0, 30, 60, 90]
BUCKETS = ["current", "1-30", "31-60", "61-90", "over 90"]
LOSS_RATES = [0.01, 0.03, 0.08, 0.20, 0.50]

paid = defaultdict(float)
for number, amount in PAYMENTS:
    paid[number] += amount

aged = [0.0] * len(BUCKETS)
balance = defaultdict(float)
interest = defaultdict(float)
weighted_age = defaultdict(float)
for number, customer, issued, terms, amount in INVOICES:
    owed = amount - paid[number]
    if owed <= 0:
        continue
    late = TODAY - issued - terms
    aged[bisect_left(EDGES, late)] += owed
    balance[customer] += owed
    interest[customer] += owed * 0.085 * max(late, 0) / 365
    weighted_age[customer] += owed * (TODAY - issued)

for label, total in zip(BUCKETS, aged):
    print(f"bucket {label}: {total:.2f}")
for customer in sorted(balance, key=balance.get, reverse=True):
    print(f"{customer} balance: {balance[customer]:.2f}")
    print(f"{customer} interest: {interest[customer]:.2f}")
    print(f"{customer} mean age: {weighted_age[customer] / balance[customer]:.1f}")
print(f"provision: {sum(t * r for t, r in zip(aged, LOSS_RATES)):.2f}")

"""Interest due at maturity on a book of fixed-term deposits."""

import pandas as pd

deposits = pd.read_csv("data.csv", parse_dates=["opened"])


def maturity(opened, months):
    return opened + pd.DateOffset(months=months)


total = 0.0
print("account days interest")
for d in deposits.itertuples():
    days = (maturity(d.opened, d.months) - d.opened).days
    interest = d.amount * d.rate / 100 * days / 365
    total += interest
    print(f"{d.account} {days} {interest:.2f}")
print(f"total interest {total:.2f}")

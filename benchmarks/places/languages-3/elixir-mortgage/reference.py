"""Adjustable-rate mortgage with overpayments, kept in whole cents."""
PRINCIPAL = 24_500_000
TERM = 144
RESETS = {1: 3.25, 37: 5.1, 73: 6.4, 109: 4.75}
LUMPS = {18: 500_000, 50: 3_200_000, 95: 750_000}
ALLOWANCE = 0.10
PENALTY = 0.03


def level_payment(balance, annual, months):
    r = annual / 1200
    return int(balance * r / (1 - (1 + r) ** -months)) + 1


def schedule():
    balance, rate, payment = PRINCIPAL, 0.0, 0
    rows = []
    for month in range(1, TERM + 1):
        if month in RESETS:
            rate = RESETS[month]
            payment = level_payment(balance, rate, TERM - month + 1)
        interest = int(balance * rate / 1200 + 0.5)
        lump = LUMPS.get(month, 0)
        excess = max(0, lump - int(balance * ALLOWANCE))
        fee = int(excess * PENALTY)
        paid = min(payment + lump, balance + interest)
        balance += interest - paid
        rows.append({"month": month, "interest": interest, "paid": paid,
                     "fee": fee, "balance": balance})
        if balance == 0:
            break
    return rows


def money(cents):
    return f"{cents // 100}.{cents % 100:02d}"


rows = schedule()
for start in range(0, len(rows), 12):
    year = rows[start:start + 12]
    interest = sum(r["interest"] for r in year)
    print(f"year {start // 12 + 1}: interest {money(interest)} balance {money(year[-1]['balance'])}")
total = sum(r["paid"] + r["fee"] for r in rows)
halfway = next(r["month"] for r in rows if r["balance"] * 2 <= PRINCIPAL)
present = sum(r["paid"] / 1.002 ** r["month"] for r in rows)
print(f"total cost: {money(total)}")
print(f"fees: {money(sum(r['fee'] for r in rows))}")
print(f"half repaid in month: {halfway}")
print(f"present value: {present / 100:.2f}")

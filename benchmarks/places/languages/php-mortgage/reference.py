def payment(principal, rate, months):
    growth = (1 + rate) ** months
    return principal * rate * growth / (growth - 1)


balance = 48250.0
rate = 0.057 / 12
monthly = payment(balance, rate, 60)
extras = {7: 1500.0, 19: 2750.5, 33: 900.25}
interest_by_year = {}
month = 0
while balance > 0.005 and month < 120:
    month += 1
    interest = balance * rate
    paid = min(monthly + extras.get(month, 0.0), balance + interest)
    balance = balance + interest - paid
    year = (month - 1) // 12 + 1
    interest_by_year[year] = interest_by_year.get(year, 0.0) + interest
print(f"payment {monthly:.9f}")
print("months", month)
for year, amount in interest_by_year.items():
    if year <= 3:
        print(f"year_{year} {amount:.9f}")
print(f"interest {sum(interest_by_year.values()):.9f}")

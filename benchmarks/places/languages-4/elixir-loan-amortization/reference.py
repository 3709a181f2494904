"""Amortize an adjustable-rate loan, in cents."""
PRINCIPAL = 18_500_000
MONTHS = 96
RATES = [0.0425, 0.0425, 0.051, 0.0675, 0.083, 0.079, 0.055, 0.049]
EXTRA = {14: 500_000, 40: 1_250_000, 67: 300_000}
MAX_STEP = 0.01


def capped_rates(rates):
    result = [rates[0]]
    for rate in rates[1:]:
        last = result[-1]
        result.append(max(last - MAX_STEP, min(last + MAX_STEP, rate)))
    return result


def payment(balance, monthly, remaining):
    return int(balance * monthly / (1 - (1 + monthly) ** -remaining)) + 1


def schedule(rates):
    rows, balance = [], PRINCIPAL
    for month in range(MONTHS):
        monthly = rates[month // 12] / 12
        interest = int(balance * monthly + 0.5)
        due = payment(balance, monthly, MONTHS - month) + EXTRA.get(month, 0)
        paid = min(due, balance + interest)
        balance += interest - paid
        rows.append((paid, interest, balance))
    return rows


def main():
    rates = capped_rates(RATES)
    rows = schedule(rates)
    for year, rate in enumerate(rates):
        part = rows[year * 12:year * 12 + 12]
        print(f"year {year + 1} rate: {rate}")
        print(f"year {year + 1} interest: {sum(r[1] for r in part)}")
        print(f"year {year + 1} balance: {part[-1][2]}")
    value = sum(r[0] / 1.0025 ** k for k, r in enumerate(rows, 1))
    print(f"present value: {value / 100}")


main()

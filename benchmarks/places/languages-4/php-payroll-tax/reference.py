"""Weekly payroll with overtime, pension and banded tax, in cents."""
STAFF = [("ada", 2850, [8, 8, 9, 10, 8, 4, 0], 5), ("ben", 1725, [6, 6, 0, 7, 6, 0, 5], 0),
         ("cleo", 4410, [10, 11, 10, 9, 10, 0, 3], 8), ("dev", 1990, [8, 8, 8, 8, 8, 0, 0], 3),
         ("eli", 1425, [4, 0, 4, 0, 5, 0, 0], 2)]
BANDS = [(24000, 0), (90000, 20), (180000, 40), (10 ** 9, 45)]


def gross_pay(rate, hours):
    regular = sum(hours[:6])
    overtime = max(0, regular - 40)
    return rate * regular + rate * overtime // 2 + 2 * rate * hours[6]


def income_tax(amount):
    tax, lower = 0, 0
    for upper, percent in BANDS:
        if amount > lower:
            tax += (min(amount, upper) - lower) * percent // 100
        lower = upper
    return tax


def payslip(rate, hours, pension_percent):
    gross = gross_pay(rate, hours)
    pension = round(gross * pension_percent / 100)
    tax = income_tax(gross - pension)
    return {"gross": gross, "pension": pension, "tax": tax, "net": gross - pension - tax}


def main():
    slips = []
    for name, rate, hours, pension_percent in STAFF:
        slip = payslip(rate, hours, pension_percent)
        slips.append(slip)
        for key, cents in slip.items():
            print(f"{name} {key}: {cents}")
    share = sum(s["tax"] for s in slips) / sum(s["gross"] for s in slips)
    print(f"tax share: {share}")


main()

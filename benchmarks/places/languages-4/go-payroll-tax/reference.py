"""Weekly pay slips with overtime, pension and progressive tax, in cents."""

BRACKETS = [(25000, 0), (70000, 12), (140000, 24), (10 ** 9, 37)]
STAFF = [
    ("amara", 1875, [8, 8, 8, 8, 6]),
    ("bruno", 2451, [9, 10, 8, 8, 8]),
    ("chen", 4125, [10, 10, 9, 11, 8, 4]),
    ("dora", 1525, [4, 5, 5]),
    ("emil", 3303, [8, 8, 9, 9, 9]),
]


def gross_pay(rate, shifts):
    hours = sum(shifts)
    overtime = max(0, hours - 40)
    return round(rate * (hours - overtime) + rate * overtime * 1.5)


def pension(gross):
    return min(gross * 5 // 100, 9000)


def income_tax(taxable):
    tax, floor = 0, 0
    for ceiling, percent in BRACKETS:
        if taxable <= floor:
            break
        tax += (min(taxable, ceiling) - floor) * percent
        floor = ceiling
    return tax // 100


def money(cents):
    return f"{cents // 100}.{cents % 100:02d}"


for name, rate, shifts in STAFF:
    gross = gross_pay(rate, shifts)
    saved = pension(gross)
    tax = income_tax(gross - saved)
    print(f"{name}_gross: {money(gross)}")
    print(f"{name}_pension: {money(saved)}")
    print(f"{name}_tax: {money(tax)}")
    print(f"{name}_net: {money(gross - saved - tax)}")

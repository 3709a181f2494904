from datetime import date

TODAY = "2023-04-10"
INVOICES = [
    ("2023-01-09", 1200.0), ("2023-02-08", 860.5), ("2023-03-11", 430.0),
    ("2023-02-27", 2210.0), ("2023-04-02", 99.9), ("2022-12-15", 540.0),
]
DAILY_RATE = 0.0004


def parse_date(text):
    year, month, day = (int(part) for part in text.split("-"))
    return date(year, month, day)


def age_in_days(text):
    return (parse_date(TODAY) - parse_date(text)).days


overdue = 0.0
penalty = 0.0
for number, (issued, amount) in enumerate(INVOICES, 1):
    age = age_in_days(issued)
    if age > 30:
        overdue += amount
        penalty += amount * DAILY_RATE * (age - 30)
    print(f"invoice {number}: {age} days")
print(f"overdue: {overdue:.2f}")
print(f"penalty: {penalty:.2f}")

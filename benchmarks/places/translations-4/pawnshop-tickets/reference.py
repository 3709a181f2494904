from datetime import date

TICKETS = [
    ("accordion", 185, "2023-01-20", "2023-03-06"),
    ("sextant", 342, "2023-04-11", "2023-05-09"),
    ("signet", 97, "2023-07-03", "2023-08-19"),
]
DAILY_RATE = 0.0021
GRACE_DAYS = 28


def parse(text):
    year, month, day = map(int, text.split("-"))
    return date(year, month, day)


def redemption(loan, days):
    owed = loan * (1 + DAILY_RATE) ** days
    if days > GRACE_DAYS:
        owed += 0.15 * (days - GRACE_DAYS)
    return owed


profit = 0
for item, loan, pledged, redeemed in TICKETS:
    days = (parse(redeemed) - parse(pledged)).days
    owed = redemption(loan, days)
    profit += owed - loan
    print(f"{item} days:", days)
    print(f"{item} owed:", owed)
print("profit:", profit)

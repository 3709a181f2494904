"""Invoice due dates on a business-day calendar."""
from datetime import date, timedelta

INVOICES = [("2024-03-22", 5), ("2024-04-26", 22), ("2024-12-18", 7),
            ("2025-04-11", 10), ("2025-05-17", 6), ("2025-12-23", 4)]
FIXED = {(1, 1), (5, 1), (12, 25), (12, 26)}


def easter(year):
    a, b, c = year % 19, year // 100, year % 100
    h = (19 * a + b - b // 4 - (b - (b + 8) // 25 + 1) // 3 + 15) % 30
    w = (32 + 2 * (b % 4) + 2 * (c // 4) - h - c % 4) % 7
    m = (a + 11 * h + 22 * w) // 451
    month, day = divmod(h + w - 7 * m + 114, 31)
    return date(year, month, day + 1)


def is_open(day):
    if day.weekday() >= 5 or (day.month, day.day) in FIXED:
        return False
    return (day - easter(day.year)).days not in (-2, 1, 39)


def add_business_days(day, count):
    while count > 0:
        day += timedelta(days=1)
        if is_open(day):
            count -= 1
    return day


def main():
    for k, (text, terms) in enumerate(INVOICES, 1):
        issued = date.fromisoformat(text)
        due = add_business_days(issued, terms)
        print(f"invoice {k} due: {due}")
        print(f"invoice {k} week: {due.isocalendar().week}")
        print(f"invoice {k} elapsed: {(due - issued).days}")


main()

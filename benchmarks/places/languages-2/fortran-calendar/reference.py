"""Work out weekdays and payment dates with serial day numbers."""
NAMES = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"]
MONTH_DAYS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
HOLIDAYS = [(1, 1), (5, 1), (12, 25), (12, 26)]
INVOICES = [(1996, 11, 30, 3), (1999, 10, 31, 4), (2023, 8, 31, 6),
            (2024, 3, 25, 9), (2099, 12, 29, 2), (1987, 2, 1, 15)]


def month_length(year, month):
    leap = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
    return 29 if month == 2 and leap else MONTH_DAYS[month - 1]


def serial(year, month, day):
    """Count the days since the first day of 2001, which was a Monday."""
    y = year - 1
    days = 365 * y + y // 4 - y // 100 + y // 400
    days += sum(month_length(year, m) for m in range(1, month))
    return days + day - 730486


def is_open(year, month, day):
    return serial(year, month, day) % 7 < 5 and (month, day) not in HOLIDAYS


def due_date(year, month, day, term):
    carry, month = divmod(month - 1 + term, 12)
    year, month = year + carry, month + 1
    day = min(day, month_length(year, month))
    while not is_open(year, month, day):
        day += 1
        if day > month_length(year, month):
            day, month = 1, month + 1
            if month > 12:
                month, year = 1, year + 1
    return year, month, day


for n, (year, month, day, term) in enumerate(INVOICES, 1):
    start = serial(year, month, day)
    due = due_date(year, month, day, term)
    elapsed = serial(*due) - start
    owed = 2500 * (1 + 0.065 / 360) ** elapsed
    print(f"invoice {n} issued: {NAMES[start % 7]}")
    print(f"invoice {n} due: {due[0]:04d}-{due[1]:02d}-{due[2]:02d}")
    print(f"invoice {n} days: {elapsed}")
    print(f"invoice {n} owed: {owed:.6f}")

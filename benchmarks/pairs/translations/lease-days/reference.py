MONTH_DAYS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
WEEKDAYS = ["Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"]
LEASES = [
    ("mill", "1999-11-15", "2003-02-01", 4150),
    ("barn", "2019-06-01", "2024-02-20", 1275),
    ("yard", "2020-03-01", "2021-12-31", 890),
    ("loft", "2016-02-10", "2018-07-04", 2330),
    ("shed", "2023-01-09", "2024-01-31", 415),
]


def is_leap(year):
    return year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)


def day_number(text):
    year, month, day = (int(part) for part in text.split("-"))
    past = year - 1
    days = past * 365 + past // 4 - past // 100 + past // 400
    days += sum(MONTH_DAYS[: month - 1])
    if month > 2 and is_leap(year):
        days += 1
    return days + day


total = 0
for name, first, last, rate in LEASES:
    end = day_number(last)
    days = end - day_number(first) + 1
    total += days * rate
    print(f"{name}: {days} days, ends {WEEKDAYS[end % 7]}, rent {days * rate}")
print("total rent", total)

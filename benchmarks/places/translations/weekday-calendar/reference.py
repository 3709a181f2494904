NAMES = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
LENGTHS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
DATES = [(2001, 1, 1), (1901, 9, 14), (1969, 7, 20), (2024, 2, 29), (2038, 3, 19)]


def is_leap(year):
    return year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)


def ordinal(year, month, day):
    past = year - 1
    centuries = past // 100
    days = past * 365 + past // 4 - centuries + centuries // 4
    days += sum(LENGTHS[:month - 1])
    if month > 2 and is_leap(year):
        days += 1
    return days + day


for year, month, day in DATES:
    weekday = NAMES[(ordinal(year, month, day) - 1) % 7]
    print(f"date {year}-{month}-{day} {weekday}")
numbers = [ordinal(*date) for date in DATES]
print("span", max(numbers) - min(numbers))

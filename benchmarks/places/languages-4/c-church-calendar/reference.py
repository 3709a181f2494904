"""Movable feasts and other facts about Gregorian years."""
from datetime import date, timedelta


def easter(year):
    golden = year % 19
    century, rest = divmod(year, 100)
    lunar = (century - (century + 8) // 25 + 1) // 3
    epact = (19 * golden + century - century // 4 - lunar + 15) % 30
    offset = (32 + 2 * (century % 4) + 2 * (rest // 4) - epact - rest % 4) % 7
    shift = (golden + 11 * epact + 22 * offset) // 451
    return date(year, 3, 22) + timedelta(days=epact + offset - 7 * shift)


def advent(year):
    eve = date(year, 12, 24)
    since_sunday = (eve.weekday() + 1) % 7
    return eve - timedelta(days=since_sunday + 21)


def unlucky_fridays(year):
    count = 0
    for month in range(1, 13):
        if date(year, month, 13).weekday() == 4:
            count += 1
    return count


def show(label, year, day):
    print(f"{label}_{year}: {day.isoformat()}")


def main():
    for year in (1900, 1981, 2000, 2024, 2038):
        sunday = easter(year)
        show("ash_wednesday", year, sunday - timedelta(days=46))
        show("easter", year, sunday)
        show("pentecost", year, sunday + timedelta(weeks=7))
        show("advent", year, advent(year))
        print(f"fridays_{year}: {unlucky_fridays(year)}")


main()

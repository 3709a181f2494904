"""Milk yield, feed and drying-off day for a few cows, from Wood's lactation curve."""
import math

HERD = [
    ("bella", 17.2, 0.221, 0.0041, 640.0, 4.1, 3.3),
    ("clover", 14.6, 0.254, 0.0036, 585.0, 4.6, 3.6),
    ("daisy", 20.3, 0.198, 0.0052, 702.0, 3.7, 3.1),
    ("maple", 12.9, 0.237, 0.0047, 470.0, 5.2, 3.9),
]
DAYS = 305
MILK_PRICE = 0.39
FEED_PRICE = 0.31


def daily_milk(a, b, c, day):
    return a * day ** b * math.exp(-c * day)


def corrected(milk, fat, protein):
    return milk * (0.25 + 0.122 * fat + 0.077 * protein)


def intake(energy_milk, weight, day):
    week = (day - 1) // 7 + 1
    appetite = 1 - math.exp(-0.192 * (week + 3.67))
    return (0.372 * energy_milk + 0.0968 * weight ** 0.75) * appetite


def lactation(a, b, c, weight, fat, protein):
    milk_total = feed_total = 0.0
    last_good_day = 0
    for day in range(1, DAYS + 1):
        milk = daily_milk(a, b, c, day)
        energy_milk = corrected(milk, fat, protein)
        feed = intake(energy_milk, weight, day)
        milk_total += milk
        feed_total += feed
        if energy_milk * MILK_PRICE - feed * FEED_PRICE > 3.5:
            last_good_day = day
    return milk_total, feed_total, last_good_day


def main():
    tank = butterfat = 0.0
    for name, a, b, c, weight, fat, protein in HERD:
        milk, feed, last_day = lactation(a, b, c, weight, fat, protein)
        tank += milk
        butterfat += milk * fat
        print(f"{name}_peak {daily_milk(a, b, c, b / c):.10f}")
        print(f"{name}_persistency {-(b + 1) * math.log(c):.10f}")
        print(f"{name}_milk {milk:.7f}")
        print(f"{name}_feed {feed:.7f}")
        print(f"{name}_dry_off {last_day}")
    print(f"tank_fat_percent {butterfat / tank:.10f}")


main()

"""A day of smart-card taps: zone fares, free bus transfers and daily caps."""
from collections import defaultdict

TAPS = """ana 07:42 rail 4 1; ben 06:10 bus 0 0; ana 08:25 bus 0 0; cho 09:30 rail 2 3;
ben 06:55 bus 0 0; dev 16:00 rail 1 5; ana 17:35 rail 1 4; ben 07:10 bus 0 0; cho 12:05 rail 3 3;
ben 08:20 bus 0 0; dev 08:15 bus 0 0; cho 18:59 rail 3 1; ana 20:10 rail 4 2; dev 21:20 rail 5 2;
ben 15:40 bus 0 0; cho 22:15 bus 0 0; ben 19:05 bus 0 0; dev 08:50 rail 2 1"""
CAPS = [525, 810, 810, 960, 1170, 1390]
DISCOUNT = {"cho": 34, "dev": 15}
BUS_FARE, TRANSFER = 175, 60


def parse(text):
    cards = defaultdict(list)
    for entry in text.split(";"):
        card, clock, mode, start, end = entry.split()
        hours, minutes = clock.split(":")
        cards[card].append((int(hours) * 60 + int(minutes), mode, int(start), int(end)))
    return cards


def is_peak(minute):
    return 390 <= minute < 570 or 960 <= minute < 1140


def rail_fare(minute, start, end, discount):
    fare = 190 + 45 * abs(start - end) + (70 if min(start, end) == 1 else 0)
    if is_peak(minute):
        return fare * 13 // 10
    return fare * (100 - discount) // 100 // 5 * 5


def bill(taps, discount):
    paid = uncapped = free = outer = 0
    opened = None
    for minute, mode, start, end in sorted(taps):
        if mode == "rail":
            fare = rail_fare(minute, start, end, discount)
            outer = max(outer, start, end)
        elif opened is not None and minute - opened <= TRANSFER:
            fare = 0
            free += 1
        else:
            fare, opened = BUS_FARE, minute
        uncapped += fare
        paid = min(paid + fare, CAPS[outer])
    return paid, uncapped, free


def main():
    revenue = 0
    for card, taps in sorted(parse(TAPS).items()):
        paid, uncapped, free = bill(taps, DISCOUNT.get(card, 0))
        revenue += paid
        print(f"{card} paid: {paid}")
        print(f"{card} before cap: {uncapped}")
        print(f"{card} free transfers: {free}")
        print(f"{card} peak taps: {sum(is_peak(t[0]) for t in taps)}")
    print(f"revenue: {revenue}")


main()

"""Heptathlon points from a result sheet."""

# event, runs against the clock, a, b, c
EVENTS = [
    ("hurdles", True, 9.23076, 26.7, 1.835),
    ("high", False, 1.84523, 75.0, 1.348),
    ("shot", False, 56.0211, 1.5, 1.05),
    ("sprint", True, 4.99087, 42.5, 1.81),
    ("long", False, 0.188807, 210.0, 1.41),
    ("javelin", False, 15.9803, 3.8, 1.04),
    ("run", True, 0.11193, 254.0, 1.88),
]
SHEET = {
    "Okafor": "13.21 183 13.92/X/14.35 23.84 631/644/X 44.10/47.52/45.03 2:11.46",
    "Lindqvist": "13.68 189 12.77/13.05/12.91 24.51 X/618/609 51.26/X/49.80 2:08.93",
    "Moreau": "12.97 174 X/14.88/15.12 23.37 X/X/X 39.95/41.07/X 2:17.20",
    "Tanaka": "13.44 177 11.86/12.40/X 24.09 602/625/637 42.68/40.11/43.94 2:06.58",
}


def parse_mark(text):
    value = 0.0
    for part in text.split(":"):
        value = value * 60 + float(part)
    return value


def points(event, entry):
    _, timed, a, b, c = event
    marks = [parse_mark(t) for t in entry.split("/") if t != "X"]
    if not marks:
        return 0
    gap = b - marks[0] if timed else max(marks) - b
    return int(a * gap ** c) if gap > 0 else 0


def time_needed(target):
    _, _, a, b, c = EVENTS[-1]
    return b - (target / a) ** (1 / c)


def main():
    cards = {name: [points(e, m) for e, m in zip(EVENTS, row.split())] for name, row in SHEET.items()}
    order = sorted(cards, key=lambda name: -sum(cards[name]))
    winning = sum(cards[order[0]])
    for place, name in enumerate(order, 1):
        card = cards[name]
        print(f"{name} place {place}")
        print(f"{name} total {sum(card)}")
        print(f"{name} first_day {sum(card[:4])}")
        print(f"{name} run_to_win {time_needed(winning + 1 - sum(card[:-1])):.8f}")
    for i, event in enumerate(EVENTS):
        column = [card[i] for card in cards.values()]
        print(f"{event[0]} spread {max(column) - min(column)}")


main()

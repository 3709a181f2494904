"""Put library books in call-number order and lay them out on shelves."""
import re
from collections import Counter

SHELF_MM = 200
FILL_PERCENT = 80
# call number, spine width in mm, in order of accession
BOOKS = [("QA76.73 .J38 2018", 44), ("SB453.5 .H4 1999", 31), ("QA9 .S65 1995", 22),
         ("TF145 .P76 2006", 58), ("QA76.9 .D3 2004", 47), ("SB453.5 .H37 2011", 26),
         ("GA105.3 .R6 1995", 39), ("TS227 .L36 1999", 35), ("QA76.73 .J38 2005", 41),
         ("RS91 .R4 2013", 72), ("GA110 .S577 1987", 28), ("TF23 .W5 1978", 33),
         ("Z693 .W94 2000", 37), ("SB98 .C6 2002", 19), ("TS227 .L4 1984", 24),
         ("RS403 .F69 2008", 53), ("Z678.9 .K6 2015", 18)]
PATTERN = re.compile(r"([A-Z]+)([\d.]+) \.([A-Z])(\d+) (\d{4})")


def shelf_key(call):
    letters, number, initial, digits, year = PATTERN.fullmatch(call).groups()
    return letters, float(number), initial, float("0." + digits), int(year)


def fill_shelves(order):
    limit = SHELF_MM * FILL_PERCENT // 100
    shelves, used = [[]], 0
    for i in order:
        width = BOOKS[i][1]
        if used + width > limit:
            shelves.append([])
            used = 0
        shelves[-1].append(i)
        used += width
    return shelves


def books_to_move(order):
    run = [1] * len(order)
    for i in range(len(order)):
        for j in range(i):
            if order[j] < order[i]:
                run[i] = max(run[i], run[j] + 1)
    return len(order) - max(run)


def main():
    order = sorted(range(len(BOOKS)), key=lambda i: shelf_key(BOOKS[i][0]))
    for n, shelf in enumerate(fill_shelves(order), 1):
        print(f"shelf {n} books: {len(shelf)}")
        print(f"shelf {n} free mm: {SHELF_MM - sum(BOOKS[i][1] for i in shelf)}")
        print(f"shelf {n} last accession: {shelf[-1] + 1}")
    widths = Counter()
    for call, width in BOOKS:
        widths[call[0]] += width
    for letter in sorted(widths):
        print(f"class {letter} mm: {widths[letter]}")
    print(f"books to move: {books_to_move(order)}")
    print(f"displacement: {sum(abs(place - i) for place, i in enumerate(order))}")
    print(f"order signature: {sum((place + 1) * i * i for place, i in enumerate(order))}")


main()

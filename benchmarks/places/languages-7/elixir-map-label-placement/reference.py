"""Place town names on a map sheet, largest town first, avoiding overlaps."""

WIDTH, HEIGHT = 220, 140
GAP = 3
# name, x, y, population
TOWNS = [("Millford", 62, 70, 48200), ("Ely", 88, 78, 9100), ("Whitcombe", 196, 128, 23500),
         ("Saint Ives", 70, 58, 15800), ("Münster", 118, 74, 131000), ("Tilbury", 12, 8, 12400),
         ("Holm", 131, 86, 3900), ("Kirkwall", 104, 62, 9100), ("Amble", 176, 117, 6200)]
NARROW, WIDE = "iljt ", "mwMW"


def label_size(name, population):
    points = 12 if population >= 100000 else 9 if population >= 15000 else 7
    units = sum(3 if ch in NARROW else 8 if ch in WIDE else 5 for ch in name)
    return (units * points + 7) // 8, points + 2


def candidates(x, y, w, h):
    corners = [(x + GAP, y + GAP), (x + GAP, y - GAP - h), (x - GAP - w, y + GAP),
               (x - GAP - w, y - GAP - h), (x - w // 2, y + 2 * GAP), (x - w // 2, y - 2 * GAP - h)]
    return [(left, low, left + w, low + h) for left, low in corners]


def overlap(a, b):
    across = min(a[2], b[2]) - max(a[0], b[0])
    up = min(a[3], b[3]) - max(a[1], b[1])
    return max(across, 0) * max(up, 0)


def penalty(box, rank, placed):
    area = (box[2] - box[0]) * (box[3] - box[1])
    outside = area - overlap(box, (0, 0, WIDTH, HEIGHT))
    hidden = sum(1 for _, x, y, _ in TOWNS if box[0] <= x <= box[2] and box[1] <= y <= box[3])
    return 4 * rank + 5 * outside + 60 * hidden + 2 * sum(overlap(box, other) for other in placed)


def main():
    placed, total = [], 0
    for name, x, y, population in sorted(TOWNS, key=lambda t: (-t[3], t[0])):
        w, h = label_size(name, population)
        cost, box = min((penalty(b, rank, placed), b) for rank, b in enumerate(candidates(x, y, w, h)))
        placed.append(box)
        total += cost
        print(f"label {len(placed)} left: {box[0]}")
        print(f"label {len(placed)} bottom: {box[1]}")
        print(f"label {len(placed)} penalty: {cost}")
    ink = sum((b[2] - b[0]) * (b[3] - b[1]) for b in placed)
    print(f"total penalty: {total}")
    print(f"label area: {ink}")
    print(f"cover per mille: {1000 * ink // (WIDTH * HEIGHT)}")


main()

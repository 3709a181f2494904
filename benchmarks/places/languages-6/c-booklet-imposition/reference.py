"""Press sheets, plates and paper for saddle-stitched booklets."""

SHEET = (1020, 720)
GRIPPER, BLEED = 12, 3
# name, trim width, trim height, pages, copies, inks
JOBS = [("atlas", 240, 330, 42, 2500, 4), ("hymnal", 120, 171, 92, 8000, 1),
        ("menu", 210, 297, 10, 750, 5), ("manual", 148, 210, 70, 12500, 2),
        ("zine", 165, 235, 27, 330, 3)]


def ceil_div(a, b):
    return -(-a // b)


def pages_per_sheet(width, height):
    w, h = width + 2 * BLEED, height + 2 * BLEED
    across, down = SHEET[0], SHEET[1] - GRIPPER
    up = max((across // w) * (down // h), (across // h) * (down // w))
    size = 4
    while size <= up:
        size *= 2
    return size


def signatures(pages, size):
    parts = []
    while pages:
        if size <= pages:
            parts.append(size)
            pages -= size
        else:
            size //= 2
    return parts


def sheets_needed(parts, size, copies, inks):
    total = 0
    for part in parts:
        run = ceil_div(copies, size // part)
        total += run + max(40, run * 3 // 100) + 25 * inks
    return total


def main():
    orders = []
    for name, width, height, pages, copies, inks in JOBS:
        blanks = -pages % 4
        size = pages_per_sheet(width, height)
        parts = signatures(pages + blanks, size)
        sheets = sheets_needed(parts, size, copies, inks)
        plates = sum(inks * (2 if part == size else 1) for part in parts)
        print(f"{name} layout: per sheet {size} blanks {blanks} signatures {len(parts)}")
        print(f"{name} press: sheets {sheets} plates {plates}")
        orders.append((name, ceil_div(sheets, 500) * 6150 + plates * 875))
    running = 0
    for rank, (_, cents) in enumerate(sorted(orders, key=lambda o: (-o[1], o[0])), 1):
        running += cents
        print(f"rank {rank}: cents {cents} running {running}")


main()

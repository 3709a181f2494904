"""Bill of patch cables for a data hall, from the labels at both ends of each link."""
from collections import Counter

LINKS = """A03-U40:A03-U12 A03-U40:A07-U38 A07-U38:C02-U21 B11-U05:B04-U42 C02-U21:C03-U44
D09-U30:A03-U40 B04-U42:B04-U36 C12-U17:A07-U38 D01-U08:D09-U30 B04-U42:C12-U17
A03-U41:B11-U06 D09-U31:D09-U02 C03-U44:B04-U41 A07-U37:A08-U45"""
STOCK_MM = [1000, 2000, 3000, 5000, 7000, 10000, 15000, 20000, 30000]
UNIT_MM, RACK_MM, ROW_MM, TOP_UNIT = 44, 600, 2400, 48


def parse_end(label):
    rack, unit = label.split("-U")
    return rack, ord(rack[0]) - ord("A"), int(rack[1:]), int(unit)


def run_length(a, b):
    if a[0] == b[0]:
        return abs(a[3] - b[3]) * UNIT_MM + 500
    climb = (2 * TOP_UNIT - a[3] - b[3]) * UNIT_MM
    if a[1] == b[1]:
        tray = abs(a[2] - b[2]) * RACK_MM
    else:
        tray = (a[2] + b[2]) * RACK_MM + abs(a[1] - b[1]) * ROW_MM
    return climb + tray + 900


def price_cents(length):
    if length <= 3000:
        return 1450 + length * 6 // 10
    return 7800 + length * 13 // 100


def main():
    bill, ports = Counter(), Counter()
    needed = spare = cost = 0
    for link in LINKS.split():
        a, b = (parse_end(end) for end in link.split(":"))
        run = run_length(a, b)
        cable = next(s for s in STOCK_MM if s >= run)
        bill[cable] += 1
        ports[a[0]] += 1
        ports[b[0]] += 1
        needed += run
        spare += cable - run
        cost += price_cents(cable)
    for size in STOCK_MM:
        print(f"cables_{size // 1000}m {bill[size]}")
    print("needed_mm", needed)
    print("spare_mm", spare)
    print("cost_cents", cost)
    busiest = sorted(ports, key=lambda rack: (-ports[rack], rack))
    for place, rack in enumerate(busiest[:4], 1):
        _, row, column, _ = parse_end(rack + "-U00")
        print(f"busiest_{place} row {row} column {column} ports {ports[rack]}")


main()

"""Disclosure control for a turnover table from a business survey."""
RETURNS = """north/retail:420,310,275,90 north/mining:1900,140,65 north/energy:510,480,330 north/farms:85,70,66,41,12
east/retail:640,120,115,98 east/mining:730,655 east/energy:905,410,388,52 east/farms:150,96,44
south/retail:233,229,180 south/mining:800,350,120 south/energy:1250,990,45,31 south/farms:61,58,37,25
west/retail:377,190,164,23 west/mining:560,545,205 west/energy:700,260,240,110 west/farms:305,18,9"""
MIN_FIRMS = 3
P_PERCENT = 15
BASE = 10


def parse(text):
    cells = {}
    for item in text.split():
        key, values = item.split(":")
        cells[tuple(key.split("/"))] = sorted((int(v) for v in values.split(",")), reverse=True)
    return cells


def protection(values):
    remainder = sum(values[2:])
    return max(0.0, P_PERCENT / 100 * values[0] - remainder)


def is_sensitive(values):
    return len(values) < MIN_FIRMS or protection(values) > 0


def complete(totals, primary):
    hidden = set(primary)
    while True:
        before = len(hidden)
        for axis in (0, 1):
            for name in sorted({key[axis] for key in totals}):
                line = [key for key in totals if key[axis] == name]
                shown = [key for key in line if key not in hidden]
                if len(line) - len(shown) == 1:
                    hidden.add(min(shown, key=totals.get))
        if len(hidden) == before:
            return hidden


def rounded(total):
    return (total + BASE // 2) // BASE * BASE


def main():
    cells = parse(RETURNS)
    totals = {key: sum(values) for key, values in cells.items()}
    primary = [key for key, values in cells.items() if is_sensitive(values)]
    hidden = complete(totals, primary)
    print(f"primary cells {len(primary)}")
    print(f"secondary cells {len(hidden) - len(primary)}")
    for region in sorted({key[0] for key in cells}):
        row = [key for key in cells if key[0] == region]
        published = sum(rounded(totals[key]) for key in row if key not in hidden)
        needed = sum(protection(cells[key]) for key in row)
        lost = sum(totals[key] for key in row if key in hidden) / sum(totals[key] for key in row)
        print(f"{region} published {published}")
        print(f"{region} protection {needed:.10f}")
        print(f"{region} hidden share {lost:.12g}")


main()

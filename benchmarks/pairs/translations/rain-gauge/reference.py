ROWS = [
    "4,12,,7,3,1,9",
    "0,5,18,0,,2,6",
    "11,,,8,14,3,2",
    "1,0,0,22,5,,4",
]


def readings(row):
    cells = row.split(",")
    present = [cell for cell in cells if cell]
    return [int(cell) for cell in present]


def lower_median(values):
    ordered = sorted(values)
    return ordered[(len(ordered) - 1) // 2]


def sharpest_rise(values):
    rise = 0
    for i in range(1, len(values)):
        rise = max(rise, values[i] - values[i - 1])
    return rise


month = []
for row in ROWS:
    month.extend(readings(row))
print("total", sum(month))
print("median", lower_median(month))
print("sharpest rise", sharpest_rise(month))

"""Early warning scores from the vital signs charted on a hospital ward."""

# Each band is (highest reading, points). The last number is for readings above all bands.
BANDS = {
    "breaths": ([(8, 3), (11, 1), (20, 0), (24, 2)], 3),
    "oxygen": ([(91, 3), (93, 2), (95, 1)], 0),
    "systolic": ([(90, 3), (100, 2), (110, 1), (219, 0)], 3),
    "pulse": ([(40, 3), (50, 1), (90, 0), (110, 1), (130, 2)], 3),
}
# A reading that was not taken is left out, and the last one stands.
CHARTS = {
    "ash": [(0, dict(breaths=18, oxygen=96, systolic=124, pulse=88)), (230, dict(breaths=22, pulse=104)),
            (500, dict(oxygen=93, systolic=100)), (545, dict(breaths=26, pulse=118)), (610, dict(oxygen=95))],
    "elm": [(20, dict(breaths=24, oxygen=91, systolic=108, pulse=112)), (45, dict(oxygen=94)),
            (140, dict(breaths=19, pulse=95)), (420, dict(oxygen=97, systolic=118))],
    "oak": [(10, dict(breaths=14, oxygen=98, systolic=135, pulse=62)), (700, dict(pulse=39)),
            (790, dict(pulse=48, systolic=105)), (1000, dict(breaths=11))],
}


def points(sign, reading):
    bands, above = BANDS[sign]
    return next((p for limit, p in bands if reading <= limit), above)


def review_minutes(total, worst):
    if total >= 7:
        return 30
    if total >= 5 or worst == 3:
        return 60
    return 240 if total > 0 else 720


def assess(chart):
    current, rows = {}, []
    for minute, readings in chart:
        current.update(readings)
        parts = [points(sign, value) for sign, value in current.items()]
        rows.append((minute, sum(parts), review_minutes(sum(parts), max(parts))))
    return rows


def main():
    for bed in sorted(CHARTS):
        rows = assess(CHARTS[bed])
        steps = list(zip(rows, rows[1:]))
        print(f"{bed}_peak", max(r[1] for r in rows))
        print(f"{bed}_largest_rise", max(b[1] - a[1] for a, b in steps))
        print(f"{bed}_minutes_late", sum(max(0, b[0] - a[0] - a[2]) for a, b in steps))
        print(f"{bed}_score_hours", sum(a[1] * (b[0] - a[0]) for a, b in steps) // 60)
        print(f"{bed}_trend_per_day", (rows[-1][1] - rows[0][1]) * 1440 // (rows[-1][0] - rows[0][0]))
        print(f"{bed}_next_due", rows[-1][0] + rows[-1][2])


main()

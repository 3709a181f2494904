"""Summaries of daily rain gauge records with gaps and mixed units."""
import statistics
from collections import defaultdict

RECORDS = """\
Moor,mm,4.2 0 0 12.6 31.0 8.4 NA 0.4 0 2.2
Coast,in,0 0.12 0.55 0 0 0 0.02 1.31 0.40 NA
Vale,mm,0 0 1.0 6.8 NA 3.1 0 0 0.6 0
Moor,mm,17.5 22.3 0 0 0.8 0 5.9 1.0 NA 9.7
Vale,mm,0 14.9 7.3 2.6 0 NA 0 19.4 0.2 4.4
Coast,in,0.08 0 0 0.73 0.21 0.33 0 NA 0.01 0.16"""

gauges = defaultdict(list)
for row in RECORDS.splitlines():
    station, unit, readings = row.split(",")
    factor = 25.4 if unit == "in" else 1.0
    gauges[station] += [None if r == "NA" else float(r) * factor for r in readings.split()]


def dry_spell(days):
    longest = run = 0
    for mm in days:
        run = run + 1 if mm is not None and mm < 1.0 else 0
        longest = max(longest, run)
    return longest


for station, days in sorted(gauges.items()):
    known = [mm for mm in days if mm is not None]
    wet = [mm for mm in known if mm >= 1.0]
    filled = [statistics.fmean(known) if mm is None else mm for mm in days]
    burst = max(sum(filled[i:i + 3]) for i in range(len(filled) - 2))
    soil = 0.0
    for mm in filled:
        soil = 0.85 * soil + mm
    print(f"{station} estimated total: {sum(filled):.2f}")
    print(f"{station} wet days: {len(wet)}")
    print(f"{station} wet median: {statistics.median(wet):.3f}")
    print(f"{station} wet deviation: {statistics.stdev(wet):.3f}")
    print(f"{station} dry spell: {dry_spell(days)}")
    print(f"{station} three day maximum: {burst:.2f}")
    print(f"{station} soil index: {soil:.3f}")

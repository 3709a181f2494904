"""Distance, time and fuel for each leg of an island ferry."""

from itertools import pairwise

from geo import distance_nm

KNOTS = 14.5
LITRES_PER_HOUR = 410.0
STOPS = [
    ("mainland", 56.412, -5.477),
    ("sound", 56.471, -5.706),
    ("north-pier", 56.623, -6.064),
    ("outer-isle", 56.615, -6.524),
    ("west-bay", 56.498, -6.808),
    ("far-harbour", 56.954, -7.488),
]

total = 0.0
for (origin, *start), (target, *end) in pairwise(STOPS):
    miles = distance_nm(start, end)
    hours = miles / KNOTS
    total += miles
    print(f"{origin} to {target}: {miles} nm, {hours * 60} min, {hours * LITRES_PER_HOUR} l")
print(f"round trip: {2 * total} nm")

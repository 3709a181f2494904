"""Predicted split times for a hilly trail race."""

BANDS = [(-4.0, 0.91), (-1.0, 0.96), (1.0, 1.0), (4.0, 1.12), (8.0, 1.31)]
LEGS = [(2.3, 215.0), (3.1, 148.0), (4.6, 22.0), (2.8, -164.0), (3.7, 96.0), (4.4, -105.0)]
FLAT_PACE = 4.87


def grade_factor(grade):
    factor = 1.58
    for limit, cost in BANDS:
        if grade <= limit:
            factor = cost
            break
    return factor


elapsed = 0.0
covered = 0.0
for number, (km, climb) in enumerate(LEGS, 1):
    grade = climb / (km * 10)
    fatigue = 1 + 0.004 * covered
    minutes = km * FLAT_PACE * grade_factor(grade) * fatigue
    elapsed += minutes
    covered += km
    print(f"leg {number} grade {grade:.2f} minutes {minutes:.2f}")
print(f"finish {elapsed:.2f}")
print(f"mean pace {elapsed / covered:.3f}")

OFFSETS = {"east": 540, "mid": 60, "west": -480, "isle": -600}
FLIGHTS = [
    ("A1", "mid", "east", "13:20", 690),
    ("B2", "east", "isle", "06:15", 430),
    ("C3", "west", "mid", "16:45", 620),
    ("D4", "east", "west", "00:30", 585),
    ("E5", "mid", "west", "09:05", 665),
]
DAY = 24 * 60


def to_minutes(clock):
    hours, minutes = map(int, clock.split(":"))
    return hours * 60 + minutes


def arrival(origin, target, departs, duration):
    local = to_minutes(departs) + duration + OFFSETS[target] - OFFSETS[origin]
    return local // DAY, local % DAY


curfew = 0
for code, origin, target, departs, duration in FLIGHTS:
    day, minute = arrival(origin, target, departs, duration)
    if minute < 6 * 60 or minute >= 23 * 60:
        curfew += 1
    print(f"{code}: day {day} hour {minute // 60}")
print("curfew arrivals:", curfew)
print("block minutes:", sum(f[4] for f in FLIGHTS))

"""Audit lorry drivers' tachograph logs: D is driving, W other work, R rest."""
# driver, start time, activities with their lengths in minutes
LOGS = [
    ("okafor", "05:40", "W25 D150 R15 D120 R30 D200 W40 D95 R45 D35 W20"),
    ("lindqvist", "21:15", "W15 D185 R30 D70 R15 D65 W55 R50 D245 W10"),
    ("moreau", "02:30", "D270 R45 D140 W35 R10 D160 R20 D25 R35 D50"),
    ("tanaka", "13:05", "W45 D90 W30 D110 R44 D100 W75 R60 D215 W30"),
]
SPELL_LIMIT = 270
DAILY_LIMIT = 540


def parse(start, text):
    hours, minutes = start.split(":")
    return int(hours) * 60 + int(minutes), [(t[0], int(t[1:])) for t in text.split()]


def spells(activities):
    done, driven, split_started = [], 0, False
    for kind, length in activities:
        if kind == "D":
            driven += length
        elif kind == "R":
            if length >= 45 or (split_started and length >= 30):
                done.append(driven)
                driven, split_started = 0, False
            elif length >= 15:
                split_started = True
    return done + [driven]


def night_minutes(clock, activities):
    total = 0
    for kind, length in activities:
        if kind != "R":
            total += sum(1 for t in range(clock, clock + length) if t % 1440 < 240)
        clock += length
    return total


def fine(excess):
    if excess <= 0:
        return 0
    blocks = -(-excess // 30)
    return blocks * (60 if excess > 45 else 35)


fleet_fines = 0
for driver, start, text in LOGS:
    clock, activities = parse(start, text)
    runs = spells(activities)
    owed = sum(fine(r - SPELL_LIMIT) for r in runs) + fine(sum(runs) - DAILY_LIMIT)
    finish = clock + sum(length for _, length in activities)
    rest = 660 if finish - clock <= 780 else 540
    fleet_fines += owed
    print(f"{driver}_driving {sum(runs)}")
    print(f"{driver}_longest_spell {max(runs)}")
    print(f"{driver}_night_minutes {night_minutes(clock, activities)}")
    print(f"{driver}_fine {owed}")
    print(f"{driver}_minutes_after_dispatch {(finish + rest - 1380) % 1440}")
print(f"fleet_fines {fleet_fines}")

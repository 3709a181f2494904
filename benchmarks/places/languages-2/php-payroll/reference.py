"""Work out weekly pay in cents from clock times, with overtime and tax bands."""
STAFF = {
    "baker": (1875, ["03:52-12:20", "04:05-13:41", "03:58-12:02", "04:00-14:37", "04:11-12:49"]),
    "guard": (2140, ["21:55-06:10", "22:03-07:48", "21:40-06:05", "18:30-23:10"]),
    "clerk": (1630, ["09:02-14:55", "08:47-15:17", "12:10-17:31"]),
}
BANDS = [(25000, 0), (60000, 12), (10 ** 9, 27)]


def minutes(clock):
    hours, mins = clock.split(":")
    return int(hours) * 60 + int(mins)


def shift_minutes(shift):
    start, end = map(minutes, shift.split("-"))
    length = (end - start) % 1440
    night = sum(1 for m in range(start, start + length, 15) if not 360 <= m % 1440 < 1320)
    if length > 360:
        length -= 30
    return (length + 7) // 15 * 15, night * 15


def tax_on(gross):
    due, floor = 0, 0
    for ceiling, percent in BANDS:
        due += max(0, min(gross, ceiling) - floor) * percent
        floor = ceiling
    return (due + 50) // 100


for role, (rate, shifts) in STAFF.items():
    regular = overtime = night = 0
    for shift in shifts:
        paid, dark = shift_minutes(shift)
        regular += min(paid, 480)
        overtime += max(paid - 480, 0)
        night += dark
    gross = rate * (regular * 100 + overtime * 150 + night * 20) // 6000
    pension = gross * 45 // 1000
    tax = tax_on(gross - pension)
    net = gross - pension - tax
    hourly = net / 100 / ((regular + overtime) / 60)
    print(f"{role} overtime {overtime}")
    print(f"{role} gross {gross}")
    print(f"{role} tax {tax}")
    print(f"{role} net {net}")
    print(f"{role} hourly {hourly:.6f}")

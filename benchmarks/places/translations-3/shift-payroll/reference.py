from datetime import date

SHIFTS = [
    ("porter", "2024-05-06", 8), ("porter", "2024-05-10", 10), ("porter", "2024-05-11", 6),
    ("cook", "2024-05-07", 9), ("cook", "2024-05-12", 7), ("cook", "2024-05-08", 8),
    ("guard", "2024-05-09", 12), ("guard", "2024-05-11", 12),
]
RATES = {"porter": 14.2, "cook": 17.8, "guard": 15.6}


def is_weekend(day):
    return date.fromisoformat(day).weekday() >= 5


def shift_pay(role, day, hours):
    paid_hours = min(hours, 8) + 1.5 * max(hours - 8, 0)
    premium = 1.3 if is_weekend(day) else 1.0
    return RATES[role] * paid_hours * premium


pay = dict.fromkeys(RATES, 0.0)
for role, day, hours in SHIFTS:
    pay[role] += shift_pay(role, day, hours)
for role, amount in pay.items():
    print(f"{role}: {amount:.2f}")
print("hours worked:", sum(hours for _, _, hours in SHIFTS))
print(f"payroll: {sum(pay.values()):.2f}")

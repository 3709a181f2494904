CALLS = [
    {"port": "Sines", "allowed": 36, "events": [
        {"kind": "pumping", "hours": 31.4},
        {"kind": "shifting", "hours": 7.3, "weight": 0.5},
        {"kind": "hoses", "hours": 4.2}]},
    {"port": "Fawley", "allowed": 30, "events": [
        {"kind": "pumping", "hours": 26.9},
        {"kind": "storm", "hours": 11.6, "weight": 0},
        {"kind": "sampling", "hours": 1.7}]},
]
DAY_RATE = 28750


def laytime(events):
    return sum(e["hours"] * e.get("weight", 1) for e in events)


def settle(used, allowed):
    days = (used - allowed) / 24
    return days * DAY_RATE if days > 0 else days * DAY_RATE / 2


balance = 0
for call in CALLS:
    used = laytime(call["events"])
    due = settle(used, call["allowed"])
    balance += due
    print(f"{call['port']} hours:", used)
    print(f"{call['port']} due:", due)
print("balance:", balance)

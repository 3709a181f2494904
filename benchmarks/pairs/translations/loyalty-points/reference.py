EVENTS = [
    ("buy", "ana", 18450), ("buy", "raj", 92000), ("redeem", "raj", 15000),
    ("buy", "mei", 40725), ("buy", "ana", 66300), ("redeem", "ana", 20000),
    ("redeem", "raj", 15000), ("buy", "mei", 12980), ("redeem", "mei", 30000),
    ("buy", "raj", 27500), ("redeem", "ana", 10000), ("buy", "ana", 8150),
]


def earned(cents):
    rate = 30 if cents >= 50000 else 20
    return cents * rate // 100


def main():
    members = {}
    declined = 0
    for kind, name, amount in EVENTS:
        if name not in members:
            members[name] = {"points": 0, "spent": 0}
        if kind == "buy":
            members[name]["points"] += earned(amount)
        else:
            account = members[name]
            if account["points"] >= amount:
                account["points"] -= amount
                account["spent"] += amount
            else:
                declined += 1
        print(f"{kind} {name} {amount} balance {members[name]['points']}")
    for name, member in members.items():
        print(f"member {name} points {member['points']} spent {member['spent']}")
    print(f"declined {declined}")


main()

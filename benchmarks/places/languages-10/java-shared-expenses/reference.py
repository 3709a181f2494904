"""Split a holiday's bills in whole cents and settle up."""

PEOPLE = ["ana", "ben", "cleo", "dev", "eli"]
# payer, cents, tip in percent, shares
BILLS = [
    ("ana", 84350, 0, "ana:2 ben:2 cleo:1 dev:1 eli:1"),
    ("ben", 12745, 12, "ana ben cleo dev"),
    ("cleo", 6130, 0, "cleo dev:3 eli:2"),
    ("dev", 9825, 10, "ben dev eli"),
    ("ana", -15002, 0, "ana:2 ben:2 cleo:1 dev:1 eli:1"),
    ("eli", 23180, 15, "ana cleo:2 eli"),
    ("cleo", 4477, 5, "ana ben cleo dev eli"),
]


def parse_shares(text):
    shares = {}
    for item in text.split():
        name, _, weight = item.partition(":")
        shares[name] = int(weight) if weight else 1
    return shares


def split(amount, shares):
    whole = sum(shares.values())
    parts = {name: amount * weight // whole for name, weight in shares.items()}
    spare = amount - sum(parts.values())
    for name in list(parts)[:spare]:
        parts[name] += 1
    return parts


def settle(balances):
    left = dict(balances)
    transfers = []
    for _ in range(len(left) - 1):
        debtor = min(left, key=left.get)
        creditor = max(left, key=left.get)
        amount = min(-left[debtor], left[creditor])
        left[debtor] += amount
        left[creditor] -= amount
        transfers.append(amount)
    return transfers


def main():
    balances = dict.fromkeys(PEOPLE, 0)
    used = dict.fromkeys(PEOPLE, 0)
    for payer, cents, tip, text in BILLS:
        gross = cents + (cents * tip + 50) // 100
        balances[payer] += gross
        for name, part in split(gross, parse_shares(text)).items():
            balances[name] -= part
            used[name] += part
    for name in PEOPLE:
        print(f"{name} used {used[name]}")
        print(f"{name} balance {balances[name]}")
    for i, amount in enumerate(settle(balances), 1):
        print(f"transfer_{i} {amount}")


main()

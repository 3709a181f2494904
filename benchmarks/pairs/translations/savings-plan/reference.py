PLANS = [
    ("cautious", 2500.75, 150.25, 0.021),
    ("balanced", 8200.4, 275.5, 0.047),
    ("growth", 1200.1, 410.35, 0.068),
]
YEARS = 6
FEE = 0.0035
RAISE = 1.025


def project(balance, deposit, annual):
    monthly = (1 + annual) ** (1 / 12) - 1
    paid = balance
    for month in range(1, YEARS * 12 + 1):
        balance += balance * monthly + deposit
        paid += deposit
        if month % 12 == 0:
            deposit *= RAISE
            balance -= balance * FEE
    return balance, paid


for name, opening, deposit, annual in PLANS:
    balance, paid = project(opening, deposit, annual)
    real = balance / 1.02 ** YEARS
    print(f"{name} balance {balance}")
    print(f"{name} paid {paid}")
    print(f"{name} real {real}")

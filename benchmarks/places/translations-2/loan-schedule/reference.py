from dataclasses import dataclass


@dataclass
class Loan:
    name: str
    cents: int
    rate_bp: int
    payment: int


def amortise(loan):
    balance = loan.cents
    months = 0
    interest_paid = 0
    while balance > 0:
        interest = balance * loan.rate_bp // 120000
        interest_paid += interest
        balance = max(0, balance + interest - loan.payment)
        months += 1
    return months, interest_paid


LOANS = [Loan("car", 1450000, 690, 42000), Loan("card", 320000, 1999, 15000), Loan("study", 2100000, 375, 38000)]
overall = 0
for loan in LOANS:
    months, interest = amortise(loan)
    overall += interest
    print(f"{loan.name}: months {months} interest {interest / 100:.2f}")
print(f"total interest: {overall / 100:.2f}")

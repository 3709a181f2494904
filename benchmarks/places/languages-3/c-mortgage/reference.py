"""Adjustable-rate mortgages with caps, overpayments and insurance, in cents."""
from collections import namedtuple

Loan = namedtuple("Loan", "name price deposit years teaser fixed margin extra")
LOANS = [
    Loan("flat", 21500000, 2150000, 20, 3.25, 2, 2.25, 0),
    Loan("house", 43800000, 6500000, 30, 4.10, 5, 1.75, 25000),
    Loan("cabin", 9650000, 700000, 15, 5.40, 3, 2.90, 8000),
]
INDEX = [1.2, 2.6, 4.9, 5.3, 3.1, 0.6, 0.4, 1.9]


def instalment(balance, rate, months):
    r = rate / 1200
    return round(balance * r / (1 - (1 + r) ** -months))


def reset(loan, rate, year):
    target = INDEX[year % len(INDEX)] + loan.margin
    change = max(-1.5, min(1.5, target - rate))
    return min(rate + change, loan.teaser + 3.0)


def amortise(loan):
    balance = loan.price - loan.deposit
    term = loan.years * 12
    rate = loan.teaser
    payments = [instalment(balance, rate, term)]
    interest = insurance = month = 0
    while balance > 0 and month < term:
        year, within = divmod(month, 12)
        if within == 0 and year >= loan.fixed:
            rate = reset(loan, rate, year)
            payments.append(instalment(balance, rate, term - month))
        if balance * 100 > loan.price * 78:
            insurance += balance * 55 // 120000
        charge = round(balance * rate / 1200)
        interest += charge
        balance -= min(balance, payments[-1] + loan.extra - charge)
        month += 1
    return payments, interest, insurance, month, rate


for loan in LOANS:
    payments, interest, insurance, months, rate = amortise(loan)
    print(f"{loan.name} first payment: {payments[0] / 100:.2f}")
    print(f"{loan.name} peak payment: {max(payments) / 100:.2f}")
    print(f"{loan.name} interest: {interest / 100:.2f}")
    print(f"{loan.name} insurance: {insurance / 100:.2f}")
    print(f"{loan.name} months: {months}")
    print(f"{loan.name} final rate: {rate:.2f}")

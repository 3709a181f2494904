PRINCIPAL = 84000.0
ANNUAL_RATE = 0.047
TERM = 120


def monthly_payment(principal, rate, months):
    return principal * rate / (1 - (1 + rate) ** -months)


def repay(bonus):
    rate = ANNUAL_RATE / 12
    payment = monthly_payment(PRINCIPAL, rate, TERM)
    balance = PRINCIPAL
    interest_paid = 0.0
    month = 0
    while balance > 0.005:
        month += 1
        interest = balance * rate
        interest_paid += interest
        balance += interest - payment
        if month % 12 == 0:
            balance -= bonus
    return month, interest_paid


print(f"payment {monthly_payment(PRINCIPAL, ANNUAL_RATE / 12, TERM):.2f}")
for bonus in (0, 1000, 2500, 6000):
    months, interest = repay(bonus)
    print(f"bonus {bonus} months {months} interest {interest:.2f}")

def savings_plan(opening, monthly_deposit, annual_rate, months):
    if months < 0:
        raise ValueError("months must not be negative")
    balance, earned = opening, 0.0
    for month in range(1, months + 1):
        interest = balance * annual_rate / 12
        if month % 12 == 0:
            interest += balance * 0.001
        earned += interest
        balance += interest + monthly_deposit
    return {"balance": balance, "interest": earned}

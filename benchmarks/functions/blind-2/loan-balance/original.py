def loan_balance(principal, annual_rate, payment, months):
    if not 0 <= months <= 600:
        raise ValueError("months out of range")
    balance = principal
    for _ in range(months):
        balance = max(balance * (1 + annual_rate / 12) - payment, 0.0)
    return balance

def card_fee(amount_cents, basis_points):
    if amount_cents < 0 or not 0 <= basis_points <= 10000:
        raise ValueError("invalid payment")
    if amount_cents == 0:
        return 0
    fee = (amount_cents * basis_points + 5000) // 10000
    return max(fee + 30, 50)

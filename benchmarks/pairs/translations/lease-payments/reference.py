"""Monthly payments for equipment leases with a residual value."""

QUOTES = [
    ("printer", "845.50", 24, 0.089, 0.1),
    ("lathe", "12,480.00", 48, 0.064, 0.25),
    ("scanner", "619.99", 18, 0.095, 0.05),
    ("forklift", "27,315.75", 60, 0.058, 0.3),
]


def payment(price, months, annual, residual):
    rate = annual / 12
    discount = (1 + rate) ** -months
    financed = price - price * residual * discount
    return financed * rate / (1 - discount)


monthly = 0.0
charges = 0.0
for item, quoted, months, annual, residual in QUOTES:
    price = float(quoted.replace(",", ""))
    due = payment(price, months, annual, residual)
    monthly += due
    charges += due * months - price * (1 - residual)
    print(f"{item} payment {due:.2f}")
print(f"monthly total {monthly:.2f}")
print(f"finance charges {charges:.2f}")

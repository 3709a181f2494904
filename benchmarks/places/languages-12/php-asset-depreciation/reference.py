"""Depreciate a fixed asset register and value the tax relief."""
# name, cost, salvage value, life in years, month put in service, method
ASSETS = [
    ("press", 184350.0, 12500.0, 8, 4, "declining"),
    ("vans", 96720.0, 18300.0, 5, 9, "digits"),
    ("fitout", 57415.0, 0.0, 7, 2, "straight"),
    ("servers", 43980.0, 2150.0, 5, 11, "declining"),
]
TAX_RATE = 0.265
DISCOUNT = 0.072
HORIZON = 9


def declining(cost, salvage, life):
    book, charges = cost, []
    for year in range(life):
        level = (book - salvage) / (life - year)
        charge = min(max(book * 2 / life, level), book - salvage)
        charges.append(charge)
        book -= charge
    return charges


def service_years(cost, salvage, life, method):
    if method == "declining":
        return declining(cost, salvage, life)
    if method == "digits":
        total = life * (life + 1) / 2
        return [(cost - salvage) * k / total for k in range(life, 0, -1)]
    return [(cost - salvage) / life] * life


def fiscal_years(charges, month):
    first = (12.5 - month) / 12
    spread = [0.0] * HORIZON
    for year, charge in enumerate(charges):
        spread[year] += charge * first
        spread[year + 1] += charge * (1 - first)
    return spread


def tax_shield(charges):
    return sum(TAX_RATE * c / (1 + DISCOUNT) ** (y + 0.5) for y, c in enumerate(charges))


totals = [0.0] * HORIZON
for name, cost, salvage, life, month, method in ASSETS:
    charges = fiscal_years(service_years(cost, salvage, life, method), month)
    totals = [t + c for t, c in zip(totals, charges)]
    book = cost - sum(charges[:3])
    resale = cost * 0.78 ** 3
    print(f"{name}_book_value {book:.6f}")
    print(f"{name}_sale_after_tax {resale - TAX_RATE * max(resale - book, 0.0):.6f}")
    print(f"{name}_tax_shield {tax_shield(charges):.7f}")
for year, total in enumerate(totals, 1):
    print(f"charge_year_{year} {total:.7f}")

"""Price personal loans by credit score and report their APR and expected profit."""

import math

FUNDING_RATE = 0.042
MARGIN = 0.031
LOSS_GIVEN_DEFAULT = 0.65
APPLICATIONS = [
    ("car", 14500, 48, 712),
    ("kitchen", 8200, 36, 655),
    ("wedding", 21000, 60, 768),
    ("laptop", 1900, 12, 604),
]


def default_rate(score):
    odds = 30 * 2 ** ((score - 660) / 40)
    return 1 / (1 + odds)


def instalment(principal, monthly, months):
    return principal * monthly / (1 - (1 + monthly) ** -months)


def apr(advance, payment, months):
    rate = 0.01
    for _ in range(50):
        value = sum(payment / (1 + rate) ** k for k in range(1, months + 1)) - advance
        slope = sum(-k * payment / (1 + rate) ** (k + 1) for k in range(1, months + 1))
        step = value / slope
        rate -= step
        if abs(step) < 1e-12:
            break
    return (1 + rate) ** 12 - 1


def expected_value(principal, monthly, payment, months, annual_default):
    hazard = 1 - (1 - annual_default) ** (1 / 12)
    balance, alive, value = principal, 1.0, 0.0
    for month in range(1, months + 1):
        recovery = hazard * (1 - LOSS_GIVEN_DEFAULT) * balance
        cash = alive * ((1 - hazard) * payment + recovery)
        value += cash * math.exp(-FUNDING_RATE * month / 12)
        balance = balance * (1 + monthly) - payment
        alive *= 1 - hazard
    return value


for name, principal, months, score in APPLICATIONS:
    risk = default_rate(score)
    monthly = (FUNDING_RATE + MARGIN + risk * LOSS_GIVEN_DEFAULT) / 12
    payment = math.ceil(100 * instalment(principal, monthly, months)) / 100
    advance = principal - min(max(0.015 * principal, 50), 250)
    print(f"{name}_default_rate", risk)
    print(f"{name}_payment", payment)
    print(f"{name}_apr", apr(advance, payment, months))
    print(f"{name}_profit", expected_value(principal, monthly, payment, months, risk) - advance)

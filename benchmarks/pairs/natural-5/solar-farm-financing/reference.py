"""Size the debt on a 40 MW solar farm and work out the return to equity."""

CAPEX = 36.5e6
YEARS = 25
TENOR = 15
LOAN_RATE = 0.058
TARGET_DSCR = 1.35
TAX_RATE = 0.24
DEPRECIATION_YEARS = 8
HURDLE = 0.075


def npv(rate, flows):
    return sum(flow / (1 + rate) ** year for year, flow in enumerate(flows))


def irr(flows):
    rate = 0.08
    for _ in range(50):
        slope = sum(-year * flow / (1 + rate) ** (year + 1) for year, flow in enumerate(flows))
        step = npv(rate, flows) / slope
        rate -= step
        if abs(step) < 1e-12:
            break
    return rate


energy = [78_400 * 0.995**i for i in range(YEARS)]
opex = [710_000 * 1.025**i + (1.6e6 if i == 11 else 0) for i in range(YEARS)]
price = [57.5 * 1.015**i if i < TENOR else 49.0 * 1.02**i for i in range(YEARS)]
ebitda = [e * p - cost for e, p, cost in zip(energy, price, opex, strict=True)]

service = [cash / TARGET_DSCR for cash in ebitda[:TENOR]]
debt = npv(LOAN_RATE, [0, *service])

balance, losses, total_tax = debt, 0.0, 0.0
equity_flows = [debt - CAPEX]
for i, cash in enumerate(ebitda):
    payment = service[i] if i < TENOR else 0.0
    interest = balance * LOAN_RATE if i < TENOR else 0.0
    balance -= payment - interest
    depreciation = CAPEX / DEPRECIATION_YEARS if i < DEPRECIATION_YEARS else 0.0
    taxable = cash - interest - depreciation - losses
    losses = max(-taxable, 0.0)
    tax = TAX_RATE * max(taxable, 0.0)
    total_tax += tax
    equity_flows.append(cash - payment - tax)

print("debt", debt)
print("gearing", debt / CAPEX)
print("total_tax", total_tax)
print("project_irr", irr([-CAPEX, *ebitda]))
print("equity_irr", irr(equity_flows))
print("equity_npv", npv(HURDLE, equity_flows))
print("lcoe", npv(HURDLE, [CAPEX, *opex]) / npv(HURDLE, [0, *energy]))
for year in (1, 5, 12, 15, 16, 20, 25):
    print(f"dividend_year{year}", equity_flows[year])

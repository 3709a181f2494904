"""Risk-weighted assets of a corporate loan book, after the Basel ratings-based formula."""
import math
from statistics import NormalDist

NORMAL = NormalDist()
DEFAULT_RATE = {"A": 0.0002, "BBB": 0.0027, "BB": 0.0115, "B": 0.048}
# borrower, sector, grade, drawn, limit, collateral, years, annual sales
LOANS = [
    ("alder", "industry", "BBB", 420.0, 600.0, 150.0, 3.5, 180.0),
    ("birch", "retail", "BB", 135.0, 150.0, 40.0, 0.5, 22.0),
    ("cedar", "energy", "A", 800.0, 1250.0, 0.0, 7.0, 940.0),
    ("damson", "retail", "B", 64.0, 60.0, 95.0, 2.0, 3.5),
    ("elm", "industry", "BB", 275.0, 340.0, 210.0, 4.25, 41.0),
]


def exposure(drawn, limit):
    return drawn + 0.75 * max(limit - drawn, 0.0)


def loss_given_default(ead, collateral):
    secured = min(collateral * 0.6 / ead, 1.0)
    return 0.2 * secured + 0.45 * (1 - secured)


def correlation(pd, sales):
    weight = (1 - math.exp(-50 * pd)) / (1 - math.exp(-50))
    size = min(max(sales, 5.0), 50.0)
    return 0.12 * weight + 0.24 * (1 - weight) - 0.04 * (1 - (size - 5) / 45)


def capital_rate(pd, lgd, rho, years):
    shifted = NORMAL.inv_cdf(pd) + math.sqrt(rho) * NORMAL.inv_cdf(0.999)
    stressed = NORMAL.cdf(shifted / math.sqrt(1 - rho))
    b = (0.11852 - 0.05478 * math.log(pd)) ** 2
    maturity = min(max(years, 1.0), 5.0)
    return lgd * (stressed - pd) * (1 + (maturity - 2.5) * b) / (1 - 1.5 * b)


def main():
    by_sector = {}
    expected_loss = 0.0
    for name, sector, grade, drawn, limit, collateral, years, sales in LOANS:
        pd = max(DEFAULT_RATE[grade], 0.0005)
        ead = exposure(drawn, limit)
        lgd = loss_given_default(ead, collateral)
        rwa = 12.5 * ead * capital_rate(pd, lgd, correlation(pd, sales), years)
        by_sector[sector] = by_sector.get(sector, 0.0) + rwa
        expected_loss += pd * lgd * ead
        print(f"{name}_lgd {lgd:.10f}")
        print(f"{name}_rwa {rwa:.8f}")
    total = sum(by_sector.values())
    for sector in sorted(by_sector):
        print(f"sector_{sector} {by_sector[sector]:.8f}")
    print(f"expected_loss {expected_loss:.10f}")
    print(f"concentration {sum((x / total) ** 2 for x in by_sector.values()):.10f}")
    print(f"capital_ratio {(152.0 - max(expected_loss - 2.1, 0.0)) / total:.10f}")


main()

"""Claims reserves from a run-off triangle of paid losses."""
import math

PAID = {
    2018: [3571.0, 2844.0, 1502.0, 811.0, 402.0, 133.0],
    2019: [3920.0, 3315.0, 1488.0, 960.0, 371.0],
    2020: [3344.0, 2490.0, 1611.0, 702.0],
    2021: [4410.0, 3702.0, 1830.0],
    2022: [4785.0, 3651.0],
    2023: [5120.0],
}
PREMIUM = {2018: 12400, 2019: 13150, 2020: 12020, 2021: 14800, 2022: 15930, 2023: 17210}
TAIL = 1.012
LOSS_RATIO = 0.74


def cumulate(payments):
    total, out = 0.0, []
    for amount in payments:
        total += amount
        out.append(total)
    return out


def link_ratio(triangle, age):
    rows = [row for row in triangle.values() if len(row) > age + 1]
    factor = sum(row[age + 1] for row in rows) / sum(row[age] for row in rows)
    if len(rows) < 2:
        return factor, 0.0
    spread = sum(row[age] * (row[age + 1] / row[age] - factor) ** 2 for row in rows)
    return factor, math.sqrt(spread / (len(rows) - 1))


def to_ultimate(factors, age):
    return math.prod(factors[age:]) * TAIL


def main():
    triangle = {year: cumulate(row) for year, row in PAID.items()}
    factors = []
    for age in range(5):
        factor, sigma = link_ratio(triangle, age)
        factors.append(factor)
        print(f"factor_{age} {factor:.10f}")
        if sigma > 0:
            print(f"sigma_{age} {sigma:.10f}")
    ladder_total = blended_total = used_premium = paid_total = 0.0
    for year, row in triangle.items():
        development = to_ultimate(factors, len(row) - 1)
        ladder = row[-1] * (development - 1)
        unpaid = 1 - 1 / development
        prior = PREMIUM[year] * LOSS_RATIO * unpaid
        blended = (1 - unpaid) * ladder + unpaid * prior
        ladder_total += ladder
        blended_total += blended
        used_premium += PREMIUM[year] / development
        paid_total += row[-1]
        print(f"ladder_{year} {ladder:.8f}")
        print(f"prior_{year} {prior:.8f}")
    print(f"ladder_total {ladder_total:.8f}")
    print(f"benktander_total {blended_total:.8f}")
    print(f"cape_cod_ratio {paid_total / used_premium:.10f}")


main()

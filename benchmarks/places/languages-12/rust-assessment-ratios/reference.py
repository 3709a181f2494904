"""A county's study of assessed property values against sale prices."""
import math

# ward, assessed value, sale price (both in thousands), months before the valuation date
SALES = [
    ("harbour", 212.0, 231.5, 3), ("harbour", 187.5, 189.0, 14), ("harbour", 340.0, 402.0, 7),
    ("harbour", 158.0, 149.5, 20), ("harbour", 265.0, 288.0, 1), ("harbour", 120.0, 236.0, 9),
    ("mills", 98.5, 91.0, 11), ("mills", 134.0, 139.5, 5), ("mills", 116.0, 104.0, 17),
    ("mills", 171.0, 183.0, 2), ("mills", 142.0, 88.0, 8), ("mills", 89.0, 86.5, 22),
    ("uplands", 455.0, 548.0, 6), ("uplands", 610.0, 742.0, 13), ("uplands", 388.0, 421.0, 4),
    ("uplands", 720.0, 935.0, 10), ("uplands", 502.0, 557.0, 19), ("uplands", 431.0, 509.0, 15),
]
MONTHLY_GROWTH = 0.0042


def quantile(values, q):
    ordered = sorted(values)
    position = q * (len(ordered) - 1)
    i = int(position)
    j = min(i + 1, len(ordered) - 1)
    return ordered[i] + (position - i) * (ordered[j] - ordered[i])


def trim(sales):
    ratios = [a / p for _, a, p in sales]
    q1, q3 = quantile(ratios, 0.25), quantile(ratios, 0.75)
    reach = 1.5 * (q3 - q1)
    return [s for s, r in zip(sales, ratios) if q1 - reach <= r <= q3 + reach]


def slope(xs, ys):
    mx, my = sum(xs) / len(xs), sum(ys) / len(ys)
    return sum((x - mx) * (y - my) for x, y in zip(xs, ys)) / sum((x - mx) ** 2 for x in xs)


def study(label, sales):
    ratios = [a / p for _, a, p in sales]
    median = quantile(ratios, 0.5)
    dispersion = 100 * sum(abs(r - median) for r in ratios) / len(ratios) / median
    weighted = sum(a for _, a, _ in sales) / sum(p for _, _, p in sales)
    differential = sum(ratios) / len(ratios) / weighted
    proxies = [math.log((a / median + p) / 2, 2) for _, a, p in sales]
    bias = slope(proxies, [(r - median) / median for r in ratios])
    print(f"{label}_median_ratio {median:.11f}")
    print(f"{label}_dispersion {dispersion:.10f}")
    print(f"{label}_price_differential {differential:.11f}")
    print(f"{label}_price_bias {bias:.12f}")


adjusted = [(w, a, p * (1 + MONTHLY_GROWTH) ** m) for w, a, p, m in SALES]
kept = trim(adjusted)
print(f"sales_kept {len(kept)}")
study("county", kept)
for ward in sorted({s[0] for s in kept}):
    study(ward, [s for s in kept if s[0] == ward])

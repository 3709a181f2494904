"""Compare the lifetimes of two pump designs from censored test data."""
import math

TIME = [6, 7, 9, 10, 13, 13, 16, 20, 22, 25, 31, 34, 2, 3, 5, 5, 8, 10, 11, 13, 15, 17, 22, 27]
FAILED = [1, 0, 1, 0, 1, 1, 1, 0, 1, 1, 0, 0, 1, 1, 1, 1, 0, 1, 1, 1, 0, 1, 1, 0]
DESIGN = ["new"] * 12 + ["old"] * 12
HORIZON = 26
rows = list(zip(TIME, FAILED, DESIGN))


def tally(group, t):
    at_risk = sum(1 for u, _, _ in group if u >= t)
    failures = sum(f for u, f, _ in group if u == t)
    return at_risk, failures


def product_limit(group):
    surv, spread, area, previous = 1.0, 0.0, 0.0, 0
    median = None
    for t in sorted({u for u, f, _ in group if f}):
        n, d = tally(group, t)
        area += surv * (t - previous)
        surv *= 1 - d / n
        spread += d / (n * (n - d))
        previous = t
        if median is None and surv <= 0.5:
            median = t
    area += surv * (HORIZON - previous)
    return surv, surv * math.sqrt(spread), median, area


for design in ("new", "old"):
    surv, error, median, area = product_limit([r for r in rows if r[2] == design])
    print(f"{design} survival: {surv:.8f}")
    print(f"{design} standard error: {error:.8f}")
    print(f"{design} median: {median}")
    print(f"{design} restricted mean: {area:.8f}")

observed = expected = variance = 0.0
for t in sorted({u for u, f, _ in rows if f}):
    n, d = tally(rows, t)
    n1, d1 = tally([r for r in rows if r[2] == "new"], t)
    share = n1 / n
    observed += d1
    expected += d * share
    variance += d * share * (1 - share) * (n - d) / (n - 1)
z = (observed - expected) / math.sqrt(variance)
p = math.erfc(abs(z) / math.sqrt(2))
print(f"expected failures: {expected:.8f}")
print(f"log-rank z: {z:.8f}")
print(f"p value: {p:.8f}")

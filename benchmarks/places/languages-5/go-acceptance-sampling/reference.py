"""Operating characteristics of double sampling plans for incoming lots."""
import math

LOT = 2400
# name, first sample, accept at most, reject at least, second sample, combined accept at most
PLANS = [("normal", 80, 2, 5, 80, 6), ("tight", 80, 1, 4, 125, 4), ("reduced", 32, 0, 4, 50, 3)]


def pmf(k, n, p):
    return math.comb(n, k) * p ** k * (1 - p) ** (n - k)


def cdf(k, n, p):
    return sum(pmf(i, n, p) for i in range(k + 1))


def evaluate(plan, p):
    _, n1, c1, r1, n2, c2 = plan
    first = cdf(c1, n1, p)
    second = undecided = 0.0
    for d in range(c1 + 1, r1):
        chance = pmf(d, n1, p)
        undecided += chance
        second += chance * cdf(c2 - d, n2, p)
    accept = first + second
    sampled = n1 + n2 * undecided
    inspected = n1 * first + (n1 + n2) * second + LOT * (1 - accept)
    outgoing = p * (LOT - inspected) / LOT
    return accept, sampled, inspected, outgoing


def quality_at(plan, target):
    lo, hi = 0.0, 0.5
    for _ in range(48):
        mid = (lo + hi) / 2
        if evaluate(plan, mid)[0] > target:
            lo = mid
        else:
            hi = mid
    return (lo + hi) / 2


def outgoing_limit(plan):
    return max(evaluate(plan, i / 400)[3] for i in range(1, 41))


for plan in PLANS:
    name = plan[0]
    accept, sampled, inspected, _ = evaluate(plan, 0.025)
    print(f"{name} accept_chance {accept:.10f}")
    print(f"{name} mean_sample {sampled:.8f}")
    print(f"{name} mean_inspected {inspected:.8f}")
    print(f"{name} aql_percent {100 * quality_at(plan, 0.95):.10f}")
    print(f"{name} ltpd_percent {100 * quality_at(plan, 0.10):.10f}")
    print(f"{name} aoql_percent {100 * outgoing_limit(plan):.10f}")

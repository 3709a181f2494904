"""Pool the odds ratios of nine trials."""
import math

# events and size of the treated arm, then of the control arm
TRIALS = [(12, 140, 25, 138), (31, 402, 38, 395), (0, 36, 5, 34), (54, 610, 49, 598), (8, 75, 21, 80),
          (19, 221, 33, 230), (4, 58, 11, 55), (88, 1015, 112, 1002), (15, 96, 12, 101)]
Z = 1.959964


def effect(events_t, size_t, events_c, size_c):
    cells = [events_t, size_t - events_t, events_c, size_c - events_c]
    if min(cells) == 0:
        cells = [c + 0.5 for c in cells]
    a, b, c, d = cells
    return math.log(a * d / (b * c)), sum(1 / x for x in cells)


def pool(ys, vs, tau2=0.0):
    ws = [1 / (v + tau2) for v in vs]
    return sum(w * y for w, y in zip(ws, ys)) / sum(ws), math.sqrt(1 / sum(ws))


def heterogeneity(ys, vs):
    centre, _ = pool(ys, vs)
    ws = [1 / v for v in vs]
    q = sum(w * (y - centre) ** 2 for w, y in zip(ws, ys))
    excess = max(0.0, q - (len(ys) - 1))
    return q, excess / (sum(ws) - sum(w * w for w in ws) / sum(ws)), 100 * excess / q


def egger(ys, vs):
    xs = [1 / math.sqrt(v) for v in vs]
    zs = [y * x for y, x in zip(ys, xs)]
    mx, mz = sum(xs) / len(xs), sum(zs) / len(zs)
    slope = sum((x - mx) * (z - mz) for x, z in zip(xs, zs)) / sum((x - mx) ** 2 for x in xs)
    return mz - slope * mx


def main():
    ys, vs = map(list, zip(*(effect(*t) for t in TRIALS)))
    q, tau2, i2 = heterogeneity(ys, vs)
    print(f"Q {q:.11g}")
    print(f"tau squared {tau2:.11g}")
    print(f"I squared {i2:.11g}")
    for label, t in (("fixed", 0.0), ("random", tau2)):
        mu, se = pool(ys, vs, t)
        print(f"{label} odds ratio {math.exp(mu):.11g}")
        print(f"{label} interval {math.exp(mu - Z * se):.11g} {math.exp(mu + Z * se):.11g}")
        print(f"{label} p {math.erfc(abs(mu / se) / math.sqrt(2)):.11g}")
    print(f"Egger intercept {egger(ys, vs):.11g}")
    for i in range(len(ys)):
        y, v = ys[:i] + ys[i + 1:], vs[:i] + vs[i + 1:]
        mu, _ = pool(y, v, heterogeneity(y, v)[1])
        print(f"without trial {i + 1} {math.exp(mu):.11g}")


main()

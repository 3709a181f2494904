"""One-way analysis of variance of crop yields."""
import math
import statistics

YIELDS = {"control": [4.17, 5.58, 5.18, 6.11, 4.5, 4.61, 5.17],
          "lime": [4.81, 4.17, 4.41, 3.59, 5.87, 3.83],
          "manure": [6.31, 5.12, 5.54, 5.5, 5.37, 5.29, 4.92, 6.15],
          "potash": [5.9, 6.42, 5.18, 6.77, 6.03]}


def anova(groups):
    values = [x for g in groups for x in g]
    grand = statistics.fmean(values)
    between = sum(len(g) * (statistics.fmean(g) - grand) ** 2 for g in groups)
    within = sum((len(g) - 1) * statistics.variance(g) for g in groups)
    f = (between / (len(groups) - 1)) / (within / (len(values) - len(groups)))
    return f, between / (between + within)


def welch(a, b):
    va, vb = statistics.variance(a) / len(a), statistics.variance(b) / len(b)
    t = (statistics.fmean(a) - statistics.fmean(b)) / math.sqrt(va + vb)
    df = (va + vb) ** 2 / (va ** 2 / (len(a) - 1) + vb ** 2 / (len(b) - 1))
    return t, df


def main():
    for name, g in YIELDS.items():
        print(f"{name} mean: {statistics.fmean(g)}")
        print(f"{name} spread: {statistics.pstdev(g)}")
        if name != "control":
            t, df = welch(g, YIELDS["control"])
            print(f"{name} t: {t}")
            print(f"{name} df: {df}")
    f, eta = anova(list(YIELDS.values()))
    print(f"F: {f}")
    print(f"eta squared: {eta}")
    deviations = [[abs(x - statistics.median(g)) for x in g] for g in YIELDS.values()]
    print(f"Brown-Forsythe F: {anova(deviations)[0]}")


main()
